// Small sites with no settings, built and served by Vite, and opened in headless Chromium.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { cases } from "dicechess-oracle";
import { tool } from "./helpers.mjs";

const vite = await tool("vite");
const { default: puppeteer } = await tool("puppeteer-core");
const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium || command -v google-chrome").toString().trim();
const browser = await puppeteer.launch({ executablePath, args: ["--no-sandbox", "--disable-gpu", "--disable-quic"] });
after(() => browser.close());

function site(name, files) {
  mkdirSync(name);
  const page = { "index.html": '<script type="module" src="./main.js"></script>', ...files };
  for (const [file, text] of Object.entries(page)) writeFileSync(join(name, file), text);
  const local = { host: "127.0.0.1", port: 0 };
  return { root: resolve(name), cacheDir: resolve(name, "node_modules/.vite"), logLevel: "error", server: local, preview: local };
}

async function shown(server) {
  const page = await browser.newPage();
  try {
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    const result = page.goto(server.resolvedUrls.local[0]).then(() => page.waitForFunction("globalThis.result", { timeout: 120_000 }));
    return await (await Promise.race([failure, result])).jsonValue();
  } finally {
    await page.close();
    await server.close();
  }
}

const whole = site("whole", {
  "main.js": `
    import { Position, cases } from "dicechess-oracle";
    import { cases as banqiCases } from "dicechess-oracle/banqi";
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const perft = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    const ops = [cases, banqiCases].map(async (load) => (await load({ ops: ["parse"] }))[0].request.op);
    Promise.all([new Position().withDice("N").countTurns(), perft, ...ops]).then((all) => (globalThis.result = all));`,
  "worker.js": 'import { Position } from "dicechess-oracle/banqi"; postMessage(new Position().perft(1));',
});
const WHOLE = [4, 448, "parse", "parse"];

test("a build that imports only Position ships none of the suite", async () => {
  const lean = site("lean", { "main.js": 'import { Position } from "dicechess-oracle"; globalThis.result = new Position().side;' });
  await vite.build(lean);
  const assets = readdirSync("lean/dist/assets");
  assert.equal(assets.length, 1, String(assets));
  const script = readFileSync(join("lean/dist/assets", assets[0]), "utf8");
  assert.ok(script.length < 3_000_000, `${script.length} bytes`);
  assert.ok((await cases({ tags: ["quick"] })).every((one) => !script.includes(one.id)));
  assert.equal(await shown(await vite.preview(lean)), "white");
});

test("a build with both suites and a worker", async () => {
  await vite.build(whole);
  assert.deepEqual(await shown(await vite.preview(whole)), WHOLE);
});

test("the dev server", async () => {
  assert.deepEqual(await shown(await (await vite.createServer(whole)).listen()), WHOLE);
});
