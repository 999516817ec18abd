import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { portWith, SCRIPT } from "../balance/volley.ts";
import { createBench, fixture, quirky } from "../certify/command-line.ts";

const { run, read, path, write } = createBench();
const LEAST_CONTRAST = 4.5;
let browser;

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  await run(["certify", "--proof", "502,506", "--html", "damage.html", ...quirky("pierces-deeper")]);
  await run(["balance", write("volley.json", SCRIPT), "--html", "odds.html", ...portWith(0.6)]);
});
afterAll(() => browser?.close());

/** Opens a page, and notes whatever it fetches, shows in a dialog or complains of. */
async function open(name, options = {}) {
  const page = await browser.newPage(options);
  const incidents = [];
  const url = pathToFileURL(path(name)).href;
  page.on("request", (request) => request.url() === url || incidents.push(request.url()));
  page.on("console", (message) => incidents.push(message.text()));
  page.on("dialog", (dialog) => (incidents.push(dialog.message()), dialog.dismiss()));
  await page.goto(url);
  return { page, incidents };
}

const cellsOf = (locator) => locator.evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));

test("a failed damage proof frames and names the one cell that is wrong, with nothing loaded", async () => {
  const { page, incidents } = await open("damage.html");
  const figure = page.locator("figure.hull:visible");
  const [ofReference, ofBuild] = await figure.locator("svg").all();
  const expected = await cellsOf(ofReference.locator(".struck"));
  const strays = (await cellsOf(ofBuild.locator(".struck"))).filter((cell) => !expected.includes(cell));
  expect(strays).toHaveLength(1);
  expect(await cellsOf(ofBuild.locator(".wrong"))).toEqual(strays);

  const name = `(${strays[0].replace(",", ", ")})`;
  expect(await figure.locator("figcaption").innerText()).toContain(`Cell ${name}, framed in red`);
  expect(await figure.locator("tbody").innerText()).toContain(`${name}\tnot struck\tarmor took`);
  expect(await page.locator("article > pre:not(.rerun)").innerText()).toContain(name);
  expect(incidents).toEqual([]);
});

test("the keyboard alone reaches a failure's rule and opens its script", async () => {
  const { page } = await open("damage.html");
  await page.keyboard.press("Tab");
  const focused = () => page.evaluate(() => document.activeElement.innerText.split("\n")[0]);
  expect(await focused()).toMatch(/^From .*docs\/rules\/damage\.md#/);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Tab");
  expect(await focused()).toBe("The script, as JSON");
  const script = page.getByText('"rules": "combat"');
  expect(await script.isVisible()).toBe(false);
  await page.keyboard.press("Enter");
  expect(await script.isVisible()).toBe(true);
});

test("both builds' odds are plotted to one scale, with nothing loaded", async () => {
  const { page, incidents } = await open("odds.html");
  const hits = page.locator("figure.odds:visible tr", { hasText: "true" });
  const [expected, seen] = await Promise.all((await hits.locator("i").all()).map((bar) => bar.boundingBox()));
  expect(seen.width / expected.width).toBeCloseTo(0.6 / 0.8, 1);
  expect(incidents).toEqual([]);
});

test.each([
  ["damage.html", "light"],
  ["damage.html", "dark"],
  ["odds.html", "light"],
  ["odds.html", "dark"],
])("all text of %s stands out from its background in %s, and fits a phone", async (name, colorScheme) => {
  const { page } = await open(name, { colorScheme, viewport: { width: 390, height: 800 } });
  const { pageLuminance, contrasts, overflowPixels } = await page.evaluate(() => {
    // Relative luminance and contrast, as WCAG 2 defines them.
    const luminance = (colour) =>
      colour
        .match(/[\d.]+/g)
        .slice(0, 3)
        .reduce((total, channel, index) => {
          const share = channel / 255;
          return (
            total +
            [0.2126, 0.7152, 0.0722][index] * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4)
          );
        }, 0);
    const behind = (element) => {
      const colour = getComputedStyle(element).backgroundColor;
      return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
    };
    const struck = () => getComputedStyle(document.querySelector(".struck")).fill;
    const pairs = [...document.querySelectorAll("main *")].map((element) =>
      element.matches(".hull text")
        ? [getComputedStyle(element).fill, struck()]
        : [getComputedStyle(element).color, behind(element)],
    );
    return {
      pageLuminance: luminance(behind(document.body)),
      contrasts: pairs
        .map((pair) => pair.map(luminance).sort((a, b) => b - a))
        .map(([light, dark]) => (light + 0.05) / (dark + 0.05)),
      overflowPixels: document.documentElement.scrollWidth - innerWidth,
    };
  });
  expect(pageLuminance > 0.5).toBe(colorScheme === "light");
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(LEAST_CONTRAST);
  expect(overflowPixels).toBeLessThanOrEqual(0);
});

test("a late commit shows on the timeline, above the reference's, with the shot's factors as bars", async () => {
  await run(["certify", "--proof", "305", "--html", "late.html", ...quirky("commits-late")]);
  const { page } = await open("late.html");
  const [seen, expected] = await Promise.all(
    (await page.locator(".timeline .diamond:visible").all()).map((mark) => mark.boundingBox()),
  );
  expect(seen.x).toBeGreaterThan(expected.x);
  expect(seen.y).toBeLessThan(expected.y);
  expect(await page.locator(".factors:visible").innerText()).toMatch(/accuracy\s+[\d.]+/);
  await page.setViewportSize({ width: 390, height: 800 });
  const label = page.locator(".timeline:visible code").last();
  expect((await label.boundingBox()).height).toBeGreaterThan(12);
  expect((await page.locator(".timeline:visible .track").last().boundingBox()).width).toBeGreaterThan(280);
  const [wanted, got] = (await page.locator(".sides td").allInnerTexts()).map(Number);
  expect(got).toBeGreaterThan(wanted);
});

test("a wrong factor's bar is marked with the reference's value", async () => {
  const proxy = [
    "--",
    process.execPath,
    fixture("proxy.mjs"),
    "alter",
    "shot.resolved",
    '{"factors":{"accuracy":0.25}}',
  ];
  await run(["certify", "--proof", "302", "--html", "factor.html", ...proxy]);
  const { page } = await open("factor.html");
  expect(await page.locator(".factors:visible").first().textContent()).toContain("accuracy0.25 (the reference: 0.85)");
});

test("a build's markup stays text in the page, and a browser's XML parser reads the JUnit file", async () => {
  await run(["certify", "--proof", "102", "--html", "hostile.html", "--junit", "hostile.xml", ...quirky("hostile")]);
  const { page, incidents } = await open("hostile.html");
  expect(await page.locator("h1").innerText()).toContain("</script><img src=x onerror=alert(1)>]]>\\u001b[2J");
  expect(await page.locator("img, script").count()).toBe(0);
  expect(incidents).toEqual([]);
  const failure = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "text/xml");
    return (xml.querySelector("parsererror") ?? xml.querySelector("failure")).textContent;
  }, read("hostile.xml"));
  expect(failure).toContain("</script><img src=x onerror=alert(1)>]]>");
});

test("a mutation's patch stands beside its pin", async () => {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const patch = {
    file: "reference/host/host.ts",
    anchor: "shoot",
    find: "damage: match.damage",
    replace: "damage: 30",
  };
  const mutations = [{ name: "pinned to a proof of other rules", ...patch, pin: 701 }];
  const manifest = write("cut.yaml", stringify({ version: 1, runner: "proofs", typeCheck: false, mutations }));
  expect((await run(["mutate", manifest, "--html", path("cut.html")], {}, root)).status).toBe(1);
  const { page } = await open("cut.html");
  const [edit, pin] = await page.locator("article .patch td").all();
  expect(await edit.innerText()).toMatch(/host\.ts:\d+\s+− damage: match\.damage\s+\+ damage: 30/);
  expect(await pin.innerText()).toContain("701");
  expect((await pin.boundingBox()).y).toBe((await edit.boundingBox()).y);
});
