import { describe, expect, test } from "vitest";
import { mergeShards } from "../../conformance/report/merge.ts";
import { createReport } from "../../conformance/report/report.ts";
import { splitShard, takeShard } from "../../conformance/report/share.ts";
import { createBench, fixture, quirky } from "../certify/command-line.ts";

const { certify, judge, write } = createBench();

const withoutTimings = (report) =>
  JSON.parse(JSON.stringify(report, (key, value) => (key === "durationSeconds" ? undefined : value)));

test("merged shards, and jobs, give the unsharded report; no shard alone certifies anything", async () => {
  write("server.exe", "bytes");
  const words = [
    "--profile",
    "host,drive",
    "--runs",
    "8",
    "--artifact",
    "server.exe",
    "--",
    process.execPath,
    fixture("proxy.mjs"),
    "drop",
    "host.hit",
  ];
  const [whole, jobs, first, second] = await Promise.all(
    [[], ["--jobs", "2"], ["--shard", "1/2", "--jobs", "2"], ["--shard", "2/2"]].map((flags) =>
      certify([...flags, ...words]),
    ),
  );
  expect(whole).toMatchObject({ status: 1, report: { certified: { profiles: ["drive"] } } });
  expect([first, second].map(({ report }) => report.certified.profiles)).toEqual([[], []]);
  const merged = await judge(["merge", second.file, first.file]);
  expect([merged.status, jobs.status]).toEqual([1, 1]);
  expect(withoutTimings(merged.report)).toEqual(withoutTimings(whole.report));
  expect(withoutTimings(jobs.report)).toEqual(withoutTimings(whole.report));
});

test("more jobs than proofs is fine, and an empty shard is an error", async () => {
  expect(await certify(["--proof", "601", "--jobs", "2", "--reference"])).toMatchObject({
    status: 0,
    verdicts: ["pass"],
  });
  expect((await certify(["--proof", "601", "--shard", "2/2", "--reference"])).status).toBe(2);
});

test("a shard whose build never started keeps its fault in the merged report", async () => {
  const { file } = await certify(["--shard", "1/1", ...quirky("future-protocol")]);
  expect(await judge(["merge", file])).toMatchObject({ status: 3, verdicts: ["build-fault"] });
});

test("output that is cut inside a character still merges", async () => {
  const { file } = await certify(["--shard", "1/1", "--proof", "601", ...quirky("dies-in-emoji")]);
  const { report } = await judge(["merge", file]);
  expect(report.results[0].output).toMatch(/^…\ufffd😀/);
});

test("the jobs of all shards take each thing exactly once", () => {
  const items = Array.from({ length: 50 }, (_, index) => index);
  const jobs = splitShard(undefined, 3).flatMap((shard) => splitShard(shard, shard.index + 1));
  expect(jobs.flatMap((job) => takeShard(items, job).map(([, item]) => item)).sort((a, b) => a - b)).toEqual(items);
});

describe("merge refuses", () => {
  const hello = { protocol: 1, name: "server", version: "1", profiles: ["host"] };
  const shard = (index, fields = {}) => ({
    name: `${index}.json`,
    report: createReport({
      command: "certify",
      level: "behaviour",
      suite: { version: "1.0.0", digest: "aa" },
      build: { command: "-- server", hello, reference: false },
      artifacts: [{ path: "server", sha256: "a".repeat(64) }],
      shard: { index, count: 2 },
      results: [{ position: index - 1, id: String(index), group: "host", verdict: "pass", durationSeconds: 0 }],
      ...fields,
    }),
  });

  test("nothing when the shards agree", () => {
    expect(mergeShards([shard(1), shard(2)]).results).toHaveLength(2);
  });

  test.each([
    ["different suite versions", { suite: { version: "1.0.1", digest: "aa" } }],
    ["different suites", { suite: { version: "1.0.0", digest: "bb" } }],
    ["different levels", { level: "contract" }],
    ["different commands", { command: "fuzz" }],
    ["different builds", { build: { command: "-- other", hello, reference: false } }],
    ["different builds", { build: { command: "-- server", hello: { ...hello, version: "2" }, reference: false } }],
    ["different artifacts", { artifacts: [{ path: "server", sha256: "b".repeat(64) }] }],
    ["different settings", { settings: { knownFailing: [2] } }],
    ["is not a shard", { shard: undefined }],
    ["is one of 2", { shard: { index: 2, count: 3 } }],
    ["1/2 is repeated", shard(1).report],
    ["no part of shard 2/2", { results: shard(1).report.results }],
  ])("%s", (message, fields) => {
    expect(() => mergeShards([shard(1), shard(2, fields)])).toThrow(message);
  });

  test("a missing shard", () => {
    expect(() => mergeShards([shard(2)])).toThrow("shard 1/2 is missing");
  });

  test.each([
    ["newer.json", { version: 2 }, /newer\.json: report version 2 needs a newer Proofhouse/],
    ["odd.json", { level: "gold" }, /odd\.json:\d+: not a report: \/level must be one of/],
  ])("the file %s", async (name, fields, message) => {
    write(name, JSON.stringify(shard(1, fields).report, null, 2));
    expect(await judge(["merge", name])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});
