// What is in view, in windows of several sizes.

import assert from "node:assert/strict";
import { LAPTOP, pageTest } from "./browser.mjs";
import { reportOf, saved } from "./runs.mjs";

const PHONE = { width: 375, height: 700 };

/** Each must be whole in the window, and not covered or cut off by what holds it. */
async function assertInView(user, ...selectors) {
  const isHidden = (selector) => {
    const one = document.querySelector(selector);
    const { left, right, top, bottom } = one.getBoundingClientRect();
    return ![top + 2, bottom - 2].every((y) => one.contains(document.elementFromPoint((left + right) / 2, y))) || left < 0 || right > innerWidth;
  };
  for (const selector of selectors) assert.equal(await user.page.evaluate(isHidden, selector), false, `${selector} is out of view`);
  assert.ok(await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

for (const viewport of [LAPTOP, { width: 1366, height: 650 }, PHONE]) {
  const size = `${viewport.width}x${viewport.height}`;
  const assertTogether = (user) => assertInView(user, "#frame", "#verdict", "#details", "#details h2", "[aria-current]");

  pageTest(
    `at ${size} the board, a refusal, the open case and its list are in view`,
    { dfen: "8/8/8/2k5/8/1N6/2P5/K7 w - - NPP", played: "c2c4", find: "castling" },
    async (user) => {
      await user.pick("b3", "a5");
      await user.sees("#verdict", /spends two dice/);
      await assertInView(user, "#frame", "#verdict");

      await user.click("#fixtures .list button:nth-child(40)");
      assert.deepEqual(await user.texts("[aria-current] code"), await user.texts("#details h2"));
      await assertTogether(user);
      await user.screenshot(`fixture-${size}`);

      for (const run of ["promotion", "banqi"]) {
        await user.chooseReport(saved(reportOf(run)));
        await user.sees("#report", new RegExp(reportOf(run).causes[0].fault));
        await user.click("#report .list button:last-child");
        await assertTogether(user);
        await user.screenshot(`${run}-report-${size}`);
      }

      await user.enter("#position", "K3/p3/4/4/4/4/4/XXXX r GMRN");
      await user.pick("a8", "a7");
      await user.sees("#verdict", /cannot capture/);
      await assertInView(user, "#frame", "#verdict");
    },
    viewport,
  );
}

for (const viewport of [LAPTOP, PHONE]) {
  pageTest(
    `at a width of ${viewport.width} the scorecard can be read while a failure is open`,
    {},
    async (user) => {
      await user.chooseReport(saved(reportOf("scored")));
      await user.sees("#report [aria-current]", /example/);
      // On a phone it follows the list.
      if (viewport === PHONE) await user.page.$eval(".totals", (totals) => totals.scrollIntoView());
      await assertInView(user, ".totals", ".scorecard .broken", ".scorecard pre");
      assert.ok(await user.page.$eval(".scorecard pre", (table) => table.scrollWidth <= table.clientWidth));
      await user.screenshot(`scorecard-${viewport.width}`);
    },
    viewport,
  );
}
