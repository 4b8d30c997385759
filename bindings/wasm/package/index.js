import { load } from "./load.js";
import initialise, * as native from "./pkg/dicechess_wasm.js";

await initialise({ module_or_path: await load(new URL("./pkg/dicechess_wasm_bg.wasm", import.meta.url)) });

/**
 * @typedef {"white" | "black"} Color
 * @typedef {"invalid_dfen" | "illegal_turn" | "game_over" | "invalid_request" | "too_large" | "budget_exhausted"} ErrorCode
 * @typedef {{ op: string } & Record<string, any>} Request A request of the protocol.
 * @typedef {Record<string, any>} Answer An answer of the protocol.
 * @typedef {{ path: string, position: Position, kingCapture: boolean }} Turn
 * @typedef {{ rolls: number, dice: string[] }} Threat The rolls, of 216, that capture a king, and the sorted rolls that they are.
 * @typedef {{ dfen: string, side: Color, dice: string, targets: string[], eligiblePawns: string[], total: number,
 *   units: number, kingCaptureRolls: Record<Color, Threat>,
 *   turns: { path: string, dfen: string, kingCapture: boolean }[] }} Overview
 * @typedef {{ legal: boolean, verdict: "legal" | "unfinished" | "illegal", path: string, reason: string | null,
 *   dfen: string | null, kingCapture: boolean, nextMoves: string[], eligiblePawns: string[] }} Ruling
 * @typedef {{ outcome: "pass" | "king_capture" | "best" | "fallback", paths: string[], chosen: string,
 *   numerator: bigint | null, denominator: bigint | null, cancelled: boolean, candidatesValued: number, used: number }} SearchResult
 * @typedef {{ id: string, since: number, why: string, tags: string[], faults: string[], request: Request, expect: Answer }} Case
 */

/** Why a call gave no result. */
export class OracleError extends Error {
  /** @param {ErrorCode} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.name = "OracleError";
    this.code = code;
  }
}

/** @template T @param {() => T} call @returns {T} */
function guarded(call) {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const colon = thrown.indexOf(":");
    throw new OracleError(/** @type {ErrorCode} */ (thrown.slice(0, colon)), thrown.slice(colon + 1));
  }
}

/** The JSON of a native call, with its keys in camel case. @param {() => string} call @returns {any} */
function result(call) {
  return JSON.parse(guarded(call).replace(/(?<=[{,])"[a-z_]+":/g, (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase())));
}

/** The generated glue does not check its arguments. @param {unknown} text @returns {string} */
function string(text) {
  if (typeof text !== "string") throw new TypeError(`expected a string, not ${typeof text}`);
  return text;
}

/** @type {WeakMap<Budget, native.Budget>} */
const nativeBudgets = new WeakMap();

/** @param {Budget} budget */
function nativeOf(budget) {
  const found = nativeBudgets.get(budget);
  if (!found) throw new TypeError("expected a Budget");
  return found;
}

/** @param {Budget | undefined} budget @param {(budget: native.Budget) => string} call */
function within(budget, call) {
  if (budget !== undefined) return result(() => call(nativeOf(budget)));
  const unlimited = new native.Budget();
  try {
    return result(() => call(unlimited));
  } finally {
    unlimited.free();
  }
}

/** A cumulative, sticky limit on units of work. */
export class Budget {
  /** @param {number} limit */
  constructor(limit) {
    nativeBudgets.set(this, guarded(() => new native.Budget(limit ?? NaN)));
    /** @readonly */
    this.limit = limit;
  }

  get used() {
    return nativeOf(this).used();
  }

  get exhausted() {
    return nativeOf(this).exhausted();
  }
}

/**
 * The answer to any request of the protocol. A refusal is an answer too, with the key `error`.
 * @param {Request} request @param {"optimized" | "reference"} [engine] @returns {Answer}
 */
export function answer(request, engine = "optimized") {
  return JSON.parse(guarded(() => native.answer(string(JSON.stringify(request)), string(engine))));
}

/** @param {Request} request */
function answerOrThrow(request) {
  const answered = answer(request);
  if (answered.error) throw new OracleError(answered.error, answered.message);
  return answered;
}

/** An immutable position with its dice. */
export class Position {
  /** @param {string} [dfen] A strict DFEN; by default the start position. */
  constructor(dfen) {
    /** The DFEN in its written form. @readonly @type {string} */
    this.dfen = dfen === undefined ? result(() => native.read("start")) : answerOrThrow({ op: "parse", dfen }).dfen;
    Object.freeze(this);
  }

  /** Reads a position as people write it. @param {string} text */
  static read(text) {
    return new Position(result(() => native.read(string(text))));
  }

  toString() {
    return this.dfen;
  }

  /** @param {string | number[]} dice Letters or digits, in any order. */
  withDice(dice) {
    return new Position(result(() => native.with_dice(this.dfen, String(dice))));
  }

  /** What the `show` command says. @param {{ turns?: number }} [options] @returns {Overview} */
  show({ turns = 10 } = {}) {
    return result(() => native.show(this.dfen, turns));
  }

  /** @param {{ budget?: Budget }} [options] @returns {number} */
  countTurns({ budget } = {}) {
    return within(budget, (lent) => native.count_turns(this.dfen, lent));
  }

  /** The legal turns in canonical order; none for a pass. @param {{ limit?: number, budget?: Budget }} [options] @returns {Turn[]} */
  turns({ limit = Number.MAX_SAFE_INTEGER, budget } = {}) {
    /** @type {[string, string, boolean][]} */
    const turns = within(budget, (lent) => native.turns(this.dfen, limit, lent));
    return turns.map(([path, dfen, kingCapture]) => ({ path, position: new Position(dfen), kingCapture }));
  }

  /** Whether the moves are a legal turn, and if not why. @param {string | string[]} path @returns {Ruling} */
  explain(path) {
    return result(() => native.explain(this.dfen, String(path)));
  }

  /** @param {string | string[]} [played] */
  nextMoves(played = "") {
    const { verdict, reason, nextMoves } = this.explain(played);
    if (verdict === "illegal") throw new OracleError("illegal_turn", String(reason));
    return nextMoves;
  }

  /** @param {string | string[]} moves Empty for a pass. @returns {Turn} */
  play(moves) {
    const { legal, reason, path, dfen, kingCapture } = this.explain(moves);
    if (!legal) throw new OracleError("illegal_turn", String(reason));
    return { path, position: new Position(String(dfen)), kingCapture };
  }

  /** @param {{ budget?: Budget }} [options] @returns {string | null} */
  kingCapturePath({ budget } = {}) {
    return within(budget, (lent) => native.king_capture_path(this.dfen, lent));
  }

  /** Out of 216. @param {Color} defender @param {{ budget?: Budget }} [options] @returns {number} */
  kingCaptureRolls(defender, { budget } = {}) {
    if (budget === undefined) return answerOrThrow({ op: "king_capture_rolls", dfen: this.dfen, defender }).rolls;
    return within(budget, (lent) => native.king_capture_rolls(this.dfen, string(defender), lent));
  }

  /** @returns {{ dice: string, weight: number }[]} */
  rollClasses() {
    return answerOrThrow({ op: "roll_classes", dfen: this.dfen }).classes;
  }

  /** @param {Color} perspective @param {1 | 2} [depth] @returns {{ numerator: bigint, denominator: bigint }} */
  chance(perspective, depth = 1) {
    const { numerator, denominator } = answerOrThrow({ op: "chance", dfen: this.dfen, perspective, depth });
    return { numerator: BigInt(numerator), denominator: BigInt(denominator) };
  }

  /**
   * @param {{ depth?: number, candidates?: number, budget?: Budget, seconds?: number, seed?: number }} [options]
   * @returns {SearchResult}
   */
  search({ depth = 2, candidates, budget, seconds, seed = 0 } = {}) {
    // Deep values pass 53 bits, so they are read as text.
    const quoted = (/** @type {string} */ json) => json.replace(/("(?:numerator|denominator)":)(-?\d+)/g, '$1"$2"');
    const found = within(budget, (lent) => quoted(native.search(this.dfen, depth, candidates, seconds, seed, lent)));
    const [numerator, denominator] = [found.numerator, found.denominator].map((text) => (text === null ? null : BigInt(text)));
    return { ...found, numerator, denominator };
  }
}

/** @param {string} name */
async function suiteFile(name) {
  return JSON.parse(new TextDecoder().decode(await load(new URL(`./suite/${name}`, import.meta.url))));
}

/**
 * The published cases that have one of `ops`, one of `tags` and none of `skipTags`. With `ordered` false, those
 * that hang on order are left out. An unknown op or tag, or an empty selection, is an error.
 * The cases of `successors`, an alternative to `turn_states`, are left out unless `ops` names it.
 * @param {{ ops?: string[], tags?: string[], skipTags?: string[], suiteVersion?: number, ordered?: boolean }} [selection]
 * @returns {Promise<Case[]>}
 */
export async function cases({ ops = [], tags = [], skipTags = [], suiteVersion = Infinity, ordered = true } = {}) {
  /** @type {{ files: { name: string }[] }} */
  const manifest = await suiteFile("manifest.json");
  /** @type {Case[]} */
  const published = (await Promise.all(manifest.files.map((file) => suiteFile(file.name)))).flatMap((topic) => topic.cases);
  const unknown = [
    ...ops.filter((op) => !published.some((one) => one.request.op === op)),
    ...[...tags, ...skipTags].filter((tag) => !published.some((one) => one.tags.includes(tag))),
  ];
  if (unknown.length > 0) throw new OracleError("invalid_request", `no case has the op or tag ${unknown.join(", ")}`);
  const selected = published.filter(
    (one) =>
      (ops.length === 0 ? one.request.op !== "successors" : ops.includes(one.request.op)) &&
      (tags.length === 0 || tags.some((tag) => one.tags.includes(tag))) &&
      !skipTags.some((tag) => one.tags.includes(tag)) &&
      one.since <= suiteVersion &&
      (ordered || !native.hangs_on_order(JSON.stringify(one.request), JSON.stringify(one.expect))),
  );
  if (selected.length === 0) throw new OracleError("invalid_request", "no case is selected");
  return selected;
}

/**
 * What is wrong with an answer to a case, in sentences; none if it is right.
 * @param {Pick<Case, "request" | "expect">} testCase @param {Answer} actual @param {{ ordered?: boolean }} [options]
 * @returns {string[]}
 */
export function differences({ request, expect }, actual, { ordered = true } = {}) {
  const [asked, right, given] = [request, expect, actual].map((part) => string(JSON.stringify(part)));
  return JSON.parse(guarded(() => native.differences(asked, right, given, ordered)));
}
