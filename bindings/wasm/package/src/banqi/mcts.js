import { number, options } from "../arguments.js";
import { within } from "../budget.js";
import { nativeOf } from "../game.js";
import { guarded, native, parsed } from "../native.js";
import { Game } from "./game.js";
import { Position } from "./position.js";
import { maskText, piecesText, rulesText } from "./variant.js";

/** @import { Budget } from "../budget.js" */
/** @import { Action, Pieces, Rules } from "./variant.js" */

/**
 * @typedef {{ rules?: Rules, pieces?: Pieces, among?: Action[], simulations?: number, memoryMib?: number, exploration?: number,
 *   noiseWeight?: number, noiseAlpha?: number, rootFlips?: "sample" | "enumerate", seed?: number }} MctsOptions
 * @typedef {{ best: string, value: number, simulations: number,
 *   candidates: { action: string, prior: number, visits: number, value: number | null }[] }} MctsReport
 */

const OPTIONS = {
  rules: "string or object",
  pieces: "string or array",
  among: "array",
  simulations: "number",
  memoryMib: "number",
  exploration: "number",
  noiseWeight: "number",
  noiseAlpha: "number",
  rootFlips: "string",
  seed: "number",
};

/** A Monte Carlo tree search of one position. Either `run` it, or `answer` its `leaves` until there are none. */
export class Mcts {
  /** @type {import("../../pkg/dicechess_wasm.js").BanqiMcts | undefined} */
  #own;

  /** @param {Position | Game} root Of a game it has the rules, and sees repetition. @param {MctsOptions} [settings] */
  constructor(root, settings) {
    const position = root instanceof Game ? root.position : root;
    if (!(position instanceof Position)) throw new TypeError("expected a Position or a Game");
    const given = options(settings, OPTIONS);
    if (root instanceof Game && (given.rules || given.among)) throw new TypeError("the options rules and among are for a Position");
    const [rules, pieces, among] = [rulesText(given.rules), piecesText(given.pieces ?? position.pieces), maskText(given.among)];
    this.#own = guarded(() =>
      root instanceof Game ? native.BanqiMcts.of_game(nativeOf(root), pieces, given) : new native.BanqiMcts(position.bfen, rules, pieces, among, given),
    );
  }

  get #session() {
    if (!this.#own) throw new TypeError("the search has been freed");
    return this.#own;
  }

  /** Searches with the built-in evaluation. @param {{ seconds?: number, budget?: Budget }} [limits] */
  run(limits) {
    const { seconds, budget } = options(limits, { seconds: "number", budget: "object" });
    within(budget, (lent) => this.#session.run(seconds, lent));
    return this.report();
  }

  /**
   * The next positions to evaluate, 66 integers for each; none at the end.
   * @param {number} batchSize @param {{ budget?: Budget }} [limits] @returns {Int32Array}
   */
  leaves(batchSize, limits) {
    return within(options(limits, { budget: "object" }).budget, (lent) => this.#session.leaves(number(batchSize, "batchSize"), lent));
  }

  /**
   * @param {ArrayLike<number>} priors For each leaf, a weight for each action number.
   * @param {ArrayLike<number>} values For each leaf, from -1 to 1 for its side to move.
   */
  answer(priors, values) {
    guarded(() => this.#session.answer(Float32Array.from(priors), Float32Array.from(values)));
  }

  /** @returns {MctsReport} */
  report() {
    return parsed(() => this.#session.report());
  }

  /** A probability for each action number, by its visits to the power of 1 / `temperature`. @returns {number[]} */
  policy(temperature = 1) {
    return Array.from(guarded(() => this.#session.policy(number(temperature, "temperature"))));
  }

  /** Releases the tree now. The garbage collector would too, but never during a loop that does not yield. */
  free() {
    this.#own?.free();
    this.#own = undefined;
  }
}
