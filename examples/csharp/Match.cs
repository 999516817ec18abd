// The game: a stand-in for your own server. It knows nothing of Proofhouse.
using System;
using System.Collections.Generic;

namespace Game
{
    public enum CombatEventType { Hit, DamageApplied, Death, ShootRejected }

    public sealed class Player
    {
        public string Peer;
        public string Id;
        public int Hp;
        public int LastInputTick;
    }

    public sealed class ShootInput
    {
        public string PlayerId;
        public int Tick;
        public double AimX;
        public double AimZ;
        public string TargetId;
    }

    public sealed class CombatEvent
    {
        public CombatEventType Type;
        public string Reason;
    }

    public sealed class Match
    {
        public Match(int damage, List<Player> players)
        {
            Damage = damage;
            Players = players;
        }

        public int Damage { get; }
        public List<Player> Players { get; }

        public List<CombatEvent> Shoot(string peer, ShootInput input)
        {
            Player shooter = Players.Find(player => player.Peer == peer);
            Player target = Players.Find(player => player.Id == input.TargetId);
            string reason = FindObjection(shooter, target, input);
            if (reason != null)
            {
                var rejection = new CombatEvent { Type = CombatEventType.ShootRejected, Reason = reason };
                return new List<CombatEvent> { rejection };
            }

            shooter.LastInputTick = input.Tick;
            target.Hp = Math.Max(0, target.Hp - Damage);
            var events = new List<CombatEvent>
            {
                new CombatEvent { Type = CombatEventType.Hit },
                new CombatEvent { Type = CombatEventType.DamageApplied },
            };
            if (target.Hp == 0)
            {
                Console.WriteLine($"{shooter.Id} killed {target.Id}");
                events.Add(new CombatEvent { Type = CombatEventType.Death });
            }
            return events;
        }

        static string FindObjection(Player shooter, Player target, ShootInput input)
        {
            if (shooter == null) return "unknown-peer";
            if (shooter.Id != input.PlayerId) return "not-owner";
            if (shooter.Hp == 0) return "shooter-dead";
            if (input.Tick <= shooter.LastInputTick) return "stale-tick";
            if (!IsFinite(input.AimX) || !IsFinite(input.AimZ)) return "bad-aim";
            if (input.AimX == 0 && input.AimZ == 0) return "bad-aim";
            if (target == null) return "unknown-target";
            if (target == shooter) return "self-target";
            if (target.Hp == 0) return "target-dead";
            return null;
        }

        static bool IsFinite(double value) => !double.IsNaN(value) && !double.IsInfinity(value);
    }
}
