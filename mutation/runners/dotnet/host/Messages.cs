// What the host reads and writes, a line of JSON each. ../messages.ts says what the members mean.
using System.Collections.Generic;
using System.Text.Json.Serialization;

namespace Proofhouse;

sealed record Settings(string TestAssembly, string[] OwnAssemblies, int SwitchCount, string HitsFile, Dictionary<string, string> Parameters);

sealed record Pick(string Method, string Name);

sealed record Request(
    string Context,
    string ClassName,
    bool OnlyLists,
    int[] Places,
    Pick[] Picks,
    int Mutant,
    long? MaxSteps,
    bool StopsDeepStack,
    long? MaxBytes,
    double TimeoutMs,
    bool Bails,
    bool RecordsCoverage);

/// <summary>A test, or one row of it. The handle is its framework's own object.</summary>
sealed record Test(string ClassName, string Method, string Name, [property: JsonIgnore] IDriver Driver, [property: JsonIgnore] object Handle)
{
    public int Place { get; set; }
}

sealed record Result(Test Test, string State, double DurationMs, string Message, string Trace);

sealed class Reply
{
    public string GaveUp { get; set; }
    public bool IsIdle { get; set; }
    public List<Test> Tests { get; set; }
    public int TestCount { get; set; }
    public List<Result> Results { get; set; } = new();
    public string Failure { get; set; }
    public Dictionary<int, int[]> Coverage { get; set; }
    public double DurationMs { get; set; }
    public long Steps { get; set; }
    public long Bytes { get; set; }
    public long PeakBytes { get; set; }
    public bool Reached { get; set; }
    public bool Overran { get; set; }
    public bool WentDeep { get; set; }
    public bool Strayed { get; set; }
    public bool HasChild { get; set; }
    public bool UsedSockets { get; set; }
}
