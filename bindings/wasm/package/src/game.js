// What a game of either kind can do.

import { isPlain } from "./arguments.js";
import { guarded, parsed } from "./native.js";

/** @typedef {import("../pkg/dicechess_wasm.js").Game} NativeGame */

/** @type {WeakMap<object, NativeGame>} */
const natives = new WeakMap();

/** @param {BaseGame<any>} game */
export const nativeOf = (game) => /** @type {NativeGame} */ (natives.get(game));

export const anySeed = () => Math.floor(Math.random() * 2 ** 53);

/** @param {unknown} start @returns {start is Record<string, unknown>} */
export const isRecord = (start) => isPlain(start);

/** @template {string} Outcome */
export class BaseGame {
  /** @param {() => unknown} make Gives the native game. */
  constructor(make) {
    natives.set(this, /** @type {NativeGame} */ (guarded(make)));
  }

  /** It decides the dice or the flips, and `randomTurn`. @returns {number} */
  get seed() {
    return nativeOf(this).seed();
  }

  /** Who is to move: 0 for the player who moves first from the usual start, or 1. @returns {number} */
  get player() {
    return nativeOf(this).player();
  }

  /** `ongoing`, `draw`, or the winner's colour. */
  get outcome() {
    return /** @type {Outcome} */ (nativeOf(this).outcome());
  }

  /** Why the game has ended, in a sentence. @returns {string | null} */
  get ending() {
    return nativeOf(this).ending() ?? null;
  }

  get isOver() {
    return this.outcome !== "ongoing";
  }

  /** The letter on each square that is not empty, in the middle of a turn too. @returns {Record<string, string>} */
  board() {
    return Object.fromEntries(parsed(() => nativeOf(this).board()));
  }

  /** The legal actions; none once the game has ended. Those of Dice Chess are micro-moves, or `pass`. @returns {string[]} */
  actions() {
    return parsed(() => nativeOf(this).actions());
  }

  /** A legal turn to `play`, or the rest of one, with the same chance for each. @returns {string} */
  randomTurn() {
    return guarded(() => nativeOf(this).random_turn());
  }

  /** Takes back the last action of Banqi, or the last `play` of Dice Chess. */
  undo() {
    guarded(() => nativeOf(this).undo());
  }

  /** The game as plain data, which the constructor takes back. `replay` reads its JSON. @returns {Record<string, any>} */
  record() {
    return JSON.parse(nativeOf(this).record());
  }
}
