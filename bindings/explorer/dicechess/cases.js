// Dice Chess's fixtures and failures, as positions and turns.

import { Position, answer, cases } from "dicechess-oracle";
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

/** @param {import("../cases.js").Case} one @returns {import("../cases.js").Setup} */
export function setUpCase({ request, expect, kind, missing = [], extra = [] }) {
  const dfens = [request.queries ?? request].flat().map(({ dfen }) => String(dfen ?? ""));
  // One invalid query is what a whole request is refused for.
  const position = dfens.find((dfen) => answer({ op: "parse", dfen }).error) ?? dfens[0] ?? "";
  const notes = new Set(dfens).size > 1 ? [`The position is that of query ${dfens.indexOf(position) + 1}.`] : [];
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
