// The greeting and the ops (section 10 of the specification), answered by asking rules.mjs.

import { readDfen, writeDfen, writePath } from "./notation.mjs";
import { Refusal, readInteger, readString } from "./refusal.mjs";
import * as rules from "./rules.mjs";

/** @import { Move, Position } from "./notation.mjs" */
/** @import { Json } from "./refusal.mjs" */

/** @type {Record<string, (request: Json) => Json>} */
const HANDLERS = { parse, turn_paths: turnPaths, turn_states: turnStates, play_turn: playTurn, choose };

/** @param {Json} request @returns {Json} */
export function answer(request) {
  const op = readString(request, "op");
  if (op === "hello") {
    return { protocol: 1, name: rules.NAME, ops: rules.OPS, ordered: false, budgets: false };
  }
  if (!rules.OPS.includes(op) || !(op in HANDLERS)) {
    throw new Refusal("unsupported", `this port does not answer ${op}`);
  }
  return HANDLERS[op](request);
}

/** @param {Json} request */
function parse(request) {
  return { dfen: writeDfen(readPosition(request)) };
}

/** @param {Json} request */
function turnPaths(request) {
  return { paths: rules.turnPaths(readPosition(request)).map(writePath) };
}

/** @param {Json} request */
function turnStates(request) {
  const stopAfter = readInteger(request, "stop_after", 1);
  const position = readPosition(request);
  const paths = rules.turnPaths(position);
  const turns = [];
  for (const path of paths.slice(0, stopAfter)) {
    turns.push({ path: writePath(path), ...stateAfter(position, path) });
  }
  return { turns, total: paths.length, stopped_early: turns.length === stopAfter };
}

/** @param {Json} request */
function playTurn(request) {
  const text = readString(request, "path");
  const position = readPosition(request);
  const paths = rules.turnPaths(position);
  // The empty path, a pass, is legal only when no turn is.
  for (const path of paths.length > 0 ? paths : [[]]) {
    if (writePath(path) === text) return stateAfter(position, path);
  }
  throw new Refusal("illegal_turn", `"${text}" is not a legal turn`);
}

/** @param {Json} request */
function choose(request) {
  const timeLeftMs = readInteger(request, "time_left_ms", 0);
  const seed = readInteger(request, "seed", 0) ?? 0;
  const position = readPosition(request);
  const paths = rules.turnPaths(position);
  return { path: writePath(paths.length > 0 ? rules.choose(position, paths, timeLeftMs, seed) : []) };
}

/** @param {Position} position @param {Move[]} path */
function stateAfter(position, path) {
  const after = rules.playTurn(position, path);
  return { dfen: writeDfen(after.position), king_capture: after.kingCapture };
}

/** @param {Json} request */
function readPosition(request) {
  return readDfen(readString(request, "dfen"));
}
