// What the command runner spends on plain kills, and that a doubt still gets its second opinion.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mutate } from "../../library/mutate.ts";
import { workIn } from "./workspace.ts";

const NAMES = ["a", "b", "c", "d"];

/** Test `a` is red when `a = 1` is gone from the rules, or when `isSpoilt` holds. The log gets a letter for each step. */
async function judge(test, { isSpoilt = "false", words = "no", replace = (name) => `${name} = 2` } = {}) {
  const log = join(workIn({ log: "" }), "log");
  const mutations = NAMES.map((name) => ({
    name,
    file: "rules.txt",
    find: `${name} = 1`,
    replace: replace(name),
    pin: name,
  }));
  workIn({
    "rules.txt": NAMES.map((name) => `${name} = 1`).join("\n"),
    "check.sh": `printf t >> '${log}'; runs=$(tr -cd t < '${log}' | wc -c); out=$1; shift
      for name in "$@"; do
        red='<failure type="AssertionError" message="${words}">AssertionError: ${words}\n    at Test.run (node:internal/test_runner/test:1:1)</failure>'
        grep -q "$name = 1" rules.txt && ! ${isSpoilt} && red=
        cases="$cases<testcase name='$name'>$red</testcase>"
      done
      echo "<testsuite>$cases</testsuite>" > "$out"`,
    "cut.json": JSON.stringify({
      version: 1,
      runner: "command",
      build: `printf b >> '${log}'`,
      test: `sh check.sh {results} ${test}`,
      mutations: mutations.map((each) => ({ ...each, because: words })),
    }),
  });
  const { results } = await mutate({ manifests: ["cut.json"] });
  return [results.map(({ outcome }) => outcome).join(" "), readFileSync(log, "utf8")];
}

const KILLED = "killed killed killed killed";
const harmless = (name) => `${name} = 1 + 0`;

test("a kill costs one build and one run, and each command one control", async () => {
  expect(await judge("a b c d")).toEqual([KILLED, `bt${"bt".repeat(4)}t`]);
  expect(await judge("{pin}")).toEqual([KILLED, `bt${"bt".repeat(4)}tttt`]);
});

test("tests that an outside store has turned red for good kill nothing", async () => {
  const [outcomes] = await judge("{pin}", { isSpoilt: "test $runs -gt 1", replace: harmless });
  expect(outcomes).toBe("control-red control-red control-red control-red");
});

test("a pin whose source throws dice is not believed after one red", async () => {
  const [outcomes] = await judge("{pin}", { isSpoilt: "test $runs -eq 2 -a $RANDOM. != x", replace: harmless });
  expect(outcomes).not.toContain("killed");
});

test("one red in the words of a busy machine is no kill", async () => {
  const [outcomes] = await judge("{pin}", { isSpoilt: "test $runs -eq 2", words: "address in use", replace: harmless });
  expect(outcomes).not.toContain("killed");
});

test("a first build that no mutation turns out to need is stopped", async () => {
  const mutations = [{ name: "a", file: "rules.txt", find: "gone", replace: "b", pin: "a" }];
  const cut = { version: 1, runner: "command", build: "sleep 600", test: "echo {results}", mutations };
  workIn({ "rules.txt": "a", "cut.json": JSON.stringify(cut) });
  expect((await mutate({ manifests: ["cut.json"] })).results[0].outcome).toBe("anchor-lost");
});
