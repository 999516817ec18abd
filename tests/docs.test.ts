import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";

const pages = globSync(["*.md", "docs/**/*.md", "examples/**/*.md"], { ignore: ["**/node_modules/**"] });
const prose = (page) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");
const slug = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function isBroken(page, link) {
  const [path, section] = link.split("#");
  const target = path === "" ? page : join(dirname(page), path);
  if (!existsSync(target)) return true;
  return (
    section !== undefined &&
    ![...prose(target).matchAll(/^#+ (.+)$/gm)].some(([, heading]) => slug(heading) === section)
  );
}

test("every link of the docs leads to a file and a section that are there", () => {
  const links = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => [page, link]),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(([page, link]) => isBroken(page, link))).toEqual([]);
});

test("a link to a page or a section that is not there counts as broken", () => {
  expect(
    ["docs/absent.md", "docs/audit.md#absent", "docs/audit.md#cut-logs"].map((link) => isBroken("README.md", link)),
  ).toEqual([true, true, false]);
});

test("the README lists every page of the docs", () => {
  const unlisted = globSync("docs/*.md").filter((page) => !prose("README.md").includes(`](${page})`));
  expect(unlisted).toEqual([]);
});
