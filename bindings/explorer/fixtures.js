// Finding published cases.

import { openCase, viewOf } from "./cases.js";
import { button, byId, counted, element, inputById, messageOf, onSubmit } from "./dom.js";
import { GAMES } from "./games.js";
import { keepingFocus } from "./keyboard.js";
import { listOf, markRow } from "./list.js";
import { amend, current } from "./navigation.js";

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

/** Every word must match: a tag as a tag, and anything else anywhere in the id, the reason or the faults. @param {Fixture[]} suite @param {string} text */
function matching(suite, text) {
  const tags = new Set(suite.flatMap((one) => one.tags).map((tag) => tag.toLowerCase()));
  const has = (/** @type {Fixture} */ one, /** @type {string} */ word) =>
    tags.has(word) ? one.tags.some((tag) => tag.toLowerCase() === word) : [one.id, one.why, ...one.faults].join(" ").toLowerCase().includes(word);
  const words = text.toLowerCase().split(/\s+/);
  return suite.filter((one) => words.every((word) => has(one, word)));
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
  const suite = await suiteOf(game).catch((error) => {
    if (listed === wanted) write(element("p", "error", `Cannot load the suite: ${messageOf(error)}`), button("Try again", list));
  });
  if (!suite || listed !== wanted) return [];

  // An address that was passed on has a case's id and nothing else of it.
  const linked = current().opened ? undefined : suite.find((one) => one.id === current().case);
  if (linked) {
    const { played, ...view } = viewOf(game, linked, originOf(linked));
    amend({ ...view, played: current().played || played });
  }
  const found = matching(suite, words);
  const rows = found.map((one) => ({ row: one.id, id: one.id, text: one.why, open: () => openCase(game, one, originOf(one)) }));
  write(element("p", "muted", found.length > 0 ? `${counted(found.length, "case")}.` : `No case matches “${words}”.`), listOf(rows, current().opened?.row));
  markRow(current().opened?.row);
  return rows;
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

export function setUpFixtures() {
  byId("fixture").addEventListener("focus", suggestTags);
  onSubmit("fixture-form", async () => {
    amend({ find: inputById("fixture").value.trim() });
    const rows = await list();
    if (rows.length === 1) rows[0].open();
  });
}
