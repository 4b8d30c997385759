// The Banqi starter's rules, completed. Sections are those of the specification.

/** @import { Action, Game, Outcome, Position } from "./notation.mjs" */

export const NAME = "my-port";

export const OPS = ["parse", "actions", "play", "outcome", "choose"];

export const RULES = "standard";

const DRAW_PLIES = 60;
const MAX_PLIES = 512;
const RANKS = "PCNRMGK";
const DIRECTIONS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/**
 * The mover's actions in any order, even if the game has ended. Section 3.
 * @param {Position} position
 * @returns {Action[]}
 */
export function actions(position) {
  const found = [];
  for (const [origin, piece] of [...position.board].entries()) {
    if (piece === "X") found.push({ origin, destination: origin });
    if (colour(piece) !== position.side) continue;
    for (const [across, up] of DIRECTIONS) {
      found.push(...movesAlong(position, origin, line(position, origin, across, up)));
    }
  }
  return found;
}

/**
 * The position after a legal action. A flip carries the piece that it revealed. Section 3.
 * @param {Position} position
 * @param {Action} action
 * @returns {Position}
 */
export function play(position, { origin, destination, revealed }) {
  const board = [...position.board];
  const piece = revealed ?? board[origin];
  const captures = colour(board[destination]) !== "";
  board[origin] = ".";
  board[destination] = piece;
  const mover = position.side === "-" ? colour(piece) : position.side;
  return {
    ...position,
    board: board.join(""),
    side: mover === "r" ? "b" : "r",
    pool: revealed ? position.pool.replace(revealed, "") : position.pool,
    clock: captures ? 0 : Math.min(position.clock + 1, 9999),
    ply: Math.min(position.ply + 1, 9999),
  };
}

/**
 * How the game stands at its last position: "ongoing", "draw", or the winner. Section 4.
 * @param {Game} game
 * @returns {Outcome}
 */
export function outcome(game) {
  const position = game.positions[game.positions.length - 1];
  if (position.ply >= MAX_PLIES) return "draw";
  if (actions(position).length === 0) return position.side === "r" ? "black" : "red";
  return position.clock >= DRAW_PLIES ? "draw" : "ongoing";
}

/**
 * The action to play in a match: one of the legal ones, of which there is at least one. Section 8.
 * @param {Game} game
 * @param {Action[]} legal
 * @param {number | undefined} timeLeftMs For the rest of the game, and undefined if there is no limit
 * @param {number} seed
 * @returns {Action}
 */
export function choose(game, legal, timeLeftMs, seed) {
  void [game, timeLeftMs];
  return legal[seed % legal.length];
}

/** @param {string} letter */
function colour(letter) {
  if (letter === "." || letter === "X") return "";
  return RANKS.includes(letter) ? "r" : "b";
}

/**
 * The squares from next to the origin to the edge.
 * @param {Position} position @param {number} origin @param {number} across @param {number} up
 */
function line({ width, height }, origin, across, up) {
  const squares = [];
  let file = (origin % width) + across;
  let rank = Math.floor(origin / width) + up;
  for (; file >= 0 && file < width && rank >= 0 && rank < height; file += across, rank += up) {
    squares.push(rank * width + file);
  }
  return squares;
}

/** @param {Position} position @param {number} origin @param {number[]} squares @returns {Action[]} */
function movesAlong({ board }, origin, squares) {
  const steps = squares.slice(0, 1).filter((square) => board[square] === ".");
  const occupied = squares.filter((square) => board[square] !== ".");
  const inReach = "Cc".includes(board[origin]) ? occupied.slice(1, 2) : squares.slice(0, 1);
  const captures = inReach.filter((square) => canTake(board[origin], board[square]));
  return [...steps, ...captures].map((destination) => ({ origin, destination }));
}

/** @param {string} piece @param {string} victim */
function canTake(piece, victim) {
  if (colour(victim) === "" || colour(victim) === colour(piece)) return false;
  const pair = (piece + victim).toUpperCase();
  if (pair === "KP") return false;
  return pair[0] === "C" || pair === "PK" || RANKS.indexOf(pair[0]) >= RANKS.indexOf(pair[1]);
}
