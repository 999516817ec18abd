// The protocol on a loopback port, for a host that has no standard input, such as the Unity editor. It starts no
// thread: the game runs inside Pump, on the thread that calls it. Keep this file as it is.
using System;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;

namespace Proofhouse
{
    public sealed class LoopbackListener : IDisposable
    {
        readonly TcpListener listener;
        readonly Func<Adapter> createAdapter;
        readonly byte[] chunk = new byte[65536];
        readonly MemoryStream line = new MemoryStream();
        Socket client;
        Protocol protocol;

        /// <summary>Each connection gets a new adapter. With port 0, the system picks a free one.</summary>
        public LoopbackListener(int port, Func<Adapter> createAdapter)
        {
            this.createAdapter = createAdapter;
            listener = new TcpListener(IPAddress.Loopback, port);
            listener.Start();
        }

        public int Port => ((IPEndPoint)listener.LocalEndpoint).Port;

        /// <summary>Answers what has arrived, and waits that long for more. Call it every frame.</summary>
        public void Pump(int waitMilliseconds = 0)
        {
            int waitMicroseconds = waitMilliseconds * 1000;
            try
            {
                if (client == null && listener.Server.Poll(waitMicroseconds, SelectMode.SelectRead)) Accept();
                while (client != null && client.Poll(waitMicroseconds, SelectMode.SelectRead)) Receive();
            }
            catch (SocketException)
            {
                // The harness went away in mid-request, as it does after a timeout. It will connect again.
                Disconnect();
            }
        }

        public void Dispose()
        {
            Disconnect();
            listener.Stop();
        }

        void Accept()
        {
            protocol = new Protocol(createAdapter());
            client = listener.AcceptSocket();
            client.NoDelay = true;
        }

        void Receive()
        {
            int count = client.Receive(chunk);
            if (count == 0) Disconnect();
            for (int index = 0; index < count; index++)
            {
                if (chunk[index] == '\n') AnswerLine();
                else line.WriteByte(chunk[index]);
            }
        }

        void AnswerLine()
        {
            // A line is decoded whole, since a chunk may end in the middle of a character.
            string request = Encoding.UTF8.GetString(line.ToArray());
            line.SetLength(0);
            if (!string.IsNullOrWhiteSpace(request)) client.Send(Encoding.UTF8.GetBytes(protocol.Answer(request) + "\n"));
        }

        void Disconnect()
        {
            client?.Close();
            client = null;
            line.SetLength(0);
        }
    }
}
