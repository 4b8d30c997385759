// Opening a report of `check --json`, with each failure on the board.

import { drawArrows } from "./board.js";
import { button, byId, element, inputById, messageOf } from "./dom.js";
import { open } from "./turn.js";

const FORMAT = 1;
/** More arrows than this hide the board. */
const TURNS_DRAWN = 4;

/**
 * @typedef {{ id: string, known: boolean, kind: string, why: string, dfen: string | null, request: any,
 *   details: string[], missing: string[], extra: string[], stderr: string[] }} Failure
 * @typedef {{ fault: string | null, summary: string, hint: string | null, failures: number[] }} Cause
 */

/** @param {Failure} failure @param {string | null} [hint] */
function show({ id, why, dfen, request, details, missing, extra, stderr }, hint) {
  const isOnBoard = open(dfen ?? request.dfen ?? "", request.played);
  const turns = (/** @type {"missing" | "extra"} */ kind, /** @type {string[]} */ paths) => {
    if (paths.length === 0) return [];
    const chips = paths.map((path) => button(path, () => drawArrows({ [kind]: [path] }), kind));
    const label = kind === "missing" ? "Missing, in solid green:" : "Extra, in dashed red:";
    return [element("p", kind, label), element("div", "chips", ...chips)];
  };
  byId("failure").replaceChildren(
    element("h2", "", id),
    element("p", "muted", why),
    ...[...details, ...(hint ? [`Fix: ${hint}`] : [])].map((line) => element("p", "", line)),
    ...turns("missing", missing),
    ...turns("extra", extra),
    element("pre", "", [JSON.stringify(request), ...stderr].join("\n")),
  );
  byId("failure").hidden = false;
  if (isOnBoard) drawArrows({ missing: missing.slice(0, TURNS_DRAWN), extra: extra.slice(0, TURNS_DRAWN) });
  byId("board").scrollIntoView({ block: "nearest" });
}

/** @param {string} title @param {Failure[]} failures @param {string | null} [hint] */
function group(title, failures, hint) {
  const buttons = failures.map((failure) => button(`${failure.id}: ${failure.kind}`, () => show(failure, hint)));
  return element("details", "", element("summary", "", `${failures.length} × ${title}`), element("div", "list", ...buttons));
}

/** @param {string} text */
function draw(text) {
  /** @type {{ format: unknown, port: { name: string }, counts: Record<string, number>, causes: Cause[], failures: Failure[] }} */
  const { format, port, counts, causes, failures } = JSON.parse(text);
  if (typeof format === "number" && format > FORMAT) throw new Error(`its format, ${format}, is newer than this page reads`);
  if (format !== FORMAT || !Array.isArray(causes) || !Array.isArray(failures)) throw new Error("it is not a report of check --json");
  const groups = causes.map(({ fault, summary, hint, failures: indices }) =>
    group(fault ? `${fault}: ${summary}` : summary, indices.map((index) => failures[index]), hint),
  );
  const known = failures.filter((failure) => failure.known);
  if (known.length > 0) groups.push(group("known failures", known));
  groups[0]?.setAttribute("open", "");
  byId("report").replaceChildren(element("p", "", `${port.name}: ${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`), ...groups);
  if (causes.length > 0) show(failures[causes[0].failures[0]], causes[0].hint);
}

export function setUpReport() {
  byId("report-file").addEventListener("change", async () => {
    const file = inputById("report-file").files?.[0];
    try {
      if (file) draw(await file.text());
    } catch (error) {
      byId("report").replaceChildren(element("p", "error", `Cannot open ${file?.name}: ${messageOf(error)}.`));
    }
  });
}
