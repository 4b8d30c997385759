//! Showing how far one long computation has come, on standard error.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::terminal::warn;

const BETWEEN_DRAWINGS: Duration = Duration::from_millis(250);
const BETWEEN_LINES_OF_A_LOG: Duration = Duration::from_secs(5);

/// It is cheap enough to set in a search's inner loop.
#[derive(Default)]
pub struct Progress {
    thousandths: AtomicU64,
}

impl Progress {
    pub fn set(&self, done: u64, total: u64) {
        self.advance_to(done as f64 / total as f64);
    }

    /// For work that ends when the first of its limits is spent. Says whether there is one.
    pub fn set_by_limits(
        &self,
        began: Instant,
        time: Option<Duration>,
        used: u64,
        budget: Option<u64>,
    ) -> bool {
        time.inspect(|time| self.advance_to(began.elapsed().div_duration_f64(*time)));
        budget.inspect(|budget| self.set(used, *budget));
        time.is_some() || budget.is_some()
    }

    fn advance_to(&self, share: f64) {
        let thousandths = (share * 1000.0).min(1000.0) as u64;
        if thousandths > self.thousandths.load(Relaxed) {
            self.thousandths.store(thousandths, Relaxed);
        }
    }
}

/// Runs `work` under a bar on a terminal, or elsewhere with a line now and then. Quick work shows nothing.
pub fn showing<T>(doing: &str, work: impl FnOnce(&Progress) -> T) -> T {
    let (progress, began) = (&Progress::default(), Instant::now());
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg} {wide_bar}").expect("a valid template");
            let bar = ProgressBar::new(1000).with_style(style);
            let pause = if bar.is_hidden() { BETWEEN_LINES_OF_A_LOG } else { BETWEEN_DRAWINGS };
            while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let (done, seconds) = (progress.thousandths.load(Relaxed), began.elapsed().as_secs());
                let line = format!("{doing}: {:.1}% after {seconds} s", done as f64 / 10.0);
                bar.set_position(done);
                if bar.is_hidden() { warn(&line) } else { bar.set_message(line) }
            }
            bar.finish_and_clear();
        });
        let _running = running;
        work(progress)
    })
}
