// The greeting and the ops (section 8 of the specification), answered by asking rules.mjs.

import { readAction, readBfen, writeAction, writeBfen } from "./notation.mjs";
import { Refusal, readInteger, readString } from "./refusal.mjs";
import * as rules from "./rules.mjs";

/** @import { Action, Game } from "./notation.mjs" */
/** @import { Json } from "./refusal.mjs" */

/** @type {Record<string, (request: Json) => Json>} */
const HANDLERS = { parse, actions, play, outcome, choose };

/** @param {Json} request @returns {Json} */
export function answer(request) {
  const op = readString(request, "op");
  if (op === "hello") return hello();
  if (!rules.OPS.includes(op) || !(op in HANDLERS)) {
    throw new Refusal("unsupported", `this port does not answer ${op}`);
  }
  return HANDLERS[op](request);
}

function hello() {
  return {
    protocol: 1,
    game: "banqi",
    name: rules.NAME,
    ops: rules.OPS,
    ordered: false,
    rules: [rules.RULES],
    boards: "any",
  };
}

/** @param {Json} request */
function parse(request) {
  return { bfen: writeBfen(readBfen(readString(request, "bfen"))) };
}

/** @param {Json} request */
function actions(request) {
  const game = replay(request);
  return { actions: legalActions(game).map((action) => writeAction(action, current(game))) };
}

/** @param {Json} request */
function play(request) {
  return { bfen: writeBfen(current(replay(request))) };
}

/** @param {Json} request */
function outcome(request) {
  return { outcome: rules.outcome(replay(request)) };
}

/** @param {Json} request */
function choose(request) {
  const timeLeftMs = readInteger(request, "time_left_ms", 0);
  const seed = readInteger(request, "seed", 0) ?? 0;
  const game = replay(request);
  const legal = legalActions(game);
  if (legal.length === 0) throw new Refusal("game_over", "the game has ended, or has no action");
  return { action: writeAction(rules.choose(game, legal, timeLeftMs, seed), current(game)) };
}

/**
 * The game that starts at the request's `bfen`, after its `played`.
 * @param {Json} request
 */
function replay(request) {
  const bfen = readString(request, "bfen");
  const played = readString(request, "played", "");
  if (readString(request, "rules", "standard") !== rules.RULES) {
    throw new Refusal("invalid_request", `this port plays only ${rules.RULES}`);
  }
  /** @type {Game} */
  let game = { positions: [readBfen(bfen)], actions: [] };
  for (const word of played === "" ? [] : played.split(" ")) {
    const action = readAction(word, current(game));
    if (action === null || !isLegal(game, action)) {
      throw new Refusal("illegal_action", `action ${game.actions.length + 1}, "${word}", is not legal`);
    }
    const after = Object.freeze(rules.play(current(game), action));
    game = { positions: [...game.positions, after], actions: [...game.actions, action] };
  }
  return game;
}

/** @param {Game} game */
function current(game) {
  return game.positions[game.positions.length - 1];
}

/** @param {Game} game */
function legalActions(game) {
  return rules.outcome(game) === "ongoing" ? rules.actions(current(game)) : [];
}

/** @param {Game} game @param {Action} action */
function isLegal(game, { origin, destination, revealed }) {
  if (revealed && !current(game).pool.includes(revealed)) return false;
  return legalActions(game).some((legal) => legal.origin === origin && legal.destination === destination);
}
