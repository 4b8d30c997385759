// Opening reports.

import assert from "node:assert/strict";
import { HOSTILE, pageTest } from "./browser.mjs";
import { reportOf, saved } from "./runs.mjs";

pageTest("a failure's turns are arrows, and a report's text stays text", {}, async (user) => {
  const report = reportOf("promotion");
  const both = report.failures.find((failure) => failure.missing.length > 0 && failure.extra.length > 0);
  report.port.name = report.causes[0].summary = both.kind = HOSTILE;
  for (const lines of [both.details, both.stderr, both.extra, report.last_words]) lines.push(HOSTILE);
  report.scorecard.push({ rule: HOSTILE, status: "broken", summary: `${HOSTILE} \`${HOSTILE}\``, table: [HOSTILE], faults: [HOSTILE] });
  Object.assign(report, { claimed: [HOSTILE], set_aside: [HOSTILE], declaration: { hello: HOSTILE, flags: [HOSTILE] } });
  report.causes[0].rule = HOSTILE;
  await user.chooseReport(saved(report));
  await user.click("#report button", both.id);
  assert.ok((await user.arrows(".right")).includes(both.missing[0].split(" ")[0]));
  assert.ok((await user.arrows(".wrong")).includes(both.extra[0].split(" ")[0]));
  for (const text of await user.texts("#details, #report")) assert.ok(text.includes(HOSTILE));
  assert.deepEqual(await user.texts("img"), []);
});

pageTest("nothing of a report outlasts the next file, even one of the same name", {}, async (user) => {
  const [line] = reportOf("promotion").scorecard;
  const others = [
    [reportOf("passing"), /passes: \d+ passed, 0 failed/],
    ["not JSON", /Cannot open report.json: it is not JSON/],
    ["null", /not a report/],
    [{ ...reportOf("promotion"), failures: [{}] }, /not a report/],
    ...[null, {}, [null], [{ ...line, status: "toString" }], [{ ...line, table: "x" }]].map((scorecard) => [{ ...reportOf("promotion"), scorecard }, /not a report/]),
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
    [{ skips: [{ reason: "the port has no budgets", ids: ["one"] }] }, /Skipped 1 case: the port has no budgets.*unless --claim names the port's rules/],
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

pageTest("the scorecard follows the totals, with a row for each rule", {}, async (user) => {
  const report = reportOf("scored");
  await user.chooseReport(saved(report));
  await user.sees(".totals + .overview .broken", /^ranks broken A king can capture a pawn. king-takes-pawn/);
  await user.sees(".scorecard .holds", /^notation holds/);
  await user.sees(".scorecard .not_judged", /not judged it rests on ranks/);
  assert.deepEqual(await user.texts(".scorecard .rule"), report.scorecard.map(({ rule }) => rule));
  assert.deepEqual(await user.texts(".scorecard pre"), report.scorecard.flatMap(({ table }) => table?.join("\n") ?? []));
  await user.sees("#report .remark", /declare them:\nAnswer hello with \{"protocol".*\nAdd --house-rule king-takes-pawn/);
});

pageTest("a group names its rule, and only its example has the trail", {}, async (user) => {
  const report = reportOf("scored");
  report.causes[0].trail = ["The way down."];
  await user.chooseReport(saved(report));
  await user.sees("#report summary", /^\d+ × ranks \(king-takes-pawn\): A king/);
  await user.sees("#report [aria-current] span", /^example: /);
  await user.sees("#details", /The way down.Fix: /);
  await user.click("#report .list button:nth-child(2)");
  await user.sees("#details", /^(?!.*The way down).*Fix: /);
});

pageTest("a report says what is claimed and set aside, and which skips fail no run", {}, async (user) => {
  await user.chooseReport(saved(reportOf("claiming")));
  await user.sees("#report", /passes: .*Claimed: steps, cannon.*Set aside, and so not judged: ranks/);
  await user.chooseReport(saved({ ...reportOf("claiming"), success: false, claimed: [], skips_allowed: false }));
  await user.sees("#report", /fails: .*Skipped \d+ cases(?!.*(--claim|Claimed))/);
});

pageTest("a report of an earlier release opens, with no scorecard", {}, async (user) => {
  await user.chooseReport("tests/data/format-2/report.json");
  await user.sees("#report summary", /^1 × king-takes-pawn: A king can capture a pawn/);
  await user.sees("#details h2", /value-7f3d18ebd347/);
  assert.deepEqual(await user.texts(".scorecard, .remark"), []);
});

pageTest("wrong positions and a wrong capture are drawn as turns", {}, async (user) => {
  for (const [run, items, kind] of [["reaching", "missing", ".right"], ["reaching", "extra", ".wrong"], ["capturing", "extra", ".wrong"]]) {
    const { id } = reportOf(run).failures.find((failure) => failure[items].length > 0);
    await user.chooseReport(saved(reportOf(run)));
    await user.page.$$eval("#report details", (groups) => groups.forEach((group) => (group.open = true)));
    await user.click("#report button", id);
    assert.notDeepEqual(await user.arrows(kind), [], `${run}: ${items}`);
  }
});

pageTest("a pass has a name, no backtick is shown, and a campaign says why it lists fewer than failed", {}, async (user) => {
  const report = reportOf("passing-at-will");
  const pass = report.failures.find((failure) => failure.request.path === "");
  report.causes[0].summary = pass.why = "It is `code`.";
  Object.assign(report, { campaign: {}, counts: { ...report.counts, failed: 888 } });
  await user.chooseReport(saved(report));
  await user.click("#report button", pass.id);
  await user.sees("#details", /the pass is illegal.*Must be refused.*pass/);
  await user.sees(".totals", new RegExp(`888 failed .they shrink to the ${report.failures.length} listed`));
  assert.ok(!(await user.texts("#details > p, #report")).join().includes("`"));
});
