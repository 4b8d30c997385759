// The open fixture or failure: its words beside the board, and its turns on it.

import { drawArrows } from "./arrows.js";
import { button, byId, element, withCode } from "./dom.js";
import { readable } from "./json.js";
import { addButtons, withArrowKeys } from "./keyboard.js";
import { change, current } from "./navigation.js";
import { revealBoard } from "./verdict.js";

/**
 * @typedef {{ kind: "right" | "wrong", label: string, paths: string[] }} Group Turns or actions to draw.
 * @typedef {{ row: string, source: "fixtures" | "report", id: string, why: string, notes: string[], groups: Group[],
 *   played: string, request: object, expect: object, stderr: string[] }} Opened
 *   `row` names its row in a list, and `played` leads to the position that its groups are about.
 */

/** More arrows than this hide the board. */
const DRAWN_AT_FIRST = 4;

/** @type {string | undefined} */
let shownRow;
/** @type {Group[]} */
let drawn = [];

/** @param {Group[]} groups */
function choose(groups) {
  drawn = groups;
  change({ played: current().opened?.played });
  revealBoard();
}

/** @param {Group} group */
function groupElement(group) {
  const chips = element("div", `chips ${group.kind}`);
  withArrowKeys(chips);
  addButtons(chips, group.paths.map((path) => button(path || "pass", () => choose([{ ...group, paths: [path] }]))));
  const all = group.paths.length > 1 ? button("Draw all", () => choose([group]), "link") : "";
  return element("div", "group", element("p", "", element("b", group.kind, group.label), " ", element("span", "muted count"), " ", all), chips);
}

/** @param {Opened} opened */
function write({ id, why, notes, groups, request, expect, stderr }) {
  const block = (/** @type {string} */ title, /** @type {string} */ text) => (text ? [element("h3", "", title), element("pre", "", text)] : []);
  byId("details").replaceChildren(
    element("h2", "", id),
    element("p", "muted", ...withCode(why)),
    ...notes.map((note) => element("p", "", ...withCode(note))),
    ...groups.map(groupElement),
    ...block("Expected answer", readable(expect)),
    ...block("Request", readable(request)),
    ...block("The port's standard error", stderr.join("\n")),
  );
  byId("details").scrollTop = 0;
  drawn = groups.map((group) => ({ ...group, paths: group.paths.slice(0, DRAWN_AT_FIRST) }));
}

/** @param {Opened | undefined} opened @param {boolean} isOnBoard Whether the board has the position that it is about. */
export function drawDetails(opened, isOnBoard) {
  byId("details").hidden = !opened;
  if (opened && opened.row !== shownRow) write(opened);
  shownRow = opened?.row;
  const visible = opened && isOnBoard ? drawn : [];
  drawArrows(visible);
  opened?.groups.forEach(({ label, paths }, index) => {
    const group = byId("details").querySelectorAll(".group")[index];
    const shown = new Set(visible.find((one) => one.label === label)?.paths);
    group.querySelectorAll(".chips button").forEach((chip, place) => (chip.ariaPressed = String(shown.has(paths[place]))));
    const count = paths.filter((path) => shown.has(path)).length;
    group.querySelector(".count")?.replaceChildren(count < paths.length ? `${count} of ${paths.length} drawn.` : "");
  });
}
