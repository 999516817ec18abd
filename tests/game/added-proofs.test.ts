// Proofs that `--proofs` adds to the built-in games: none may vanish, and none may be unable to fail.
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { createBench, quirky } from "../certify/command-line.ts";

const { certify, run, start, write } = createBench();
let count = 0;

/** A file with a proof on the host rules. `members` are written after its own, and so replace them. */
const proof = (members = "", head = "export default", tail = "") =>
  write(
    `proof-${++count}.ts`,
    `import * as ph from "proofhouse";
    const shot = ph.host.match([ph.host.shoot(1, "ada", "bo", 1)]);
    ${head} ph.defineProof({ number: 1001, name: "Ours", profiles: [], claim: "It fails.", scripts: { shot },
      check({ shot }) { ph.expectRecords(shot, "host.hit", 2); }, ...{ ${members} } });
    ${tail}`,
  );
const resultOf = ({ report }) => report.results.find(({ id }) => id === "1001");

describe.concurrent("an added proof", () => {
  test("with no profile runs under --profile, and keeps the profile from being certified", async () => {
    const ended = await certify(["--profile", "host", "--runs", "4", "--proofs", proof(), "--reference"]);
    expect([ended.status, resultOf(ended).verdict, ended.report.certified.profiles]).toEqual([1, "fail", []]);
  });

  test("in a named export runs", async () => {
    const file = proof("", "export const ours =", "export default { ...ours, number: 1002, check() {} };");
    expect(resultOf(await certify(["--profile", "host", "--runs", "4", "--proofs", file, "--reference"])).verdict).toBe(
      "fail",
    );
  });

  test.each([
    [["--profile", "drive", "--reference"], "which the filter leaves out"],
    [quirky("claims", "drive"), "which the build does not claim"],
  ])("that %j leaves out is reported", async (words, message) => {
    const result = resultOf(await certify(["--proofs", proof('profiles: ["host"]'), ...words]));
    expect(result).toMatchObject({ verdict: "not-run", message: expect.stringContaining(message) });
  });

  test.each([
    ["returns false", "check: () => false", 'returned "false"'],
    ["returns a complaint", 'check: () => "too few"', 'returned "too few"'],
    ["is a generator", "*check() {}", "is a generator"],
    ["counts a kind that cannot be", 'check({ shot }) { ph.expectRecords(shot, "host.deaths", 0); }', "no such kind"],
  ])("whose check %s is at fault", async (_, members, message) => {
    const ended = await certify(["--proof", "1001", "--proofs", proof(members), "--reference"]);
    expect([ended.status, resultOf(ended).message]).toEqual([4, expect.stringContaining(message)]);
  });

  test.each([
    [
      "a misspelt option",
      proof("scripts: { shot: { ...shot, restoresAt: [1] } }"),
      'no member "restoresAt"; did you mean "restoreAt"',
    ],
    ["a point past its end", proof("scripts: { shot: { ...shot, restoreAt: [17] } }"), "whole numbers from 0 to 16"],
    ["a misspelt member", proof('profile: ["host"]'), 'no member "profile"; did you mean "profiles"'],
    ["an empty list of plays", proof("scripts: { shot, others: [] }"), "scripts.others must hold at least one"],
    [
      "a need of no profile",
      proof('scripts: { shot: [shot, { ...shot, needs: "hosts" }] }'),
      'there is no profile "hosts"',
    ],
    ["no export", proof("", "", "export const unrelated = 1;"), "defines proof 1001, and does not export it"],
  ])("with %s is refused", async (_, file, message) => {
    expect(await run(["list", "--game", "host", "--proofs", file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test("changes the digest with a constant, or with a function that it imports", async () => {
    const file = proof(
      "check({ shot }) { ph.expectRecords(shot, 'host.hit', hits()); }",
      "import { hits } from './hits.ts'; export default",
    );
    const digests = [];
    for (const hits of [1, 2]) {
      write("hits.ts", `export const hits = () => ${hits};`);
      digests.push((await certify(["--proof", "1001", "--proofs", file, "--reference"])).report.suite.digest);
    }
    expect(digests[0]).not.toBe(digests[1]);
  });

  test("is explained by its own scripts and its own pages, also in another game", async () => {
    const play = (level) => `{ script: { scenario: { rules: "dungeon", level: "${level}" }, commands: [], ticks: 1 } }`;
    const file = proof(`rule: "README.md#doors", scripts: { first: ${play("cellar")}, second: ${play("attic")} }`);
    expect((await run(["explain", "1001", "--proofs", file, "--script", "second"])).stdout).toContain("attic");
    expect((await run(["explain", "1001", "--proofs", file])).stdout).toContain("rule: README.md#doors\n");
  });
});

test("a profile that is asked for by name fails where a proof cannot be run, unless a list excuses that", async () => {
  const server = start(["serve", "--listen", "0"]);
  const [address] = /127\S+/.exec((await once(server.child.stdout, "data"))[0]);
  try {
    const words = ["--game", "host", "--profile", "snapshots", "--runs", "2", "--connect", address];
    expect(await certify(words)).toMatchObject({ status: 1, verdicts: ["pass", "fail", "pass", "pass", "not-run"] });
    const excused = await certify([...words, "--known-failing", write("list.txt", "902\n")]);
    expect([excused.status, excused.report.certified.profiles]).toEqual([0, []]);
  } finally {
    server.child.kill();
  }
});
