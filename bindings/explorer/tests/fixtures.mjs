// Finding and opening published cases.

import assert from "node:assert/strict";
import { pageTest } from "./browser.mjs";

pageTest("a case is read strictly, and one with no position clears the board", { dfen: "start" }, async (user) => {
  // Read as people write, its clock of 125 could be dice.
  await user.openFixture("parse-6b35a6e8e95c");
  assert.deepEqual(await user.pieces(), ["c8 white king", "g5 black king", "f3 black pawn", "h2 black pawn", "g1 white rook", "h1 white rook"]);
  assert.deepEqual(await user.texts("#position-error"), [""]);

  await user.openFixture("shared_budget-67b82a765f17");
  await user.sees("#details", /query 2/);
  assert.deepEqual(await user.pieces(), []);

  // Read as people write, it would be mended.
  await user.openFixture("parse-e3dd1b9d3fb6");
  for (const isReloaded of [false, true]) {
    if (isReloaded) await user.reload();
    await user.sees("#position-error", /./);
    assert.deepEqual([await user.pieces(), await user.isVisible("#next-turn")], [[], false]);
  }
  await user.click("#position-form button");
  assert.notDeepEqual(await user.pieces(), []);
});

pageTest("Find forgives capitals and part of an id, and a list says where it stops", {}, async (user) => {
  await user.openFixture("81F1208619");
  await user.sees("#details", /towards the h-file/);
  await user.openFixture("successors-c5695320e9c3");

  await user.enter("#fixture", "f7");
  await user.click("#fixtures .list button", "Contract position F7");
  assert.match(await user.value("#position"), /^8\/8\/8\/2k5\/8\/1N6\/2P5\/K7 w/);

  await user.enter("#fixture", "En-Passant black");
  await user.sees("#fixtures .more", /^100 of \d{3,} listed/);
  await user.click("#fixtures .more");
  assert.equal((await user.texts("#fixtures .list button")).length, 200);
  assert.ok(await user.hasFocusOn("#fixtures .list button:nth-child(101)"));

  await user.enter("#fixture", "zebra");
  await user.sees("#fixtures", /No case matches “zebra”/);
});

pageTest("an expectation is wrapped, and its arrows say how many are drawn", { dfen: "", case: "turn_paths-c89c412a47ee" }, async (user) => {
  await user.sees("#details .count", /^4 of 10 drawn/);
  assert.deepEqual(await user.arrows(), ["h7h8r", "h8e8", "h8h1", "h8h2", "h8h3"]);
  await user.click("#details button", "Draw all");
  assert.equal((await user.arrows()).length, 11);
  await user.click("#details button", "h8g8");
  assert.deepEqual(await user.arrows(), ["h7h8r", "h8g8"]);

  const blocks = await user.page.$$eval("#details pre", (all) => all.map((one) => [one.textContent.includes("\n"), one.scrollWidth <= one.clientWidth]));
  assert.deepEqual(blocks, [[true, true], [true, true]]);
  assert.equal(JSON.parse((await user.texts("#details pre"))[0]).paths.length, 10);

  // The arrows are about the case's position, and no later one.
  await user.enter("#move", "h7h8q");
  await user.enter("#move", "h7h8r");
  assert.deepEqual(await user.arrows(), []);
  await user.click("#undo");
  assert.deepEqual(await user.arrows(), ["h7h8r", "h8g8"]);
});

pageTest("a Banqi case brings its rules, its actions and its search", { bfen: "start" }, async (user) => {
  await user.openFixture("scores-0147f73eb7b1");
  await user.sees("#scores-status", /depth 2/);
  assert.deepEqual([await user.value("#evaluation"), await user.texts("#scores .muted")], ["static", ["31/3", "31/3", "49/6", "41/6", "11/2"]]);

  await user.openFixture("play-3e47aecc4676");
  assert.deepEqual(await user.arrows(".wrong"), ["a1c1"]);
  await user.sees("#details", /a cannon captures over exactly one piece/);

  // Under the standard rules this would be a draw already.
  await user.openFixture("play-4b780feef3c3");
  assert.deepEqual([await user.arrows(".right"), await user.texts("#rules :checked")], [["a1b1"], ["custom"]]);

  await user.openFixture("outcome-880e2c95ef30");
  await user.sees("#verdict", /Black wins: red has no action/);

  await user.openFixture("parse-e57ad09a4218");
  assert.deepEqual([await user.pieces(), await user.isVisible("#action")], [[], false]);
});

pageTest("a word that is a tag is also looked for in ids", {}, async (user) => {
  await user.enter("#fixture", "search-");
  await user.sees("#fixtures p", /\d+ cases/);
  const count = async () => parseInt((await user.texts("#fixtures p"))[0]);
  const inIds = await count();
  await user.enter("#fixture", "search");
  await user.sees("#fixtures p", /\d+ cases/);
  assert.ok((await count()) >= inIds && inIds > 1000);
});

pageTest("a position or an id of the other game opens there, and a mistake leaves the game as it is", {}, async (user) => {
  await user.enter("#position", "G1/1g r -");
  await user.enter("#position", "G1/1g r K");
  await user.sees("#paste-error", /As Banqi: .*pool/);
  assert.deepEqual([await user.pieces(), await user.isVisible("#action")], [["a2 red guard", "b1 black guard"], true]);
  await user.enter("#position", "turn_paths-81f1208619a6");
  await user.sees("#details h2", /81f1208619a6/);
  await user.openFixture("scores-0147f73eb7b1");
  assert.equal(await user.page.title(), "Banqi explorer");
});
