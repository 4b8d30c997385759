// Choosing a report, and listing its failures.

import { openCase } from "./cases.js";
import { byId, element, inputById, messageOf, reveal, withCode } from "./dom.js";
import { listOf, markRow } from "./list.js";
import { change, current } from "./navigation.js";
import { readReport, remarksOf, totalsOf } from "./report-file.js";
import { scorecardOf } from "./scorecard.js";

/** @typedef {{ name: string, text: string, stamp: string }} Chosen The stamp tells its rows from those of an earlier file. */

/** @param {import("./report-file.js").Report} report @param {string} stamp */
function groupsOf({ game, causes, failures }, stamp) {
  const grouped = new Set(causes.flatMap((cause) => cause.failures));
  const others = failures.filter((_, index) => !grouped.has(index));
  const groups = [
    ...causes.map(({ rule, fault, summary, hint, shrunk, trail = [], failures: indices }) => {
      const name = rule && fault ? `${rule} (${fault})` : rule || fault;
      const advice = hint ? [`Fix: ${hint}`] : [];
      const examples = shrunk ? [{ failure: { ...shrunk, kind: `example: ${shrunk.kind}` }, advice: [...trail, ...advice] }] : [];
      return {
        title: `${indices.length} × ${name ? `${name}: ` : ""}${summary}`,
        members: [...examples, ...indices.map((index) => ({ failure: failures[index], advice }))],
      };
    }),
    ...[true, false].flatMap((known) => {
      const members = others.filter((failure) => Boolean(failure.known) === known).map((failure) => ({ failure, advice: [] }));
      return members.length > 0 ? [{ title: `${members.length} × ${known ? "known" : "other"} failures`, members }] : [];
    }),
  ];
  return groups.map(({ title, members }, group) => ({
    title,
    rows: members.map(({ failure, advice }, place) => {
      const row = `${stamp} ${group} ${place}`;
      return { row, id: failure.id, text: failure.kind, open: () => openCase(game, failure, { source: "report", row, advice }) };
    }),
  }));
}

/** @param {Chosen} chosen */
function list({ name, text, stamp }) {
  const report = readReport(text);
  const groups = groupsOf(report, stamp);
  const totals = element("p", report.success ? "totals good" : "totals error", element("span", "name", `${name}: `), totalsOf(report));
  const overview = element("div", "overview", scorecardOf(report), ...remarksOf(report).map((remark) => element("p", "remark", ...withCode(remark))));
  const lists = groups.map(({ title, rows }) => element("details", "", element("summary", "", ...withCode(title)), listOf(rows, current().opened?.row)));
  // The failures scroll on their own, or opening one would take the totals and the scorecard out of view.
  byId("report").replaceChildren(totals, overview, lists.length > 0 ? element("div", "results", ...lists) : "");
  return report.success ? undefined : groups[0]?.rows[0];
}

/** Keeps a report for a reload of this tab, if the browser has room. @param {Chosen} [chosen] */
function remember(chosen) {
  try {
    sessionStorage.removeItem("report");
    if (chosen) sessionStorage.setItem("report", JSON.stringify(chosen));
  } catch {
    if (chosen) byId("report").querySelector("p")?.append(" (after a reload, choose it again)");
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

/** For a file with no failure to open. The board stays, but not as a failure of the earlier file. */
function showMessage() {
  if (current().opened?.source === "report") change({ opened: undefined });
  reveal(byId("library"));
}

/** @param {File} file */
async function open(file) {
  byId("report").replaceChildren(element("p", "muted loading", `Reading ${file.name}…`));
  try {
    const chosen = { name: file.name, text: await file.text(), stamp: String(Math.random()) };
    const first = list(chosen);
    remember(chosen);
    if (first) first.open();
    else showMessage();
  } catch (error) {
    byId("report").replaceChildren(element("p", "error", `Cannot open ${file.name}: ${messageOf(error)}.`));
    remember();
    showMessage();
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
