//! The ways in which a port gives no usable answer, and when to give up on it.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    Crash,
    Hang,
    /// No answer in time to a case that is known to be costly.
    Slow,
    NoFlush,
    StrayOutput,
    WrongId,
    EndlessLine,
    Oversized,
}

/// A request that got no usable answer. The port cannot be asked again.
#[derive(Clone, Debug)]
pub struct Breakdown {
    pub symptom: Symptom,
    pub detail: String,
    /// The last lines of its standard error.
    pub stderr: Vec<String>,
}

/// How a port ends once its input is closed.
pub enum Parting {
    Clean,
    /// A status other than 0, or no end at all. Many programs do not expect their input to end, so it fails no run.
    BadExit(Breakdown),
    Broken(Breakdown),
}

impl Symptom {
    pub fn costs_a_timeout(self) -> bool {
        matches!(self, Symptom::Hang | Symptom::Slow | Symptom::NoFlush)
    }

    /// As lists of known failures store it.
    pub fn code(self) -> &'static str {
        match self {
            Symptom::Crash => "crash",
            // Which of these is seen can hang on timing.
            Symptom::Hang | Symptom::Slow | Symptom::NoFlush => "timeout",
            Symptom::StrayOutput => "stray-output",
            Symptom::WrongId => "wrong-id",
            Symptom::EndlessLine | Symptom::Oversized => "oversized",
        }
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Symptom::Crash => "the port crashed or exited",
            Symptom::Hang => "the port hung",
            Symptom::Slow => "the port is too slow, and is not known to be wrong",
            Symptom::NoFlush => "the port does not flush its answers",
            Symptom::StrayOutput => "the port printed a line that is not an answer",
            Symptom::WrongId => "the port answered with the wrong id",
            Symptom::EndlessLine => "the port wrote an endless line",
            Symptom::Oversized => "the port gave an answer far larger than the right one",
        })
    }
}

impl Breakdown {
    pub fn lines(&self) -> Vec<String> {
        self.to_string().lines().map(crate::terminal::one_line).collect()
    }
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.symptom, self.detail)?;
        if !self.stderr.is_empty() {
            write!(f, "\nits standard error ends with:")?;
        }
        self.stderr.iter().try_for_each(|line| write!(f, "\n| {line}"))
    }
}

/// Breakdowns in a row, of which a timeout counts as three.
#[derive(Default)]
pub struct BreakdownStreak(usize);

impl BreakdownStreak {
    /// `None` stands for an answer, right or wrong.
    pub fn record(&mut self, symptom: Option<Symptom>) {
        self.0 = symptom.map_or(0, |symptom| self.0 + if symptom.costs_a_timeout() { 3 } else { 1 });
    }

    /// Related cases stand together in a suite, up to eight of them, and one bug should not end the run there.
    pub fn is_too_long(&self) -> bool {
        self.0 > 8
    }
}
