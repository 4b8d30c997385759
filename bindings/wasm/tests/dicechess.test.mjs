import assert from "node:assert/strict";
import { test } from "node:test";
import { Budget, Position, answer, cases, differences, rollDice } from "dicechess-oracle";
import { refused, throughJson } from "./helpers.mjs";

const loneKing = new Position("4k3/8/8/8/8/8/8/4K3 w - - 0 1 K");
const shortCaptures = Position.read("8/8/8/2k5/8/1N6/2P5/K7  w - - 211");
const fork = new Position("7k/8/8/2n1r3/3P4/8/8/K7 w - - 0 1 P");

test("the whole suite", async () => {
  const all = await cases();
  assert.ok(all.length > 8000);
  for (const one of all) {
    assert.deepEqual(differences(one, answer(one.request)), [], one.id);
    assert.notDeepEqual(differences(one, {}), [], one.id);
  }
});

test("selecting cases", async () => {
  assert.equal((await cases({ suiteVersion: 1 })).length, 6672);
  const ordering = await cases({ tags: ["order"] });
  const kept = await cases({ tags: ["order"], skipTags: ["white"] });
  assert.deepEqual(kept, ordering.filter((one) => !one.tags.includes("white")));
  assert.ok(kept.length < ordering.length);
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
  assert.equal(shortCaptures.kingCapturePath(), "c2c3 c3c4 b3c5");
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

test("what a position holds", () => {
  const passing = new Position("7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 P");
  const { side, dice, targets, eligiblePawns, isOver, winner } = passing;
  assert.deepEqual([side, dice, targets, eligiblePawns, isOver, winner], ["white", "P", ["d6"], ["e5"], false, null]);
  assert.deepEqual(["e5", "d5", "a2"].map((square) => passing.at(square)), ["P", "p", null]);
  refused(() => passing.at("i9"), "invalid_request");
  assert.deepEqual(fork.features("white"), { material: -700, passedPawns: ["d4"], passedMaxRank: 3, hanging: [] });
  assert.match(passing.draw(), /^5 +\. \. \. p P/m);
  const { position } = shortCaptures.play("c2c4 b3c5");
  assert.deepEqual([position.isOver, position.winner], [true, "white"]);
});

test("paths are those of the turns, whose positions are like any other", () => {
  const turns = shortCaptures.turns();
  assert.deepEqual(shortCaptures.paths(), turns.map((turn) => turn.path));
  assert.deepEqual(shortCaptures.paths({ limit: 1 }), [turns[0].path]);
  assert.deepEqual(turns[1].position, new Position(turns[1].position.dfen));
  assert.ok(Object.isFrozen(turns[1].position));
  assert.deepEqual(shortCaptures.play(turns[1]), turns[1]);
  refused(() => shortCaptures.paths({ budget: new Budget(1) }), "budget_exhausted");
});

test("seeds give every roll, and each always the same", () => {
  const rolls = () => Array.from({ length: 3000 }, (_, seed) => rollDice(seed));
  assert.equal(new Set(rolls()).size, 56);
  assert.deepEqual(rolls(), rolls());
  assert.ok(new Set(Array.from({ length: 100 }, () => rollDice())).size > 1);
  refused(() => rollDice(0.5), "invalid_request");
});

test("best deepens within its limits, and rank values every turn", () => {
  const fixed = fork.search({ depth: 3 });
  const best = fork.best({ depth: 3, seconds: 1000 });
  assert.deepEqual([best.depth, best.paths, best.numerator], [3, fixed.paths, fixed.numerator]);
  for (const limit of [{ seconds: 0 }, { budget: new Budget(500) }]) {
    const hurried = fork.best(limit);
    assert.ok(hurried.cancelled && fork.paths().includes(hurried.chosen));
  }
  refused(() => fork.best(), "invalid_request", /seconds/);
  assert.deepEqual(Object.entries(fork.rank({ depth: 1 }).values).map(String), ["d4e5,-200", "d4c5,-400", "d4d5,-700"]);
  assert.equal(fork.rank({ depth: 3 }).values[fixed.chosen].numerator, fixed.numerator);
  assert.deepEqual(shortCaptures.rank().values, {});
});

test("the caller's prices and evaluation", () => {
  assert.equal(fork.search({ depth: 1, prices: { N: 600 } }).chosen, "d4c5");
  const evaluate = (position, color) => position.features(color).material;
  assert.deepEqual(fork.rank({ evaluate }).values, fork.rank().values);
  assert.equal(fork.best({ depth: 1, evaluate: (...leaf) => -evaluate(...leaf) }).chosen, "d4d5");
  refused(() => fork.search({ prices: { X: 1 } }), "invalid_request");
  refused(() => fork.search({ prices: { N: NaN } }), "invalid_request");
  assert.throws(() => fork.search({ prices: {}, evaluate }), TypeError);
});

test("a failure in the evaluation reaches the caller, and leaves the module and the budget usable", () => {
  const [before, budget] = [fork.search(), new Budget(1e12)];
  for (const thrown of [new RangeError("mine"), "a:string", undefined]) {
    let calls = 0;
    const evaluate = () => {
      if (++calls < 20) return 0;
      throw thrown;
    };
    assert.throws(() => fork.best({ budget, evaluate }), (error) => error === thrown);
    assert.equal(calls, 20);
  }
  assert.throws(() => fork.search({ evaluate: async () => 1 }), /finite number/);
  assert.throws(() => fork.search({ budget, evaluate: () => fork.countTurns({ budget }) }), /one call at a time/);
  assert.equal(fork.search({ budget }).numerator, before.numerator);
});

test("an unknown or misplaced option is an error", () => {
  for (const method of ["search", "best", "rank", "turns", "paths", "countTurns", "show", "kingCapturePath"]) {
    assert.throws(() => fork[method](3), TypeError, method);
    assert.throws(() => fork[method]({ depht: 3 }), /unknown option depht/, method);
  }
  assert.throws(() => fork.search({ depth: 3n }), TypeError);
  assert.throws(() => fork.turns(new Budget(1)), TypeError);
  return assert.rejects(cases({ tag: ["quick"] }), /unknown option tag/);
});

test("results survive JSON", () => {
  const rank = fork.rank();
  assert.equal(throughJson(fork.search()).numerator, String(rank.numerator));
  assert.deepEqual(throughJson(rank).values[rank.chosen], { numerator: String(rank.numerator), denominator: "216" });
  assert.equal(throughJson(fork.chance("white")).denominator, "216");
  assert.equal(throughJson(fork.turns())[0].position.dfen, fork.turns()[0].position.dfen);
});
