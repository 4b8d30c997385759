// `Game`, for both games.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import * as dicechess from "dicechess-oracle";
import * as banqi from "dicechess-oracle/banqi";
import { refused, repository, throughJson } from "./helpers.mjs";

const state = (game) => [game.record(), game.board(), game.actions(), String(game.position), game.player, game.history];

function replay(name, records) {
  const input = records.map((record) => JSON.stringify(record)).join("\n");
  const { stdout } = spawnSync(join(repository, "target/debug/dicechess-oracle"), ["replay", "--game", name, "--json", "-"], { input });
  return new Set(String(stdout).trim().split("\n").map((line) => JSON.parse(line).status));
}

function playedOut(game) {
  while (!game.isOver) game.play(game.randomTurn());
  return game;
}

for (const [name, { Game }] of Object.entries({ dicechess, banqi })) {
  test(`${name}: a seed gives one game, which replay accepts`, () => {
    const game = playedOut(new Game());
    assert.deepEqual(playedOut(new Game(undefined, { seed: game.seed })).record(), game.record());
    assert.notDeepEqual(playedOut(new Game()).history, game.history);
    assert.deepEqual(replay(name, [game.record()]), new Set(["ok"]));
    assert.deepEqual(new Game(throughJson(game)).history, game.history);
    refused(() => game.randomTurn(), "game_over");
  });

  test(`${name}: a record and an undo restore any moment`, () => {
    const [game, states] = [new Game(undefined, { seed: 2 }), []];
    while (!game.isOver && states.length < 120) {
      states.push(state(game));
      game.play(game.actions()[(7 * states.length) % game.actions().length]);
      assert.deepEqual(state(new Game(throughJson(game.record()))), state(game));
    }
    while (states.length > 0) {
      game.undo();
      assert.deepEqual(state(game), states.pop());
    }
    refused(() => game.undo(), "invalid_request");
  });

  test(`${name}: what is not understood is refused`, () => {
    refused(() => new Game({ ...new Game().record(), fen: "x" }), "invalid_request", /unknown key/);
    refused(() => new Game(undefined, { seed: -1 }), "invalid_request", /seed/);
    assert.throws(() => new Game("start"), TypeError);
    assert.throws(() => new Game(undefined, { sed: 1 }), TypeError);
    assert.ok(!new Game(undefined, {}).isOver);
  });
}

test("Dice Chess can stand in the middle of a turn", () => {
  const game = new dicechess.Game(new dicechess.Position("8/8/8/2k5/8/1N6/2P5/K7 w - -"), { drawClock: 0 });
  game.setDice("NPP");
  assert.deepEqual([game.best({ depth: 2 }), game.drawClock], [{ action: "b3c5", value: null, depth: 1 }, 0]);
  game.play("c2c4");
  assert.deepEqual([game.played, game.dice, game.actions()], ["c2c4", "PN", ["b3c5"]]);
  assert.deepEqual(game.board(), { a1: "K", b3: "N", c4: "P", c5: "k" });
  refused(() => game.play("b3a5"), "illegal_turn", /spends two dice/);
  assert.ok(game.explain("b3c5").legal);
  game.play(["b3c5"]);
  assert.deepEqual([game.outcome, game.history], ["white", [["PPN", "c2c4 b3c5"]]]);
});

test("the Banqi player hunts down a lone piece", () => {
  const game = new banqi.Game(new banqi.Position("K7/8/8/G6m r -"), { rules: "ntu" });
  assert.throws(() => game.choose({}), /give seconds, a budget or a depth/);
  while (!game.isOver) game.play(game.choose({ budget: new banqi.Budget(5000) }));
  assert.equal(game.outcome, "red");
});

test("searches of a Banqi game see repetition", () => {
  const game = new banqi.Game(new banqi.Position("G6G/8/8/K6n r -"), { rules: "olympiad" });
  game.play("a4b4 h1h2 b4a4 h2h1 a4b4 h1h2 b4a4");
  const { action, value } = game.best({ depth: 3 });
  assert.deepEqual([action, String(value), new banqi.Mcts(game).run().best], ["h2h1", "0", "h2h1"]);
  assert.equal(game.best({ depth: 2, evaluate: (leaf) => (leaf.side === game.position.side ? -1 : 1) }).action, "h2h1");
  assert.throws(() => new banqi.Mcts(game, { rules: "ntu" }), TypeError);
});
