import { number } from "../arguments.js";
import { guarded, native, parsed } from "../native.js";
import { Position, written } from "./position.js";
import { Variant, actionText, rulesText } from "./variant.js";

/** @import { Action, Rules } from "./variant.js" */

/**
 * @typedef {"ongoing" | "draw" | "red" | "black"} Outcome The last two name the winner.
 * @typedef {{ legal: boolean, number: number | null, reason: string | null, bfen: string, outcome: Outcome,
 *   ending: string | null }} Ruling `number` is the illegal action's place, from 1, and `bfen` the position before it.
 */

/** @param {Action | Action[]} actions */
const actionsText = (actions) => [actions].flat().map(actionText).join(" ");

/** A game in progress or over. Unlike a `Position` it sees repetition, and refuses actions after the end. */
export class Game {
  #game;
  #start;
  #rules;

  /** @param {Position | Variant} [start] @param {Rules} [rules] By default the variant's, or the standard ones. */
  constructor(start = new Position(), rules = start instanceof Variant ? start.rules : "standard") {
    const position = start instanceof Variant ? Position.start(start) : start;
    if (!(position instanceof Position)) throw new TypeError("expected a Position or a Variant");
    this.#start = position;
    this.#rules = Object.freeze(parsed(() => native.banqi_rules(rulesText(rules))));
    this.#game = guarded(() => new native.BanqiGame(position.bfen, rulesText(rules)));
  }

  get position() {
    return written(this.#game.position(), this.#start.pieces);
  }

  /** @returns {Rules} */
  get rules() {
    return this.#rules;
  }

  /** The actions played, each flip with what it revealed. @returns {string[]} */
  get history() {
    return parsed(() => this.#game.history());
  }

  get outcome() {
    return /** @type {Outcome} */ (this.#game.outcome());
  }

  /** Why the game has ended, in a sentence. @returns {string | null} */
  get ending() {
    return this.#game.ending() ?? null;
  }

  get isOver() {
    return this.outcome !== "ongoing";
  }

  /** The legal actions, ascending; none once the game has ended. @returns {string[]} */
  actions() {
    return parsed(() => this.#game.actions());
  }

  /** Plays all the actions, or none. @param {Action | Action[]} actions A flip says what it reveals, as `c3=G`. */
  play(actions) {
    guarded(() => this.#game.play(actionsText(actions)));
  }

  /** Plays an action, lets the seed decide what a flip reveals, and gives the record. @param {Action} action @param {number} seed */
  playSeeded(action, seed) {
    return guarded(() => this.#game.play_seeded(actionText(action), number(seed, "seed")));
  }

  /** Whether the actions are legal from here, and if not why. It plays nothing. @param {Action | Action[]} actions @returns {Ruling} */
  explain(actions) {
    return parsed(() => this.#game.explain(actionsText(actions)));
  }

  /** The keys that name this game in a request. @returns {{ bfen: string, played: string, rules: Rules }} */
  toJSON() {
    return { bfen: this.#start.bfen, played: this.history.join(" "), rules: this.rules };
  }
}
