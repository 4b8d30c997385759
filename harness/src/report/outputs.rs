//! Where a report goes. However a run ends, no file is left with an earlier run's verdict.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::data::Report;
use crate::game::Game;
use crate::terminal::say_styled;
use crate::{Conclusion, files};

#[derive(Default)]
pub struct Outputs {
    pub verbose: bool,
    pub json: Option<PathBuf>,
    pub junit: Option<PathBuf>,
    pub markdown: Option<PathBuf>,
}

type Form<G> = fn(&Report<G>) -> String;

/// The other steps of a job write to that file too.
fn is_step_summary(path: &Path) -> bool {
    std::env::var_os("GITHUB_STEP_SUMMARY").is_some_and(|summary| {
        path == summary
            || path.canonicalize().is_ok_and(|real| Path::new(&summary).canonicalize().ok() == Some(real))
    })
}

fn can_be_rewritten(path: &Path) -> bool {
    files::is_replaced(path) && !is_step_summary(path)
}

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
        Ok(if report.success { Conclusion::Success } else { Conclusion::Disagreement })
    }

    /// In case this process is killed.
    pub fn mark_unfinished<G: Game>(&self) {
        self.rewrite(&Report::<G>::of_error("the run did not finish".to_owned()));
    }

    /// For a run that could not even start.
    pub fn write_error<G: Game>(&self, error: String) {
        self.write(&mut Report::<G>::of_error(error));
    }

    fn files<G: Game>(&self) -> Vec<(&Path, Form<G>)> {
        let forms: [(_, Form<G>); 3] =
            [(&self.json, Report::json), (&self.junit, Report::junit), (&self.markdown, Report::markdown)];
        forms.into_iter().filter_map(|(path, form)| Some((path.as_deref()?, form))).collect()
    }

    /// A file that cannot be written costs no other, but the others say so.
    fn write<G: Game>(&self, report: &mut Report<G>) {
        let (mut files, errors) = (self.files::<G>(), report.errors.len());
        files.sort_by_key(|(path, _)| is_step_summary(path));
        for (path, form) in files {
            let write = if is_step_summary(path) { files::append } else { files::replace };
            write(path, &form(report)).unwrap_or_else(|error| report.fail(error.to_string()));
        }
        if report.errors.len() > errors {
            self.rewrite(report);
        }
    }

    /// A failure shows when the file is written for good. Until then a stale file is better gone.
    fn rewrite<G: Game>(&self, report: &Report<G>) {
        for (path, form) in self.files::<G>().into_iter().filter(|(path, _)| can_be_rewritten(path)) {
            if files::replace(path, &form(report)).is_err() {
                let _ = std::fs::File::create(path);
            }
        }
    }
}
