// Boards, piece sets and rules.

import { json, string } from "../arguments.js";
import { native, parsed } from "../native.js";

/**
 * @typedef {string | readonly number[]} Size The files and the ranks: `[8, 4]` or `"8x4"`.
 * @typedef {string | readonly number[]} Pieces One colour's pieces: their letters, or seven counts in the order `KGMRNCP`.
 * @typedef {"standard" | "olympiad" | "ntu" | "openspiel" | { draw_plies: number, max_plies: number, flip_resets_clock: boolean,
 *   elimination: boolean, clock_first: boolean, repetition: "none" | "position" | "cycle" }} Rules As in the protocol.
 * @typedef {string | number} Action Its text, such as `a1b1`, `c3c3` or `c3=G`, or its number.
 */

/** @param {Size} [size] */
export const sizeText = (size = "8x4") => (Array.isArray(size) ? size.join("x") : string(size, "size"));

/** @param {Pieces} [pieces] */
export const piecesText = (pieces = "KGGMMRRNNCCPPPPP") => (Array.isArray(pieces) ? pieces.join(" ") : string(pieces, "pieces"));

/** @param {Rules} [rules] */
export const rulesText = (rules = "standard") => (typeof rules === "object" ? json(rules) : string(rules, "rules"));

/** @param {Action} action */
export const actionText = (action) => (typeof action === "number" ? String(action) : string(action, "action"));

/** @param {Action[]} [among] */
export const maskText = (among) => among && json(among.map(actionText));

/** @param {{ size?: Size, pieces?: Pieces, rules?: Rules }} variant */
export function described({ size, pieces, rules }) {
  return parsed(() => native.banqi_variant(sizeText(size), piecesText(pieces), rulesText(rules)));
}

/** A board, the pieces that fill it, and the rules. Each is the standard one by default. */
export class Variant {
  /** @param {Size} [size] @param {Pieces} [pieces] @param {Rules} [rules] */
  constructor(size, pieces, rules) {
    const own = described({ size, pieces, rules });
    /** The files and the ranks. @readonly @type {readonly number[]} */
    this.size = Object.freeze(own.size);
    /** Each colour's counts, in the order `KGMRNCP`. @readonly @type {readonly number[]} */
    this.pieces = Object.freeze(own.pieces);
    /** @readonly @type {Rules} */
    this.rules = Object.freeze(own.rules);
    Object.freeze(this);
  }
}
