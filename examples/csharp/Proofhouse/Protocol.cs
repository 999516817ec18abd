// The Proofhouse protocol: one JSON request a line, and one reply to each. It knows nothing of the game, so keep this
// file as it is when you plug in your own server. It belongs in test builds only, out of the reach of players.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Proofhouse
{
    /// <summary>Stands between the protocol and a game. What it returns is written by Json.Write.</summary>
    public abstract class Adapter
    {
        public abstract string Name { get; }
        public abstract string Version { get; }

        /// <summary>The groups of proofs that this build claims to pass.</summary>
        public abstract string[] Profiles { get; }

        /// <summary>Throws everything away, and starts the scenario.</summary>
        public abstract void Load(JsonObject scenario);

        /// <summary>Runs one tick with its commands, and returns the records that it published.</summary>
        public abstract IEnumerable<object> Step(long tick, IEnumerable<JsonObject> commands);

        public abstract object Inspect();

        /// <summary>Only the profile "snapshots" needs Save and Restore.</summary>
        public virtual object Save() => throw ProtocolException.Unsupported("this build has no snapshots");

        public virtual void Restore(JsonObject saved) => throw ProtocolException.Unsupported("this build has no snapshots");
    }

    /// <summary>A request that cannot be carried out. A game's own "no" is a record, never one of these.</summary>
    public sealed class ProtocolException : Exception
    {
        ProtocolException(string code, string message) : base(message) => Code = code;

        public string Code { get; }

        public static ProtocolException Invalid(string message) => new ProtocolException("invalid", message);
        public static ProtocolException Unsupported(string message) => new ProtocolException("unsupported", message);
    }

    public sealed class Protocol
    {
        readonly Adapter adapter;
        long? nextTick;

        public Protocol(Adapter adapter) => this.adapter = adapter;

        /// <summary>Answers standard input until it ends.</summary>
        public static void ServeStandardStreams(Func<Adapter> createAdapter)
        {
            // Console.In and Console.Out use the machine's code page, and the protocol is UTF-8 everywhere.
            var requests = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
            var replies = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)) { AutoFlush = true };
            // From here on, the game's own Console.WriteLine cannot land in the middle of a reply.
            Console.SetOut(Console.Error);

            var protocol = new Protocol(createAdapter());
            for (string line = requests.ReadLine(); line != null; line = requests.ReadLine())
            {
                if (!string.IsNullOrWhiteSpace(line)) replies.Write(protocol.Answer(line) + "\n");
            }
        }

        /// <summary>The reply to one request, with no line end. It never throws.</summary>
        public string Answer(string line)
        {
            long seq = 0;
            try
            {
                JsonObject request = Parse(line);
                seq = request.GetLong("seq");
                return Json.Write(new { seq, ok = CarryOut(request) });
            }
            catch (ProtocolException refusal)
            {
                return Json.Write(new { seq, error = new { code = refusal.Code, message = refusal.Message } });
            }
            catch (Exception fault)
            {
                Console.Error.WriteLine(fault);
                string message = $"{fault.GetType().Name}: {fault.Message}";
                return Json.Write(new { seq, error = new { code = "internal", message } });
            }
        }

        static JsonObject Parse(string text)
        {
            try
            {
                return Json.Parse(text);
            }
            catch (FormatException cause)
            {
                throw ProtocolException.Invalid($"not a JSON object: {cause.Message}");
            }
        }

        object CarryOut(JsonObject request)
        {
            string op = request.GetString("op");
            switch (op)
            {
                case "hello":
                    return new { protocol = 1, name = adapter.Name, version = adapter.Version, profiles = adapter.Profiles };
                case "load":
                    adapter.Load(request.GetObject("scenario"));
                    nextTick = 0;
                    return new { };
                case "advance":
                    return new { records = Advance(request.GetLong("ticks"), request.GetObjects("commands")) };
                case "inspect":
                    DemandLoaded();
                    return new { state = adapter.Inspect() };
                case "save":
                    return new { snapshot = Json.Write(new { tick = DemandLoaded(), game = adapter.Save() }) };
                case "restore":
                    JsonObject snapshot = Parse(request.GetString("snapshot"));
                    adapter.Restore(snapshot.GetObject("game"));
                    nextTick = snapshot.GetLong("tick");
                    return new { };
                default:
                    throw ProtocolException.Unsupported($"no op is named {op}");
            }
        }

        List<object> Advance(long ticks, IEnumerable<JsonObject> commands)
        {
            long first = DemandLoaded();
            long end = first + ticks;
            ILookup<long, JsonObject> byTick = commands.ToLookup(command => command.GetLong("tick"));
            if (byTick.Any(group => group.Key < first || group.Key >= end))
                throw ProtocolException.Invalid($"a command's tick is outside ticks {first} to {end - 1}");

            var records = new List<object>();
            for (long tick = first; tick < end; tick++) records.AddRange(adapter.Step(tick, byTick[tick]));
            nextTick = end;
            return records;
        }

        long DemandLoaded() => nextTick ?? throw ProtocolException.Invalid("a load or a restore must come first");
    }
}
