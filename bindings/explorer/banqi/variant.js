// Choosing the rules, and a board for a new game.

import { Position, Variant } from "dicechess-oracle/banqi";
import { byId, inputById, onSubmit } from "../dom.js";
import { amend, visitPosition } from "../navigation.js";

const PRESETS = ["standard", "olympiad", "ntu", "openspiel"];
/** Each board, with one colour's pieces. Any other can be pasted as a position. @type {Record<string, string>} */
const BOARDS = { "8x4": "KGGMMRRNNCCPPPPP", "4x8": "KGGMMRRNNCCPPPPP", "6x4": "KGGMRNCCPPPP", "4x4": "KGMRNCPP", "4x3": "KGMCPP", "4x2": "KGCP" };

/**
 * An address has a preset's name, or the six options as JSON.
 * @param {string} [text] @returns {import("dicechess-oracle/banqi").Rules | undefined} Nothing if it is neither.
 */
export function rulesOf(text) {
  try {
    return new Variant(undefined, undefined, text?.startsWith("{") ? JSON.parse(text) : text || undefined).rules;
  } catch {
    return undefined;
  }
}

/** @param {import("dicechess-oracle/banqi").Rules} rules */
export function drawRules(rules) {
  const select = /** @type {HTMLSelectElement} */ (byId("rules"));
  select.length = PRESETS.length;
  if (typeof rules === "object") select.add(new Option("custom", JSON.stringify(rules), true, true));
  else select.value = rules;
}

function newGame() {
  const size = inputById("size").value;
  const position = Position.testPosition(randomSeed(), inputById("revealed").valueAsNumber, new Variant(size, BOARDS[size]));
  visitPosition(position.bfen);
}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function setUpVariant() {
  byId("rules").append(...PRESETS.map((preset) => new Option(preset)));
  byId("rules").addEventListener("change", () => amend({ rules: inputById("rules").value }));
  byId("size").append(...Object.keys(BOARDS).map((size) => new Option(size.replace("x", " × "), size)));
  const limitRevealed = () => (inputById("revealed").max = String(2 * BOARDS[inputById("size").value].length));
  byId("size").addEventListener("change", limitRevealed);
  limitRevealed();
  onSubmit("new-game", newGame);
}
