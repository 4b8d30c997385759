// Addresses, Back and reloading.

import assert from "node:assert/strict";
import { PHONE, pageTest } from "./browser.mjs";
import { reportOf, saved } from "./runs.mjs";
import { hold, mend } from "./site.mjs";

const entries = (user) => user.page.evaluate(() => history.length);

pageTest("an address stays as it was written, and Back is not trapped", undefined, async (user) => {
  await user.open({ dfen: "7k/8/8/8/8/8/8/K7 w - -" });
  await user.sees("#verdict", /Choose a roll/);
  const before = await entries(user);
  await user.page.evaluate(() => void (location.hash = "dfen=start"));
  await user.sees("[data-square=d1]", /♛/);
  assert.deepEqual([await entries(user), await user.address("dfen")], [before + 1, "start"]);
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
  await user.reload();
  await user.sees("#verdict", /a2a3 is a legal turn/);
  await user.click("#banqi-tab");
  assert.deepEqual(await user.pieces(), ["a2 red guard", "b1 black guard"]);
}, PHONE);

const SHUFFLE = "a1b1 h1g1 b1a1 g1h1";

pageTest("other rules end a game early, and lose none of it", { bfen: "G6g r -", played: `${SHUFFLE} ${SHUFFLE} a1b1 h1g1`, depth: "0" }, async (user) => {
  const whole = await user.texts("#reached");
  await user.page.$eval("#rules", (rules) => rules.scrollIntoView());
  await user.page.select("#rules", "olympiad");
  await user.sees("#verdict", /draw.*leave out 2 later actions/);
  await user.hasInView("#frame", "#verdict");
  await user.reload();
  await user.page.select("#rules", "standard");
  assert.deepEqual(await user.texts("#reached"), whole);

  // Even a game that is cut short and played on is a step back.
  await user.page.select("#rules", "olympiad");
  await user.click("#take-back");
  await user.travel(-2);
  assert.deepEqual(await user.texts("#reached"), whole);
}, PHONE);

pageTest("an address of a case has what was changed since it was opened", { bfen: "", case: "scores-0147f73eb7b1" }, async (user) => {
  // With no state in the entry, as in a new tab.
  const passOn = async () => {
    await user.page.evaluate(() => history.replaceState(null, ""));
    await user.reload();
    await user.sees("#details:not([hidden]) h2", /./);
  };
  await user.sees("#details h2", /0147f73eb7b1/);
  await user.page.select("#rules", "ntu");
  await user.page.select("#evaluation", "dynamic");
  await user.retype("#depth", "4");
  await user.enter("#action", "a1=G");
  await passOn();
  assert.deepEqual([await user.value("#rules"), await user.value("#depth"), await user.value("#evaluation"), await user.texts("#history")], ["ntu", "4", "dynamic", ["a1=G"]]);

  for (const [fixture, undo, left] of [["outcome-59669ef6a3b1", "#take-back", "#reached"], ["next_moves-83358a1e56f3", "#undo", "#verdict"]]) {
    await user.openFixture(fixture);
    const opened = await user.texts(left);
    while (await user.page.$(`${undo}:enabled`)) await user.click(undo);
    const undone = await user.texts(left);
    await passOn();
    assert.deepEqual(await user.texts(left), undone);
    assert.notDeepEqual(undone, opened);
  }
}, PHONE);

pageTest("a bad move in an address keeps the good ones before it", { dfen: "7k/8/8/8/8/8/P7/K7 w - - PPP", played: "a2a3 a3a4 h8h7" }, async (user) => {
  await user.sees("#verdict", /Refused: h8h7/);
  assert.deepEqual([await user.address("played"), (await user.pieces())[1]], ["a2a3 a3a4 h8h7", "a4 white pawn"]);
}, PHONE);

pageTest("Back takes back a move with the engine's reply", { bfen: "P2g/4/R3 r -", engine: "second", seconds: "0.1" }, async (user) => {
  await user.pick("a3", "b3");
  await user.sees("#history", /^a3b3 \w+$/);
  const played = await user.address("played");
  await user.travel(-1);
  await user.sees("#scores-status", /depth 2/);
  assert.deepEqual(await user.texts("#history"), [""]);
  await user.travel(1);
  assert.deepEqual(await user.texts("#history"), [played]);
}, PHONE);

pageTest("Back to a step that the engine never answered waits, and shows the board", undefined, async (user) => {
  hold(/worker\.js$/);
  await user.open({ bfen: "start", engine: "second", seconds: "0.1" });
  await user.pick("a1");
  await user.click("#new-game button");
  mend();
  await user.page.evaluate(() => scrollTo(0, 1e6));
  await user.travel(-1);
  await user.sees("#verdict", /It is the engine's turn/);
  await user.hasInView("#frame", "#verdict");
  await user.click("#verdict button", "Play on");
  await user.sees("#history", /^a1=. ..=.$/);
}, PHONE);

pageTest("a failure is still open after a visit to the other game", {}, async (user) => {
  await user.chooseReport(saved(reportOf("banqi")));
  await user.sees("#details:not([hidden]) h2", /./);
  const opened = await user.texts("#details h2");
  await user.click("#dicechess-tab");
  await user.reload();
  await user.click("#banqi-tab");
  assert.deepEqual(await user.texts("#details:not([hidden]) h2"), opened);
});
