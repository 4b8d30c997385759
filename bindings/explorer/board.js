// A grid of squares, of any size, for either game.

import { button, byId, element } from "./dom.js";
import { addButtons, withArrowKeys } from "./keyboard.js";

/** @typedef {{ name: string, title?: string, content?: (Node | string)[] }} Square How one square looks, and is read aloud. */

let size = { files: 0, ranks: 0 };
/** @type {(square: string) => void} */
let pick;

export function boardSize() {
  return size;
}

export function setUpBoard() {
  withArrowKeys(byId("board"), () => size.files);
}

/** @param {typeof size} wanted */
function resize({ files, ranks }) {
  size = { files, ranks };
  const cells = [..."87654321".slice(-ranks)].flatMap((rank) =>
    [..."abcdefgh".slice(0, files)].map((file) => {
      const cell = button("", () => pick(file + rank));
      cell.dataset.square = file + rank;
      return cell;
    }),
  );
  byId("board").replaceChildren();
  addButtons(byId("board"), cells);
  byId("frame").style.setProperty("--files", String(files));
  byId("frame").style.setProperty("--ranks", String(ranks));
  byId("arrows").setAttribute("viewBox", `0 0 ${files} ${ranks}`);
}

/**
 * @param {typeof size} wanted @param {(square: string) => Square} describe
 * @param {Record<string, string[]>} [marks] The squares that get each class.
 * @param {typeof pick} [onPick] Without it, the squares are disabled.
 */
export function drawBoard(wanted, describe, marks = {}, onPick) {
  if (wanted.files !== size.files || wanted.ranks !== size.ranks) resize(wanted);
  if (onPick) pick = onPick;
  for (const cell of byId("board").querySelectorAll("button")) {
    const square = String(cell.dataset.square);
    const [file, rank] = square;
    const { name, title = "", content = [] } = describe(square);
    const marked = Object.keys(marks).filter((mark) => marks[mark].includes(square));
    const coordinate = (rank === "1" ? file : "") + (file === "a" ? rank : "");
    cell.replaceChildren(...content, coordinate && element("span", "coordinate", coordinate));
    cell.className = [(square.charCodeAt(0) + Number(rank)) % 2 ? "light" : "dark", ...marked].join(" ");
    cell.ariaLabel = [square, name, ...marked].join(", ");
    cell.title = title;
    cell.disabled = !onPick;
  }
}

/** The letter on each square that has one, in a DFEN or a BFEN that the oracle wrote. @param {string} text */
export function lettersOf(text) {
  const rows = text.split(" ")[0].replace(/\d/g, (run) => ".".repeat(Number(run))).split("/");
  const squares = rows.flatMap((row, down) => [...row].map((letter, across) => ["abcdefgh"[across] + (rows.length - down), letter]));
  return { files: rows[0].length, ranks: rows.length, letters: new Map(squares.flatMap(([square, letter]) => (letter === "." ? [] : [[square, letter]]))) };
}
