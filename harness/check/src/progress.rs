//! Showing how far one long computation has come, on standard error.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::terminal::warn;

const BETWEEN_DRAWINGS: Duration = Duration::from_millis(250);
const BETWEEN_LINES_OF_A_LOG: Duration = Duration::from_secs(5);

/// It is cheap enough to set in a search's inner loop.
#[derive(Default)]
pub struct Progress {
    /// The bits of an `f64` from 0 to 1.
    share: AtomicU64,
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
        if share > self.share() {
            self.share.store(share.min(1.0).to_bits(), Relaxed);
        }
    }

    fn share(&self) -> f64 {
        f64::from_bits(self.share.load(Relaxed))
    }

    /// A tiny share still says whether the rest takes minutes or days.
    fn in_words(&self, elapsed: Duration) -> String {
        let share = self.share();
        let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - share) / share);
        let left = left.map_or(String::new(), |left| format!(", about {} left", HumanDuration(left)));
        format!("{:.2}% after {} s{left}", 100.0 * share, elapsed.as_secs())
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
                let line = format!("{doing}: {}", progress.in_words(began.elapsed()));
                bar.set_position((1000.0 * progress.share()) as u64);
                if bar.is_hidden() { warn(&line) } else { bar.set_message(line) }
            }
            bar.finish_and_clear();
        });
        let _running = running;
        work(progress)
    })
}
