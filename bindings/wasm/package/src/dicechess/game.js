import { json, options } from "../arguments.js";
import { fraction } from "../fraction.js";
import { BaseGame, anySeed, isRecord, nativeOf } from "../game.js";
import { camelCased, guarded, native, parsed } from "../native.js";
import { SEARCH_OPTIONS } from "../search.js";
import { Position, movesText, written } from "./position.js";

/** @import { Fraction } from "../fraction.js" */
/** @import { Ruling, SearchOptions, Turn } from "./position.js" */

/** @typedef {"ongoing" | "draw" | "white" | "black"} Outcome The last two name the winner. */

/** @param {Game} game */
const fields = (game) => parsed(() => native.game_fields(nativeOf(game)));

/**
 * A game in progress or over. It rolls the dice for each turn, and can stand in the middle of one.
 * @extends {BaseGame<Outcome>}
 */
export class Game extends BaseGame {
  /**
   * @param {Position | Record<string, unknown>} [start] A position or a record.
   * @param {{ drawClock?: number, seed?: number }} [settings] By default 100, where 0 is none; and a random seed.
   */
  constructor(start = new Position(), settings = undefined) {
    const { drawClock, seed } = options(settings, { drawClock: "number", seed: "number" });
    super(() => {
      if (start instanceof Position) return native.game(start.dfen, drawClock, seed ?? anySeed());
      if (!isRecord(start)) throw new TypeError("expected a Position or a record");
      if (drawClock !== undefined) throw new TypeError("a record has a draw clock of its own");
      return native.game_of_record(json(start), seed, anySeed());
    });
  }

  /** The position at which the turn under way began, with all its dice. `board` shows the moves since. */
  get position() {
    return written(fields(this).dfen);
  }

  /** The dice that are left of this turn. @returns {string} */
  get dice() {
    return fields(this).dice;
  }

  /** The micro-moves of this turn so far. @returns {string} */
  get played() {
    return fields(this).played;
  }

  /** The half-move clock that draws; 0 for none. @returns {number} */
  get drawClock() {
    return fields(this).drawClock;
  }

  /** The finished turns, each as its dice and its moves. @returns {[string, string][]} */
  get history() {
    return parsed(() => native.game_history(nativeOf(this)));
  }

  /** Replaces the dice of a turn that has not begun, as when a referee rolls them. @param {string | number[]} dice */
  setDice(dice) {
    guarded(() => native.game_set_dice(nativeOf(this), String(dice)));
  }

  /** Plays micro-moves of one turn, all or none. Once it is whole, the next dice are rolled. @param {string | string[] | Turn} moves */
  play(moves) {
    guarded(() => nativeOf(this).play(movesText(moves)));
  }

  /** Whether these moves would make the turn a whole and legal one. @param {string | string[] | Turn} moves @returns {Ruling} */
  explain(moves) {
    return camelCased(guarded(() => native.game_explain(nativeOf(this), movesText(moves))));
  }

  /**
   * A best turn, as `Position.best` finds it. A pass and a king capture have no value.
   * @param {Omit<SearchOptions, "seed">} settings @returns {{ action: string, value: Fraction | null, depth: number }}
   */
  best(settings) {
    const given = options(settings, { ...SEARCH_OPTIONS, candidates: "number" });
    const seed = guarded(() => native.game_search_seed(nativeOf(this)));
    const { chosen, numerator, denominator, depth } = this.position.best({ ...given, seed });
    return { action: chosen || "pass", value: numerator === null ? null : fraction(String(numerator), String(denominator)), depth };
  }

  toJSON() {
    return this.record();
  }
}
