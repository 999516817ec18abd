// Each trace has the shape that its framework gives it, cut down to the frames that matter.
import { expect, test } from "vitest";
import { isAllFramework, isInCoroutine, placeByFrames } from "../../../mutation/runners/command/managed-trace.ts";

const at = (...frames) => frames.map((frame) => `   at ${frame}`).join("\n");
const INVOKE = "System.Reflection.MethodBaseInvoker.InvokeWithNoArgs(Object obj)";
const AWAIT = "System.Runtime.CompilerServices.TaskAwaiter.GetResult()";
const place = (trace, more = {}) => placeByFrames({ className: "G.Arc", method: "Fire", trace, ...more });

test.each([
  ["a plain method", at("G.Rules.Of()", "G.Arc.Fire() in C:\\Arc.cs:line 9", INVOKE)],
  ["German", "   bei G.Arc.Fire() in C:\\Arc.cs:Zeile 9."],
  ["Japanese", "   場所 G.Arc.Fire() 場所 C:\\Arc.cs:行 9"],
  ["a numbered failure", `${at("G.Arc.Clean()")}\n12)    at G.Arc.Fire()`],
  ["a generic method", at("G.Arc`12.Fire[T,U](T a)", "G.Wrapper.Run()")],
  ["a lambda", at("G.Arc.<>c__DisplayClass1_0.<Fire>b__0()", "G.Wrapper.Run()")],
  ["an async lambda", at("G.Arc.<>c.<<Fire>b__0_0>d.MoveNext()", "G.Wrapper.Run()")],
  ["a coroutine on Mono", at("G.Arc+<Fire>d__5.MoveNext () [0x0002e] in Arc.cs:39", "G.Wrapper.Run()")],
  [
    "Unity's log",
    "UnityEngine.Debug:LogError (object)\nG.Arc/<Fire>d__1:MoveNext () (at Assets/Arc.cs:3)\nG.Wrapper:Run ()",
  ],
  ["a base class", at("G.ArcBase.Fire()", INVOKE, "G.Runner.Main()")],
  ["a base class, awaited", at("G.Rules.Of()", "G.ArcBase.Fire()", AWAIT)],
  ["Java", "java.lang.AssertionError: no\n\tat app//G.Arc.lambda$Fire$12(Arc.java:9)\n\tat G.Wrapper.run(W.java:1)"],
  ["NUnit's ExpectedResult", at("NUnit.Framework.Internal.Commands.TestMethodCommand.Execute(Context context)", AWAIT)],
  [
    "a coroutine that the test yields",
    at("G.Waits+<Shot>d__1.MoveNext ()", "UnityEngine.TestTools.TestEnumerator+<Execute>d__6.MoveNext ()"),
  ],
  ["a token that is not the last parameter", at("G.Arc.Fire(CancellationToken t, MyCancellationToken u)")],
])("the body failed, in the frames of %s", (_, trace) => expect(place(trace)).toBe("failed"));

test.each([
  ["a hook", at("G.Arc.Prepare()", INVOKE)],
  ["a hook that is called again", at("G.Arc.Prepare()", "InvokeStub_Arc.Prepare(Object)")],
  ["a hook that the runtime itself calls", at("G.Arc.Prepare()", "System.RuntimeMethodHandle.InvokeMethod(Object o)")],
  ["a hook that takes a context", at("G.Arc.Prepare(TestContext c)", INVOKE)],
  ["a hook that calls the game's method of the test's name", at("G.Gun.Fire()", "G.Arc.Prepare()", INVOKE)],
  [
    "the same, as a cause",
    `${at("G.Arc.prepare(A.java:1)", "java.base@17/jdk.internal.reflect.M.invoke0(Native Method)")}\nCaused by: x\n${at("G.Gun.Fire(G.java:1)")}`,
  ],
  ["a hook on Java 8", at("G.Arc.prepare(A.java:1)", "sun.reflect.M.invoke0(Native Method)")],
  ["a hook on Java 21", at("G.Arc.prepare(A.java:1)", "java.base/java.lang.reflect.Method.invoke(M.java:1)")],
  ["a method whose name only starts as the test's", at("G.Arc.FireAll()", INVOKE)],
  ["a constructor", at("G.Arc..ctor()", "System.RuntimeType.CreateInstanceDefaultCtor(Boolean a)")],
  ["a static constructor", at("G.Arc..cctor()")],
  ["Dispose", at("G.Arc.Dispose()", "ReflectionAbstractionExtensions.DisposeTestClass(ITest test)")],
  ["DisposeAsync", at("G.Arc.DisposeAsync()", "Xunit.v3.TestRunner.Run()")],
  ["InitializeAsync", at("G.Arc.InitializeAsync()", "Microsoft.Testing.Runner.Run()")],
  ["NUnit's mark of a set-up", `--SetUp\r\n${at("G.Rules.Of()")}`],
  ["NUnit's mark of a teardown", "\n--TearDown"],
  [
    "Unity's set-up",
    at("G.Arc+<Load>d__1.MoveNext ()", "UnityEngine.TestTools.BeforeAfterTestCommandBase`1+<Run>d__9[T].MoveNext ()"),
  ],
])("something else failed, in the frames of %s", (_, trace) => expect(place(trace)).toBe("failed-outside"));

test.each([
  ["no frame", "--- End of stack trace from previous location ---"],
  ["words that name the test", "the call of G.Arc.Fire() failed --SetUp\n--SetUpper"],
  ["only the framework", at(INVOKE)],
  ["a task that was handed on", at("G.Arc.Help()", AWAIT)],
  ["a method that nothing called", at("G.Arc.Help()")],
  [
    "the user's own likenesses of the frameworks",
    at(
      "G.Arc.Help()",
      "My.System.Reflection.A.B()",
      "My.NUnit.TestMethodCommand.B()",
      "My.UnityEngine.A.BeforeAfterTestCommandBase.B()",
    ),
  ],
])("nothing is known from %s", (_, trace) => expect(place(trace)).toBeUndefined());

test("a test that NUnit may have cancelled is placed only where time limits show", () => {
  for (const parameters of ["CancellationToken t", "Int32 a, System.Threading.CancellationToken t"]) {
    expect(place(at(`G.Arc.Fire(${parameters})`))).toBe("failed-somewhere");
    expect(place(at(`G.Arc.Fire(${parameters})`), { showsTimeouts: true })).toBe("failed");
  }
});

test.each([
  ["to port", at("G.Arc.Rows(String a)"), "failed"],
  ["ToPort", at("G.Arc.Rows(String a)", INVOKE), "failed"],
  ["to port", at("G.Arc.Prepare()", INVOKE), undefined],
  ["Fire(1)", at("G.Arc.Prepare()"), "failed-outside"],
  ["Fire", at("G.Arc.Help(Int32 a)", AWAIT), undefined],
  ["Fire", at("G.Gun.Load(Int32 a)"), undefined],
  ["Fire", at("G.Gun.Load(Int32 a)", INVOKE), "failed-outside"],
  ["Fire", at("G.Arc+<Help>d__1.MoveNext ()"), undefined],
])("NUnit's hooks take no parameters, so the case %s with %j has %s", (method, trace, status) =>
  expect(place(trace, { method, isNUnit: true })).toBe(status),
);

test("a trace is all the framework's only if it has frames", () => {
  const theirs = at(
    "UnityEditor.A.B()",
    "org.junit.A.b(A.java:1)",
    "org.testng.A.b()",
    "org.gradle.A.b()",
    "org.apache.maven.A.b()",
  );
  expect([theirs, `${theirs}\n${at("My.System.A.B()")}`, at("My.InvokeStub_A.B()"), ""].map(isAllFramework)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("a coroutine is Unity's only if nothing else ran it", () => {
  const [waits, engine] = [
    "G.Waits+<Shot>d__1.MoveNext ()",
    "UnityEngine.SetupCoroutine.InvokeMoveNext (IEnumerator e)",
  ];
  expect(
    [at(waits, engine), at(waits), at(waits, AWAIT, engine), at("G.Ship.Update ()"), ""].map(isInCoroutine),
  ).toEqual([true, true, false, false, false]);
});

test("a slash in Unity's name of a nested class is not that of a Java module", () => {
  expect(place("G.Arc/In:Fire ()\nG.Wrapper:Run ()", { className: "G.Arc+In" })).toBe("failed");
});
