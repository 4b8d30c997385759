// Reading a report of `check --json` or `campaign --json`, and saying how its run went.

import { counted } from "./dom.js";

/**
 * @typedef {Required<import("./cases.js").Case> & { known: boolean }} Failure
 * @typedef {{ rule?: string, fault?: string, summary: string, hint?: string, shrunk?: Failure, trail?: string[], failures: number[] }} Cause
 * @typedef {{ rule: string, status: keyof typeof STATUSES, summary: string, table?: string[], faults?: string[] }} Line
 * @typedef {{ game: import("./navigation.js").GameName, success: boolean, port: { name: string }, counts: Record<string, number>,
 *   causes: Cause[], failures: Failure[], skips: { reason: string, ids: string[] }[], skips_allowed: boolean,
 *   last_words: string[], now_passing: string[], errors?: string[], house_rules?: string[],
 *   scorecard?: Line[], claimed?: string[], set_aside?: string[], declaration?: { hello: string | null, flags: string[] },
 *   campaign?: { stopped_for?: string, interrupted: boolean } }} Report
 */

const NEWEST_FORMAT = 2;

export const STATUSES = { holds: "holds", broken: "broken", not_judged: "not judged" };

/** Cases that the run's own options skip do not fail it, and only their reason tells them apart. */
const SKIPPED_BY_CHOICE = /set aside|house rules/;

/** @param {any} list */
const isTexts = (list) => Array.isArray(list) && list.every((item) => typeof item === "string");

/** @param {any} one */
const isFailure = (one) => one?.request && one.expect && isTexts([one.id, one.why]) && [one.details, one.missing, one.extra, one.stderr].every(isTexts);

/** @param {any} line */
function isLine(line) {
  const { rule, status, summary, table = [], faults = [] } = line ?? {};
  return Object.keys(STATUSES).includes(status) && [[rule, summary], table, faults].every(isTexts);
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("it is not JSON, or is cut short. Choose the file that check --json wrote");
  }
}

/** @param {string} text @returns {Report} */
export function readReport(text) {
  const report = parsed(text);
  const { format, game = "dicechess", port, counts, causes, failures, skips, scorecard = [] } = report ?? {};
  if (format > NEWEST_FORMAT) throw new Error(`its format, ${format}, is newer than this page reads`);
  const isWhole =
    port &&
    counts &&
    [causes, failures, skips, scorecard].every(Array.isArray) &&
    [report.last_words, report.now_passing].every(isTexts) &&
    scorecard.every(isLine) &&
    failures.every(isFailure) &&
    causes.every((/** @type {any} */ cause) => cause?.failures?.every?.((/** @type {number} */ index) => failures[index]) && (!cause.shrunk || isFailure(cause.shrunk)));
  if (!isWhole) throw new Error("it is not a report of check --json");
  if (game !== "dicechess" && game !== "banqi") throw new Error(`this page does not know its game, ${game}`);
  return { ...report, game };
}

/** The verdict is the report's own: a run can fail with no failed case. @param {Report} report */
export function totalsOf({ success, port, campaign, failures, counts: { passed, failed, skipped, known_failures: known, not_run: notRun } }) {
  const rare = [known > 0 && counted(known, "known failure"), notRun > 0 && `${notRun} not run`].filter(Boolean);
  const listed = campaign && failed > failures.length ? ` (they shrink to the ${failures.length} listed)` : "";
  return `${port.name} ${success ? "passes" : "fails"}: ${[`${passed} passed`, `${failed} failed${listed}`, `${skipped} skipped`, ...rare].join(", ")}.`;
}

/** Whatever decided the verdict, or qualifies it, besides the failed cases. @param {Report} report */
export function remarksOf(report) {
  const { success, counts, skips, campaign, errors = [], house_rules: rules = [], now_passing: mended } = report;
  const { claimed = [], set_aside: setAside = [], declaration } = report;
  const hasFatalSkips = !success && !campaign && !report.skips_allowed && skips.some(({ reason }) => !SKIPPED_BY_CHOICE.test(reason));
  const declaring = [declaration?.hello && `Answer hello with ${declaration.hello}`, declaration?.flags.length && `Add ${declaration.flags.join(" ")}`].filter(Boolean);
  return [
    ...errors.map((error) => `Error: ${error}`),
    report.last_words.join("\n"),
    campaign?.stopped_for && `The campaign stopped early: ${campaign.stopped_for}`,
    campaign?.interrupted && "The campaign was interrupted.",
    counts.not_run > 0 && "The run stopped before its last case.",
    ...skips.map(({ reason, ids }) => `Skipped ${counted(ids.length, "case")}: ${reason}`),
    hasFatalSkips && "A skipped case fails the run, unless --claim names the port's rules.",
    !success && counts.passed === 0 && "No case passed.",
    rules.length > 0 && `House rules: ${rules.join(", ")}`,
    claimed.length > 0 && `Claimed: ${claimed.join(", ")}. Only these rules and the protocol decide the run.`,
    setAside.length > 0 && `Set aside, and so not judged: ${setAside.join(", ")}`,
    mended.length > 0 && `Known failures that now pass: ${mended.join(", ")}`,
    declaring.length > 0 && ["If these differences are on purpose, declare them:", ...declaring].join("\n"),
  ].filter((remark) => typeof remark === "string" && remark !== "").map(String);
}
