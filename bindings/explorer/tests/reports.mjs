// Opening reports.

import assert from "node:assert/strict";
import { HOSTILE, pageTest } from "./browser.mjs";
import { reportOf, saved } from "./runs.mjs";

pageTest("a failure's turns are arrows, and a report's text stays text", {}, async (user) => {
  const report = reportOf("promotion");
  const both = report.failures.find((failure) => failure.missing.length > 0 && failure.extra.length > 0);
  report.port.name = report.causes[0].summary = both.kind = HOSTILE;
  for (const lines of [both.details, both.stderr, both.extra, report.last_words]) lines.push(HOSTILE);
  await user.chooseReport(saved(report));
  await user.click("#report button", both.id);
  assert.ok((await user.arrows(".right")).includes(both.missing[0].split(" ")[0]));
  assert.ok((await user.arrows(".wrong")).includes(both.extra[0].split(" ")[0]));
  for (const text of await user.texts("#details, #report")) assert.ok(text.includes(HOSTILE));
  assert.deepEqual(await user.texts("img"), []);
});

pageTest("nothing of a report outlasts the next file, even one of the same name", {}, async (user) => {
  const others = [
    [reportOf("passing"), /passes: \d+ passed, 0 failed/],
    ["not JSON", /Cannot open report.json/],
    ["null", /not a report/],
    [{ ...reportOf("promotion"), failures: [{}] }, /not a report/],
    [{ format: 3 }, /newer than/],
  ];
  for (const [other, words] of others) {
    await user.chooseReport(saved(reportOf("promotion")));
    await user.sees("#report", /promotes-on-king-capture/);
    assert.notDeepEqual(await user.arrows(), []);
    // A browser reports no change if the input still holds the file.
    assert.equal(await user.value("#report-file"), "");
    await user.chooseReport(saved(other));
    await user.sees("#report", words);
    assert.deepEqual([await user.arrows(), await user.isVisible("#details"), await user.texts("#report button")], [[], false, []]);
  }
});

pageTest("a run that failed says so, and why, even with no failed case", {}, async (user) => {
  const stopped = reportOf("stopped");
  await user.chooseReport(saved(stopped));
  await user.sees("#report .totals.error", new RegExp(`fails: .* 1 failed, 0 skipped, ${stopped.counts.not_run} not run`));

  const reasons = [
    [{ last_words: ["it wrote more after its last answer"] }, /it wrote more after/],
    [{ errors: ["cannot write junit.xml"] }, /Error: cannot write/],
    [{ skips: [{ reason: "the port has no budgets", ids: ["one"] }] }, /Skipped 1 case: the port has no budgets.*--allow-skips/],
  ];
  for (const [reason, words] of reasons) {
    await user.chooseReport(saved({ ...reportOf("passing"), success: false, ...reason }));
    await user.sees("#report", words);
    await user.sees("#report .totals.error", /fails: \d+ passed, 0 failed/);
  }
});

pageTest("a turn that is wrongly refused or accepted gets an arrow", {}, async (user) => {
  for (const [run, kind] of [["refusing", ".right"], ["accepting", ".wrong"]]) {
    const report = reportOf(run);
    const { id, request } = report.failures.find((failure) => failure.request.path);
    await user.chooseReport(saved(report));
    await user.click("#report button", id);
    assert.deepEqual([await user.arrows(kind), await user.value("#position")], [request.path.split(" "), request.dfen]);
  }
});

pageTest("a Banqi report opens on a Banqi board", {}, async (user) => {
  await user.chooseReport(saved(reportOf("banqi")));
  await user.sees("#report", /king-takes-pawn/);
  const { id, request, extra } = reportOf("banqi").failures.find((failure) => failure.extra.length > 0 && !failure.request.played);
  await user.click("#report button", id);
  assert.deepEqual([await user.page.title(), await user.value("#position"), await user.arrows(".wrong")], ["Banqi explorer", request.bfen, extra]);
});
