// Playing Dice Chess.

import assert from "node:assert/strict";
import { HOSTILE, pageTest } from "./browser.mjs";

pageTest("it opens on an example", {}, async (user) => {
  await user.pick("e5");
  assert.deepEqual(await user.marked("destination"), ["d6", "e6"]);
  await user.screenshot("dicechess");
});

pageTest("a turn is clicked through, refused with reasons, and kept in the address", { dfen: "8/8/8/2k5/8/1N6/2P5/K7 w - - NPP" }, async (user) => {
  await user.pick("a1", "a2");
  await user.sees("#verdict", /no such die/);
  await user.pick("c2", "c4");
  assert.deepEqual(await user.texts("#next-moves button"), ["b3c5"]);
  await user.pick("b3", "a5");
  await user.sees("#verdict", /spends two dice/);
  await user.reload();
  await user.click("#next-moves button", "b3c5");
  await user.sees("#verdict", /^c2c4 b3c5 captures the king and wins\.$/);

  await user.enter("#position", `${HOSTILE} w - -`);
  assert.ok((await user.texts("#paste-error"))[0].includes(HOSTILE));
  assert.deepEqual(await user.texts("img"), []);
});

pageTest("targets, eligible pawns and capturing rolls are marked", { dfen: "8/2k5/8/3pP3/8/8/8/K7 w - d6 PP" }, async (user) => {
  assert.deepEqual([await user.marked("target"), await user.marked("eligible")], [["d6"], ["e5"]]);
  assert.deepEqual(await user.texts("#rolls .captures"), ["PPP", "PPN", "PPB", "PPR", "PPQ", "PPK"]);
  await user.click("#rolls button", "NNN");
  await user.click("#next-turn");
  assert.equal(await user.value("#position"), "8/2k5/8/3pP3/8/8/8/K7 b - - 0 1");
  await user.travel(-1);
  await user.sees("#verdict", /pass/);
});

pageTest("a roll after a finished turn begins the opponent's", { dfen: "7k/8/8/8/8/8/P7/K7 w - - P", played: "a2a3" }, async (user) => {
  await user.sees("#roller", /Black's roll/);
  await user.click("#rolls button", "KKK");
  assert.equal(await user.value("#position"), "7k/8/8/8/8/P7/8/K7 b - - 0 1 kkk");
  await user.travel(-1);
  await user.sees("#verdict", /a2a3 is a legal turn/);
});

pageTest("a double click, or a held Enter, plays one move", { dfen: "7k/8/8/8/8/8/P7/K7 w - - PPP" }, async (user) => {
  await user.click("#next-moves button", "a2a3", { count: 2 });
  await user.sees("#verdict", /^a2a3 so far/);
  for (let repeat = 0; repeat < 3; repeat++) await user.page.keyboard.down("Enter");
  await user.page.keyboard.up("Enter");
  await user.sees("#verdict", /^a2a3 a3a4 so far/);
});

pageTest("the keyboard alone plays a promotion and goes on to the next turn", { dfen: "7k/P7/8/8/8/8/8/K7 w - - P" }, async (user) => {
  await user.press("Tab", "Tab", "Tab", "Tab", "Tab", "ArrowDown", "Enter", "ArrowUp", "Enter", "ArrowRight", "Enter");
  await user.sees("#verdict", /^a7a8n is a legal turn/);
  assert.ok(await user.hasFocusOn("#next-turn"));
  await user.press("Enter");
  assert.ok(await user.hasFocusOn("#rolls button"));
  await user.press("ArrowRight", "Enter");
  assert.equal(await user.value("#position"), "N6k/8/8/8/8/8/8/K7 b - - 0 1 ppn");
});

pageTest("a roll after a pass is the opponent's, and a game with no king has none", { dfen: "7k/8/8/8/8/8/P7/K7 w - - N" }, async (user) => {
  await user.click("#rolls button", "KKK");
  assert.equal(await user.value("#position"), "7k/8/8/8/8/8/P7/K7 b - - 0 1 kkk");
  await user.pick("a2");
  await user.sees("#verdict", /The white pawn cannot move now/);
  await user.enter("#position", "8/8/8/8/8/8/P7/K7 w - -");
  await user.sees("#verdict", /Black has no king/);
  assert.equal(await user.isVisible("#rolls"), false);
});
