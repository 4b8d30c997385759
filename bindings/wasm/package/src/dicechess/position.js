import { number, options, string } from "../arguments.js";
import { within } from "../budget.js";
import { fraction, serialisable } from "../fraction.js";
import { anySeed } from "../game.js";
import { OracleError, camelCased, guarded, native, parsed } from "../native.js";
import { SEARCH_OPTIONS, searching } from "../search.js";
import { answer } from "./protocol.js";

/** @import { Budget } from "../budget.js" */
/** @import { Fraction } from "../fraction.js" */

/**
 * @typedef {"white" | "black"} Color
 * @typedef {{ path: string, position: Position, kingCapture: boolean }} Turn
 * @typedef {{ rolls: number, dice: string[] }} Threat The rolls, of 216, that capture a king, and the sorted rolls that they are.
 * @typedef {{ dfen: string, side: Color, dice: string, targets: string[], eligiblePawns: string[], total: number,
 *   units: number, kingCaptureRolls: Record<Color, Threat>,
 *   turns: { path: string, dfen: string, kingCapture: boolean }[] }} Overview
 * @typedef {{ legal: boolean, verdict: "legal" | "unfinished" | "illegal", path: string, reason: string | null,
 *   dfen: string | null, kingCapture: boolean, nextMoves: string[], eligiblePawns: string[] }} Ruling
 * @typedef {{ depth?: number, candidates?: number, budget?: Budget, seconds?: number, seed?: number,
 *   prices?: Partial<Record<"P" | "N" | "B" | "R" | "Q" | "K", number>>,
 *   evaluate?: (position: Position, color: Color) => number }} SearchOptions
 * @typedef {{ outcome: "pass" | "king_capture" | "best" | "fallback", paths: string[], chosen: string,
 *   numerator: bigint | null, denominator: bigint | null, cancelled: boolean, candidatesValued: number, used: number }} SearchResult
 */

const BUDGET = { budget: "object" };

/** @param {import("../suite.js").Request} request */
function answerOrThrow(request) {
  const answered = answer(request);
  if (answered.error) throw new OracleError(answered.error, answered.message);
  return answered;
}

/** The position of a DFEN that the engine wrote, which need not be read again. @param {string} dfen @returns {Position} */
export function written(dfen) {
  const position = Object.create(Position.prototype);
  position.dfen = dfen;
  return Object.freeze(position);
}

/** @param {typeof native.turns} list @param {string} dfen @param {{ limit?: number, budget?: Budget }} [settings] */
function listed(list, dfen, settings) {
  const { limit = Number.MAX_SAFE_INTEGER, budget } = options(settings, { limit: "number", ...BUDGET });
  return JSON.parse(within(budget, (lent) => list(dfen, limit, lent)));
}

/** @param {typeof native.search} search @param {string} dfen @param {SearchOptions | undefined} given @param {number} [depth] */
function searched(search, dfen, given, depth) {
  const settings = { depth, ...options(given, { ...SEARCH_OPTIONS, candidates: "number", seed: "number" }) };
  const found = camelCased(searching(settings, (leaf, color) => [written(leaf), color], (own, lent) => search(dfen, own, lent)));
  const [numerator, denominator] = [found.numerator, found.denominator].map((text) => (text === null ? null : BigInt(text)));
  return serialisable({ ...found, numerator, denominator });
}

/** @param {string | string[] | Turn} moves */
export const movesText = (moves) => String(/** @type {Turn} */ (moves)?.path ?? moves);

/** @param {Position} position */
const fields = (position) => parsed(() => native.fields(position.dfen));

/** Three fair dice, such as `PNK`. A seed gives the same roll in every language; without one the roll is random. @param {number} [seed] */
export function rollDice(seed = anySeed()) {
  return guarded(() => native.roll_dice(number(seed, "seed")));
}

/** An immutable position with its dice. */
export class Position {
  /** @param {string} [dfen] A strict DFEN; by default the start position. */
  constructor(dfen) {
    /** The DFEN in its written form. @readonly @type {string} */
    this.dfen = dfen === undefined ? native.read("start") : answerOrThrow({ op: "parse", dfen }).dfen;
    Object.freeze(this);
  }

  /** Reads a position as people write it. @param {string} text */
  static read(text) {
    return written(guarded(() => native.read(string(text, "text"))));
  }

  toString() {
    return this.dfen;
  }

  /** @returns {Color} */
  get side() {
    return fields(this).side;
  }

  /** The letters of the dice, sorted; empty before a roll. @returns {string} */
  get dice() {
    return fields(this).dice;
  }

  /** The en passant targets. @returns {string[]} */
  get targets() {
    return fields(this).targets;
  }

  /** The pawns that may capture en passant. @returns {string[]} */
  get eligiblePawns() {
    return fields(this).eligiblePawns;
  }

  /** Whether a side has no king. @returns {boolean} */
  get isOver() {
    return fields(this).isOver;
  }

  /** The only side with a king. @returns {Color | null} */
  get winner() {
    return fields(this).winner;
  }

  /** The letter of the piece on a square, in upper case for White. @param {string} square @returns {string | null} */
  at(square) {
    return guarded(() => native.at(this.dfen, string(square, "square"))) ?? null;
  }

  /** @param {Color} color @returns {{ material: number, passedPawns: string[], passedMaxRank: number, hanging: string[] }} */
  features(color) {
    return camelCased(guarded(() => native.features(this.dfen, string(color, "color"))));
  }

  /** The board as lines of text. */
  draw() {
    return guarded(() => native.draw(this.dfen));
  }

  /** @param {string | number[]} dice Letters or digits, in any order. */
  withDice(dice) {
    return written(guarded(() => native.with_dice(this.dfen, String(dice))));
  }

  /** What the `show` command says. @param {{ turns?: number }} [settings] @returns {Overview} */
  show(settings) {
    const { turns = 10 } = options(settings, { turns: "number" });
    return camelCased(guarded(() => native.show(this.dfen, turns)));
  }

  /** @param {{ budget?: Budget }} [settings] @returns {number} */
  countTurns(settings) {
    return JSON.parse(within(options(settings, BUDGET).budget, (lent) => native.count_turns(this.dfen, lent)));
  }

  /** The legal turns in canonical order; none for a pass. @param {{ limit?: number, budget?: Budget }} [settings] @returns {Turn[]} */
  turns(settings) {
    /** @type {[string, string, boolean][]} */
    const turns = listed(native.turns, this.dfen, settings);
    return turns.map(([path, dfen, kingCapture]) => ({ path, position: written(dfen), kingCapture }));
  }

  /** The paths of `turns` alone, which is faster. @param {{ limit?: number, budget?: Budget }} [settings] @returns {string[]} */
  paths(settings) {
    return listed(native.paths, this.dfen, settings);
  }

  /** Whether the moves are a legal turn, and if not why. @param {string | string[] | Turn} moves @returns {Ruling} */
  explain(moves) {
    return camelCased(guarded(() => native.explain(this.dfen, movesText(moves))));
  }

  /** @param {string | string[]} [played] */
  nextMoves(played = "") {
    const { verdict, reason, nextMoves } = this.explain(played);
    if (verdict === "illegal") throw new OracleError("illegal_turn", String(reason));
    return nextMoves;
  }

  /** @param {string | string[] | Turn} moves Empty for a pass. @returns {Turn} */
  play(moves) {
    const { legal, reason, path, dfen, kingCapture } = this.explain(moves);
    if (!legal) throw new OracleError("illegal_turn", String(reason));
    return { path, position: written(String(dfen)), kingCapture };
  }

  /** @param {{ budget?: Budget }} [settings] @returns {string | null} */
  kingCapturePath(settings) {
    return JSON.parse(within(options(settings, BUDGET).budget, (lent) => native.king_capture_path(this.dfen, lent)));
  }

  /** Out of 216. @param {Color} defender @param {{ budget?: Budget }} [settings] @returns {number} */
  kingCaptureRolls(defender, settings) {
    const { budget } = options(settings, BUDGET);
    if (budget === undefined) return answerOrThrow({ op: "king_capture_rolls", dfen: this.dfen, defender }).rolls;
    return JSON.parse(within(budget, (lent) => native.king_capture_rolls(this.dfen, string(defender, "defender"), lent)));
  }

  /** @returns {{ dice: string, weight: number }[]} */
  rollClasses() {
    return answerOrThrow({ op: "roll_classes", dfen: this.dfen }).classes;
  }

  /** @param {Color} perspective @param {1 | 2} [depth] @returns {Fraction} */
  chance(perspective, depth = 1) {
    const { numerator, denominator } = answerOrThrow({ op: "chance", dfen: this.dfen, perspective, depth });
    return fraction(numerator, denominator);
  }

  /** The best turns at one depth, by default 2. @param {SearchOptions} [settings] @returns {SearchResult} */
  search(settings) {
    return searched(native.search, this.dfen, settings, 2);
  }

  /**
   * The best turns of the deepest search that `seconds`, `budget` and `depth` allow. One of them is needed.
   * @param {SearchOptions} settings @returns {SearchResult & { depth: number, candidates: number }}
   */
  best(settings) {
    return searched(native.best, this.dfen, settings);
  }

  /**
   * `search`, with the exact value of every candidate by its path, the best first. A pass and a king capture have none.
   * @param {SearchOptions} [settings] @returns {SearchResult & { values: Record<string, Fraction> }}
   */
  rank(settings) {
    const { ranked, ...found } = searched(native.rank, this.dfen, settings, 2);
    const values = ranked.map((/** @type {string[]} */ [path, numerator]) => [path, fraction(numerator, found.denominator)]);
    return serialisable({ ...found, values: Object.fromEntries(values) });
  }
}
