// The pieces still face down, of which the user may choose the next to be revealed.

import { button, byId } from "../dom.js";
import { addButtons, withArrowKeys } from "../keyboard.js";
import { pieceOf } from "./pieces.js";

let chosen = "";
/** The position for which it was chosen. */
let shown = "";

/** The piece that the next flip reveals, unless that is left to chance. */
export function chosenPiece() {
  return chosen;
}

/** @param {string} letter */
function choose(letter) {
  chosen = letter;
  const buttons = byId("pool").querySelectorAll("button");
  buttons.forEach((one) => (one.ariaPressed = String(one.dataset.piece === letter)));
  const help = letter ? `The next flip reveals a ${pieceOf(letter).name}.` : "A flip is random, unless you choose its piece.";
  byId("pool-help").textContent = buttons.length > 0 ? help : "No piece is left.";
}

/** @param {import("dicechess-oracle/banqi").Position} position */
export function drawPool(position) {
  const buttons = position.outcomes().map(({ piece, count }) => {
    const { name, disc } = pieceOf(piece);
    const made = button([disc, `×${count}`], () => choose(piece === chosen ? "" : piece));
    made.dataset.piece = piece;
    return Object.assign(made, { title: name, ariaLabel: `${name}, ${count} face down` });
  });
  byId("pool").replaceChildren();
  addButtons(byId("pool"), buttons);
  choose(position.bfen === shown ? chosen : "");
  shown = position.bfen;
}

export function setUpPool() {
  withArrowKeys(byId("pool"));
}
