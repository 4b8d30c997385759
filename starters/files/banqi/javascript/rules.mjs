// The rules of Banqi: the only file to edit. Sections are those of the specification.
// Standard output is for answers, so log with console.error.

/** @import { Action, Game, Outcome, Position } from "./notation.mjs" */

export const NAME = "my-port";

// Add "actions", "play" and "outcome" once `actions` and `play` are both written: each op replays a game.
// The cases about endings then fail until `outcome` is written too.
export const OPS = ["parse", "choose"];

// The preset that this port plays. Section 4.
export const RULES = "standard";

/**
 * The mover's actions in any order, even if the game has ended. Section 3.
 * A flip has its square as both origin and destination, and reveals nothing yet.
 * @param {Position} position
 * @returns {Action[]}
 */
export function actions(position) {
  void position; // TODO
  return [];
}

/**
 * The position after a legal action. A flip carries the piece that it revealed. Section 3.
 * @param {Position} position
 * @param {Action} action
 * @returns {Position}
 */
export function play(position, action) {
  void action; // TODO
  return position;
}

/**
 * How the game stands at its last position: "ongoing", "draw", or the winner. Section 4.
 * @param {Game} game
 * @returns {Outcome}
 */
export function outcome(game) {
  void game; // TODO
  return "ongoing";
}

/**
 * The action to play in a match: one of the legal ones, of which there is at least one. Section 8.
 * @param {Game} game
 * @param {Action[]} legal
 * @param {number | undefined} timeLeftMs For the rest of the game, and undefined if there is no limit
 * @param {number} seed
 * @returns {Action}
 */
export function choose(game, legal, timeLeftMs, seed) {
  void [game, timeLeftMs];
  return legal[seed % legal.length];
}
