// Drives the built page in headless Chromium. SCREENSHOTS names a folder to save pictures in.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const ORACLE = "target/debug/dicechess-oracle";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const HOSTILE = "<img/src=x/onerror=document.title=1>";

const server = createServer((request, response) => {
  try {
    const body = readFileSync(join("target/explorer", request.url));
    response.writeHead(200, { "content-type": TYPES[extname(request.url)] ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const origin = `http://127.0.0.1:${server.address().port}`;
const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"]).toString().trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const scratch = mkdtempSync(join(tmpdir(), "explorer-"));
after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Runs `body` on a fresh page, which may have no error and ask nothing of any other host. */
function pageTest(name, dfen, body, viewport = { width: 1150, height: 800 }) {
  test(name, async () => {
    const page = await browser.newPage({ viewport });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    await page.goto(`${origin}/index.html${dfen ? `#${new URLSearchParams({ dfen })}` : ""}`);
    await page.waitForSelector("#verdict:not(:empty)");
    await body(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const move = async (page, ...squares) => {
  for (const square of squares) await page.click(`[data-square=${square}]`);
};
const texts = (page, selector) => page.locator(selector).allTextContents();
const marked = (page, mark) => page.locator(`#board .${mark}`).evaluateAll((cells) => cells.map((cell) => cell.dataset.square));
const screenshot = (page, name, fullPage) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, name), fullPage });

pageTest("a turn is clicked through, refused with reasons, and kept in the address", "8/8/8/2k5/8/1N6/2P5/K7 w - - NPP", async (page) => {
  await move(page, "a1", "a2");
  assert.match(await page.textContent("#verdict"), /no such die/);
  await move(page, "c2", "c4");
  assert.deepEqual(await texts(page, "#next-moves button"), ["b3c5"]);
  await move(page, "b3", "a5");
  assert.match(await page.textContent("#verdict"), /spends two dice/);
  await page.reload();
  await page.click("#next-moves >> text=b3c5");
  assert.equal(await page.textContent("#verdict"), "c2c4 b3c5 captures the king and wins.");
});

pageTest("targets, eligible pawns and capturing rolls are marked", "8/2k5/8/3pP3/8/8/8/K7 w - d6 PP", async (page) => {
  assert.deepEqual([await marked(page, "target"), await marked(page, "eligible")], [["d6"], ["e5"]]);
  assert.deepEqual(await texts(page, "#rolls .captures"), ["PPP", "PPN", "PPB", "PPR", "PPQ", "PPK"]);
  await page.click("#rolls >> text=NNN");
  await page.click("#next-turn");
  assert.equal(await page.inputValue("#position"), "8/2k5/8/3pP3/8/8/8/K7 b - - 0 1");
  await page.goBack();
  await page.waitForSelector("#verdict >> text=pass");
});

pageTest("the keyboard alone plays a promotion", "7k/P7/8/8/8/8/8/K7 w - - P", async (page) => {
  for (const key of ["Tab", "Tab", "Tab", "ArrowDown", "Enter", "ArrowUp", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.textContent("#verdict"), "a7a8n is a legal turn.");
});

pageTest("a fixture opens by tag or id", "", async (page) => {
  await page.fill("#fixture", "F7");
  await page.press("#fixture", "Enter");
  await page.locator("#fixtures button").first().click();
  assert.equal(await page.inputValue("#position"), "8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 PPN");
  await page.fill("#fixture", "turn_paths-81f1208619a6");
  await page.press("#fixture", "Enter");
  await page.waitForSelector("#failure >> text=towards the h-file");
});

pageTest("a report shows turns as arrows, and its text stays text", "", async (page) => {
  const path = join(scratch, "report.json");
  spawnSync(ORACLE, ["check", "--op", "turn_paths", "--tag", "promotion", "--json", path, "--", ORACLE, "serve", "--fault", "promotes-on-king-capture"]);
  const report = JSON.parse(readFileSync(path, "utf8"));
  report.port.name = HOSTILE;
  const both = report.failures.find((failure) => failure.missing.length > 0 && failure.extra.length > 0);
  both.details.push(HOSTILE);
  writeFileSync(path, JSON.stringify(report));
  await page.setInputFiles("#report-file", path);
  await page.click(`#report button:has-text("${both.id}")`);
  assert.ok((await page.locator("#arrows .missing").count()) > 0 && (await page.locator("#arrows .extra").count()) > 0);
  await screenshot(page, "report.png", true);

  await page.fill("#position", `${HOSTILE} w - -`);
  await page.press("#position", "Enter");
  assert.ok((await page.textContent("#position-error")).includes(HOSTILE));
  assert.ok((await page.textContent("#report")).includes(HOSTILE));
  assert.equal(await page.locator("img").count(), 0);

  writeFileSync(join(scratch, "newer.json"), '{"format": 2}');
  await page.setInputFiles("#report-file", join(scratch, "newer.json"));
  await page.waitForSelector("#report >> text=newer than");
});

pageTest("it opens on an example", "", async (page) => {
  await move(page, "e5");
  assert.deepEqual(await marked(page, "destination"), ["d6", "e6"]);
  await screenshot(page, "explorer.png");
});

pageTest(
  "it fits a phone",
  "",
  async (page) => {
    assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth), 375);
    await screenshot(page, "phone.png", true);
  },
  { width: 375, height: 700 },
);
