import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { describe, expect, test, vi } from "vitest";
import { validateReport } from "#validators/report";
import { createBench, fixture, MAIN, quirky } from "./command-line.ts";

const { certify, run, start, path, read, write } = createBench();
const SERVE = ["--", process.execPath, MAIN, "serve"];
/** .ci/vitest-5 asks for this, since `npm test` has just played all the same fights. */
const FEWER_FIGHTS = process.env.PROOFHOUSE_TEST_RUNS ? ["--runs", process.env.PROOFHOUSE_TEST_RUNS] : [];
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

function isSectionOfAPage(rule) {
  const [page, section] = rule.split("#");
  const headings = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8").match(/(?<=^#+ ).*/gm);
  return headings.some(
    (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-") === section,
  );
}

describe.concurrent("the reference passes", () => {
  test(
    "every proof over stdio; the certificate says whose it is, and each rule is a section of a page",
    { timeout: 600_000 },
    async () => {
      const { status, stdout, report } = await certify([...FEWER_FIGHTS, ...SERVE]);
      expect(report.results.filter(({ verdict }) => verdict !== "pass")).toEqual([]);
      expect(status).toBe(0);
      expect(validateReport(report)).toBe(true);
      expect(report.certified.profiles.toSorted()).toEqual(report.build.hello.profiles.toSorted());
      expect(report.certified).toMatchObject({ level: "behaviour", reference: true });
      expect(report.suite.digest).toMatch(/^[0-9a-f]{64}$/);
      expect(stdout).toContain("Proofhouse's own reference");
      expect(
        report.results.filter(({ id, rule }) => (rule ? !isSectionOfAPage(rule) : !/-(fights|soak)$/.test(id))),
      ).toEqual([]);
    },
  );

  test.each([
    ["--run", `"${process.execPath}" "${MAIN}" serve`],
    ["--module", fixture("handler.ts")],
    ["--module", MAIN.replace(/cli.main/, "reference/handler")],
  ])("through %s, across a restart", async (flag, value) => {
    expect(await certify(["--game", "combat", "--proof", "102,902", flag, value])).toMatchObject({
      status: 0,
      verdicts: ["pass", "pass"],
    });
  });

  test("over TCP, where what needs a fresh process cannot be run and is not certified", async () => {
    const server = start(["serve", "--listen", "0"]);
    try {
      const address = await vi.waitFor(() => /listening on (\S+)/.exec(server.printed.stdout)![1], 60_000);
      const { status, report } = await certify([
        "--game",
        "combat",
        "--proof",
        "102,902",
        "--jobs",
        "2",
        "--connect",
        address,
      ]);
      expect(status).toBe(1);
      expect(report.results).toMatchObject([
        { verdict: "pass" },
        { verdict: "fail", message: expect.stringContaining("reconnect") },
      ]);
      expect(report.certified.profiles).toEqual([]);
    } finally {
      server.child.kill();
    }
  });
});

describe.concurrent("a build that cannot answer", () => {
  test("a server that hangs up, and then a closed port, are build faults", async () => {
    const server = createServer((socket) => socket.resume().end()).listen(0, "127.0.0.1");
    await once(server, "listening");
    const words = ["--connect", `127.0.0.1:${server.address().port}`];
    expect(await certify(words)).toMatchObject({ status: 3, stdout: expect.stringContaining("closed the connection") });
    server.close();
    const closed = await certify([...words, "--timeout", "4"]);
    expect(closed).toMatchObject({ status: 3, stdout: expect.stringContaining("nothing listens there") });
  });

  test("a module's exception is an internal error, which fails", async () => {
    const { status, stdout } = await certify(["--proof", "601", "--module", fixture("handler.ts")], {
      THROW_ON: "load",
    });
    expect(status).toBe(1);
    expect(stdout).toContain("the error internal: no such door");
  });
});

describe.concurrent("bad usage exits with 2 and says why", () => {
  test.each([
    [[], /name the build/],
    [["--"], /no command follows --/],
    [["--run", ""], /It is empty/],
    [["--reference", "--run", "x"], /only one build/],
    [["--connect", "7777"], /HOST:PORT/],
    [["--module", "absent.ts"], /cannot read absent\.ts/],
    [["--reference", "--profile", "firecontrl"], /did you mean "fire-control"/],
    [["--reference", "--proof", "6011"], /no proof 6011; the nearest is/],
    [["--reference", "--proof", "ArcBoundryIsHalfWidth"], /did you mean "ArcBoundaryIsHalfWidth"/],
    [["--reference", "--proof", "601", "--profile", "drive"], /601 is not listed under drive/],
    [["--reference", "--shard", "3/2"], /K\/N/],
    [["--reference", "--artifact", "absent.exe"], /cannot read absent\.exe: no such file/],
    [["--reference", "--proofs", "absent/*.ts", "--jobs", "2"], /^error: absent\/\*\.ts matches no file\n$/],
    [quirky("claims"), /claims no profile/],
  ])("%j", async (words, message) => {
    expect(await run(["certify", ...words])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  test("a run in which every proof is not run has judged nothing", async () => {
    const { status, stdout } = await certify(["--junit", "empty.xml", ...quirky("claims", "snapshots")]);
    expect(status).toBe(2);
    expect(stdout).toContain("Nothing was judged");
    expect(read("empty.xml")).toContain("<failure");
  });
});

describe.concurrent("the certificate", () => {
  test("lists what passed whole, what is not claimed, and each artifact", async () => {
    write("server.exe", "the server");
    mkdirSync(path("data/deep"), { recursive: true });
    write("data/deep/ships.json", "[]");
    const { report, stdout } = await certify([
      "--artifact",
      "./server.exe",
      "--artifact",
      "data",
      ...quirky("claims", "host"),
    ]);
    expect(report.certified.profiles).toEqual(["host"]);
    expect(stdout).toMatch(/Not claimed: resolution, .*drive, world, .*peers, snapshots\./);
    expect(report.artifacts).toEqual([
      { path: "data", sha256: sha256(`${sha256("[]")}  deep/ships.json\n`) },
      { path: "server.exe", sha256: sha256("the server") },
    ]);
  });

  test("of a filtered run holds no part of a profile, and of another build does not say reference", async () => {
    const { status, report } = await certify(["--proof", "601", ...quirky("named", "my-server")]);
    expect(status).toBe(0);
    expect(report.certified).toMatchObject({ profiles: [], reference: false });
  });

  test.each([
    ["--profile", "drive"],
    ["--proof", "701"],
  ])("is refused when %s asks for what the build does not claim", async (...filter) => {
    const { status, stdout } = await certify([...filter, ...quirky("claims", "host")]);
    expect(status).toBe(1);
    expect(stdout).toContain("asked for drive, and its hello claims host");
  });
});

describe.concurrent("a known-failing list", () => {
  const HOST = ["--profile", "host", "--runs", "4"];

  test("excuses what was written to it, but not in the certificate, and shrinks when proofs pass", async () => {
    const lenient = quirky("accepts-invalid");
    expect((await certify([...HOST, "--write-known-failing", "known.txt", ...lenient])).status).toBe(1);
    expect(read("known.txt")).toMatch(/^# .*version 2.*\n612 # RostersAreUnambiguous\n$/);

    const excused = await certify([...HOST, "--known-failing", "known.txt", ...lenient]);
    expect(excused).toMatchObject({ status: 0, report: { certified: { profiles: [] } } });
    expect(excused.stdout).toContain("1 known to fail");

    write("known.txt", "\ufeff# mine\r\n\r\n  612  # see ticket\r\n711\r\n");
    const mended = await certify([
      ...HOST,
      "--known-failing",
      "known.txt",
      "--write-known-failing",
      "known.txt",
      "--reference",
    ]);
    expect(mended).toMatchObject({ status: 1, report: { certified: { profiles: [] } } });
    expect(mended.stdout).toContain("take it off the known-failing list");
    expect(read("known.txt")).toBe("# mine\n711\n");
  });

  test.each([
    ["no-proof.txt", "601\n\n699\n", /no-proof\.txt:3: there is no proof 699/],
    ["two.txt", "601, 602\n", /two\.txt:1: expected one proof number/],
    ["old-mac.txt", "# mine\r601\r", /old-mac\.txt:1: .*carriage return alone/],
    ["newer.txt", "# Known-failing proofs, version 3\n", /newer\.txt:1: list version 3 needs a newer Proofhouse/],
    ["wide.txt", Buffer.from("\ufeff601\r\n", "utf16le"), /wide\.txt:1: .*save it as UTF-8/],
  ])("%s is refused", async (name, content, message) => {
    write(name, content);
    expect(await certify(["--known-failing", name, "--reference"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe.concurrent("for a debugger", () => {
  test("a transcript repeats a crash with no harness", async () => {
    await certify(["--proof", "601", "--transcript", "requests.jsonl", ...quirky("always-exits")]);
    const replay = (quirk) =>
      execFileSync(process.execPath, [fixture("quirky.mjs"), quirk], { input: read("requests.jsonl"), stdio: "pipe" });
    expect(() => replay("always-exits")).toThrow("out of widgets");
    expect(replay("none").toString()).toContain('"kind":"host.hit"');
  });

  test("--debug waits for Enter, streams the output, and keeps the one process", async () => {
    const { child, printed, ended } = start([
      "certify",
      "--debug",
      "--jobs",
      "2",
      "--game",
      "host",
      "--proof",
      "601,902",
      ...quirky("banner"),
    ]);
    await vi.waitFor(() => expect(printed.stderr).toMatch(/The build is process \d+.*press Enter/), 60_000);
    expect(printed.stderr).not.toContain("Engine 4.2");
    child.stdin.write("\n");
    const { status, stdout, stderr } = await ended;
    expect(status).toBe(1);
    expect(stderr).toContain("Engine 4.2");
    expect(stderr.match(/The build is process/g)).toHaveLength(1);
    expect(stdout).toMatch(/FAIL 902[^]*--debug never restarts/);
  });
});

describe.concurrent("a team's own proofs", () => {
  const proofText = (number, check, fields = "") => `
    import { defineProof, expectRecords } from "proofhouse";
    const ticks: number = 3;
    export default defineProof({
      number: ${number}, name: "Own${number}", profiles: [], claim: "It holds.",
      scripts: { walk: { script: { scenario: { rules: "drive", tickRate: 16 }, commands: [], ticks } } },
      ${check}, ${fields}
    });`;

  test("pass, fail and trip, and only a bug in a check is a harness fault", async () => {
    mkdirSync(path("own"));
    write("own/a.ts", proofText(1001, `check({ walk }) { expectRecords(walk, "drive.stepped", 3); }`));
    write(
      "own/b.ts",
      proofText(1002, `check({ walk }) { expectRecords(walk, "drive.stepped", 4); }`, `rule: "Design bible, page 4"`),
    );
    write("own/c.ts", proofText(1003, `check({ walk }) { walk.records[9].speed; }`));
    write("own/d.ts", proofText(1004, `async check() { throw new Error("unseen"); }`));
    const { status, verdicts, report } = await certify(["--proofs", "own/*.ts", ...quirky("claims")]);
    expect({ status, verdicts }).toEqual({ status: 4, verdicts: ["pass", "fail", "harness-fault", "harness-fault"] });
    expect(report.results[1]).toMatchObject({
      rule: "Design bible, page 4",
      rerun: expect.stringContaining("--proofs own/b.ts --proof 1002"),
    });
  });

  test.each([
    ["taken.ts", proofText(601, "check() {}"), /taken\.ts: number 601 belongs to AcceptedShotsEmitInOrder/],
    [
      "script.ts",
      proofText(1001, "check() {}").replace("16", "-1"),
      /script\.ts: proof 1001: scripts\.walk: .*\/scenario\/tickRate/,
    ],
    ["none.ts", "export const x = 1;", /no file of none\.ts exports a proof/],
    ["syntax.ts", "export default {", /cannot load syntax\.ts/],
  ])("%s is refused", async (name, text, message) => {
    write(name, text);
    expect(await certify(["--proofs", name, "--reference"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe.concurrent("the other commands", () => {
  test("list names a profile's proofs", async () => {
    const { stdout } = await run(["list", "--profile", "Drive"]);
    expect(stdout).toMatch(/^ 701 FullThrottleWalksStraightAtTopSpeed +drive\n/);
    expect(stdout).not.toContain("host");
  });

  test("explain tells what a proof needs, and prints a complete script", async () => {
    const { stdout } = await run(["explain", "102"]);
    expect(stdout).toMatch(/full width[^]*inside\[0\]: combat[^]*arcDegrees[^]*fire: tick[^]*command\.refused: reason/);
    const script = JSON.parse((await run(["explain", "102", "--script", "inside[1]"])).stdout);
    expect(script.scenario.settings.cellSize).toBe(2);
  });

  test("explain says which scripts are played only for a claimed profile", async () => {
    expect((await run(["explain", "901"])).stdout).toMatch(/do not claim[^]*: host, .*only if host is claimed/);
  });

  test("serve answers a line that is not a request, and goes on", async () => {
    const { child, ended } = start(["serve"]);
    child.stdin.end('nonsense\r\n\r\n{"seq":2,"op":"dance"}\n{"seq":3,"op":"hello","protocol":1}');
    const { status, stdout } = await ended;
    expect(status).toBe(0);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { seq: 0, error: { code: "invalid" } },
      { seq: 2, error: { code: "invalid" } },
      { seq: 3, ok: { protocol: 1 } },
    ]);
  });
});

test.each([
  ["firecontrol", 'did you mean "fire-control"'],
  ["potions", "write a proofhouse.game.ts"],
])("a claim of the unknown profile %s is a build fault", async (claim, hint) => {
  expect(await certify(quirky("claims", `host,${claim}`))).toMatchObject({
    status: 3,
    stdout: expect.stringContaining(hint),
  });
});
