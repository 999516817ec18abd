import { expect, test } from "vitest";
import { createProjects, gameFile } from "./project.ts";

const project = createProjects();
const manifest = (head, replace = "+amount") => `version: 1
${head}
mutations:
  - { name: strikes heal, file: duel.mjs, find: "-amount", replace: "${replace}", pin: 1 }
`;

test.concurrent.each([
  ["its reference", "runner: proofs"],
  ["a server that the manifest names", "runner: command\nserve: node duel.mjs"],
])("a team's proof is a pin, on %s", async (_, head) => {
  const { judge, read } = project({ "red.yaml": manifest(head), "same.yaml": manifest(head, "-1 * amount") });
  const before = read("duel.mjs");
  const { report } = await judge(["mutate", "red.yaml", "same.yaml"]);
  expect([report.gameFile, report.results.map(({ outcome }) => outcome)]).toEqual([
    "proofhouse.game.ts",
    ["killed", "survived"],
  ]);
  expect(read("duel.mjs")).toBe(before);
});

test.concurrent("a manifest or the command line names the game, and a rerun finds it again", async () => {
  const { judge, run } = project({
    "proofhouse.game.ts": undefined,
    "duel.game.ts": gameFile(),
    "named.yaml": manifest("runner: proofs\ngame: duel.game.ts"),
    "same.yaml": manifest("runner: proofs", "-1 * amount"),
    "lost.yaml": manifest("runner: proofs\ngame: gone.ts"),
  });
  expect((await run(["mutate", "named.yaml"])).status).toBe(0);
  expect((await judge(["mutate", "--game", "duel.game.ts", "same.yaml"])).report.results[0].rerun).toContain(
    "--game duel.game.ts",
  );
  expect(await run(["mutate", "--check", "lost.yaml"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("lost.yaml: there is no game file gone.ts"),
  });
});

test.concurrent("a team's proofs are the tests of a sweep", async () => {
  const { judge, read } = project({
    "rule.mjs":
      "export const struck = (amount) => 0 - amount;\nexport const healed = (amount) => amount * 1;\nexport const idle = (amount) => amount + 1;\n",
    "duel.mjs": `import { healed, struck } from "./rule.mjs";\n${project().read("duel.mjs").replace("? amount : -amount", "? healed(amount) : struck(amount)")}`,
  });
  const { status, report } = await judge(["sweep", "rule.mjs", "--runner", "proofs", "--jobs", "1"]);
  const operators = report.files["rule.mjs"].mutants.filter(({ mutatorName }) => mutatorName === "ArithmeticOperator");
  expect([status, operators.map((mutant) => mutant.status)]).toEqual([1, ["Killed", "Survived", "NoCoverage"]]);
  expect(read("rule.mjs")).not.toContain("proofhouse");
});
