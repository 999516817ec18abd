// Reads where a test failed from a stack trace of .NET, Mono or Java. Only the names in its frames count.
import { type Red, testNamed } from "./test-case.ts";

interface Frame {
  /** Its class and its method as the source has them, whatever the compiler made of a lambda or a coroutine. */
  name: string;
  method: string;
  parameters: string;
  isCoroutine: boolean;
}

/** The word before the name is in the machine's language, and Unity's own traces have none. */
const FRAME = /^(?:\d+\))?[ \t]*(?:\p{L}+ )?([\p{L}_][^\s().:]*[.:][^\s()]+) ?\((.*?)\)/gmu;
const FRAMEWORK =
  /^(System|Microsoft|NUnit|Xunit|Unity(Engine|Editor)|java|jdk|sun|org\.(junit|testng|gradle|apache\.maven))\.|^(InvokeStub_|ReflectionAbstractionExtensions\.)/;
const REFLECTION =
  /^(System\.(Reflection|RuntimeMethodHandle)\.|InvokeStub_|jdk\.internal\.reflect\.|sun\.reflect\.|java\.lang\.reflect\.)/;
/** What NUnit and Unity run a test's body with, and never a hook. */
const RUNS_BODY = /^(NUnit|UnityEngine)\..*(TestMethodCommand|\.TestEnumerator)\./;
/** What Unity runs a hook with. */
const RUNS_HOOK = /^UnityEngine\..*\.BeforeAfterTestCommandBase\./;
const LIFETIME_METHODS = new Set(["ctor", "cctor", "Dispose", "DisposeAsync", "InitializeAsync"]);

function readFrames(trace: string): Frame[] {
  return [...trace.matchAll(FRAME)].map(([, written, parameters]) => {
    const name = written!
      // Java puts a module and a slash before the class.
      .replace(/^[^:]*\/(?=[^:<]*$)/, "")
      .replace(/`\d+|\[.*?\]/g, "")
      .replace(/lambda\$(\w+)\$\d+$/, "$1")
      .replace(/[+/:$]/g, ".")
      .replace(/\.(<>[^.]*\.)?<+([^<>]+)>.*/, ".$2");
    return {
      name,
      method: name.slice(name.lastIndexOf(".") + 1),
      parameters: parameters!,
      isCoroutine: written!.endsWith("MoveNext"),
    };
  });
}

/** The user's method that the framework called, if it did so by reflection, or else the outermost of the user's. */
function findEntry(frames: Frame[]): { entry: Frame | undefined; isInvoked: boolean; callers: Frame[] } {
  const users = frames.filter(({ name }) => !FRAMEWORK.test(name));
  const callersOf = (frame: Frame | undefined): Frame[] => frames.slice(frames.indexOf(frame!) + 1);
  const invoked = users.findLast((frame) => REFLECTION.test(String(callersOf(frame)[0]?.name)));
  const entry = invoked ?? users.at(-1);
  return { entry, isInvoked: invoked !== undefined, callers: callersOf(entry) };
}

export interface Traced {
  className: string;
  /** A row may stand here under a name that its author chose. */
  method: string;
  trace: string;
  /** NUnit's hooks take no parameters. */
  isNUnit?: boolean;
  /** The results would have told of a time limit that passed. */
  showsTimeouts?: boolean;
}

/** Where the frames put a failure, if they put it anywhere. */
export function placeByFrames({ className, method, trace, isNUnit, showsTimeouts }: Traced): Red | undefined {
  const frames = readFrames(trace);
  const [test, ownMethod] = [testNamed(className, method), testNamed("", method)];
  const { entry, isInvoked, callers } = findEntry(frames);
  // An inherited test has the frames of its base class. Deeper down, another class's method of that name is the game's.
  const own = frames.find((frame) => frame.name === test || (frame === entry && frame.method === ownMethod));
  // NUnit ends such a test by cancelling it, which leaves the same frames as a failure does.
  if (own && !showsTimeouts && /^(\S*\.)?CancellationToken /.test(own.parameters.split(", ").at(-1)!))
    return "failed-somewhere";
  if (own || frames.some(({ name }) => RUNS_BODY.test(name))) return "failed";
  if (/^--(SetUp|TearDown)\s*$/m.test(trace) || frames.some(({ name }) => RUNS_HOOK.test(name)))
    return "failed-outside";
  if (!entry) return undefined;
  if (LIFETIME_METHODS.has(entry.method)) return "failed-outside";
  // NUnit ends a trace where it called the fixture's method.
  const isFixtures = isNUnit && entry.name === testNamed(className, entry.method);
  const isCalled = isInvoked || (isFixtures && callers.length === 0 && !entry.isCoroutine);
  // Past an `await`, the outermost frame may be a method whose task the test or a hook only handed on.
  if (!isCalled) return undefined;
  if (isFixtures && entry.parameters !== "") return "failed";
  return /^[\p{L}\p{N}_]+$/u.test(ownMethod) ? "failed-outside" : undefined;
}

/** Whether the trace has frames, all of them the framework's own. A hook that fails leaves one of its own. */
export function isAllFramework(trace: string): boolean {
  const frames = readFrames(trace);
  return frames.length > 0 && frames.every(({ name }) => FRAMEWORK.test(name));
}

/** Whether the failure came out of a coroutine that Unity's engine was running. */
export function isInCoroutine(trace: string): boolean {
  const { entry, callers } = findEntry(readFrames(trace));
  return entry?.isCoroutine === true && callers.every(({ name }) => name.startsWith("Unity"));
}
