using System;
using Proofhouse;

namespace Game
{
    static class Program
    {
        static int Main(string[] arguments)
        {
            if (arguments.Length == 0)
            {
                Protocol.ServeStandardStreams(() => new HostAdapter());
                return 0;
            }
            if (arguments.Length != 2 || arguments[0] != "--listen" || !ushort.TryParse(arguments[1], out ushort port))
            {
                Console.Error.WriteLine("usage: Server [--listen PORT]");
                return 2;
            }
            using (var listener = new LoopbackListener(port, () => new HostAdapter()))
            {
                Console.Error.WriteLine($"listening on 127.0.0.1:{listener.Port}");
                // This stands for an engine's frames. In the Unity editor, call Pump from EditorApplication.update.
                while (true) listener.Pump(waitMilliseconds: 50);
            }
        }
    }
}
