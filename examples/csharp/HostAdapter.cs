// Translates between the names of the "host" rules and those of the game. Point this file at your own server.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Proofhouse;

namespace Game
{
    public sealed class HostAdapter : Adapter
    {
        static readonly Dictionary<CombatEventType, string> Kinds = new Dictionary<CombatEventType, string>
        {
            [CombatEventType.Hit] = "host.hit",
            [CombatEventType.DamageApplied] = "host.damage-applied",
            [CombatEventType.Death] = "host.death",
            [CombatEventType.ShootRejected] = "host.shoot-rejected",
        };

        Match match;
        int broadcastTicks;

        public override string Name => "csharp-starter";
        public override string Version => "1.0.0";
        public override string[] Profiles => new[] { "host", "snapshots" };

        public override void Load(JsonObject scenario)
        {
            if (scenario.GetString("rules") != "host") throw ProtocolException.Unsupported("only the host rules");
            List<Player> players = scenario.GetObjects("players").Select(ReadPlayer).ToList();
            if (Repeats(players.Select(player => player.Peer)) || Repeats(players.Select(player => player.Id)))
                throw ProtocolException.Invalid("two players share a peer or a player id");

            match = new Match(scenario.GetInt("damage"), players);
            double ticks = scenario.GetDouble("broadcastSeconds") * scenario.GetInt("tickRate");
            broadcastTicks = Math.Max(1, (int)Math.Ceiling(ticks - 1e-6));
        }

        public override IEnumerable<object> Step(long tick, IEnumerable<JsonObject> commands)
        {
            foreach (JsonObject command in commands)
            {
                string peer = command.GetString("peer");
                ShootInput input = ReadInput(command);
                foreach (CombatEvent each in match.Shoot(peer, input)) yield return WriteEvent(tick, peer, input, each);
            }
            if ((tick + 1) % broadcastTicks != 0) yield break;
            foreach (Player each in match.Players)
                yield return new { kind = "host.player-state", tick, lane = "sync", playerId = each.Id, hp = each.Hp };
        }

        public override object Inspect() => new { players = match.Players.Select(WritePlayer) };

        public override object Save() =>
            new { damage = match.Damage, broadcastTicks, players = match.Players.Select(WritePlayer) };

        public override void Restore(JsonObject saved)
        {
            match = new Match(saved.GetInt("damage"), saved.GetObjects("players").Select(ReadPlayer).ToList());
            broadcastTicks = saved.GetInt("broadcastTicks");
        }

        static bool Repeats(IEnumerable<string> ids) => ids.GroupBy(id => id).Any(group => group.Count() > 1);

        static Player ReadPlayer(JsonObject player) => new Player
        {
            Peer = player.GetString("peer"),
            Id = player.GetString("playerId"),
            Hp = player.GetInt("hp"),
            LastInputTick = player.ContainsKey("lastInputTick") ? player.GetInt("lastInputTick") : 0,
        };

        static object WritePlayer(Player player) =>
            new { peer = player.Peer, playerId = player.Id, hp = player.Hp, lastInputTick = player.LastInputTick };

        static ShootInput ReadInput(JsonObject command) => new ShootInput
        {
            PlayerId = command.GetString("playerId"),
            Tick = command.GetInt("inputTick"),
            // A part is a number, or "NaN", "Infinity" or "-Infinity", as the invariant culture spells them.
            AimX = Convert.ToDouble(command.GetObject("aim")["x"], CultureInfo.InvariantCulture),
            AimZ = Convert.ToDouble(command.GetObject("aim")["z"], CultureInfo.InvariantCulture),
            TargetId = command.GetString("targetId"),
        };

        JsonObject WriteEvent(long tick, string peer, ShootInput input, CombatEvent combatEvent)
        {
            var record = new JsonObject
            {
                ["kind"] = Kinds[combatEvent.Type],
                ["tick"] = tick,
                ["lane"] = "reliable",
                ["attackerId"] = input.PlayerId,
                ["targetId"] = input.TargetId,
                ["inputTick"] = input.Tick,
            };
            if (combatEvent.Type == CombatEventType.DamageApplied) record["damage"] = match.Damage;
            if (combatEvent.Type == CombatEventType.ShootRejected)
            {
                record["peer"] = peer;
                record["reason"] = combatEvent.Reason;
            }
            return record;
        }
    }
}
