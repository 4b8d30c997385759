// Legal turns: sections 2 to 4 of docs/specification.md, keeping only the state that can change a path.
// Squares are numbered in FEN order, from a8 (0) to h1 (63), so the turns are not in canonical order.

/**
 * @typedef {object} Position
 * @property {string[]} board FEN letters, and EMPTY
 * @property {boolean} white whether White is to move
 * @property {string} castling
 * @property {number[]} targets the enemy's en-passant targets when the turn started
 * @property {number[]} unmoved the squares of the mover's pawns that have not moved in this turn
 * @property {string} dice upper case
 */

/**
 * @typedef {object} Move
 * @property {number} from
 * @property {number} to
 * @property {string} [promotion] lower case
 * @property {number} [victim] the square of a pawn captured en passant
 * @property {number} [corner] the square of a castling rook
 */

export class InvalidDfenError extends Error {}

const EMPTY = ".";
const SQUARES = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));
/** @type {Record<string, number>} */
const CORNERS = { K: 63, Q: 56, k: 7, q: 0 };

const STRAIGHT = [[0, -1], [-1, 0], [1, 0], [0, 1]];
const DIAGONAL = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
/** @type {Record<string, number[][]>} */
const DIRECTIONS = {
  N: [[-1, -2], [1, -2], [-2, -1], [2, -1], [-2, 1], [2, 1], [-1, 2], [1, 2]],
  B: DIAGONAL,
  R: STRAIGHT,
  Q: [...STRAIGHT, ...DIAGONAL],
  K: [...STRAIGHT, ...DIAGONAL],
};

/** @type {(letter: string, white: boolean) => string} */
const colored = (letter, white) => (white ? letter.toUpperCase() : letter.toLowerCase());

/** @type {(piece: string, white: boolean) => boolean} */
const belongsTo = (piece, white) => piece !== EMPTY && piece === colored(piece, white);

/** @type {(square: number) => number} */
const rankOf = (square) => 8 - Math.floor(square / 8);

/** @type {(items: string[]) => boolean} */
const distinct = (items) => new Set(items).size === items.length;

/** @type {(text: string, min: number, max: number) => boolean} */
const isNumber = (text, min, max) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;

/** @type {(valid: boolean, what: string) => void} */
function check(valid, what) {
  if (!valid) throw new InvalidDfenError(`invalid ${what}`);
}

/** @type {(dfen: string) => Position} */
export function parse(dfen) {
  // \s would also match white space that is not ASCII.
  const fields = dfen.split(/[ \t\n\f\r]+/).filter(Boolean);
  check(fields.length >= 4 && fields.length <= 7, "number of fields");
  const [placement, side, castling, enPassant, clock = "0", fullMove = "1", dice = "-"] = fields;

  check(/^[PNBRQKpnbrqk1-8/]+$/.test(placement) && !/\d\d/.test(placement), "board");
  const ranks = placement.replace(/\d/g, (digit) => EMPTY.repeat(Number(digit))).split("/");
  check(ranks.length === 8 && ranks.every((rank) => rank.length === 8), "board size");
  check(side === "w" || side === "b", "side");
  check(/^(-|[KQkq]+)$/.test(castling) && distinct([...castling]), "castling rights");
  const names = enPassant.match(/../g) ?? [];
  check(/^(-|([a-h][36])+)$/.test(enPassant) && distinct(names), "en-passant targets");
  check(isNumber(clock, 0, 127), "half-move clock");
  check(isNumber(fullMove, 1, 2 ** 31 - 1), "full-move number");
  check(/^(-|[PNBRQKpnbrqk]{1,3})$/.test(dice), "dice");

  const board = [...ranks.join("")];
  const targets = names.map((name) => SQUARES.indexOf(name));
  for (const target of targets) {
    check(rankOf(target) === 3 ? board[target - 8] === "P" : board[target + 8] === "p", "en-passant pawn");
  }
  const white = side === "w";
  const capturable = targets.filter((target) => rankOf(target) === (white ? 6 : 3));
  const unmoved = [...board.keys()].filter((square) => board[square] === colored("P", white));
  return { board, white, castling, targets: capturable, unmoved, dice: dice.replace("-", "").toUpperCase() };
}

/** @type {(square: number, files: number, rows: number) => number | null} */
function step(square, files, rows) {
  const file = (square % 8) + files;
  const to = square + files + 8 * rows;
  return file >= 0 && file < 8 && to >= 0 && to < 64 ? to : null;
}

/** @type {(position: Position, from: number) => Move[]} */
function pawnMoves({ board, white, targets, unmoved }, from) {
  const forward = white ? -1 : 1;
  /** @type {Move[]} */
  const moves = [];
  for (const files of [-1, 0, 1]) {
    const to = step(from, files, forward);
    if (to === null) continue;
    if (files === 0) {
      if (board[to] !== EMPTY) continue;
      moves.push({ from, to });
      const beyond = to + 8 * forward;
      if (rankOf(from) === (white ? 2 : 7) && board[beyond] === EMPTY) moves.push({ from, to: beyond });
    } else if (belongsTo(board[to], !white)) {
      moves.push({ from, to });
    } else if (board[to] === EMPTY && targets.includes(to) && unmoved.includes(from)) {
      // Targets are never updated, so see that the pawn has not been captured already.
      const victim = from + files;
      if (board[victim] === colored("P", !white)) moves.push({ from, to, victim });
    }
  }
  return moves.flatMap((move) => {
    const promotes = rankOf(move.to) === (white ? 8 : 1) && board[move.to] !== colored("K", !white);
    return promotes ? [..."qrbn"].map((promotion) => ({ ...move, promotion })) : [move];
  });
}

/** @type {(position: Position, from: number) => Move[]} */
function pieceMoves({ board, white }, from) {
  const type = board[from].toUpperCase();
  const moves = [];
  for (const [files, rows] of DIRECTIONS[type]) {
    for (let to = step(from, files, rows); to !== null; to = step(to, files, rows)) {
      if (!belongsTo(board[to], white)) moves.push({ from, to });
      if (board[to] !== EMPTY || type === "N" || type === "K") break;
    }
  }
  return moves;
}

/** @type {(position: Position) => Move[]} */
function castlingMoves({ board, white, castling, dice }) {
  const from = SQUARES.indexOf(white ? "e1" : "e8");
  if (!dice.includes("K") || !dice.includes("R") || board[from] !== colored("K", white)) return [];
  return [...(white ? "KQ" : "kq")].flatMap((right) => {
    const corner = CORNERS[right];
    const between = board.slice(Math.min(from, corner) + 1, Math.max(from, corner));
    const clear = between.every((piece) => piece === EMPTY);
    const allowed = castling.includes(right) && board[corner] === colored("R", white) && clear;
    return allowed ? [{ from, to: from + 2 * Math.sign(corner - from), corner }] : [];
  });
}

/** @type {(position: Position) => Move[]} */
function playableMoves(position) {
  const moves = castlingMoves(position);
  position.board.forEach((piece, from) => {
    const type = piece.toUpperCase();
    if (!belongsTo(piece, position.white) || !position.dice.includes(type)) return;
    moves.push(...(type === "P" ? pawnMoves(position, from) : pieceMoves(position, from)));
  });
  return moves;
}

/** @type {(position: Position, move: Move) => Position} */
function play(position, { from, to, promotion, victim, corner }) {
  const board = [...position.board];
  const type = board[from].toUpperCase();
  let dice = position.dice.replace(type, "");

  // Only the mover's rights matter within a turn, but capturing an enemy rook in one's own corner ends one.
  const rookSquares = [from, to].filter((square) => board[square].toUpperCase() === "R");
  const rights = [...position.castling].filter((right) => !rookSquares.includes(CORNERS[right]));
  const castling = type === "K" ? "" : rights.join("");

  board[to] = colored(promotion ?? type, position.white);
  board[from] = EMPTY;
  if (victim !== undefined) board[victim] = EMPTY;
  if (corner !== undefined) {
    board[(from + to) / 2] = board[corner];
    board[corner] = EMPTY;
    dice = dice.replace("R", "");
  }
  const unmoved = position.unmoved.filter((square) => square !== from);
  return { ...position, board, castling, unmoved, dice };
}

/**
 * Every path that stops, depth first.
 * @param {Position} position
 * @param {string[]} played
 * @returns {Generator<{ path: string, diceLeft: number, kingCapture: boolean }>}
 */
function* walk(position, played) {
  const moves = position.dice ? playableMoves(position) : [];
  if (moves.length === 0 && played.length > 0) {
    yield { path: played.join(" "), diceLeft: position.dice.length, kingCapture: false };
  }
  for (const move of moves) {
    const next = play(position, move);
    const path = [...played, SQUARES[move.from] + SQUARES[move.to] + (move.promotion ?? "")];
    if (position.board[move.to] === colored("K", !position.white)) {
      yield { path: path.join(" "), diceLeft: next.dice.length, kingCapture: true };
    } else {
      yield* walk(next, path);
    }
  }
}

/** @type {(position: Position) => string[]} */
export function turnPaths(position) {
  const stopped = [...walk(position, [])];
  const fewestLeft = stopped.reduce((fewest, { diceLeft }) => Math.min(fewest, diceLeft), Infinity);
  return stopped.filter((turn) => turn.kingCapture || turn.diceLeft === fewestLeft).map(({ path }) => path);
}
