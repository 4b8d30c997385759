// Reading a report of `check --json` or `campaign --json`, and saying how its run went.

import { counted } from "./dom.js";

/**
 * @typedef {Required<import("./cases.js").Case> & { known: boolean }} Failure
 * @typedef {{ fault?: string, summary: string, hint?: string, shrunk?: Failure, failures: number[] }} Cause
 * @typedef {{ game: import("./navigation.js").GameName, success: boolean, port: { name: string }, counts: Record<string, number>,
 *   causes: Cause[], failures: Failure[], skips: { reason: string, ids: string[] }[], skips_allowed: boolean,
 *   last_words: string[], now_passing: string[], errors?: string[], house_rules?: string[],
 *   campaign?: { stopped_for?: string, interrupted: boolean } }} Report
 */

const NEWEST_FORMAT = 2;

/** @param {any} list */
const isTexts = (list) => Array.isArray(list) && list.every((item) => typeof item === "string");

/** @param {any} one */
const isFailure = (one) => one?.request && one.expect && isTexts([one.id, one.why]) && [one.details, one.missing, one.extra, one.stderr].every(isTexts);

/** @param {string} text @returns {Report} */
export function readReport(text) {
  const report = JSON.parse(text);
  const { format, game = "dicechess", port, counts, causes, failures, skips } = report ?? {};
  if (format > NEWEST_FORMAT) throw new Error(`its format, ${format}, is newer than this page reads`);
  const isWhole =
    port &&
    counts &&
    [causes, failures, skips].every(Array.isArray) &&
    [report.last_words, report.now_passing].every(isTexts) &&
    failures.every(isFailure) &&
    causes.every((/** @type {any} */ cause) => cause?.failures?.every?.((/** @type {number} */ index) => failures[index]) && (!cause.shrunk || isFailure(cause.shrunk)));
  if (!isWhole) throw new Error("it is not a report of check --json");
  if (game !== "dicechess" && game !== "banqi") throw new Error(`this page does not know its game, ${game}`);
  return { ...report, game };
}

/** The verdict is the report's own: a run can fail with no failed case. @param {Report} report */
export function totalsOf({ success, port, counts: { passed, failed, skipped, known_failures: known, not_run: notRun } }) {
  const rare = [known > 0 && counted(known, "known failure"), notRun > 0 && `${notRun} not run`].filter(Boolean);
  return `${port.name} ${success ? "passes" : "fails"}: ${[`${passed} passed`, `${failed} failed`, `${skipped} skipped`, ...rare].join(", ")}.`;
}

/** Whatever decided the verdict, or qualifies it, besides the failed cases. @param {Report} report */
export function remarksOf(report) {
  const { success, counts, skips, campaign, errors = [], house_rules: rules = [], now_passing: mended } = report;
  return [
    ...errors.map((error) => `Error: ${error}`),
    report.last_words.join("\n"),
    campaign?.stopped_for && `The campaign stopped early: ${campaign.stopped_for}`,
    campaign?.interrupted && "The campaign was interrupted.",
    counts.not_run > 0 && "The run stopped before its last case.",
    ...skips.map(({ reason, ids }) => `Skipped ${counted(ids.length, "case")}: ${reason}`),
    !success && !campaign && skips.length > 0 && !report.skips_allowed && "A skipped case fails the run, unless --allow-skips is given.",
    !success && counts.passed === 0 && "No case passed.",
    rules.length > 0 && `House rules: ${rules.join(", ")}`,
    mended.length > 0 && `Known failures that now pass: ${mended.join(", ")}`,
  ].filter((remark) => typeof remark === "string" && remark !== "").map(String);
}
