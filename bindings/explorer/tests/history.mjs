// Addresses, Back and reloading.

import assert from "node:assert/strict";
import { pageTest } from "./browser.mjs";
import { reportOf, saved } from "./runs.mjs";

const entries = (user) => user.page.evaluate(() => history.length);

pageTest("an address is tidied in place, so Back is not trapped", undefined, async (user) => {
  await user.open({ dfen: "7k/8/8/8/8/8/8/K7 w - -" });
  await user.sees("#verdict", /Choose a roll/);
  const before = await entries(user);
  await user.page.evaluate(() => void (location.hash = "dfen=start"));
  await user.sees("[data-square=d1]", /♛/);
  assert.equal(await entries(user), before + 1);
  await user.travel(-1);
  assert.deepEqual(await user.pieces(), ["h8 black king", "a1 white king"]);
  await user.travel(1);
  assert.match(await user.value("#position"), /^rnbqkbnr/);
});

pageTest("an address with no position has an error and no controls", { dfen: "4k3" }, async (user) => {
  await user.sees("#position-error", /at least four fields/);
  assert.deepEqual([await user.value("#position"), await user.isVisible("#next-turn"), await user.texts("#board :enabled")], ["4k3", false, []]);
  await user.enter("#position", "start");
  assert.equal((await user.pieces()).length, 32);
});

pageTest("Back and a reload keep the open fixture or failure", {}, async (user) => {
  const shown = async () => [await user.texts("#details:not([hidden]) h2"), await user.texts("[aria-current] code"), await user.arrows(), await user.pieces()];
  await user.openFixture("turn_paths-81f1208619a6");
  const fixture = await shown();
  await user.chooseReport(saved(reportOf("promotion")));
  await user.click("#report .list button:nth-child(2)");
  const failure = await shown();
  assert.deepEqual(failure[0], failure[1]);

  await user.enter("#position", "start");
  assert.equal(await user.isVisible("#details"), false);
  await user.travel(-1);
  assert.deepEqual(await shown(), failure);
  await user.reload();
  assert.deepEqual([await shown(), await user.isVisible("#report")], [failure, true]);

  await user.travel(-2);
  await user.sees("#fixtures [aria-current]", /81f1208619a6/);
  assert.deepEqual([await shown(), await user.isVisible("#fixtures")], [fixture, true]);
  await user.reload();
  await user.sees("#fixtures [aria-current]", /81f1208619a6/);
  assert.deepEqual(await shown(), fixture);
});

pageTest("each game is found as it was left", { dfen: "7k/8/8/8/8/8/P7/K7 w - - P", played: "a2a3" }, async (user) => {
  await user.click("#banqi-tab");
  await user.enter("#position", "G1/1g r -");
  await user.click("#dicechess-tab");
  await user.sees("#verdict", /a2a3 is a legal turn/);
  await user.click("#banqi-tab");
  assert.deepEqual(await user.pieces(), ["a2 red guard", "b1 black guard"]);
});
