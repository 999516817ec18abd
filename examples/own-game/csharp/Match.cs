// The game: a stand-in for your own server. It knows nothing of Proofhouse.
using System;
using System.Collections.Generic;

namespace Game
{
    public enum Outcome { Hit, Healed, Death, Refused }

    public sealed class Match
    {
        public Match(Dictionary<string, int> fullHealth)
        {
            FullHealth = fullHealth;
            Health = new Dictionary<string, int>(fullHealth);
        }

        public Dictionary<string, int> FullHealth { get; }
        public Dictionary<string, int> Health { get; set; }

        public int HealthOf(string name) => Health.TryGetValue(name, out int hp) ? hp : 0;

        public Outcome Strike(string target, int amount)
        {
            if (HealthOf(target) == 0) return Outcome.Refused;
            Health[target] = Math.Max(0, Health[target] - amount);
            return Health[target] == 0 ? Outcome.Death : Outcome.Hit;
        }

        public Outcome Heal(string target, int amount)
        {
            if (HealthOf(target) == 0) return Outcome.Refused;
            Health[target] = Math.Min(FullHealth[target], Health[target] + amount);
            return Outcome.Healed;
        }
    }
}
