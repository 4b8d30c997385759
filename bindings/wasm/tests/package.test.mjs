// Runs against the packed tarball, installed in an empty folder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Budget, OracleError, Position, answer, cases, differences } from "dicechess-oracle";

const loneKing = new Position("4k3/8/8/8/8/8/8/4K3 w - - 0 1 K");
const shortCaptures = Position.read("8/8/8/2k5/8/1N6/2P5/K7  w - - 211");
const refused = (call, code) => assert.throws(call, (error) => error instanceof OracleError && error.code === code);

test("the whole suite", async () => {
  const all = await cases();
  assert.ok(all.length > 8000);
  for (const one of all) assert.deepEqual(differences(one, answer(one.request)), [], one.id);
});

test("the comparer fails a wrong answer, and can ignore order", async () => {
  const [one] = await cases({ ops: ["turn_paths"], tags: ["order"], ordered: false });
  const { paths } = answer(one.request, "reference");
  assert.deepEqual(differences(one, { paths: paths.toReversed() }, { ordered: false }), []);
  assert.equal(differences(one, { paths: paths.toReversed() })[0], "turns are in the wrong order");
  assert.ok(differences(one, { paths: paths.slice(1) }).includes(`1 missing: ${paths[0]}`));
  await assert.rejects(cases({ tags: ["qick"] }), /qick/);
});

test("positions and turns", () => {
  assert.equal(String(new Position().withDice([6, 1])).slice(-6), "0 1 PK");
  assert.deepEqual([shortCaptures.turns().length, shortCaptures.countTurns(), shortCaptures.show().total], [16, 16, 16]);
  assert.deepEqual(shortCaptures.nextMoves("c2c4"), ["b3c5"]);
  assert.equal(shortCaptures.play(["c2c4", "b3c5"]).kingCapture, true);
  refused(() => shortCaptures.play("c2c4 b3a5"), "illegal_turn");
  refused(() => new Position("8/8/8/8/8/8/8/8 w - - 200 1"), "invalid_dfen");
  refused(() => Position.read("QQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - - QQQ").turns(), "too_large");
  assert.throws(() => Position.read(5), TypeError);
});

test("a budget is cumulative and sticky", () => {
  const budget = new Budget(22);
  assert.equal(loneKing.turns({ budget }).length, 5);
  assert.equal(loneKing.kingCapturePath({ budget }), null);
  assert.deepEqual([budget.used, budget.exhausted], [22, false]);
  refused(() => loneKing.kingCaptureRolls("black", { budget }), "budget_exhausted");
  assert.equal(budget.exhausted, true);
  refused(() => new Budget(-1), "invalid_request");
});

test("rolls and search", () => {
  const adjacent = new Position("8/8/8/8/8/8/1k6/K7 w - -");
  assert.equal(adjacent.kingCaptureRolls("black"), 91);
  assert.deepEqual(adjacent.rollClasses()[1], { dice: "K", weight: 75 });
  assert.deepEqual(adjacent.chance("white"), { numerator: 91n * 10_001n, denominator: 216n });
  const tie = new Position("8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB");
  const { paths, numerator } = tie.search({ depth: 3 });
  assert.deepEqual([paths, numerator], [["h6g5", "h6g6"], -4_644_000n]);
  assert.equal(tie.search({ seconds: 0 }).outcome, "fallback");
  assert.equal(tie.search({ budget: new Budget(1) }).outcome, "fallback");
  refused(() => new Position("8/8/8/8/8/8/8/K7 w - - 0 1 K").search(), "game_over");
});

test("successors are given only when named", async () => {
  assert.ok((await cases()).every((one) => one.request.op !== "successors"));
  assert.ok((await cases({ ops: ["successors"] })).length > 500);
});

test("a message alone is no expectation", () => {
  assert.throws(() => differences({ request: { op: "parse", dfen: "" }, expect: { message: "no" } }, {}), /nothing to compare/);
});
