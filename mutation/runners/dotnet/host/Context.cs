using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;

namespace Proofhouse;

/// <summary>One load of the user's code, with static state of its own.</summary>
sealed class Context
{
    readonly Dictionary<string, List<Test>> testsByClass = new();
    List<IDriver> drivers;

    public Context(AssemblyLoadContext loader) => Loader = loader;

    public AssemblyLoadContext Loader { get; }
    public Board Board { get; } = new();

    public Reply Answer(Request request)
    {
        var clock = Stopwatch.StartNew();
        var recorder = new Recorder(Board, request.Bails);
        var reply = new Reply { Results = recorder.Results };
        Board.TurnOn(request);
        // The frameworks are shared, and ask for the user's assemblies by name.
        using var scope = Loader.EnterContextualReflection();
        try
        {
            List<Test> tests = Discover(request.ClassName);
            reply.TestCount = tests.Count;
            if (request.OnlyLists) reply.Tests = tests;
            else foreach (var batch in BatchesOf(tests, request)) recorder.Run(batch);
            (reply.DurationMs, reply.Steps) = (clock.Elapsed.TotalMilliseconds, Board.Steps);
            if (request.RecordsCoverage && !recorder.IsRed) reply.Coverage = CoverageOf(recorder, tests);
        }
        catch (Exception error)
        {
            recorder.Fail(error.ToString());
        }
        recorder.End();
        (reply.Failure, reply.Overran, reply.Reached) = (recorder.Failure, Board.Overran, Board.Reached);
        (reply.WentDeep, reply.HasChild) = (Board.WentDeep, Board.HasChild);
        Board.Rest();
        return reply;
    }

    List<Test> Discover(string className)
    {
        if (testsByClass.TryGetValue(className ?? "", out var known)) return known;
        drivers ??= CreateDrivers().ToList();
        List<Test> Find(string filter) =>
            drivers.SelectMany(driver => driver.Discover(filter)).Where(test => className == null || test.ClassName == className).ToList();
        // A framework may not know a class by the name that it gave it, as when the class is generic.
        var tests = (Find(className) is { Count: > 0 } found ? found : Find(null))
            .OrderBy(test => test.ClassName, StringComparer.Ordinal)
            .ThenBy(test => test.Method, StringComparer.Ordinal)
            .ToList();
        for (int place = 0; place < tests.Count; place++) tests[place].Place = place;
        return testsByClass[className ?? ""] = tests;
    }

    IEnumerable<IDriver> CreateDrivers()
    {
        Assembly assembly = Loader.LoadFromAssemblyPath(Program.Settings.TestAssembly);
#if XUNIT2
        yield return new Xunit2Driver(assembly);
#endif
#if XUNIT3
        yield return new Xunit3Driver(assembly);
#endif
#if NUNIT
        yield return new NUnitDriver(assembly);
#endif
#if MSTEST
        yield return new MSTestDriver(assembly, Board);
#endif
    }

    /// <summary>A framework orders the tests that it is given, and sets up its fixtures anew for each batch.</summary>
    static IEnumerable<Test>[] BatchesOf(List<Test> tests, Request request)
    {
        if (request.Picks is Pick[] picks)
            return new[] { tests.Where(test => picks.Any(pick => pick.Method == test.Method && (pick.Name ?? test.Name) == test.Name)) };
        if (request.Places == null) return new[] { tests };
        var chosen = request.Places.Where(place => place < tests.Count).Select(place => tests[place]);
        return new[] { chosen.Take(1), chosen.Skip(1) };
    }

    /// <summary>
    /// Runs the tests a second time. A switch that a test then reaches more or less often lies behind a static initialiser
    /// or a cache, so it counts as reached outside the tests too. So do all, if the tests pass only once.
    /// </summary>
    Dictionary<int, int[]> CoverageOf(Recorder first, List<Test> tests)
    {
        var reaching = tests.Where(test => first.Hits.GetValueOrDefault(test.Place)?.Count > 0).ToList();
        var second = new Recorder(Board, bails: true);
        second.Run(reaching);
        var outside = first.Hits[Recorder.OutsideTests].Keys.ToHashSet();
        foreach (Test test in reaching)
        {
            var before = first.Hits[test.Place];
            var after = second.IsRed ? new() : second.Hits.GetValueOrDefault(test.Place) ?? new();
            outside.UnionWith(before.Keys.Where(id => before[id] != after.GetValueOrDefault(id)));
        }
        var coverage = reaching.ToDictionary(test => test.Place, test => first.Hits[test.Place].Keys.ToArray());
        coverage[Recorder.OutsideTests] = outside.ToArray();
        return coverage;
    }
}
