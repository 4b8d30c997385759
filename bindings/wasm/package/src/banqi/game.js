import { isPlain, json, number, options } from "../arguments.js";
import { BaseGame, anySeed, isRecord, nativeOf } from "../game.js";
import { guarded, native, parsed } from "../native.js";
import { SEARCH_OPTIONS, searching } from "../search.js";
import { Position, bestOf, leafOf, written } from "./position.js";
import { Variant, actionText, piecesText, rulesText } from "./variant.js";

/** @import { SearchOptions } from "./position.js" */
/** @import { Action, Rules } from "./variant.js" */

/**
 * @typedef {"ongoing" | "draw" | "red" | "black"} Outcome The last two name the winner.
 * @typedef {{ legal: boolean, number: number | null, reason: string | null, bfen: string, outcome: Outcome,
 *   ending: string | null }} Ruling `number` is the illegal action's place, from 1, and `bfen` the position before it.
 */

/** @param {Action | Action[]} actions */
const actionsText = (actions) => [actions].flat().map(actionText).join(" ");

const RULE_KEYS = ["draw_plies", "max_plies", "flip_resets_clock", "elimination", "clock_first", "repetition"];

/** @param {any} given Rules, or the options. @returns {{ rules?: Rules, seed?: number }} */
function settingsOf(given) {
  const areOptions = given === undefined || (isPlain(given) && !RULE_KEYS.some((key) => key in given));
  return areOptions ? options(given, { rules: "string or object", seed: "number" }) : { rules: given };
}

/**
 * A game in progress or over. Unlike a `Position` it sees repetition, and refuses actions after the end.
 * @extends {BaseGame<Outcome>}
 */
export class Game extends BaseGame {
  #start;
  #rules;

  /**
   * @param {Position | Variant | Record<string, unknown>} [start] A position, a variant or a record.
   * @param {Rules | { rules?: Rules, seed?: number }} [settings] By default the variant's rules or the standard ones, and a random seed.
   */
  constructor(start = new Position(), settings = undefined) {
    const { rules = start instanceof Variant ? start.rules : undefined, seed } = settingsOf(settings);
    const from = start instanceof Variant ? Position.start(start) : start;
    super(() => {
      if (from instanceof Position) return native.banqi_game(from.bfen, piecesText(from.pieces), rulesText(rules), seed ?? anySeed());
      if (!isRecord(from)) throw new TypeError("expected a Position, a Variant or a record");
      if (rules !== undefined) throw new TypeError("a record has rules of its own");
      return native.banqi_game_of_record(json(from), seed, anySeed());
    });
    const [bfen, pieces, named] = parsed(() => native.banqi_game_setup(nativeOf(this)));
    this.#start = from instanceof Position ? from : written(bfen, pieces);
    this.#rules = Object.freeze(parsed(() => native.banqi_rules(rulesText(rules ?? named))));
  }

  get position() {
    return written(native.banqi_game_position(nativeOf(this)), this.#start.pieces);
  }

  /** @returns {Rules} */
  get rules() {
    return this.#rules;
  }

  /** The actions played, each flip with what it revealed. @returns {string[]} */
  get history() {
    return parsed(() => native.banqi_game_history(nativeOf(this)));
  }

  /** Plays all the actions, or none. A flip may say what it reveals, as `c3=G`, and otherwise the seed does. @param {Action | Action[]} actions */
  play(actions) {
    guarded(() => nativeOf(this).play(actionsText(actions)));
  }

  /** Plays an action, lets this seed decide what a flip reveals, and gives the record. @param {Action} action @param {number} seed */
  playSeeded(action, seed) {
    return guarded(() => native.banqi_game_play_seeded(nativeOf(this), actionText(action), number(seed, "seed")));
  }

  /** Whether the actions are legal from here, and if not why. It plays nothing. @param {Action | Action[]} actions @returns {Ruling} */
  explain(actions) {
    return parsed(() => native.banqi_game_explain(nativeOf(this), actionsText(actions)));
  }

  /**
   * `Position.best` by the game's rules, where a repetition within four plies counts as a draw.
   * @param {Omit<SearchOptions, "rules"> & { depth?: number }} settings
   */
  best(settings) {
    const given = options(settings, { ...SEARCH_OPTIONS, evaluation: "string" });
    // `evaluate` may use this game, which the search must then not be holding.
    const game = given.evaluate ? new Game(this.record()) : this;
    return bestOf(JSON.parse(searching(given, leafOf(this.#start), (own, lent) => native.banqi_game_best(nativeOf(game), own, lent))));
  }

  /**
   * The action of the player that is meant to win.
   * @param {Pick<SearchOptions, "seconds" | "budget"> & { depth?: number }} settings
   * @returns {string}
   */
  choose(settings) {
    const given = options(settings, { depth: "number", seconds: "number", budget: "object" });
    return searching(given, leafOf(this.#start), (own, lent) => native.banqi_game_choose(nativeOf(this), own, lent));
  }

  /** The keys that name this game in a request. @returns {{ bfen: string, played: string, rules: Rules }} */
  toJSON() {
    return { bfen: this.#start.bfen, played: this.history.join(" "), rules: this.rules };
  }
}
