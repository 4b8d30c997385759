// Dice Chess's fixtures and failures, as positions and turns.

import { Position, answer, cases } from "dicechess-oracle";
import { lettersOf } from "../board.js";
import { messageOf } from "../dom.js";

export function fixtures() {
  // By default the suite leaves out `successors`, which a report may well name.
  return cases({ ops: answer({ op: "hello" }).ops.filter((/** @type {string} */ op) => op !== "hello") });
}

/** Why the oracle refuses a turn, if the position lets it say. @param {string} dfen @param {string} path */
function reasonsAgainst(dfen, path) {
  try {
    const { reason } = new Position(dfen).explain(path);
    // The explanation forgives what the protocol does not, such as capitals.
    return [`The oracle refuses it: ${reason ?? "it is not written in the strict form"}.`];
  } catch (error) {
    return [`The oracle refuses it: ${messageOf(error)}.`];
  }
}

/** No legal turn leads there, so each of the mover's pieces is taken to come from a square that its like has left. @param {string} from @param {string} to */
function movesBetween(from, to) {
  const isOwn = (/** @type {string} */ letter) => (letter === letter.toUpperCase()) === (from.split(" ")[1] === "w");
  const [before, after] = [lettersOf(from).letters, lettersOf(to).letters];
  const left = [...before].filter(([square, letter]) => isOwn(letter) && after.get(square) !== letter);
  const moves = [...after].flatMap(([square, letter]) => {
    if (!isOwn(letter) || before.get(square) === letter) return [];
    const origin = left.find(([, own]) => own === letter) ?? left.find(([, own]) => /p/i.test(own));
    return origin ? [left.splice(left.indexOf(origin), 1)[0][0] + square] : [];
  });
  return moves.join(" ");
}

/** What to draw for each position that `successors` lists. @param {string} dfen @returns {(listed: string) => string} */
function pathsFrom(dfen) {
  const turns = answer({ op: "turn_states", dfen }).turns ?? [];
  const paths = new Map(turns.map((/** @type {{ path: string, dfen: string }} */ turn) => [turn.dfen.split(" ", 3).join(" "), turn.path]));
  return (listed) => (/^([a-z1-8]+\/){7}[a-z1-8]+ /i.test(listed) ? (paths.get(listed) ?? movesBetween(dfen, listed)) : listed);
}

/** @param {import("../cases.js").Case} one @returns {import("../cases.js").Setup} */
export function setUpCase({ request, expect, kind, missing = [], extra = [] }) {
  const dfens = [request.queries ?? request].flat().map(({ dfen }) => String(dfen ?? ""));
  // One invalid query is what a whole request is refused for.
  const position = dfens.find((dfen) => answer({ op: "parse", dfen }).error) ?? dfens[0] ?? "";
  const notes = new Set(dfens).size > 1 ? [`The position is that of query ${dfens.indexOf(position) + 1}.`] : [];
  if (request.op === "successors" && !expect.error) return { position, played: "", notes, groups: [], pathTo: pathsFrom(position) };
  const path = request.path ?? request.played;
  if (typeof path !== "string" || expect.error === "invalid_dfen") return { position, played: "", notes, groups: [] };
  if (expect.error) {
    return { position, played: "", notes: kind ? [] : reasonsAgainst(position, path), groups: [{ kind: "wrong", label: "Must be refused, in dashed red.", paths: [path] }] };
  }
  // Next moves are seen from where they begin, unless the port never got as far as listing them.
  const isOnTrial = request.op === "play_turn" || (kind !== undefined && path !== "" && missing.length + extra.length === 0);
  if (isOnTrial) return { position, played: "", notes, groups: [{ kind: "right", label: "Must be accepted, in solid green.", paths: [path] }] };
  return { position, played: path, notes, groups: [] };
}
