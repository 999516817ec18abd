import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { proofhouse } from "../sweep/command-line.ts";
import { project } from "../sweep/project.ts";

test("the page shows a sweep with no network, and the project's text stays text", async () => {
  const markup = "</script><!--<img src=x onerror=document.title=1>";
  const root = project({
    "a.ts": `export const tag = "${markup}";`,
    "a.test.ts": `import { tag } from "./a.ts"; test("${markup}", () => void tag);`,
  });
  proofhouse(root, ["sweep", "a.ts", "--html", "sweep.html"]);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || troubles.push(request.url()));
  await page.goto(pathToFileURL(join(root, "sweep.html")).href);
  await page.getByRole("link", { name: "a.ts" }).click();
  expect(await page.locator("code").first().textContent()).toContain(markup);
  await page.getByText("Survived (1)").waitFor();
  expect(await page.locator("img[src=x]").count()).toBe(0);
  expect(troubles).toEqual([]);
});
