// Playing Banqi.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { HOSTILE, pageTest } from "./browser.mjs";
import { hold, mend } from "./site.mjs";

const played = (user) => user.address("played");

pageTest("Banqi opens on an example, whose characters need no font of the computer's", {}, async (user) => {
  await user.click("#banqi-tab");
  await user.sees("#scores-status", /depth 2/);
  await user.pick("b3");
  assert.deepEqual(await user.marked("destination"), ["c3", "e3"]);
  await user.screenshot("banqi");

  await user.enter("#position", "KGMRNCP/kgmrncp r -");
  // Without the glyph, a browser falls back on the next font and draws the same as if that were the only one.
  const missing = await user.page.evaluate(async () => {
    const characters = [...document.querySelectorAll("#board .character")];
    const font = `40px ${getComputedStyle(characters[0]).fontFamily}`;
    await document.fonts.load(font, "帥");
    const picture = (text, font) => {
      const canvas = document.createElement("canvas");
      Object.assign(canvas.getContext("2d"), { font }).fillText(text, 0, 50);
      return canvas.toDataURL();
    };
    return characters.map(({ textContent }) => picture(textContent, font) === picture(textContent, "40px serif"));
  });
  assert.deepEqual(missing, Array(14).fill(false));
});

pageTest("Banqi's moves and flips are played, or refused with reasons", { bfen: "KpX1/CX1g r Rn" }, async (user) => {
  await user.pick("a2", "b2");
  await user.sees("#verdict", /Refused: a2b2: a king cannot capture a pawn/);
  await user.pick("d1", "d2");
  await user.sees("#verdict", /Refused: .*black/);
  await user.enter("#action", HOSTILE);
  await user.sees("#verdict", /Refused/);
  assert.deepEqual([await played(user), await user.texts("img")], ["", []]);

  await user.pick("a1", "d1");
  await user.click("#pool [data-piece=n]");
  await user.click("[data-square=c2]", "", { count: 2 });
  await user.pick("b1");
  await user.reload();
  assert.equal(await played(user), "a1d1 c2=n b1=R");
  assert.deepEqual(await user.pieces(), ["a2 red king", "b2 black pawn", "c2 black horse", "b1 red chariot", "d1 red cannon"]);
  await user.click("#take-back");
  assert.deepEqual(await user.attributes("#pool button", "aria-label"), ["red chariot, 1 face down"]);
});

pageTest("a preset decides the ending, and a new game takes the chosen board", { bfen: "G2g r - 59 59", played: "a1b1", depth: "0" }, async (user) => {
  await user.sees("#verdict", /A draw: 60 plies/);
  await user.page.select("#rules", "olympiad");
  await user.sees("#mover", /Black to move/);

  for (const size of await user.attributes("#size option", "value")) {
    await user.page.select("#size", size);
    await user.enter("#revealed", "3");
    const [files, ranks] = size.split("x");
    assert.deepEqual([(await user.marked("dark, #board .light")).length, (await user.texts("#board .character")).length], [files * ranks, 3]);
  }
  await user.reload();
  assert.equal(await user.value("#rules"), "olympiad");
});

pageTest("an address with unknown rules or an illegal action says so", { bfen: "G2g r -", rules: "house" }, async (user) => {
  await user.sees("#verdict", /no rules “house”/);
  await user.page.evaluate(() => void (location.hash = "bfen=G2g+r+-&played=a1b1+d1a1"));
  await user.sees("#verdict", /Refused: d1a1/);
  assert.deepEqual([await played(user), await user.texts("#reached")], ["a1b1 d1a1", ["1G1g b - 1 1"]]);
});

pageTest("scores follow the depth and the evaluation, and a long search holds nothing up", { bfen: "K1/1p r -", depth: "1" }, async (user) => {
  // The specification gives this material a dynamic value of 6.
  await user.sees("#scores button", /\+6\.000/);
  await user.page.select("#evaluation", "static");
  await user.sees("#scores button", /\+9\.000/);
  // Either step puts the king beside the pawn, which takes it.
  await user.retype("#depth", "2");
  await user.sees("#scores button", /-1000/);
  await user.pick("a2");
  assert.deepEqual(await user.texts("#board .destination .badge"), ["-1000", "-1000"]);

  await user.retype("#depth", "30");
  await user.enter("#position", "start");
  await user.sees("#scores-status.error", /No scores/);
  await user.enter("#position", "KGMR4/CNP5/5pnc/4rmgk r -");
  await user.sees("#scores-status", /Searching/);
  await user.retype("#depth", "1");
  await user.sees("#scores-status", /depth 1:/);
});

pageTest("the engine replies, Undo takes back both actions, and a game ends", { bfen: "P2g/4/R3 r -", seconds: "0.1" }, async (user) => {
  assert.deepEqual(await user.texts("#engine option"), ["nobody", "Red", "Black"]);
  await user.page.select("#engine", "second");
  await user.pick("a3", "b3");
  await user.sees("#history", /^a3b3 d3\w\d$/);
  await user.click("#take-back");
  assert.deepEqual([await played(user), await user.texts("#mover")], ["", ["Red to move"]]);
  assert.ok(user.page.workers().length > 0);

  await user.enter("#position", "P1g r -");
  await user.pick("a1", "b1");
  await user.sees("#verdict.error", /Black wins/);
  await user.sees("#seats", /You play Red, and the engine Black/);
  assert.equal(await played(user), "a1b1 c1b1");
});

pageTest("the engine sees a repetition, and an address must say what its flips revealed", undefined, async (user) => {
  const cycles = "a4b4 h1h2 b4a4 h2h1 a4b4 h1h2 b4a4";
  await user.open({ bfen: "G6G/8/8/K6n r -", rules: "olympiad", played: cycles, engine: "second", seconds: "0.1" });
  await user.sees("#verdict", /stands for the third time/);
  await user.open({ bfen: "start", played: "a1a1" });
  await user.sees("#verdict", /Refused: .*must say what it reveals/);
});

pageTest("while the engine thinks, the user may leave but not move for it", undefined, async (user) => {
  hold(/worker\.js$/);
  await user.open({ bfen: "start", engine: "first" });
  await user.sees("#verdict", /thinking/);
  await user.pick("c3");
  await user.sees("#verdict", /engine's turn/);
  await user.page.select("#engine", "");
  mend();
  await user.sees("#scores-status", /depth 2/);
  assert.equal(await played(user), "");
});

pageTest("the keyboard alone plays Banqi", { bfen: "X1/G1/1p r n" }, async (user) => {
  await user.press("Tab", "Tab", "Tab", "Tab", "Tab", "ArrowDown", "Enter", "ArrowRight", "Enter", "ArrowUp", "ArrowLeft", "Enter");
  assert.equal(await played(user), "a2b2 a3=n");
  await user.sees("#scores button", /b2b1/);
  await user.page.focus("#evaluation");
  await user.press("Tab", "Enter");
  assert.equal(await played(user), "a2b2 a3=n b2b1");
  await user.sees("#scores button", /a3/);
  assert.ok(await user.hasFocusOn("#scores button"));
});

pageTest("a piece that cannot move says why", { bfen: "PX1/Xg1 r Gn", depth: "0" }, async (user) => {
  await user.pick("b1");
  await user.sees("#verdict", /That is a black guard, and red is to move/);
  await user.pick("b1", "a2");
  await user.sees("#verdict", /The red pawn has no move/);
});

pageTest("the first click after typing a depth counts", { bfen: "G1/1g r -" }, async (user) => {
  await user.page.$eval("#depth", (input) => (input.focus(), input.select()));
  await user.press("1");
  await user.sees("#scores-status", /depth 1/);
  await user.click("#scores button");
  assert.notEqual(await played(user), "");
});

pageTest("the menus say what is in play, and a new game leaves a case's own rules behind", { bfen: "XXXX/XXXX - KGCPkgcp" }, async (user) => {
  assert.equal(await user.value("#size"), "4x2");
  await user.openFixture("play-4b780feef3c3");
  assert.match((await user.texts("#size :checked"))[0], /now, 8 × 4 next/);
  await user.click("#new-game button");
  assert.deepEqual([await user.value("#rules"), await user.texts("#size :checked")], ["standard", ["8 × 4"]]);

  // A preset is described as its column of the specification would be.
  const rows = [...readFileSync("docs/banqi/specification.md", "utf8").matchAll(/^\| `(\w+)`[^|]*((?:\| [^|]+ ){4})\|$/gm)];
  assert.equal(rows.length, 6);
  for (const [column, preset] of (await user.texts("#rules option")).entries()) {
    await user.page.select("#rules", preset);
    const named = await user.texts("#limits");
    const rules = JSON.stringify(Object.fromEntries(rows.map(([, key, cells]) => [key, JSON.parse(cells.split("|")[column + 1].replaceAll("`", ""))])));
    await user.open({ bfen: "start", rules });
    await user.sees("#rules :checked", /custom/);
    assert.deepEqual(await user.texts("#limits"), named);
  }
  await user.sees("#limits", /^A draw after 50 plies with no capture or flip/);
});
