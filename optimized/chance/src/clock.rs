//! Sources of time for a deadline.

use std::time::Duration;

/// A source of time. Any `Fn() -> Duration` is one.
pub trait Clock {
    /// The time since an origin of the clock's choice. It should never decrease.
    fn now(&self) -> Duration;
}

impl<F: Fn() -> Duration> Clock for F {
    fn now(&self) -> Duration {
        self()
    }
}

/// The monotonic clock of the operating system, counted from its first use.
///
/// `wasm32-unknown-unknown` has no such clock and lacks this type: pass a closure that asks the host.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemClock;

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
impl Clock for SystemClock {
    fn now(&self) -> Duration {
        use std::sync::LazyLock;
        use std::time::Instant;

        static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
        ORIGIN.elapsed()
    }
}
