// What is in view, in windows of several sizes.

import assert from "node:assert/strict";
import { LAPTOP, PHONE, pageTest } from "./browser.mjs";
import { hold, mend } from "./site.mjs";
import { reportOf, saved } from "./runs.mjs";

for (const viewport of [LAPTOP, { width: 1366, height: 650 }, { width: 375, height: 700 }]) {
  const size = `${viewport.width}x${viewport.height}`;
  const assertTogether = (user) => user.hasInView("#frame", "#verdict", "#details", "#details h2", "[aria-current]");

  pageTest(
    `at ${size} the board, a refusal, the open case and its list are in view`,
    { dfen: "8/8/8/2k5/8/1N6/2P5/K7 w - - NPP", played: "c2c4", find: "castling" },
    async (user) => {
      await user.pick("b3", "a5");
      await user.sees("#verdict", /spends two dice/);
      await user.hasInView("#frame", "#verdict");

      await user.click("#fixtures .list button:nth-child(40)");
      assert.deepEqual(await user.texts("[aria-current] code"), await user.texts("#details h2"));
      await assertTogether(user);
      await user.screenshot(`fixture-${size}`);

      for (const run of ["promotion", "banqi"]) {
        await user.chooseReport(saved(reportOf(run)));
        await user.sees("#report", new RegExp(reportOf(run).causes[0].fault));
        await user.click("#report .list button:last-child");
        await user.screenshot(`${run}-report-${size}`);
        await assertTogether(user);
        await user.hasInView(".totals");
      }

      await user.enter("#position", "K3/p3/4/4/4/4/4/XXXX r GMRN");
      await user.pick("a8", "a7");
      await user.sees("#verdict", /cannot capture/);
      await user.hasInView("#frame", "#verdict");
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
      if (viewport === PHONE) await user.page.$eval(".scorecard", (scorecard) => scorecard.scrollIntoView());
      await user.hasInView(".scorecard .broken", ".scorecard pre");
      assert.ok(await user.page.$eval(".scorecard pre", (table) => table.scrollWidth <= table.clientWidth));
      await user.screenshot(`scorecard-${viewport.width}`);
    },
    viewport,
  );
}

const phoneTest = (name, address, body) => pageTest(`on a phone, ${name}`, address, body, PHONE);

phoneTest("a file with no failure gets its message in view, and the board stays", {}, async (user) => {
  for (const [file, message] of [["not JSON", "#report .error"], [reportOf("passing"), "#report .good"]]) {
    await user.chooseReport(saved(reportOf("banqi")));
    await user.sees("#details:not([hidden]) h2", /./);
    const pieces = await user.pieces();
    await user.chooseReport(saved(file));
    await user.sees(message, /not JSON|passes/);
    await user.hasInView(message);
    assert.deepEqual([await user.pieces(), await user.isVisible("#details")], [pieces, false]);
  }
});

phoneTest("what answers a control below an open case of Dice Chess comes into view", { dfen: "", case: "turn_paths-4931c4936f75" }, async (user) => {
  await user.sees("#details h2", /turn_paths/);
  await user.click("#move");
  await user.enter("#move", "a1a8");
  await user.sees("#verdict", /Refused/);
  await user.hasInView("#frame", "#verdict");
  await user.pick("h7", "h8");
  await user.hasInView("#frame", "#verdict", "#verdict button:last-child");
  await user.screenshot("promotion");
  await user.click("#rolls button", "PPK");
  await user.hasInView("#frame", "#verdict", "#dice");
  await user.click("#fixture");
  await user.enter("#fixture", "castling");
  await user.sees("#fixtures", /\d+ cases/);
  await user.hasInView("#fixtures p", "#fixtures .list button");
});

phoneTest("what answers a control of Banqi comes into view", { bfen: "", case: "scores-0147f73eb7b1" }, async (user) => {
  await user.sees("#scores-status", /depth 2/);
  await user.click("#action");
  await user.enter("#action", "a4a1");
  await user.sees("#verdict", /Refused/);
  await user.hasInView("#frame", "#verdict");
  for (const control of ["#scores button", "#take-back", "#new-game button"]) {
    await user.page.evaluate(() => scrollTo(0, 1e6));
    await user.click(control);
    await user.hasInView("#frame", "#verdict");
  }
  await user.screenshot("banqi-phone");
});

phoneTest("nothing moves while the engine plays", { bfen: "start", engine: "second", seconds: "0.1" }, async (user) => {
  const places = () => user.page.$$eval("#action, #depth, #pool, #new-game, #library", (all) => all.map((one) => Math.round(one.getBoundingClientRect().top + scrollY)));
  await user.sees("#scores-status", /depth 2/);
  await user.click("#pool [data-piece=P]");
  await user.click("#pool [data-piece=P]");
  const before = await places();
  hold(/worker\.js$/);
  // A search that is given up takes its worker with it, so the next waits for the file.
  await user.retype("#depth", "5");
  await user.retype("#depth", "2");
  await user.enter("#action", "a1=P");
  await user.sees("#verdict", /thinking/);
  assert.deepEqual(await places(), before);
  mend();
  await user.sees("#scores-status", /depth 2/);
  assert.deepEqual(await places(), before);
});
