// How chess pieces and dice look.

import { element } from "../dom.js";

/** The last character of a glyph asks for the text form, where a phone would draw an emoji. @param {string} letter */
function pieceOf(letter) {
  const index = "pnbrqk".indexOf(letter.toLowerCase());
  return { glyph: `${"♟♞♝♜♛♚"[index]}\ufe0e`, name: ["pawn", "knight", "bishop", "rook", "queen", "king"][index] };
}

/** @param {string} [letter] @returns {import("../board.js").Square} */
export function squareWith(letter) {
  if (!letter) return { name: "empty" };
  const color = letter === letter.toUpperCase() ? "white" : "black";
  return { name: `${color} ${pieceOf(letter).name}`, content: [element("span", `piece ${color}`, pieceOf(letter).glyph)] };
}

/** @param {string} rolled @param {string} left The dice not yet spent. */
export function diceElements(rolled, left) {
  const unspent = [...left.toUpperCase()];
  return [...rolled].map((face) => {
    const isLeft = unspent.includes(face) && unspent.splice(unspent.indexOf(face), 1);
    const die = element("span", isLeft ? "die" : "die spent", pieceOf(face).glyph);
    return Object.assign(die, { role: "img", ariaLabel: `${pieceOf(face).name} die${isLeft ? "" : ", gone"}` });
  });
}
