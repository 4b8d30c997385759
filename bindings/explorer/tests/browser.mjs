// Drives the page. EXPLORER_BROWSER names a Chromium or a Firefox, and SCREENSHOTS a folder to save pictures in.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { mend, origin } from "./site.mjs";

export const HOSTILE = "<img/src=x/onerror=document.title=1>";
export const LAPTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 720 };
/** Only a test that fails waits this long. */
const PATIENCE = 60_000;

const names = process.env.EXPLORER_BROWSER ? [process.env.EXPLORER_BROWSER] : ["chromium", "google-chrome"];
const lookUp = 'for name; do command -v "$name" && exit; done; echo "no such browser: $*" >&2; exit 1';
const executablePath = execFileSync("sh", ["-c", lookUp, "sh", ...names], { encoding: "utf8" }).trim();
// Neither browser can look up a name, so both stay on this computer. Chromium has no sandbox for root.
const browser = await puppeteer.launch({
  executablePath,
  timeout: PATIENCE,
  ...(/firefox/i.test(basename(executablePath))
    ? { browser: "firefox", extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 } }
    : { args: ["--no-sandbox", "--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] }),
});
after(() => browser.close());

/** What a user does with the page, and sees on it. */
class User {
  constructor(page) {
    this.page = page;
  }

  async open(address) {
    await this.page.goto(`${origin}/index.html#${new URLSearchParams(address)}`, { waitUntil: "domcontentloaded" });
  }

  /** Waits until the first element that matches has such a text. */
  async sees(selector, pattern) {
    const has = (selector, source) => new RegExp(source).test(document.querySelector(selector)?.textContent ?? "");
    await this.page.waitForFunction(has, { polling: 20 }, selector, pattern.source).catch(async () => {
      assert.fail(`${selector} never matched ${pattern}: ${JSON.stringify(await this.texts(selector))}`);
    });
  }

  texts(selector) {
    return this.page.$$eval(selector, (all) => all.map((one) => one.textContent));
  }

  attributes(selector, name) {
    return this.page.$$eval(selector, (all, name) => all.map((one) => one.getAttribute(name)), name);
  }

  value(selector) {
    return this.page.$eval(selector, (input) => input.value);
  }

  isVisible(selector) {
    return this.page.$eval(selector, (one) => one.checkVisibility());
  }

  /** The occupied squares, as they are read aloud. */
  async pieces() {
    const labels = await this.attributes("#board button", "aria-label");
    return labels.map((label) => label.split(", ").slice(0, 2).join(" ")).filter((label) => !label.endsWith("empty"));
  }

  marked(mark) {
    return this.attributes(`#board .${mark}`, "data-square");
  }

  arrows(kind = "g") {
    return this.attributes(`#arrows ${kind}`, "data-move");
  }

  hasFocusOn(selector) {
    return this.page.evaluate((selector) => document.activeElement.matches(selector), selector);
  }

  /** Clicks the first element that matches and has this text. */
  async click(selector, text = "", options = {}) {
    const find = (selector, text) => [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
    const target = await this.page.waitForFunction(find, { polling: 20 }, selector, text);
    await target.evaluate((one) => one.scrollIntoView({ block: "nearest" }));
    await target.click(options);
  }

  async pick(...squares) {
    for (const square of squares) await this.click(`[data-square=${square}]`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Pastes into a field, and presses Enter. */
  async enter(selector, text) {
    await this.page.$eval(selector, (input, text) => Object.assign(input, { value: text }).focus(), text);
    await this.press("Enter");
  }

  /** Types over a field, which is a change where pasting by script is not. */
  async retype(selector, text) {
    await this.page.$eval(selector, (input) => (input.focus(), input.select()));
    await this.press(...text, "Enter");
  }

  async openFixture(id) {
    await this.enter("#fixture", id);
    await this.sees("#details:not([hidden]) h2", new RegExp(id.toLowerCase()));
  }

  async chooseReport(path) {
    await this.click("#report-tab");
    await (await this.page.$("#report-file")).uploadFile(path);
  }

  /** One key of the address. */
  async address(key) {
    return new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1))).get(key) ?? "";
  }

  /** Each must be whole in the window, and not covered or cut off by what holds it. */
  async hasInView(...selectors) {
    const isHidden = (selector) => {
      const one = document.querySelector(selector);
      const { left, right, top, bottom } = one.getBoundingClientRect();
      return ![top + 2, bottom - 2].every((y) => one.contains(document.elementFromPoint((left + right) / 2, y))) || left < 0 || right > innerWidth;
    };
    for (const selector of selectors) assert.equal(await this.page.evaluate(isHidden, selector), false, `${selector} is out of view`);
    assert.ok(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }

  /** Goes back or forward within the page. */
  travel(steps) {
    return this.page.evaluate((steps) => new Promise((arrived) => (addEventListener("popstate", () => arrived()), history.go(steps))), steps);
  }

  async reload() {
    await this.page.reload();
    await this.sees("#verdict", /./);
  }

  async screenshot(name) {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}

/** Runs `body` in a fresh tab, which may have no uncaught error and ask nothing of any other host. With no address, the tab is blank. */
export function pageTest(name, address, body, viewport = LAPTOP) {
  test(name, async () => {
    const page = await browser.newPage();
    const faults = [];
    try {
      page.setDefaultTimeout(PATIENCE);
      await page.setViewport(viewport);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(origin) && faults.push(request.url()));
      const user = new User(page);
      if (address) {
        await user.open(address);
        await user.sees("#verdict", /./);
      }
      await body(user);
    } finally {
      mend();
      await page.close();
    }
    assert.deepEqual(faults, []);
  });
}
