// Verdicts that are kept between sweeps, under the real vitest.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sweepIn } from "./library.ts";
import { project } from "./project.ts";

const RULES = `export function price(isRare) { return isRare ? rare() : 1; }
export function rare() { return 2; }
export function same(n) { return n; }
export function read(n) { return n + 1; }
`;
const TESTS = `import { readFileSync } from "node:fs"; import { price, read, same } from "./rules.js";
  test("prices", () => expect(price(false)).toBe(1));
  test("repeats", () => expect(same(1)).toBe(1));
  test("reads", () => expect(read(1)).toBeGreaterThan(Number(readFileSync("least.txt"))));`;

test("a second sweep keeps what no edit can have changed, and drops a kill that rested on other code or on data", async () => {
  const root = project({ "rules.js": RULES, "rules.test.js": TESTS, "least.txt": "1" });
  async function sweep() {
    const { verdicts, report } = await sweepIn(root, { files: ["rules.js"] });
    return [verdicts("rules.js"), report.config.keptCount];
  }
  expect(await sweep()).toEqual(["Killed Killed Survived NoCoverage Killed Killed Killed", undefined]);
  // No test calls `rare`, but the mutant that makes every price rare does.
  writeFileSync(join(root, "rules.js"), RULES.replace("return 2", "return 1"));
  const [verdicts, keptCount] = await sweep();
  expect([verdicts, keptCount >= 4]).toEqual(["Killed Survived Survived NoCoverage Killed Killed Killed", true]);
  writeFileSync(join(root, "least.txt"), "-1");
  expect(await sweep()).toEqual(["Killed Survived Survived NoCoverage Killed Killed Survived", undefined]);
});

test("a test file is run again only if it may go otherwise, and a new red is seen", async () => {
  const testOf = (name) =>
    `import { same, rare } from "./rules.js"; test(String(performance.timeOrigin), () => expect(${name}(2)).toBe(2));`;
  const root = project({ "rules.js": RULES, "same.test.js": testOf("same"), "rare.test.js": testOf("rare") });
  const titles = async () =>
    Object.values((await sweepIn(root, { files: ["rules.js"] })).report.testFiles).map(({ tests }) => tests[0].name);
  const before = await titles();
  writeFileSync(join(root, "rules.js"), RULES.replace("return 2", "return 1 + 1"));
  expect((await titles()).map((title, index) => title === before[index])).toEqual([false, true]);
  writeFileSync(join(root, "rules.js"), RULES.replace("return 2", "return 3"));
  await expect(titles()).rejects.toThrow("rare.test.js");
});

test("no kill is kept that rests on a file which a vite plugin has put into a module", async () => {
  const root = project({
    "rules.js": "export function read(n) { return n + 1; }",
    "rules.test.js": `import { read } from "./rules.js"; test("reads", () => expect(read(1)).toBeGreaterThan(LEAST));`,
    "data/least.txt": "1",
    "vitest.config.js": `import { readFileSync } from "node:fs";
      const transform = (code) => (code.includes("LEAST") ? code.replace("LEAST", readFileSync("data/least.txt", "utf8")) : undefined);
      export default { plugins: [{ name: "inline", transform }], test: { globals: true } };`,
  });
  const sweep = async () => (await sweepIn(root, { files: ["rules.js"] })).verdicts("rules.js");
  expect(await sweep()).toBe("Killed Killed");
  writeFileSync(join(root, "data/least.txt"), "-1");
  expect(await sweep()).toBe("Killed Survived");
});
