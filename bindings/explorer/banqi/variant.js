// Choosing the rules, and a board for a new game.

import { Position, Variant } from "dicechess-oracle/banqi";
import { byId, inputById, onSubmit } from "../dom.js";
import { change, visitPosition } from "../navigation.js";

/** As in section 4 of the specification. */
const PRESETS = {
  standard: { draw_plies: 60, max_plies: 512, flip_resets_clock: false, elimination: false, clock_first: false, repetition: "none" },
  olympiad: { draw_plies: 180, max_plies: 0, flip_resets_clock: true, elimination: true, clock_first: false, repetition: "position" },
  ntu: { draw_plies: 60, max_plies: 0, flip_resets_clock: true, elimination: true, clock_first: false, repetition: "cycle" },
  openspiel: { draw_plies: 50, max_plies: 0, flip_resets_clock: true, elimination: false, clock_first: true, repetition: "none" },
};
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

/** @param {typeof PRESETS.standard} options */
function inWords({ draw_plies: clock, max_plies: plies, flip_resets_clock: flipResets, elimination, clock_first: isClockFirst, repetition }) {
  const draws = [
    clock > 0 && `after ${clock} plies with no capture${flipResets ? " or flip" : ""}${isClockFirst ? ", even for a side that cannot play" : ""}`,
    plies > 0 && `at ply ${plies}`,
    repetition === "position" && "when a position stands a third time",
    repetition === "cycle" && "when a cycle of moves is played three times",
  ].filter(Boolean);
  return `${draws.length > 0 ? `A draw ${draws.join(", or ")}` : "No draws"}.${elimination ? " A side with no piece left loses at once." : ""}`;
}

let shownSize = "";

/** @param {import("dicechess-oracle/banqi").Rules} rules @param {string} size That of the board in play. */
export function drawVariant(rules, size) {
  const [rulesMenu, sizeMenu] = /** @type {HTMLSelectElement[]} */ ([byId("rules"), byId("size")]);
  rulesMenu.length = Object.keys(PRESETS).length;
  if (typeof rules === "object") rulesMenu.add(new Option("custom", JSON.stringify(rules), true, true));
  else rulesMenu.value = rules;
  byId("limits").textContent = inWords(typeof rules === "object" ? rules : PRESETS[rules]);

  // A board that has been chosen for the next game stays chosen while this one goes on.
  if (size === shownSize) return;
  shownSize = size;
  sizeMenu.length = Object.keys(BOARDS).length;
  if (size in BOARDS) sizeMenu.value = size;
  else sizeMenu.add(new Option(`${size.replace("x", " × ")} now, 8 × 4 next`, "8x4", true, true));
  limitRevealed();
}

function limitRevealed() {
  inputById("revealed").max = String(2 * BOARDS[inputById("size").value].length);
}

function newGame() {
  const size = inputById("size").value;
  const position = Position.testPosition(randomSeed(), inputById("revealed").valueAsNumber, new Variant(size, BOARDS[size]));
  visitPosition(position.bfen);
}

function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function setUpVariant() {
  byId("rules").append(...Object.keys(PRESETS).map((preset) => new Option(preset)));
  byId("rules").addEventListener("change", () => change({ rules: inputById("rules").value }));
  byId("size").append(...Object.keys(BOARDS).map((size) => new Option(size.replace("x", " × "), size)));
  byId("size").addEventListener("change", limitRevealed);
  limitRevealed();
  onSubmit("new-game", newGame);
}
