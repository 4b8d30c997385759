// A report's scorecard: a row for each rule.

import { element, withCode } from "./dom.js";
import { STATUSES } from "./report-file.js";

/** A line with no columns is a caption, which may wrap. @param {string[]} lines */
function tableOf(lines) {
  return element("pre", "", ...lines.flatMap((line, index) => [index > 0 ? "\n" : "", line.includes("  ") ? line : element("span", "caption", line)]));
}

/** @param {import("./report-file.js").Line} line */
function rowOf({ rule, status, summary, faults = [], table = [] }) {
  const names = faults.map((fault) => element("code", "fault", fault));
  return element(
    "li",
    status,
    element("b", "rule", rule),
    " ",
    element("span", "status", STATUSES[status]),
    " ",
    summary || names.length > 0 ? element("span", "finding", ...withCode(summary), ...names.flatMap((name) => [" ", name])) : "",
    table.length > 0 ? tableOf(table) : "",
  );
}

/** @param {import("./report-file.js").Report} report */
export function scorecardOf({ scorecard = [] }) {
  return scorecard.length > 0 ? Object.assign(element("ul", "scorecard", ...scorecard.map(rowOf)), { ariaLabel: "Scorecard" }) : "";
}
