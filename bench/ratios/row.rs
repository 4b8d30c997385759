//! A piece of work to check and time.

use std::hint::black_box;
use std::time::{Duration, Instant};

pub const ROUNDS: usize = 5;

/// One line of the table.
pub struct Row<'a> {
    pub name: &'static str,
    pub unit: &'static str,
    /// Panics if the results are wrong.
    pub check: Box<dyn Fn() -> Checked + 'a>,
    pub work: Box<dyn Fn() + 'a>,
}

pub struct Checked {
    /// How many of the row's unit one run of its work does.
    pub units: u64,
    /// How long the reference took over the same work, where it can do it.
    pub reference: Option<Duration>,
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}
