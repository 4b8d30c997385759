import { number, options, string } from "../arguments.js";
import { within } from "../budget.js";
import { fraction } from "../fraction.js";
import { guarded, native, parsed } from "../native.js";
import { SEARCH_OPTIONS, searching } from "../search.js";
import { Variant, actionText, described, maskText, piecesText, rulesText, sizeText } from "./variant.js";

/** @import { Budget } from "../budget.js" */
/** @import { Fraction } from "../fraction.js" */
/** @import { Action, Pieces, Rules, Size } from "./variant.js" */

/**
 * @typedef {"red" | "black"} Color
 * @typedef {"static" | "dynamic"} Evaluation
 * @typedef {{ rules?: Rules, seconds?: number, budget?: Budget, evaluation?: Evaluation,
 *   prices?: Partial<Record<"K" | "G" | "M" | "R" | "N" | "C" | "P", number>>,
 *   evaluate?: (position: Position) => number }} SearchOptions
 */

const RULES = { rules: "string or object" };
const VALUING = { ...SEARCH_OPTIONS, ...RULES, evaluation: "string" };
const CHOOSING = { ...VALUING, among: "array" };

/** The position of a BFEN that the engine wrote, which need not be read again. @param {string} bfen @returns {Position} */
export function written(bfen) {
  const position = Object.create(Position.prototype);
  position.bfen = bfen;
  return Object.freeze(position);
}

/** @param {Position} position */
const fields = (position) => parsed(() => native.banqi_fields(position.bfen));

/** @param {string} text */
function value(text) {
  const [numerator, denominator] = text.split("/");
  return fraction(numerator, denominator);
}

/** @param {string} bfen */
const leaf = (bfen) => [written(bfen)];

/** @param {typeof native.banqi_best} search @param {string} bfen @param {SearchOptions & { among?: Action[] }} settings */
function searchedAmong(search, bfen, settings) {
  const [rules, among] = [rulesText(settings.rules), maskText(settings.among)];
  return JSON.parse(searching(settings, leaf, (own, lent) => search(bfen, rules, among, own, lent)));
}

/** @template {{ depth?: number }} T @param {T} settings @returns {T} */
function needingDepth(settings) {
  if (settings.depth === undefined) throw new TypeError("the option depth is needed");
  return settings;
}

/** An immutable position. It has no history, and so knows nothing of repetition: see `Game`. */
export class Position {
  /** @param {string} [bfen] A strict BFEN; by default the standard start. */
  constructor(bfen) {
    /** The BFEN in its written form. @readonly @type {string} */
    this.bfen = guarded(() => (bfen === undefined ? native.banqi_read("start") : native.banqi_parse(string(bfen))));
    Object.freeze(this);
  }

  /** Reads a position as people write it. @param {string} text */
  static read(text) {
    return written(guarded(() => native.banqi_read(string(text))));
  }

  /** Every piece face down. @param {Variant} [variant] */
  static start(variant = new Variant()) {
    if (!(variant instanceof Variant)) throw new TypeError("expected a Variant");
    return written(described(variant).start);
  }

  /** The start with some tiles turned, as the seed decides. @param {number} seed @param {number} revealed @param {Variant} [variant] */
  static testPosition(seed, revealed, variant) {
    const { bfen } = Position.start(variant);
    return written(guarded(() => native.banqi_test_position(bfen, number(seed), number(revealed))));
  }

  /** @param {ArrayLike<number>} state The 66 integers. @param {Size} [size] */
  static fromState(state, size) {
    const integers = Int32Array.from(state);
    if (!integers.every((integer, index) => integer === state[index])) throw new TypeError("expected an array of integers");
    return written(guarded(() => native.banqi_from_state(integers, sizeText(size))));
  }

  toString() {
    return this.bfen;
  }

  /** The state array. @param {Pieces} [pieces] The set, which decides what counts as captured. @returns {number[]} */
  state(pieces) {
    return Array.from(guarded(() => native.banqi_state(this.bfen, piecesText(pieces))));
  }

  /** The files and the ranks. @returns {[number, number]} */
  get size() {
    return fields(this).size;
  }

  /** Null until the first flip. @returns {Color | null} */
  get side() {
    return fields(this).side;
  }

  /** @returns {number} */
  get clock() {
    return fields(this).clock;
  }

  /** @returns {number} */
  get ply() {
    return fields(this).ply;
  }

  /** A letter for each piece that is face down. */
  get pool() {
    return this.outcomes().reduce((letters, { piece, count }) => letters + piece.repeat(count), "");
  }

  /** What a flip can reveal: each letter, with how many the pool has. @returns {{ piece: string, count: number }[]} */
  outcomes() {
    return fields(this).outcomes.map((/** @type {[string, number]} */ [piece, count]) => ({ piece, count }));
  }

  /** A piece's letter, in upper case for red, or `X` for a tile. @param {string} square @returns {string | null} */
  at(square) {
    return guarded(() => native.banqi_at(this.bfen, string(square))) ?? null;
  }

  /** The board as lines of text. */
  draw() {
    return guarded(() => native.banqi_draw(this.bfen));
  }

  /** The legal actions, ascending, whether or not a game would have ended. @returns {string[]} */
  actions() {
    return parsed(() => native.banqi_actions(this.bfen));
  }

  /** An action's place in a row of priors, on this board. @param {string} action */
  actionNumber(action) {
    return guarded(() => native.banqi_action_number(string(action), sizeText(this.size)));
  }

  /** The action of this number, legal or not. @param {number} place */
  actionName(place) {
    return guarded(() => native.banqi_action_from_number(number(place), sizeText(this.size)));
  }

  /** @param {Action} action A flip says what it reveals, as `c3=G`. @param {{ rules?: Rules }} [settings] */
  play(action, settings) {
    const rules = rulesText(options(settings, RULES).rules);
    return written(guarded(() => native.banqi_play(this.bfen, actionText(action), rules)));
  }

  /**
   * Plays an action, and lets the seed decide what a flip reveals.
   * @param {Action} action @param {number} seed @param {{ rules?: Rules }} [settings]
   * @returns {{ position: Position, recorded: string }}
   */
  playSeeded(action, seed, settings) {
    const rules = rulesText(options(settings, RULES).rules);
    const [bfen, recorded] = parsed(() => native.banqi_play_seeded(this.bfen, actionText(action), number(seed), rules));
    return { position: written(bfen), recorded };
  }

  /** For the side to move. @param {Evaluation} [evaluation] @returns {Fraction} */
  evaluate(evaluation = "dynamic") {
    return value(guarded(() => native.banqi_evaluate(this.bfen, string(evaluation))));
  }

  /** @param {number} depth @param {{ budget?: Budget }} [settings] @returns {number} */
  perft(depth, settings) {
    const plies = number(depth);
    return within(options(settings, { budget: "object" }).budget, (lent) => native.banqi_perft(this.bfen, plies, lent));
  }

  /** The exact value for the side to move. @param {SearchOptions & { depth: number }} settings @returns {Fraction} */
  value(settings) {
    const given = needingDepth(options(settings, VALUING));
    const rules = rulesText(given.rules);
    return value(searching(given, leaf, (own, lent) => native.banqi_value(this.bfen, rules, own, lent)));
  }

  /**
   * The exact score of each action, ascending by action.
   * @param {SearchOptions & { depth: number, among?: Action[] }} settings @returns {Record<string, Fraction>}
   */
  scores(settings) {
    /** @type {string[][]} */
    const scores = searchedAmong(native.banqi_scores, this.bfen, needingDepth(options(settings, CHOOSING)));
    return Object.fromEntries(scores.map(([action, score]) => [action, value(score)]));
  }

  /**
   * A best action of the deepest search that `seconds`, `budget` and `depth` allow. One of them is needed.
   * @param {SearchOptions & { depth?: number, among?: Action[] }} settings
   * @returns {{ action: string, value: Fraction, depth: number }}
   */
  best(settings) {
    const [action, score, depth] = searchedAmong(native.banqi_best, this.bfen, options(settings, CHOOSING));
    return { action, value: value(score), depth };
  }
}
