// Positions and moves, and their text (sections 1 and 2 of the specification).

import { Refusal } from "./refusal.mjs";

/**
 * Make a changed copy with `{ ...position, clock: 0 }`. Castling, targets and dice may be in any order.
 * @typedef {Readonly<PositionFields>} Position
 */

/**
 * @typedef {object} PositionFields
 * @property {string} board 64 letters: a1 is 0, b1 is 1, h8 is 63. White is upper case, and "." is empty.
 * @property {string} side "w" or "b"
 * @property {string} castling Letters of "KQkq", or ""
 * @property {readonly number[]} targets The en-passant squares
 * @property {number} clock The half-move clock
 * @property {number} moveNumber
 * @property {string} dice Letters of "PNBRQK", upper case for both sides, or ""
 */

/**
 * A micro-move. Castling is the king's move.
 * @typedef {object} Move
 * @property {number} origin
 * @property {number} destination
 * @property {string} [promotion] "q", "r", "b" or "n" for both sides, if it promotes
 */

const SQUARES = [..."12345678"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/** @param {string} what */
function invalid(what) {
  return new Refusal("invalid_dfen", `invalid ${what}`);
}

/** @param {string} text @returns {Position} */
export function readDfen(text) {
  const fields = text.split(/[ \t\n\f\r]/).filter((field) => field !== "");
  if (fields.length < 4 || fields.length > 7) throw invalid("number of fields");
  const [ranks, side, castling, targets, clock = "0", moveNumber = "1", dice = "-"] = fields;
  const board = readBoard(ranks);
  if (side !== "w" && side !== "b") throw invalid("side");
  return Object.freeze({
    board,
    side,
    castling: readCastling(castling),
    targets: Object.freeze(readTargets(targets, board)),
    clock: readNumber(clock, 0, 127),
    moveNumber: readNumber(moveNumber, 1, 2147483647),
    dice: readDice(dice),
  });
}

/** @param {string} field */
function readBoard(field) {
  if (/[^PNBRQKpnbrqk1-8/]|[1-8]{2}/.test(field)) throw invalid("board");
  const ranks = field.replace(/[1-8]/g, (digit) => ".".repeat(Number(digit))).split("/");
  if (ranks.length !== 8 || ranks.some((rank) => rank.length !== 8)) throw invalid("board size");
  return ranks.reverse().join("");
}

/** @param {string} field */
function readCastling(field) {
  if (field === "-") return "";
  if (!/^[KQkq]+$/.test(field) || new Set(field).size !== field.length) throw invalid("castling rights");
  return field;
}

/** @param {string} field @param {string} board */
function readTargets(field, board) {
  if (field === "-") return [];
  if (!/^([a-h][36])+$/.test(field)) throw invalid("en-passant field");
  /** @type {number[]} */
  const targets = [];
  for (const [name] of field.matchAll(/../g)) {
    const square = SQUARES.indexOf(name);
    const hasPawn = name[1] === "3" ? board[square + 8] === "P" : board[square - 8] === "p";
    if (!hasPawn || targets.includes(square)) throw invalid("en-passant target");
    targets.push(square);
  }
  return targets;
}

/** @param {string} field @param {number} least @param {number} most */
function readNumber(field, least, most) {
  const number = Number(field);
  if (!/^[0-9]+$/.test(field) || number < least || number > most) throw invalid("counter");
  return number;
}

/** @param {string} field */
function readDice(field) {
  if (field === "-") return "";
  if (!/^[PNBRQKpnbrqk]{1,3}$/.test(field)) throw invalid("dice");
  return field.toUpperCase();
}

/** @param {Position} position */
export function writeDfen(position) {
  const { board, side, clock, moveNumber } = position;
  const castling = sortLetters(position.castling, "KQkq") || "-";
  const targets = position.targets.toSorted((a, b) => a - b).map((square) => SQUARES[square]);
  const dice = sortLetters(position.dice, "PNBRQK");
  const fields = [writeBoard(board), side, castling, targets.join("") || "-", clock, moveNumber];
  if (dice !== "") fields.push(side === "b" ? dice.toLowerCase() : dice);
  return fields.join(" ");
}

/** @param {string} board */
function writeBoard(board) {
  const ranks = [];
  for (let start = 56; start >= 0; start -= 8) ranks.push(board.slice(start, start + 8));
  return ranks.join("/").replace(/\.+/g, (run) => String(run.length));
}

/** @param {string} letters @param {string} order */
function sortLetters(letters, order) {
  return [...letters].sort((a, b) => order.indexOf(a) - order.indexOf(b)).join("");
}

/** @param {Move[]} path */
export function writePath(path) {
  const words = path.map((move) => SQUARES[move.origin] + SQUARES[move.destination] + (move.promotion ?? ""));
  return words.join(" ");
}
