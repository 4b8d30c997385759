// Finding published cases.

import { openCase, viewOf } from "./cases.js";
import { button, byId, counted, element, inputById, messageOf, onSubmit, reveal } from "./dom.js";
import { GAMES, ownGameFirst } from "./games.js";
import { keepingFocus } from "./keyboard.js";
import { listOf, markRow } from "./list.js";
import { change, current, redraw } from "./navigation.js";
import { showTab } from "./tabs.js";

/**
 * @typedef {import("./cases.js").Case & { tags: string[], faults: string[] }} Fixture
 * @typedef {import("./navigation.js").GameName} GameName
 */

/** A suite is several megabytes, so it is loaded when first wanted. @type {Map<GameName, Promise<Fixture[]>>} */
const suites = new Map();
/** The game and the words that the list is for. */
let listed = "";

/** @param {GameName} game */
function suiteOf(game) {
  const suite = suites.get(game) ?? GAMES[game].fixtures();
  suites.set(game, suite);
  suite.catch(() => suites.delete(game));
  return suite;
}

/** Every word must be a tag, or stand in the id, the reason or the faults. @param {Fixture[]} suite @param {string} text */
function matching(suite, text) {
  const has = (/** @type {Fixture} */ one, /** @type {string} */ word) =>
    one.tags.some((tag) => tag.toLowerCase() === word) || [one.id, one.why, ...one.faults].join(" ").toLowerCase().includes(word);
  const words = text.toLowerCase().split(/\s+/);
  return suite.filter((one) => words.every((word) => has(one, word)));
}

/** The cases of this game that match, or if there are none, of the other. @param {GameName} first @param {string} words */
async function search(first, words) {
  for (const game of ownGameFirst(first)) {
    const found = matching(await suiteOf(game), words);
    if (found.length > 0) return { game, found };
  }
  return { game: first, found: [] };
}

/**
 * An address has only a case's id. With a position it also has all the settings, and without one the case gives those that it lacks.
 * @param {GameName} first @param {string} id
 */
async function loadCase(first, id) {
  const { game, found } = await search(first, id);
  const [view, linked] = [current(), found.find((one) => one.id === id)];
  if (!linked || view.case !== id || view.opened) return;
  const own = viewOf(game, linked, originOf(linked));
  redraw(view.position && game === view.game ? { opened: own.opened } : { ...own, ...view, game, position: own.position, opened: own.opened });
}

/** @param {Fixture} one */
const originOf = (one) => /** @type {const} */ ({ source: "fixtures", row: one.id });

/** @param {...Node} nodes */
const write = (...nodes) => keepingFocus(["#fixture"], () => byId("fixtures").replaceChildren(...nodes));

/** Lists what the view asks for, unless the view moves on while the suite loads. */
async function list() {
  const { game, find, case: id } = current();
  const words = find || id || "";
  const wanted = (listed = `${game} ${words}`);
  inputById("fixture").value = words;
  if (!words) {
    write(element("p", "muted", "Find cases by tag, by part of an id, or by words in their reasons."));
    return [];
  }
  write(element("p", "muted loading", "Loading the suite…"));
  try {
    const { game: owner, found } = await search(game, words);
    if (id) await loadCase(game, id);
    if (listed !== wanted) return [];
    const rows = found.map((one) => ({ row: one.id, id: one.id, text: one.why, open: () => openCase(owner, one, originOf(one)) }));
    const count = `${counted(found.length, "case")}${owner === game ? "" : ` of ${GAMES[owner].title}`}.`;
    write(element("p", "muted", found.length > 0 ? count : `No case matches “${words}”.`), listOf(rows, current().opened?.row));
    markRow(current().opened?.row);
    return rows;
  } catch (error) {
    if (listed === wanted) write(element("p", "error", `Cannot load the suite: ${messageOf(error)}`), button("Try again", list));
    return [];
  }
}

/** @param {import("./navigation.js").View} view */
export function drawFixtures({ game, find, case: id, opened }) {
  if (listed !== `${game} ${find || id || ""}` || (id && !opened)) list();
}

async function suggestTags() {
  byId("tags").replaceChildren();
  // Find says so if the suite cannot be had.
  const suite = await suiteOf(current().game).catch(() => []);
  byId("tags").replaceChildren(...[...new Set(suite.flatMap((one) => one.tags))].sort().map((tag) => new Option(tag)));
}

/** Lists the cases that match, and opens the only one. @param {string} words */
export async function find(words) {
  showTab("fixtures");
  change({ find: words.trim() });
  const listing = list();
  reveal(byId("library"));
  const rows = await listing;
  if (rows.length === 1) rows[0].open();
  else reveal(byId("library"));
}

export function setUpFixtures() {
  byId("fixture").addEventListener("focus", suggestTags);
  onSubmit("fixture-form", () => find(inputById("fixture").value));
}
