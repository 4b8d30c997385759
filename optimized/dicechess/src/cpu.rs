//! Choosing instructions at run time: the default x86-64 target has no popcount.

/// Runs `work`, compiled for popcount, BMI and AVX2 if the processor has them.
///
/// Only what is inlined into `work` gains, so the closure and its hot callees are `#[cfg_attr(not(debug_assertions), inline(always))]`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if x86::is_available() {
        // SAFETY: the processor has every feature that `run` enables.
        // Gain: 12% less time to visit turns, 20% to count them, 2% for capture rolls, 18% for their units.
        #[allow(unsafe_code)]
        return unsafe { x86::run(work) };
    }
    portable(work)
}

/// Out of line, so that callers do not carry its stack frame.
#[inline(never)]
fn portable<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::sync::LazyLock;

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_available() -> bool {
        static DETECTED: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("avx2")
        });
        #[cfg(test)]
        if super::FORCE_PORTABLE.get() {
            return false;
        }
        *DETECTED
    }

    #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
    pub(super) fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[cfg(test)]
thread_local! {
    static FORCE_PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Runs `check` on the portable path, and then on the one that this processor would take.
#[cfg(test)]
pub(crate) fn on_both_paths(check: impl Fn()) {
    for portable in [true, false] {
        FORCE_PORTABLE.set(portable);
        check();
    }
}
