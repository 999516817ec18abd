import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { Build } from "../../conformance/builds/build.ts";
import { overCommand } from "../../conformance/builds/spawn.ts";
import { judgeProof } from "../../conformance/certify/judge-proof.ts";
import arcProof from "../../conformance/games/combat/proofs/fire-control/102-arc-boundary-is-half-width.ts";
import hostProof from "../../conformance/games/host/proofs/601-accepted-shots-emit-in-order.ts";
import rosterProof from "../../conformance/games/host/proofs/612-rosters-are-unambiguous.ts";
import { findingOfFault } from "../../conformance/report/cases.ts";
import { createBench, fixture, MAIN, quirky } from "./command-line.ts";
import { beside, BUILT_IN } from "../built-in.ts";

const { certify, start, path, read, write } = createBench();
const ONE = ["--proof", "601"];
const posix = test.skipIf(process.platform === "win32");

/** One proof on a real child process, without the cost of a second one for the command line. */
async function prove([, ...command], { proof = hostProof, level = "behaviour", timeoutSeconds = 60 } = {}) {
  const build = new Build(overCommand(command, { timeoutSeconds }));
  return judgeProof(proof, beside(build), BUILT_IN, level)
    .catch(findingOfFault)
    .finally(() => build.stop());
}

const proxy = (...words) => ["--", process.execPath, fixture("proxy.mjs"), ...words];

function isAlive(processId) {
  try {
    process.kill(processId, 0);
    // In a container, nothing may be there to reap an orphan.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${processId}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const processesIn = (name) => read(name).trim().split("\n").map(Number);

describe.concurrent("a build with a harmless habit passes", () => {
  test.each([
    ["prints banners and JSON log lines on stdout", "banner"],
    ["starts with a BOM and ends lines with CRLF", "bom-crlf"],
    ["sends a name that holds U+2028", "line-separator"],
    ["writes 1 MB to stderr before each reply", "chatty"],
    ["writes its unused error member as null", "null-error"],
  ])("it %s", async (_, quirk) => {
    expect(await prove(quirky(quirk))).toEqual({ verdict: "pass" });
  });
});

describe.concurrent("a build that breaks the protocol is a build fault", () => {
  test.each([
    ["replies with no newline", ["no-newline"], /timed out[^]*\{"seq":2,"ok":\{\}\}[^]*newline, and flush/],
    ["never flushes", ["never-flushes"], /request 2 \(load\), the build timed out after 2 s[^]*Flush after each reply/],
    ["writes a word just before a reply", ["loading"], /timed out[^]*is not a reply[^]*Loading\.\.\. \{"seq":2/],
    ["never ends its line", ["endless-line"], /request 2 \(load\).*limit of 16 MiB/],
    ["closes its output and lives on", ["closes-output"], /request 2 \(load\), the build closed its output/],
    ["writes a decimal comma", ["raw", '{"seq":SEQ,"ok":{"records":[{"roll":0,5}]}}'], /decimal comma[^]*"roll":0,5/],
    ["writes a bare NaN", ["raw", '{"seq":SEQ,"ok":{"records":[{"roll":NaN}]}}'], /bare NaN[^]*"roll":NaN/],
    ["repeats a key", ["raw", '{"seq":SEQ,"ok":{"records":[],"records":[]}}'], /broken reply.*records/],
    ["answers out of turn", ["raw", '{"seq":99,"ok":{"records":[]}}'], /request 3 \(advance.*seq 99, out of turn/],
    ["writes null for no records", ["raw", '{"seq":SEQ,"ok":{"records":null}}'], /"ok" is not \{"records":\[/],
    ["invents an error code", ["raw", '{"seq":SEQ,"error":{"code":"oops","message":""}}'], /is not .*"unsupported"/],
    [
      "sends both an answer and an error",
      ["raw", '{"seq":SEQ,"ok":{"records":[]},"error":"no"}'],
      /both "ok" and "error"/,
    ],
    ["writes UTF-16", ["utf-16"], /request 1 \(hello\).*UTF-16/],
    ["speaks another protocol", ["future-protocol"], /hello, \/protocol must be 1, saw 2/],
  ])("it %s", async (_, words, message) => {
    const finding = await prove(quirky(...words), { timeoutSeconds: message.source.includes("timed out") ? 2 : 60 });
    expect(finding).toMatchObject({ verdict: "build-fault", message: expect.stringMatching(message) });
  });

  posix("a hang is a timeout, even if the build prints a stack trace when it is terminated", async () => {
    const { report } = await certify([...ONE, "--timeout", "2", ...quirky("hangs-then-traces")]);
    expect(report.results[0].message).toMatch(/request 3 \(advance.*timed out/);
    expect(report.results[0].message).not.toMatch(/exited/);
    expect(report.results[0].output).toContain("at Server.Tick()");
  });

  test("a command that does not exist is named, with no stack trace", async () => {
    const { status, stdout } = await certify(["--", "no-such-server"]);
    expect(status).toBe(3);
    expect(stdout).toMatch(/could not be started: .*no such command/);
    expect(stdout).not.toMatch(/\n\s+at /);
  });

  test("a build that says another hello after a restart is not the same build", async () => {
    const { report } = await certify(["--game", "host", "--proof", "902", ...quirky("new-version-each-time")]);
    expect(report.results[0]).toMatchObject({
      verdict: "build-fault",
      message: expect.stringContaining("after a restart"),
    });
  });
});

describe.concurrent("after a crash", () => {
  test("the request in flight is named, the output is shown, and the run goes on", async () => {
    const { status, verdicts, stdout } = await certify([
      "--proof",
      "601,602",
      ...quirky("exits-on-third-request-once", path("crashed")),
    ]);
    expect({ status, verdicts }).toEqual({ status: 3, verdicts: ["build-fault", "pass"] });
    expect(stdout).toMatch(
      /during request 3 \(advance by \d+ ticks\), the build exited with code 7\n {2}output:\n {2}\| out of widgets/,
    );
  });

  test("earlier results are kept, and an abort does not pass for a refusal", async () => {
    const { verdicts } = await certify(["--proof", "611,612,613", ...quirky("aborts-on-invalid")]);
    expect(verdicts).toEqual(["pass", "build-fault", "pass"]);
  });

  test("three faults in a row end the run, and a known-failing list excuses none", async () => {
    write("all.txt", "601\n602\n603\n604\n");
    const { status, verdicts, report } = await certify([
      "--proof",
      "601,602,603,604",
      "--known-failing",
      "all.txt",
      ...quirky("always-exits"),
    ]);
    expect({ status, verdicts }).toEqual({
      status: 3,
      verdicts: ["build-fault", "build-fault", "build-fault", "not-run"],
    });
    expect(report.results[3].message).toBe("gave up after 3 build faults in a row");
  });
});

describe.concurrent("a wrong answer fails", () => {
  test.each(["internal-on-invalid", "accepts-invalid"])(
    "%s does not satisfy a proof that expects a refusal",
    async (quirk) => {
      expect(await prove(quirky(quirk), { proof: rosterProof })).toMatchObject({ verdict: "fail" });
    },
  );

  test("an error reply inside a claimed profile fails", async () => {
    const { status, stdout } = await certify([...ONE, "--level", "contract", ...quirky("unsupported")]);
    expect(status).toBe(1);
    expect(stdout).toContain("answered advance at ticks 0 to 15 with the error unsupported: not ported yet");
  });

  test.each(["contract", "behaviour", "parity"])(
    "no records at all fail at the %s level, under any rules",
    async (level) => {
      const { status, verdicts } = await certify(["--proof", "102,601,701", "--level", level, ...quirky("silent")]);
      expect({ status, verdicts }).toEqual({ status: 1, verdicts: ["fail", "fail", "fail"] });
    },
  );

  test("a restore that does nothing is caught", async () => {
    expect(await certify(["--game", "host", "--proof", "901", ...quirky("restores-nothing")])).toMatchObject({
      status: 1,
      verdicts: ["fail"],
    });
  });

  test("lines on stdout that are not replies are kept as the build's log", async () => {
    const { output } = await prove(quirky("banner", "and silent"));
    expect(output).toContain('Engine 4.2 {ready}\n{"level":"info"');
  });
});

describe.concurrent("through a proxy that tampers with records, the failure says which record and why", () => {
  test.each([
    [
      ["drop", "shot.committed"],
      /inside\[0\]: record 2 \(shot\.resolved at tick 3\) breaks the law [a-z-]+: .*raider\/cannon\/1/,
    ],
    [["drop", "command.refused"], /outside\[0\]: no record of tick 3 answers the command \{.*"fire"/],
    [["drop", "shot.resolved"], /inside\[0\]: after 2 records, the fight breaks the law [a-z-]+: .*raider\/cannon\/1/],
    [["repeat", "shot.fired"], /inside\[0\]: record 2 \(shot\.fired at tick 3\) breaks the law/],
    [
      ["alter", "shot.committed", '{"roll":0.999999,"hit":true}'],
      /record 2 \(shot\.committed at tick 3\) breaks the law .*0\.999999/,
    ],
    [
      ["alter", "shot.resolved", '{"probability":"high"}'],
      /record 3 \(shot\.resolved at tick 3\) breaks its schema: \/probability must be number/,
    ],
    [
      ["alter", "command.refused", '{"tick":400}'],
      /record 1 \(command\.refused at tick 400\) came from the advance of ticks 0 to 4/,
    ],
  ])("%j, already at the contract level", async (words, message) => {
    const finding = await prove(proxy(...words), { proof: arcProof, level: "contract" });
    expect(finding).toMatchObject({ verdict: "fail", message: expect.stringMatching(message) });
  });

  test("a lawful but wrong answer passes the contract level and fails behaviour", async () => {
    const build = proxy("alter", "command.refused", '{"reason":"cooling"}');
    expect(await prove(build, { proof: arcProof, level: "contract" })).toEqual({ verdict: "pass" });
    const { status, stdout } = await certify(["--proof", "102", ...build]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/outside \(.+\): refusals\[0\]: saw "cooling", expected "out-of-arc"/);
  });
});

describe.concurrent("nothing outlives the run", () => {
  posix("not the child of a shell script that never says hello", async () => {
    write("mute.sh", "sleep 600 &\necho $! > mute.pids\necho $$ >> mute.pids\nwait\n");
    const { status, stdout } = await certify(["--timeout", "0.5", "--run", "sh mute.sh"]);
    expect(status).toBe(3);
    expect(stdout).toContain("during request 1 (hello), the build timed out after 3 s");
    expect(processesIn("mute.pids").map(isAlive)).toEqual([false, false]);
  });

  test("not a build that passes, then ignores the end of its input and SIGTERM", async () => {
    expect((await certify([...ONE, ...quirky("stays-with-a-child", path("stay.pids"))])).status).toBe(0);
    await vi.waitFor(() => expect(processesIn("stay.pids").map(isAlive)).toEqual([false, false]), 10_000);
  });

  posix.each([
    ["SIGINT", "1"],
    ["SIGTERM", "2"],
  ])("not after %s, with %s jobs", async (signal, jobs) => {
    const { child, ended } = start(
      ["certify", "--timeout", "0", "--jobs", jobs, ...quirky("stays-with-a-child", path(signal))],
      { HANG: "1" },
    );
    await vi.waitFor(() => expect(processesIn(signal)).toHaveLength(2 * Number(jobs)), 60_000);
    child.kill(signal as NodeJS.Signals);
    const { status, stdout } = await ended;
    expect(status).not.toBe(0);
    expect(stdout).toBe("");
    await vi.waitFor(() => expect(processesIn(signal).filter(isAlive)).toEqual([]), 10_000);
  });
});

posix(
  "a build under a folder with a space passes, and a failure's rerun line and rule can be used as they stand",
  async () => {
    mkdirSync(path("My Game's"));
    write("My Game's/server.mjs", `import ${JSON.stringify(pathToFileURL(fixture("quirky.mjs")))};`);
    expect((await certify([...ONE, "--", "node", "My Game's/server.mjs", "none"])).status).toBe(0);

    const { stdout } = await certify([
      "--profile",
      "host",
      "--",
      "node",
      "My Game's/server.mjs",
      "silent",
      "$HOME; `id`",
    ]);
    const [, rule, rerun] = /rule: {2}(.*)\n {2}rerun: (.*)/.exec(stdout)!;
    expect(existsSync(rule.split("#")[0])).toBe(true);
    mkdirSync(path("bin"));
    symlinkSync(MAIN, path("bin/proofhouse"));
    const env = { PATH: [path("bin"), dirname(process.execPath), process.env.PATH].join(delimiter) };
    const again = execSync(`${rerun} || true`, { cwd: path("."), env, encoding: "utf8" });
    expect(again).toContain(`rerun: ${rerun}\n`);
    expect(again).toContain(": 1 failed");
  },
);
