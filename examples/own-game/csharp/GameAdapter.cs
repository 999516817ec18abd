// Turns commands into calls to the game, and what happened into records. Point this file at your own server.
using System.Collections.Generic;
using System.Linq;
using Proofhouse;

namespace Game
{
    public sealed class GameAdapter : Adapter
    {
        Match match;

        public override string Name => "csharp-server";
        public override string Version => "1.0.0";
        public override string[] Profiles => new[] { "snapshots" };

        public override void Load(JsonObject scenario) => match = new Match(ReadHealth(scenario.GetObject("fighters")));

        public override IEnumerable<object> Step(long tick, IEnumerable<JsonObject> commands)
        {
            foreach (JsonObject command in commands)
            {
                string target = command.GetString("target");
                int amount = command.GetInt("amount");
                bool isHeal = command.GetString("kind") == "heal";
                Outcome outcome = isHeal ? match.Heal(target, amount) : match.Strike(target, amount);
                string kind = "demo." + outcome.ToString().ToLowerInvariant();
                yield return new { kind, tick, target, hp = match.HealthOf(target) };
            }
        }

        public override object Inspect() => new { health = match.Health };

        // If your game cannot be saved in the middle of a fight, delete these two, and "snapshots" above.
        public override object Save() => new { full = match.FullHealth, health = match.Health };

        public override void Restore(JsonObject saved) =>
            match = new Match(ReadHealth(saved.GetObject("full"))) { Health = ReadHealth(saved.GetObject("health")) };

        static Dictionary<string, int> ReadHealth(JsonObject byName) =>
            byName.Keys.ToDictionary(name => name, name => byName.GetInt(name));
    }
}
