// Opening a published case by tag or id.

import { cases } from "dicechess-oracle";
import { button, byId, element, inputById, messageOf, onSubmit } from "./dom.js";
import { open } from "./turn.js";

const MOST_LISTED = 100;

/** The suite is several megabytes, so it is loaded when first wanted. @type {ReturnType<typeof cases> | undefined} */
let published;

function suite() {
  published ??= cases().then((all) => {
    const tags = [...new Set(all.flatMap((one) => one.tags))].sort();
    byId("tags").replaceChildren(...tags.map((tag) => element("option", "", tag)));
    return all;
  });
  return published;
}

/** @param {import("dicechess-oracle").Case} one */
function show({ id, why, request, expect }) {
  open((request.queries?.[0] ?? request).dfen ?? "", request.path ?? request.played);
  const json = (/** @type {object} */ value) => element("pre", "", JSON.stringify(value));
  byId("failure").replaceChildren(element("h2", "", id), element("p", "", why), json(request), json(expect));
  byId("failure").hidden = false;
  byId("board").scrollIntoView({ block: "nearest" });
}

async function find() {
  const wanted = inputById("fixture").value.trim();
  const found = (await suite()).filter((one) => one.id === wanted || one.tags.includes(wanted));
  const shown = found.length > MOST_LISTED ? `; the first ${MOST_LISTED} are listed` : "";
  const summary = found.length > 0 ? `Cases: ${found.length}${shown}.` : `No case has the tag or id “${wanted}”.`;
  const listed = found.slice(0, MOST_LISTED).map((one) => button(`${one.id}: ${one.why}`, () => show(one)));
  byId("fixtures").replaceChildren(element("p", "muted", summary), element("div", "list", ...listed));
  if (found.length === 1) show(found[0]);
}

export function setUpFixtures() {
  const complain = (/** @type {unknown} */ error) => byId("fixtures").replaceChildren(element("p", "error", messageOf(error)));
  byId("fixture").addEventListener("focus", () => suite().catch(complain));
  onSubmit("fixture-form", () => find().catch(complain));
}
