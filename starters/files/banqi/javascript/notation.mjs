// Positions, actions and games, and their text (sections 1 to 3 of the specification).

import { Refusal } from "./refusal.mjs";

/**
 * Make a changed copy with `{ ...position, clock: 0 }`.
 * @typedef {Readonly<PositionFields>} Position
 */

/**
 * @typedef {object} PositionFields
 * @property {string} board Letters by square: a1 is 0, b1 is 1. Red is upper case, "X" a tile and "." empty.
 * @property {number} width
 * @property {number} height
 * @property {string} side "r", "b", or "-" while colours are undecided
 * @property {string} pool A letter for each tile, in any order
 * @property {number} clock
 * @property {number} ply
 */

/**
 * A move, or a flip if the two squares are equal.
 * @typedef {object} Action
 * @property {number} origin
 * @property {number} destination
 * @property {string} [revealed] The piece's letter, for a flip that has been played
 */

/**
 * `actions[i]` led from `positions[i]` to `positions[i + 1]`, so the last position is the current one.
 * @typedef {{ positions: readonly Position[], actions: readonly Action[] }} Game
 */

/** @typedef {"ongoing" | "draw" | "red" | "black"} Outcome */

const PIECES = "KGMRNCPkgmrncp";

/** @param {string} what */
function invalid(what) {
  return new Refusal("invalid_bfen", `invalid ${what}`);
}

/** @param {string} text @returns {Position} */
export function readBfen(text) {
  const fields = text.split(/[ \t\n\f\r]/).filter((field) => field !== "");
  if (fields.length < 3 || fields.length > 5) throw invalid("number of fields");
  const ranks = readRanks(fields[0]);
  const board = ranks.join("");
  return Object.freeze({
    board,
    width: ranks[0].length,
    height: ranks.length,
    side: readSide(fields[1], board),
    pool: readPool(fields[2], board),
    clock: readNumber(fields[3] ?? "0"),
    ply: readNumber(fields[4] ?? "0"),
  });
}

/**
 * The ranks from the lowest, with a letter for each square.
 * @param {string} field
 */
function readRanks(field) {
  if (/[^KGMRNCPkgmrncpX1-8/]|[1-8]{2}/.test(field)) throw invalid("board");
  const ranks = field.replace(/[1-8]/g, (digit) => ".".repeat(Number(digit))).split("/");
  const [width, height] = [ranks[0].length, ranks.length];
  const fits = width <= 8 && height <= 8 && width * height >= 2 && width * height <= 32;
  if (!fits || ranks.some((rank) => rank.length !== width)) throw invalid("board size");
  return ranks.reverse();
}

/** @param {string} field @param {string} board */
function readSide(field, board) {
  const mayBeUndecided = board.includes("X") && count(board, PIECES) === 0;
  if (field === "r" || field === "b" || (field === "-" && mayBeUndecided)) return field;
  throw invalid("side");
}

/** @param {string} field @param {string} board */
function readPool(field, board) {
  const pool = field === "-" ? "" : field;
  if (pool.length !== count(board, "X") || pool.length !== count(pool, PIECES)) throw invalid("pool");
  for (const colour of [PIECES.slice(0, 7), PIECES.slice(7)]) {
    if (count(board + pool, colour) > 16) throw invalid("number of pieces");
  }
  return pool;
}

/** @param {string} text @param {string} letters */
function count(text, letters) {
  return [...text].filter((letter) => letters.includes(letter)).length;
}

/** @param {string} field */
function readNumber(field) {
  if (!/^[0-9]+$/.test(field) || Number(field) > 9999) throw invalid("counter");
  return Number(field);
}

/** @param {Position} position */
export function writeBfen({ board, width, side, pool, clock, ply }) {
  const ranks = [];
  for (let start = 0; start < board.length; start += width) ranks.unshift(board.slice(start, start + width));
  const writtenBoard = ranks.join("/").replace(/\.+/g, (run) => String(run.length));
  const writtenPool = [...pool].sort((a, b) => PIECES.indexOf(a) - PIECES.indexOf(b)).join("");
  return `${writtenBoard} ${side} ${writtenPool || "-"} ${clock} ${ply}`;
}

/**
 * A recorded action, such as `a1b1` or `c3=G`, or null if the word is not one on this board.
 * @param {string} word @param {Position} position @returns {Action | null}
 */
export function readAction(word, position) {
  const names = [...position.board].map((_, square) => writeSquare(square, position));
  const [origin, rest] = [names.indexOf(word.slice(0, 2)), word.slice(2)];
  if (origin < 0) return null;
  if (/^=[KGMRNCPkgmrncp]$/.test(rest)) return { origin, destination: origin, revealed: rest[1] };
  const destination = names.indexOf(rest);
  return destination < 0 || destination === origin ? null : { origin, destination };
}

/**
 * An action as it is offered, such as `a1b1` or `c3c3`.
 * @param {Action} action @param {Position} position
 */
export function writeAction(action, position) {
  return writeSquare(action.origin, position) + writeSquare(action.destination, position);
}

/** @param {number} square @param {Position} position */
function writeSquare(square, { width }) {
  return "abcdefgh"[square % width] + String(Math.floor(square / width) + 1);
}
