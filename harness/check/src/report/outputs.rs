//! Where a report goes. However a run ends, no file is left with an earlier run's verdict.

use anyhow::{Result, bail};

use super::data::Report;
use crate::Conclusion;
use crate::files::Output;
use crate::game::Game;
use crate::terminal::say_styled;

#[derive(Default)]
pub struct Outputs {
    pub verbose: bool,
    pub json: Option<Output>,
    pub junit: Option<Output>,
    pub markdown: Option<Output>,
}

type Form<G> = fn(&Report<G>) -> String;

impl Outputs {
    /// Prints and writes the report of `run`, or of its error.
    pub(crate) fn around<G: Game>(&self, run: impl FnOnce() -> Result<Report<G>>) -> Result<Conclusion> {
        self.mark_unfinished::<G>();
        let mut report = match run() {
            Ok(mut report) => {
                if let Err(error) = say_styled(&report.lines(self.verbose)) {
                    report.fail(format!("cannot print the report: {error}"));
                }
                report
            }
            Err(error) => Report::of_error(format!("{error:#}")),
        };
        self.write(&mut report);
        if !report.errors.is_empty() {
            bail!(report.errors.join("\n"));
        }
        Ok(Conclusion::of(report.success))
    }

    /// In case this process is killed.
    pub fn mark_unfinished<G: Game>(&self) {
        self.rewrite(&Report::<G>::of_error("the run did not finish".to_owned()));
    }

    fn forms<G: Game>(&self) -> Vec<(&Output, Form<G>)> {
        let forms: [(_, Form<G>); 3] =
            [(&self.json, Report::json), (&self.junit, Report::junit), (&self.markdown, Report::markdown)];
        forms.into_iter().filter_map(|(output, form)| Some((output.as_ref()?, form))).collect()
    }

    /// A file that cannot be written costs no other, but the others say so.
    fn write<G: Game>(&self, report: &mut Report<G>) {
        let (mut forms, errors) = (self.forms::<G>(), report.errors.len());
        // What cannot be rewritten goes last.
        forms.sort_by_key(|(output, _)| !output.is_file());
        for (output, form) in forms {
            output.replace(&form(report)).unwrap_or_else(|error| report.fail(format!("{error:#}")));
        }
        if report.errors.len() > errors {
            self.rewrite(report);
        }
    }

    /// A failure shows when the file is written for good. Until then a stale file is better empty.
    fn rewrite<G: Game>(&self, report: &Report<G>) {
        for (output, form) in self.forms::<G>().into_iter().filter(|(output, _)| output.exists()) {
            let _ = output.replace(&form(report)).or_else(|_| output.clear());
        }
    }
}
