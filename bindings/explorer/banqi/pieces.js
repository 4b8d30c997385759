// How Banqi's pieces look.

import { element } from "../dom.js";

const LETTERS = "KGMRNCPkgmrncp";
/** pieces.woff2 has exactly these. */
const CHARACTERS = "帥仕相俥傌炮兵將士象車馬包卒";
const KINDS = ["king", "guard", "elephant", "chariot", "horse", "cannon", "pawn"];

/** @param {string} letter A piece's, or `X`. */
export function pieceOf(letter) {
  if (letter === "X") return { name: "face down", disc: element("span", "disc tile") };
  const index = LETTERS.indexOf(letter);
  const color = index < KINDS.length ? "red" : "black";
  const disc = element("span", `disc ${color}`, element("span", "character", CHARACTERS[index]), element("span", "letter", letter));
  return { name: `${color} ${KINDS[index % KINDS.length]}`, disc };
}
