import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadProofs } from "../../conformance/proofs/load.ts";
import { PROOFS_PAGE, renderProofsPage } from "../../tools/proofs-page.ts";

const proofs = await loadProofs();

function namesASection(rule) {
  const [page, section] = rule.split("#");
  const path = `docs/rules/${page}.md`;
  if (!existsSync(path)) return false;
  const prose = readFileSync(path, "utf8").replace(/^```[^]*?^```/gm, "");
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  return [...prose.matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchorOf(heading) === section);
}

test("docs/proofs.md is what `npm run docs` would write", async () => {
  expect(readFileSync(PROOFS_PAGE, "utf8")).toBe(await renderProofsPage(proofs));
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

test.each(["damage#shields", "harm#shield", "damage", ""])("the rule %j is seen to name no section", (rule) => {
  expect(namesASection(rule)).toBe(false);
});

test("no two proofs share a number or a name", () => {
  expect(new Set(proofs.map(({ number }) => number)).size).toBe(proofs.length);
  expect(new Set(proofs.map(({ name }) => name)).size).toBe(proofs.length);
});
