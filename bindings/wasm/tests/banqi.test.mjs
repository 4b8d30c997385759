import assert from "node:assert/strict";
import { test } from "node:test";
import { Budget, Game, Mcts, Position, Variant, answer, cases, differences } from "dicechess-oracle/banqi";
import { refused, throughJson } from "./helpers.mjs";

const small = new Position("CXk/1pX r Gn");
const all = await cases();
const texts = (scores) => Object.fromEntries(Object.entries(scores).map(([action, score]) => [action, String(score)]));

function played({ bfen, rules, played = "" }) {
  const game = new Game(new Position(bfen), rules);
  game.play(played);
  return game;
}

/** A port made of the classes. */
const PORT = {
  parse: ({ bfen }) => ({ bfen: new Position(bfen).bfen }),
  actions: (request) => ({ actions: played(request).actions() }),
  play: (request) => ({ bfen: played(request).position.bfen }),
  outcome: (request) => ({ outcome: played(request).outcome }),
  perft: ({ bfen, depth }) => ({ nodes: new Position(bfen).perft(depth) }),
  value: ({ depth, evaluation, ...game }) => ({
    value: String(played(game).position.value({ depth, evaluation, rules: game.rules })),
  }),
  scores: ({ depth, evaluation, ...game }) => ({
    scores: texts(played(game).position.scores({ depth, evaluation, rules: game.rules })),
  }),
  pack_state: ({ bfen, pieces }) => ({ state: new Position(bfen).state(pieces) }),
};

test("the whole suite", () => {
  assert.ok(all.length > 8000);
  for (const one of all) assert.deepEqual(differences(one, answer(one.request)), [], one.id);
});

test("the classes give the suite's answers", () => {
  const answerable = all.filter(({ request, expect }) => request.op in PORT && !expect.error && !(request.depth > 3));
  assert.ok(answerable.length > 5000);
  for (const one of answerable) assert.deepEqual(differences(one, PORT[one.request.op](one.request)), [], one.id);
});

test("the comparer fails a wrong answer, and can ignore order", () => {
  const one = all.find(({ expect }) => expect.actions?.length > 1);
  const actions = answer(one.request, "reference").actions.toReversed();
  assert.notDeepEqual(differences(one, { actions }), []);
  assert.deepEqual(differences(one, { actions }, { ordered: false }), []);
  assert.throws(() => differences({ ...one, expect: {} }, {}), /nothing to compare/);
  refused(() => answer(one.request, "other"), "invalid_request");
});

test("variants and test positions", () => {
  const variant = new Variant("3x2", "KCP", "ntu");
  assert.deepEqual(variant, new Variant([3, 2], [1, 0, 0, 0, 0, 1, 1], "ntu"));
  assert.equal(Position.start(variant).bfen, "XXX/XXX - KCPkcp 0 0");
  assert.equal(new Game(variant).rules, "ntu");
  assert.deepEqual(Position.start(), new Position());
  const { bfen } = answer({ op: "test_position", bfen: Position.start(variant).bfen, seed: 2 ** 53 - 1, revealed: 3 }, "reference");
  assert.equal(Position.testPosition(2 ** 53 - 1, 3, variant).bfen, bfen);
  assert.deepEqual(Position.read("test:42/16"), Position.testPosition(42, 16));
  refused(() => new Variant("3x2"), "invalid_request", /6 squares/);
  refused(() => new Position("start"), "invalid_bfen");
});

test("what a position holds", () => {
  assert.deepEqual([small.size, small.side, small.pool, small.clock, small.ply], [[3, 2], "red", "Gn", 0, 0]);
  assert.equal(new Position().side, null);
  assert.deepEqual(["a2", "b2", "a1"].map((square) => small.at(square)), ["C", "X", null]);
  refused(() => small.at("d1"), "invalid_request");
  assert.deepEqual(small.outcomes(), [{ piece: "G", count: 1 }, { piece: "n", count: 1 }]);
  assert.match(small.draw(), /^2 +C X k/);
  assert.deepEqual(Position.fromState(Int32Array.from(small.state()), small.size), small);
  assert.throws(() => Position.fromState(small.state().with(0, 0.5), small.size), TypeError);
  assert.deepEqual([small.actionNumber("a2c2"), small.actionName(23)], [23, "a2c2"]);
  refused(() => small.actionName(36), "invalid_request");
});

test("steps, and the reasons for a refusal", () => {
  assert.equal(small.play(23).bfen, "1XC/1pX b Gn 0 1");
  assert.deepEqual([small.play("b2=G").clock, small.play("b2=G", { rules: "ntu" }).clock], [1, 0]);
  const records = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const { position, recorded } = small.playSeeded("b2b2", seed);
    assert.deepEqual(position, small.play(recorded));
    assert.equal(new Game(small).playSeeded("b2b2", seed), recorded);
    records.add(recorded);
  }
  assert.deepEqual([...records].sort(), ["b2=G", "b2=n"]);
  refused(() => small.play("b2b2"), "illegal_action", /must say/);
  refused(() => small.play("b2=K"), "illegal_action", /no red king/);
  refused(() => small.playSeeded("b2=G", 1), "illegal_action");
});

test("a game sees repetition, and plays all its actions or none", () => {
  const game = new Game(new Position("K2/2k r -"), "olympiad");
  const round = ["a2a1", "c1c2", "a1a2", "c2c1"];
  refused(() => game.play("a2a1 a1a2"), "illegal_action");
  const { legal, number } = game.explain("a2a1 a1a2");
  assert.deepEqual([legal, number, game.history, game.ending, game.isOver], [false, 2, [], null, false]);
  game.play([...round, ...round]);
  assert.deepEqual([game.outcome, game.isOver, game.actions()], ["draw", true, []]);
  assert.match(game.ending, /third time/);
  refused(() => game.play("a2a1"), "illegal_action", /has ended/);
  assert.deepEqual(answer({ op: "outcome", ...throughJson(game) }), { outcome: "draw" });
});

test("best, its limits and its mask", () => {
  const scores = small.scores({ depth: 3 });
  const best = small.best({ depth: 3, seconds: 1000 });
  assert.deepEqual([best.value, best.depth], [scores[best.action], 3]);
  assert.equal(Number(best.value), Math.max(...Object.values(scores).map(Number)));
  assert.equal(BigInt(throughJson(best).value.numerator), best.value.numerator);
  assert.equal(small.best({ depth: 2, among: ["a2a1"] }).action, "a2a1");
  assert.deepEqual(Object.keys(small.scores({ depth: 1, among: [23] })), ["a2c2"]);
  assert.ok(new Position().best({ seconds: 0 }).depth < 4);
  refused(() => new Position().value({ depth: 4, budget: new Budget(10) }), "budget_exhausted");
  refused(() => new Position().perft(4, { budget: new Budget(10) }), "budget_exhausted");
  refused(() => new Position().scores({ depth: 7 }), "too_large");
  refused(() => new Position("K1 b -").best({ depth: 1 }), "game_over");
  refused(() => small.best({}), "invalid_request");
  for (const settings of [3, undefined, { depht: 3 }]) assert.throws(() => small.scores(settings), TypeError);
});

test("the caller's prices and evaluation", () => {
  const plain = small.scores({ depth: 3, evaluation: "static" });
  assert.deepEqual(small.scores({ depth: 3, prices: {} }), plain);
  assert.deepEqual(small.scores({ depth: 3, evaluate: (leaf) => Number(leaf.evaluate("static")) }), plain);
  assert.equal(String(small.value({ depth: 0, prices: { K: 0.5 } })), "7/2");
  refused(() => small.value({ depth: 0, prices: { Q: 1 } }), "invalid_request");
  const mine = new Error("mine");
  let calls = 0;
  const evaluate = () => {
    if (++calls < 2000) return 0;
    throw mine;
  };
  assert.throws(() => new Position().best({ depth: 6, evaluate }), (error) => error === mine);
  assert.equal(calls, 2000);
  assert.deepEqual(small.scores({ depth: 3, evaluation: "static" }), plain);
});

test("MCTS on its own", () => {
  const report = (settings) => new Mcts(small, { simulations: 300, ...settings }).run();
  assert.deepEqual([report().best, report().simulations], ["a2c2", 300]);
  assert.deepEqual(throughJson(report()), report());
  assert.equal(report({ among: ["a2a1"] }).best, "a2a1");
  for (const setting of [{ seed: 1 }, { exploration: 5 }, { noiseWeight: 0.9 }, { noiseAlpha: 9 }, { rootFlips: "enumerate" }]) {
    assert.notDeepEqual(report({ noiseWeight: 0.5, ...setting }), report({ noiseWeight: 0.5 }));
  }
  assert.ok(new Mcts(small).run({ budget: new Budget(10) }).simulations <= 11);
  refused(() => report({ memoryMib: 4096 }), "invalid_request");
  assert.throws(() => report({ noise_weight: 1 }), /unknown option/);
});

test("MCTS follows the priors of its batches", () => {
  const search = new Mcts(new Position(), { simulations: 50 });
  assert.deepEqual(search.leaves(8), Int32Array.from(new Position().state()));
  refused(() => search.answer([1], [0]), "invalid_request", /1024 priors/);
  refused(() => search.report(), "invalid_request");
  const liked = new Position().actionNumber("c3c3");
  for (let states; (states = search.leaves(4)).length > 0; ) {
    const leaves = states.length / 66;
    search.answer(new Float32Array(leaves * 1024).map((_, index) => index % 1024 === liked), new Float32Array(leaves));
  }
  assert.deepEqual([search.report().best, search.policy(0)[liked]], ["c3c3", 1]);
  search.free();
  assert.throws(() => search.report(), /freed/);
});

test("what comes from a variant keeps its set", () => {
  const variant = new Variant([4, 2], "KGCP");
  const game = new Game(variant);
  game.play("a1=G b1=p a1b1");
  const [{ position }, leaves] = [game, []];
  position.value({ depth: 1, evaluate: (leaf) => leaves.push(leaf) });
  const positions = [
    position,
    position.play("a2=k"),
    position.playSeeded("a2", 1).position,
    Position.fromState(position.state(), variant.size),
    new Position(position.bfen, "KGCP"),
    new Game(position).position,
    leaves[0],
  ];
  for (const state of [...positions.map((one) => one.state()), [...new Mcts(position).leaves(1)]]) {
    assert.deepEqual(state.slice(50, 64), [...Array(13).fill(0), 1]);
  }
  assert.deepEqual(Position.testPosition(1, 2, variant).pieces, variant.pieces);
  assert.deepEqual(position, new Position(position.bfen));
});

test("a count or a search with no limit of its own has the default one, and errors name the argument", () => {
  refused(() => new Position().perft(9), "too_large");
  assert.throws(() => new Position().value({ depth: 6 }), { code: "too_large", message: /depth.*budget/ });
  assert.throws(() => small.perft("2"), /depth must be a number/);
  assert.throws(() => small.best({ seconds: -1 }), /seconds/);
});
