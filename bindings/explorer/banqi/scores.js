// The score of every action, as a list and on the board.

import { button, byId, element, inputById } from "../dom.js";
import { addButtons, withArrowKeys } from "../keyboard.js";
import { change, redraw } from "../navigation.js";
import { stopThinking, think } from "./engine.js";

/** @typedef {import("./worker.js").Score} Score */

const DEFAULT_DEPTH = "2";

/** @type {Score[]} */
let scores = [];

/** @param {number} points @param {number} digits */
const signed = (points, digits) => (points > 0 ? "+" : "") + points.toFixed(Math.abs(points) < 100 ? digits : 0);

/** @param {Score} score */
const rankOf = (score) => (score.exact === scores[0].exact ? "best" : "");

/** An action's score, to lay on a square. @param {string} action */
export function badgeOf(action) {
  const score = scores.find((one) => one.action === action);
  return score ? [element("span", `badge ${rankOf(score)}`, signed(score.points, 1))] : [];
}

/** @param {string} text @param {string} className */
function say(text, className) {
  Object.assign(byId("scores-status"), { textContent: text, className });
}

/** @param {(action: string) => void} onPlay */
function list(onPlay) {
  const hasFocus = byId("scores").contains(document.activeElement);
  const rows = scores.map((score) => {
    const { action, exact, points } = score;
    const name = action.slice(0, 2) === action.slice(2) ? `flip ${action.slice(2)}` : action;
    const cells = [element("span", "", name), element("span", "", signed(points, 3)), element("span", "muted", exact)];
    return button(cells, () => onPlay(action), rankOf(score));
  });
  byId("scores").replaceChildren();
  addButtons(byId("scores"), rows);
  // While it is empty, the list itself keeps the focus for the next scores.
  if (hasFocus) (rows[0] ?? byId("scores")).focus({ preventScroll: true });
}

/** @param {import("../navigation.js").View} view */
export function drawScoreSettings({ depth, evaluation }) {
  // Setting the same value would move the caret.
  if (inputById("depth").value !== depth) inputById("depth").value = depth || DEFAULT_DEPTH;
  byId("scores").hidden = inputById("depth").valueAsNumber === 0;
  inputById("evaluation").value = evaluation === "static" ? "static" : "dynamic";
  return { depth: inputById("depth").valueAsNumber, evaluation: /** @type {"static" | "dynamic"} */ (inputById("evaluation").value) };
}

export function clearScores() {
  scores = [];
  list(() => {});
  say("", "");
}

/**
 * @param {import("./worker.js").Subject} subject @param {number} depth
 * @param {(action: string) => void} onPlay @param {() => void} onScored
 */
export function findScores(subject, depth, onPlay, onScored) {
  if (!depth) return stopThinking();
  say("Searching…", "muted loading");
  const onAnswer = (/** @type {import("./worker.js").Score[]} */ answer) => {
    scores = answer;
    list(onPlay);
    say(`For the side to move, at depth ${depth}:`, "muted");
    onScored();
  };
  think({ ...subject, depth }, onAnswer, (error) => {
    say(`No scores: ${error.message}. `, "error");
    // A refusal has a code, and would only be repeated.
    if (!error.cause && inputById("depth").validity.valid) byId("scores-status").append(button("Try again", redraw, "link"));
  });
}

export function setUpScores() {
  withArrowKeys(byId("scores"));
  // `change` would come only with the next click, and redraw what that began on.
  for (const key of ["depth", "evaluation"]) byId(key).addEventListener("input", () => inputById(key).value && change({ [key]: inputById(key).value }));
}
