import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { allProofsOf } from "../../conformance/certify/select.ts";
import { PROOFS_PAGE, renderProofsPage } from "../../tools/proofs-page.ts";
import { BUILT_IN } from "../built-in.ts";

const proofs = await allProofsOf(BUILT_IN);

function namesASection(rule) {
  const [path, section] = rule.split("#");
  if (!path.startsWith("docs/rules/") || !existsSync(path)) return false;
  const prose = readFileSync(path, "utf8").replace(/^```[^]*?^```/gm, "");
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  return [...prose.matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchorOf(heading) === section);
}

test("docs/proofs.md is what `npm run docs` would write", async () => {
  expect(readFileSync(PROOFS_PAGE, "utf8")).toBe(await renderProofsPage(proofs, BUILT_IN.profiles));
});

test("the page has a row for every proof, so a changed claim makes it stale", () => {
  const rows = readFileSync(PROOFS_PAGE, "utf8").match(/^\| +\d+ \|.*/gm);
  expect(rows).toHaveLength(proofs.length);
  for (const { name, claim } of proofs) expect(rows.find((row) => row.includes(` ${name} `))).toContain(claim);
});

test("every proof's rule names a section of docs/rules", () => {
  const lost = proofs.filter(({ rule = "" }) => !namesASection(rule));
  expect(lost.map(({ number, rule }) => `${number}: ${rule}`)).toEqual([]);
});

test.each(["docs/rules/damage.md#shields", "docs/rules/harm.md#shield", "docs/rules/damage.md", ""])(
  "the rule %j is seen to name no section",
  (rule) => {
    expect(namesASection(rule)).toBe(false);
  },
);

test("no two proofs share a number or a name", () => {
  expect(new Set(proofs.map(({ number }) => number)).size).toBe(proofs.length);
  expect(new Set(proofs.map(({ name }) => name)).size).toBe(proofs.length);
});
