// The rules of Dice Chess: the only file to edit. Sections are those of the specification.
// Standard output is for answers, so log with console.error.

/** @import { Move, Position } from "./notation.mjs" */

export const NAME = "my-port";

// Add "turn_paths" once turnPaths is written, then "turn_states" and "play_turn" once playTurn is too.
export const OPS = ["parse", "choose"];

/**
 * Every legal turn with the position's dice, in any order. Empty for a pass. Sections 3 and 4.
 * @param {Position} position
 * @returns {Move[][]}
 */
export function turnPaths(position) {
  void position; // TODO
  return [];
}

/**
 * The position after a legal turn, and whether it captured a king. Sections 3 and 4.
 * @param {Position} position
 * @param {Move[]} path One that turnPaths gave, or empty for a pass
 * @returns {{ position: Position, kingCapture: boolean }}
 */
export function playTurn(position, path) {
  void path; // TODO
  return { position, kingCapture: false };
}

/**
 * The turn to play in a match: one of the legal ones, of which there is at least one. Section 10.
 * @param {Position} position
 * @param {Move[][]} paths
 * @param {number | undefined} timeLeftMs For the rest of the game, and undefined if there is no limit
 * @param {number} seed
 * @returns {Move[]}
 */
export function choose(position, paths, timeLeftMs, seed) {
  void [position, timeLeftMs];
  return paths[seed % paths.length];
}
