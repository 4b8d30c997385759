// Turns and actions drawn over the board: a move is an arrow, and a flip a ring.

import { boardSize } from "./board.js";
import { byId } from "./dom.js";

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {string} square */
function centreOf(square) {
  const { files, ranks } = boardSize();
  const [x, y] = ["abcdefgh".indexOf(square[0]) + 0.5, ranks - Number(square[1]) + 0.5];
  return x > 0 && x < files && y > 0 && y < ranks ? { x, y } : undefined;
}

/** A port may answer anything, so a move may have no shape. @param {string} move @param {string} kind */
function shapesOf(move, kind) {
  const [from, to] = [move.slice(0, 2), move[2] === "=" ? move.slice(0, 2) : move.slice(2, 4)].map(centreOf);
  if (!from || !to) return [];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(across, down) - 0.1;
  // The two kinds are shifted apart, since a missing and an extra turn often share a move.
  const shift = tip < 0 ? 0 : kind === "right" ? -0.08 : 0.08;
  const transform = `translate(${from.x} ${from.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI}) translate(0 ${shift})`;
  const group = shape("g", { class: kind, transform, "data-move": move });
  if (tip < 0) group.append(shape("circle", { r: 0.43 }));
  else group.append(shape("line", { x1: 0.2, x2: tip - 0.3 }), shape("polygon", { points: `${tip},0 ${tip - 0.34},0.21 ${tip - 0.34},-0.21` }));
  return [group];
}

/** @param {{ kind: "right" | "wrong", paths: string[] }[]} groups */
export function drawArrows(groups) {
  const shapes = groups.flatMap(({ kind, paths }) => [...new Set(paths.flatMap((path) => path.split(" ")))].flatMap((move) => shapesOf(move, kind)));
  byId("arrows").replaceChildren(...shapes);
}
