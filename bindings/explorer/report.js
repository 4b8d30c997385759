// Choosing a report, and listing its failures.

import { openCase } from "./cases.js";
import { byId, element, inputById, messageOf } from "./dom.js";
import { GAMES } from "./games.js";
import { listOf, markRow } from "./list.js";
import { current, visit } from "./navigation.js";
import { readReport, remarksOf, totalsOf } from "./report-file.js";

/** @typedef {{ name: string, text: string, stamp: string }} Chosen The stamp tells its rows from those of an earlier file. */

/** @param {import("./report-file.js").Report} report @param {string} stamp */
function groupsOf({ game, causes, failures }, stamp) {
  const grouped = new Set(causes.flatMap((cause) => cause.failures));
  const others = failures.filter((_, index) => !grouped.has(index));
  const groups = [
    ...causes.map(({ fault, summary, hint, shrunk, failures: indices }) => ({
      title: `${indices.length} × ${fault ? `${fault}: ` : ""}${summary}`,
      advice: hint ? [`Fix: ${hint}`] : [],
      members: [...(shrunk ? [{ ...shrunk, kind: `shrunk: ${shrunk.kind}` }] : []), ...indices.map((index) => failures[index])],
    })),
    ...[true, false].flatMap((known) => {
      const members = others.filter((failure) => Boolean(failure.known) === known);
      return members.length > 0 ? [{ title: `${members.length} × ${known ? "known" : "other"} failures`, advice: [], members }] : [];
    }),
  ];
  return groups.map(({ title, advice, members }, group) => ({
    title,
    rows: members.map((failure, place) => {
      const row = `${stamp} ${group} ${place}`;
      return { row, id: failure.id, text: failure.kind, open: () => openCase(game, failure, { source: "report", row, advice }) };
    }),
  }));
}

/** @param {Chosen} chosen */
function list({ name, text, stamp }) {
  const report = readReport(text);
  const groups = groupsOf(report, stamp);
  byId("report").replaceChildren(
    element("p", "muted", name),
    element("p", report.success ? "totals good" : "totals error", totalsOf(report)),
    ...remarksOf(report).map((remark) => element("p", "remark", remark)),
    ...groups.map(({ title, rows }) => element("details", "", element("summary", "", title), listOf(rows, current().opened?.row))),
  );
  byId("report").scrollTop = 0;
  return { game: report.game, first: report.success ? undefined : groups[0]?.rows[0] };
}

/** Keeps a report for a reload of this tab, if the browser has room. @param {Chosen} [chosen] */
function remember(chosen) {
  try {
    sessionStorage.removeItem("report");
    if (chosen) sessionStorage.setItem("report", JSON.stringify(chosen));
  } catch {
    if (chosen) byId("report").firstElementChild?.append(" (after a reload, choose it again)");
  }
}

function recall() {
  try {
    list(JSON.parse(sessionStorage.getItem("report") ?? ""));
    markRow(current().opened?.row);
  } catch {
    byId("report").replaceChildren(element("p", "muted", "The file never leaves this browser."));
  }
}

/** Takes an earlier case off the board. @param {import("./navigation.js").GameName} game */
function closeCase(game) {
  if (current().opened || game !== current().game) visit({ game, position: GAMES[game].example });
}

/** @param {File} file */
async function open(file) {
  byId("report").replaceChildren(element("p", "muted loading", `Reading ${file.name}…`));
  try {
    const chosen = { name: file.name, text: await file.text(), stamp: String(Math.random()) };
    const { game, first } = list(chosen);
    remember(chosen);
    if (first) first.open();
    else closeCase(game);
  } catch (error) {
    byId("report").replaceChildren(element("p", "error", `Cannot open ${file.name}: ${messageOf(error)}.`));
    remember();
    closeCase(current().game);
  }
}

export function setUpReport() {
  const input = inputById("report-file");
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (file) open(file);
  });
  recall();
}
