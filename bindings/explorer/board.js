import { button, byId, withArrowKeys } from "./dom.js";

/** In the order of a FEN. */
const SQUARES = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/** The last character of a glyph asks for the text form, where a phone would draw an emoji. @param {string} letter */
export function pieceOf(letter) {
  const index = "pnbrqk".indexOf(letter.toLowerCase());
  return { glyph: `${"♟♞♝♜♛♚"[index]}\ufe0e`, name: ["pawn", "knight", "bishop", "rook", "queen", "king"][index] };
}

/** The letter on each square that has a piece. @param {string} dfen */
export function piecesOf(dfen) {
  const cells = [...dfen.split(" ")[0].replaceAll("/", "").replace(/\d/g, (run) => ".".repeat(Number(run)))];
  return new Map(SQUARES.flatMap((square, index) => (cells[index] === "." ? [] : [[square, cells[index]]])));
}

/** @param {(square: string) => void} onPick */
export function createBoard(onPick) {
  const buttons = SQUARES.map((square) => {
    const made = button("", () => onPick(square));
    made.dataset.square = square;
    const label = (square[1] === "1" ? square[0] : "") + (square[0] === "a" ? square[1] : "");
    if (label) made.dataset.label = label;
    return made;
  });
  byId("board").append(...buttons);
  withArrowKeys(byId("board"), 8);
}

/** @param {string} dfen @param {Record<string, string[]>} marks The squares that get each class. */
export function drawBoard(dfen, marks) {
  const pieces = piecesOf(dfen);
  SQUARES.forEach((square, index) => {
    const letter = pieces.get(square);
    const color = letter && (letter === letter.toUpperCase() ? "white" : "black");
    const marked = Object.keys(marks).filter((mark) => marks[mark].includes(square));
    const cell = byId("board").children[index];
    cell.textContent = letter ? pieceOf(letter).glyph : "";
    cell.className = [(index + (index >> 3)) % 2 ? "dark" : "", color, ...marked].join(" ");
    cell.setAttribute("aria-label", [square, letter ? `${color} ${pieceOf(letter).name}` : "empty", ...marked].join(", "));
  });
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {string} move @param {string} kind */
function arrow(move, kind) {
  const [from, to] = [move.slice(0, 2), move.slice(2, 4)].map((square) => SQUARES.indexOf(square));
  if (from < 0 || to < 0 || from === to) return [];
  const [x, y] = [(from % 8) + 0.5, (from >> 3) + 0.5];
  const [across, down] = [(to % 8) - (from % 8), (to >> 3) - (from >> 3)];
  const tip = Math.hypot(across, down) - 0.1;
  // The two kinds are shifted apart, since a missing and an extra turn often share a move.
  const shift = kind === "missing" ? -0.08 : 0.08;
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI}) translate(0 ${shift})`;
  const group = shape("g", { class: kind, transform });
  group.append(shape("line", { x1: 0.2, x2: tip - 0.3 }), shape("polygon", { points: `${tip},0 ${tip - 0.34},0.21 ${tip - 0.34},-0.21` }));
  return [group];
}

/** @param {Record<string, string[]>} turns The paths of each kind, `missing` or `extra`. */
export function drawArrows(turns) {
  const arrows = Object.entries(turns).flatMap(([kind, paths]) =>
    [...new Set(paths.flatMap((path) => path.split(" ")))].flatMap((move) => arrow(move, kind)),
  );
  byId("arrows").replaceChildren(...arrows);
}
