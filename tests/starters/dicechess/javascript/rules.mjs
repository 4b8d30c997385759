// The Dice Chess starter's rules, completed. Sections are those of the specification.

/** @import { Move, Position } from "./notation.mjs" */
/** @typedef {{ path: Move[], diceLeft: number, won: boolean }} Stop */

export const NAME = "my-port";

export const OPS = ["parse", "turn_paths", "turn_states", "play_turn", "choose"];

const STRAIGHT = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const DIAGONAL = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
const JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
const AROUND = [...STRAIGHT, ...DIAGONAL];
/** @type {Record<string, number[][]>} */
const STEPS = { N: JUMPS, B: DIAGONAL, R: STRAIGHT, Q: AROUND, K: AROUND };
/** @type {Record<number, string>} */
const CORNER_RIGHTS = { 0: "Q", 7: "K", 56: "q", 63: "k" };

/**
 * Every legal turn with the position's dice, in any order. Empty for a pass. Sections 3 and 4.
 * @param {Position} position
 * @returns {Move[][]}
 */
export function turnPaths(position) {
  /** @type {Stop[]} */
  const stops = [];
  walk(position, [], stops);
  const fewest = stops.reduce((least, stop) => Math.min(least, stop.diceLeft), 3);
  const legal = stops.filter((stop) => stop.path.length > 0 && (stop.won || stop.diceLeft === fewest));
  return legal.map((stop) => stop.path);
}

/**
 * The position after a legal turn or a pass, and whether it captured a king. Sections 3 and 4.
 * @param {Position} position
 * @param {Move[]} path
 * @returns {{ position: Position, kingCapture: boolean }}
 */
export function playTurn(position, path) {
  for (const move of path) {
    const won = kindAt(position, move.destination) === "K";
    position = playMove(position, move);
    if (won) return { position: { ...position, dice: "" }, kingCapture: true };
  }
  return { position: endTurn(position), kingCapture: false };
}

/**
 * The turn to play in a match: one of the legal ones, of which there is at least one. Section 10.
 * @param {Position} position
 * @param {Move[][]} paths
 * @param {number | undefined} timeLeftMs For the rest of the game, and undefined if there is no limit
 * @param {number} seed
 * @returns {Move[]}
 */
export function choose(position, paths, timeLeftMs, seed) {
  void [position, timeLeftMs];
  return paths[seed % paths.length];
}

/** @param {Position} position @param {Move[]} path @param {Stop[]} stops */
function walk(position, path, stops) {
  const dice = position.dice.length;
  const moves = playableMoves(position, path);
  if (moves.length === 0) stops.push({ path, diceLeft: dice, won: false });
  for (const move of moves) {
    const won = kindAt(position, move.destination) === "K";
    if (won || dice === 1) stops.push({ path: [...path, move], diceLeft: dice - 1, won });
    else walk(playMove(position, move), [...path, move], stops);
  }
}

/** @param {Position} position @param {Move[]} path */
function playableMoves(position, path) {
  const moves = castlingMoves(position);
  for (let origin = 0; origin < 64; origin++) {
    const kind = kindAt(position, origin);
    if (!position.dice.includes(kind) || hasEnemy(position, origin)) continue;
    const hasMoved = path.some((move) => move.destination === origin);
    moves.push(...(kind === "P" ? pawnMoves(position, origin, hasMoved) : pieceMoves(position, origin)));
  }
  return moves;
}

/** @param {Position} position @param {number} square */
function kindAt(position, square) {
  return position.board[square].toUpperCase();
}

/** @param {Position} position @param {number} square */
function hasEnemy(position, square) {
  return (position.side === "w" ? "pnbrqk" : "PNBRQK").includes(position.board[square]);
}

/** @param {number} square */
function rankOf(square) {
  return Math.floor(square / 8);
}

/** @param {Position} position @param {number} origin @returns {Move[]} */
function pieceMoves(position, origin) {
  const kind = kindAt(position, origin);
  const moves = [];
  for (const [across, up] of STEPS[kind]) {
    let file = (origin % 8) + across;
    let rank = rankOf(origin) + up;
    for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += across, rank += up) {
      const destination = rank * 8 + file;
      const empty = position.board[destination] === ".";
      if (empty || hasEnemy(position, destination)) moves.push({ origin, destination });
      if (!empty || kind === "N" || kind === "K") break;
    }
  }
  return moves;
}

/** @param {Position} position @param {number} origin @param {boolean} hasMoved @returns {Move[]} */
function pawnMoves(position, origin, hasMoved) {
  const { board, targets } = position;
  const [forward, secondRank, targetRank] = position.side === "w" ? [8, 1, 5] : [-8, 6, 2];
  const ahead = origin + forward;
  if (ahead < 0 || ahead >= 64) return [];
  const squares = [];
  if (board[ahead] === ".") {
    squares.push(ahead);
    if (rankOf(origin) === secondRank && board[ahead + forward] === ".") squares.push(ahead + forward);
  }
  for (const square of [ahead - 1, ahead + 1]) {
    if (rankOf(square) !== rankOf(ahead)) continue;
    const openTarget = targets.includes(square) && rankOf(square) === targetRank && board[square] === ".";
    if (hasEnemy(position, square) || (openTarget && !hasMoved)) squares.push(square);
  }
  return squares.flatMap((destination) => {
    const promotes = (destination < 8 || destination >= 56) && kindAt(position, destination) !== "K";
    if (!promotes) return [{ origin, destination }];
    return [..."qrbn"].map((promotion) => ({ origin, destination, promotion }));
  });
}

/** @param {Position} position @returns {Move[]} */
function castlingMoves({ board, side, castling, dice }) {
  if (!dice.includes("K") || !dice.includes("R")) return [];
  const origin = side === "w" ? 4 : 60;
  const [king, queen, rook] = side === "w" ? "KQR" : "kqr";
  const moves = [];
  if (castling.includes(king) && board.startsWith(`${king}..${rook}`, origin)) {
    moves.push({ origin, destination: origin + 2 });
  }
  if (castling.includes(queen) && board.startsWith(`${rook}...${king}`, origin - 4)) {
    moves.push({ origin, destination: origin - 2 });
  }
  return moves;
}

/** @param {Position} position @param {Move} move @returns {Position} */
function playMove(position, move) {
  const { origin, destination, promotion } = move;
  const board = [...position.board];
  const kind = kindAt(position, origin);
  const captures = board[destination] !== ".";
  board[destination] = (position.side === "w" ? promotion?.toUpperCase() : promotion) ?? board[origin];
  board[origin] = ".";
  let dice = position.dice.replace(kind, "");
  const middle = (origin + destination) / 2;
  if (kind === "K" && Math.abs(destination - origin) === 2) {
    const corner = destination > origin ? origin + 3 : origin - 4;
    board[middle] = board[corner];
    board[corner] = ".";
    dice = dice.replace("R", "");
  }
  if (kind === "P" && !captures && origin % 8 !== destination % 8) {
    board[rankOf(origin) * 8 + (destination % 8)] = ".";
  }
  const targets = position.targets.filter((t) => (t < 32 ? board[t + 8] === "P" : board[t - 8] === "p"));
  if (kind === "P" && Math.abs(destination - origin) === 16) targets.push(middle);
  const clock = kind === "P" || captures ? 0 : Math.min(position.clock + 1, 127);
  return { ...position, board: board.join(""), castling: rightsAfter(position, move), targets, clock, dice };
}

/** @param {Position} position @param {Move} move */
function rightsAfter({ board, castling }, { origin, destination }) {
  const [piece, captured] = [board[origin], board[destination]];
  let lost = "";
  if (piece === "K" || captured === "K") lost += "KQ";
  if (piece === "k" || captured === "k") lost += "kq";
  if (piece === (origin < 8 ? "R" : "r")) lost += CORNER_RIGHTS[origin] ?? "";
  if (captured === "R" || captured === "r") lost += CORNER_RIGHTS[destination] ?? "";
  return [...castling].filter((right) => !lost.includes(right)).join("");
}

/** @param {Position} position @returns {Position} */
function endTurn(position) {
  const white = position.side === "w";
  return {
    ...position,
    side: white ? "b" : "w",
    targets: position.targets.filter((target) => rankOf(target) === (white ? 2 : 5)),
    moveNumber: white ? position.moveNumber : Math.min(position.moveNumber + 1, 2147483647),
    dice: "",
  };
}
