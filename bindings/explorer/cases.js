// Opening a fixture, or a failure of a report, in either game.

import { byId } from "./dom.js";
import { GAMES } from "./games.js";
import { current, visit } from "./navigation.js";

/**
 * @typedef {import("./details.js").Group} Group
 * @typedef {{ id: string, why: string, request: Record<string, any>, expect: Record<string, any>, kind?: string,
 *   details?: string[], missing?: string[], extra?: string[], stderr?: string[] }} Case Only a failure has the last five.
 * @typedef {import("./navigation.js").Settings & { position: string, played: string, notes: string[], groups: Group[],
 *   pathTo?: (item: string) => string }} Setup How a game shows a case: the position, what to play in it, the request's own turn if it is
 *   on trial, and what to draw for an item of the answer that is no path.
 */

/** A report keeps this many missing turns, and as many extra. */
const MOST_REPORTED = 100;

/** Other items are whatever a port made up. An empty path is a pass. @param {unknown} item */
const isPath = (item) => typeof item === "string" && /^([a-h][1-8]([a-h][1-8]\w?|=\w)( |$))*$/.test(item);

/** @param {Case} one @param {Setup["pathTo"]} pathTo @returns {Group[]} */
function answerGroups({ expect, missing = [], extra = [] }, pathTo = (item) => item) {
  const capped = (/** @type {string[]} */ paths) => (paths.length < MOST_REPORTED ? "" : ` (a report keeps the first ${MOST_REPORTED})`);
  const expected = expect.paths ?? expect.turns ?? expect.moves ?? expect.actions ?? expect.positions ?? [expect.path];
  /** @type {Group[]} */
  const groups =
    missing.length + extra.length > 0
      ? [
          { kind: "right", label: `Missing${capped(missing)}, in solid green.`, paths: missing },
          { kind: "wrong", label: `Extra${capped(extra)}, in dashed red.`, paths: extra },
        ]
      : [{ kind: "right", label: "Expected, in solid green.", paths: Array.isArray(expected) ? expected.map((item) => item?.path ?? item) : [] }];
  return groups.map((group) => ({ ...group, paths: group.paths.map(pathTo).filter(isPath) })).filter(({ paths }) => paths.length > 0);
}

/**
 * @param {import("./navigation.js").GameName} game @param {Case} one
 * @param {{ source: "fixtures" | "report", row: string, advice?: string[] }} origin
 * @returns {import("./navigation.js").View}
 */
export function viewOf(game, one, { source, row, advice = [] }) {
  const { id, why, request, expect, details = [], stderr = [] } = one;
  const { notes, groups, pathTo, ...setup } = GAMES[game].setUpCase(one);
  const opened = {
    ...{ source, row, id, why, request, expect, stderr, played: setup.played },
    notes: [...details, ...advice, ...notes],
    groups: [...groups, ...answerGroups(one, pathTo)],
  };
  return { game, ...setup, opened, case: source === "fixtures" ? id : "", find: current().find };
}

/** @type {(...what: Parameters<typeof viewOf>) => void} */
export function openCase(...what) {
  visit(viewOf(...what));
  // On a phone the page scrolls, and the details and the list follow the board.
  byId("frame").scrollIntoView({ block: "start" });
}
