// The JavaScript calls that the release documented. Add to these tests; never change one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Budget, OracleError, Position, answer, cases, differences } from "dicechess-oracle";

const position = Position.read("8/8/8/2k5/8/1N6/2P5/K7 w - - NPP");

test("the example", async () => {
  assert.equal(position.turns({ budget: new Budget(1000) })[0].path, "c2c3 c3c4 b3c5");
  assert.equal(position.play(position.search({ depth: 2, seconds: 1 }).chosen).kingCapture, true);
  for (const one of await cases({ tags: ["quick"] })) {
    assert.deepEqual(differences(one, answer(one.request)), [], one.id);
    assert.notDeepEqual(differences(one, {}), [], one.id);
  }
});

test("Python's calls in camel case, and show", () => {
  assert.deepEqual(position.nextMoves("c2c4"), ["b3c5"]);
  assert.match(position.explain("c2c4 b3a5").reason, /spends two dice/);
  assert.equal(position.kingCaptureRolls("black", { budget: new Budget(10_000) }), 91);
  assert.equal(position.kingCapturePath(), "c2c3 c3c4 b3c5");
  assert.equal(position.countTurns(), 16);
  assert.deepEqual(answer({ op: "perft", dfen: String(position), depth: 1 }), { nodes: 16 });
  const { side, dice, targets, eligiblePawns } = new Position("7k/8/8/3pP3/8/8/8/K7 w - d6").withDice("P").show();
  assert.deepEqual([side, dice, targets, eligiblePawns], ["white", "P", ["d6"], ["e5"]]);
  const adjacent = new Position("8/8/8/8/8/8/1k6/K7 w - -");
  assert.deepEqual(adjacent.rollClasses()[1], { dice: "K", weight: 75 });
  assert.deepEqual(adjacent.chance("white"), { numerator: 91n * 10_001n, denominator: 216n });
});

test("a failure has a code", () => {
  const refused = (call, code) => assert.throws(call, (error) => error instanceof OracleError && error.code === code);
  refused(() => new Position("8/8 w"), "invalid_dfen");
  refused(() => position.play("c2c5"), "illegal_turn");
  refused(() => position.turns({ budget: new Budget(1) }), "budget_exhausted");
});

test("selecting cases, and the suite's files", async () => {
  assert.equal((await cases({ suiteVersion: 1 })).length, 6672);
  for (const one of await cases({ ops: ["turn_paths"], tags: ["order"], skipTags: ["white"], ordered: false })) {
    assert.ok(one.request.op === "turn_paths" && !one.tags.includes("white"));
  }
  const manifest = JSON.parse(readFileSync("node_modules/dicechess-oracle/suite/manifest.json", "utf8"));
  assert.ok(manifest.files.some((file) => file.name === "order.json"));
});
