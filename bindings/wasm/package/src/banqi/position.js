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

const STANDARD_SET = Object.freeze([1, 2, 2, 2, 2, 2, 5]);

/** The set of each position that has another. It is kept apart, so that positions are equal by their BFENs. @type {WeakMap<Position, readonly number[]>} */
const sets = new WeakMap();

/**
 * The position of a BFEN that the engine wrote, which need not be read again.
 * @param {string} bfen @param {readonly number[]} pieces @returns {Position}
 */
export function written(bfen, pieces) {
  const position = Object.create(Position.prototype);
  position.bfen = bfen;
  if (pieces !== STANDARD_SET) sets.set(position, Object.freeze(pieces));
  return Object.freeze(position);
}

/** @param {Position} position */
const fields = (position) => parsed(() => native.banqi_fields(position.bfen));

/** @param {string} text */
function value(text) {
  const [numerator, denominator] = text.split("/");
  return fraction(numerator, denominator);
}

/** @param {[string, string, number]} found */
export const bestOf = ([action, score, depth]) => ({ action, value: value(score), depth });

/** @param {Position} root */
export const leafOf = (root) => (/** @type {string} */ bfen) => [written(bfen, root.pieces)];

/** @param {typeof native.banqi_best} search @param {Position} root @param {SearchOptions & { among?: Action[] }} settings */
function searchedAmong(search, root, settings) {
  const [rules, among] = [rulesText(settings.rules), maskText(settings.among)];
  return JSON.parse(searching(settings, leafOf(root), (own, lent) => search(root.bfen, rules, among, own, lent)));
}

/** @template {{ depth?: number }} T @param {T} settings @returns {T} */
function needingDepth(settings) {
  if (settings.depth === undefined) throw new TypeError("the option depth is needed");
  return settings;
}

/** An immutable position. It has no history, and so knows nothing of repetition: see `Game`. */
export class Position {
  /** @param {string} [bfen] A strict BFEN; by default the standard start. @param {Pieces} [pieces] The set that it came from. */
  constructor(bfen, pieces) {
    /** The BFEN in its written form. @readonly @type {string} */
    this.bfen = guarded(() => (bfen === undefined ? native.banqi_read("start") : native.banqi_parse(string(bfen, "bfen"))));
    if (pieces !== undefined) sets.set(this, Object.freeze(parsed(() => native.banqi_pieces(piecesText(pieces)))));
    Object.freeze(this);
  }

  /** Reads a position as people write it. @param {string} text */
  static read(text) {
    return written(guarded(() => native.banqi_read(string(text, "text"))), STANDARD_SET);
  }

  /** Every piece face down. @param {Variant} [variant] */
  static start(variant = new Variant()) {
    if (!(variant instanceof Variant)) throw new TypeError("expected a Variant");
    return written(described(variant).start, variant.pieces);
  }

  /** The start with some tiles turned, as the seed decides. @param {number} seed @param {number} revealed @param {Variant} [variant] */
  static testPosition(seed, revealed, variant) {
    const { bfen, pieces } = Position.start(variant);
    return written(guarded(() => native.banqi_test_position(bfen, number(seed, "seed"), number(revealed, "revealed"))), pieces);
  }

  /** @param {ArrayLike<number>} state The 66 integers. @param {Size} [size] */
  static fromState(state, size) {
    const integers = Int32Array.from(state);
    if (!integers.every((integer, index) => integer === state[index])) throw new TypeError("expected an array of integers");
    const [bfen, pieces] = parsed(() => native.banqi_from_state(integers, sizeText(size)));
    return written(bfen, pieces);
  }

  toString() {
    return this.bfen;
  }

  /** The state array. @param {Pieces} [pieces] The set, which decides what counts as captured. @returns {number[]} */
  state(pieces = this.pieces) {
    return Array.from(guarded(() => native.banqi_state(this.bfen, piecesText(pieces))));
  }

  /** The set that it came from: each colour's counts, in the order `KGMRNCP`. @returns {readonly number[]} */
  get pieces() {
    return sets.get(this) ?? STANDARD_SET;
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
    return guarded(() => native.banqi_at(this.bfen, string(square, "square"))) ?? null;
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
    return guarded(() => native.banqi_action_number(string(action, "action"), sizeText(this.size)));
  }

  /** The action of this number, legal or not. @param {number} place */
  actionName(place) {
    return guarded(() => native.banqi_action_from_number(number(place, "number"), sizeText(this.size)));
  }

  /** @param {Action} action A flip says what it reveals, as `c3=G`. @param {{ rules?: Rules }} [settings] */
  play(action, settings) {
    const rules = rulesText(options(settings, RULES).rules);
    return written(guarded(() => native.banqi_play(this.bfen, actionText(action), rules)), this.pieces);
  }

  /**
   * Plays an action, and lets the seed decide what a flip reveals.
   * @param {Action} action @param {number} seed @param {{ rules?: Rules }} [settings]
   * @returns {{ position: Position, recorded: string }}
   */
  playSeeded(action, seed, settings) {
    const rules = rulesText(options(settings, RULES).rules);
    const [bfen, recorded] = parsed(() => native.banqi_play_seeded(this.bfen, actionText(action), number(seed, "seed"), rules));
    return { position: written(bfen, this.pieces), recorded };
  }

  /** For the side to move. @param {Evaluation} [evaluation] @returns {Fraction} */
  evaluate(evaluation = "dynamic") {
    return value(guarded(() => native.banqi_evaluate(this.bfen, string(evaluation, "evaluation"))));
  }

  /** @param {number} depth @param {{ budget?: Budget }} [settings] @returns {number} */
  perft(depth, settings) {
    const plies = number(depth, "depth");
    return within(options(settings, { budget: "object" }).budget, (lent) => native.banqi_perft(this.bfen, plies, lent));
  }

  /** The exact value for the side to move. @param {SearchOptions & { depth: number }} settings @returns {Fraction} */
  value(settings) {
    const given = needingDepth(options(settings, VALUING));
    const rules = rulesText(given.rules);
    return value(searching(given, leafOf(this), (own, lent) => native.banqi_value(this.bfen, rules, own, lent)));
  }

  /**
   * The exact score of each action, ascending by action.
   * @param {SearchOptions & { depth: number, among?: Action[] }} settings @returns {Record<string, Fraction>}
   */
  scores(settings) {
    /** @type {string[][]} */
    const scores = searchedAmong(native.banqi_scores, this, needingDepth(options(settings, CHOOSING)));
    return Object.fromEntries(scores.map(([action, score]) => [action, value(score)]));
  }

  /**
   * A best action of the deepest search that `seconds`, `budget` and `depth` allow. One of them is needed.
   * @param {SearchOptions & { depth?: number, among?: Action[] }} settings
   * @returns {{ action: string, value: Fraction, depth: number }}
   */
  best(settings) {
    return bestOf(searchedAmong(native.banqi_best, this, options(settings, CHOOSING)));
  }
}
