//! A trial, for a person.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use dicechess_protocol::{Case, Skip};

use super::trial::{Trial, Verdict};
use crate::terminal::{counted, excerpt, one_line};

pub fn text(cases: &[Case], trial: &Trial) -> Result<String, fmt::Error> {
    let mut report = String::new();
    let (mut passed, mut failed, mut not_run) = (0, 0, 0);
    let mut skips: BTreeMap<Skip, u64> = BTreeMap::new();
    for (case, verdict) in cases.iter().zip(&trial.verdicts) {
        if verdict.is_failure() {
            failed += 1;
            writeln!(report, "FAIL {}\n  {}\n  {}", case.id, one_line(&case.why), case.request.to_json())?;
        }
        match verdict {
            Verdict::Passed => passed += 1,
            Verdict::Wrong(differences) => {
                differences.iter().try_for_each(|found| writeln!(report, "  {found}"))?
            }
            Verdict::Broke(breakdown) => {
                writeln!(report, "  {}", breakdown.to_string().replace('\n', "\n  "))?
            }
            Verdict::Skipped(skip) => *skips.entry(*skip).or_default() += 1,
            Verdict::NotRun => not_run += 1,
        }
    }
    if let Some(breakdown) = &trial.last_words {
        writeln!(report, "FAIL {breakdown}")?;
    }
    for (skip, count) in &skips {
        let reason = match skip {
            Skip::Op(op) => format!("the port does not declare `{op}`"),
            Skip::Budgets => "the port counts no units".to_owned(),
            _ => "the port keeps no order".to_owned(),
        };
        writeln!(report, "SKIP {}: {reason}", counted(*count, "case"))?;
    }
    let skipped: u64 = skips.values().sum();
    write!(
        report,
        "{}: {passed} passed, {failed} failed, {skipped} skipped",
        excerpt(&trial.hello.name, 60)
    )?;
    if not_run > 0 {
        write!(report, ", {not_run} not run")?;
    }
    Ok(report)
}
