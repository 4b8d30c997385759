//! Ctrl-C, and the signals that ask a program to end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use signal_hook::consts::signal;

static CTRL_C: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static TERMINATED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on a signal only sets a flag, so that the command can stop its ports and finish its files. Whatever
/// those ports leave behind is then the process's own too. Neither is for a library to ask.
pub fn catch() -> Result<()> {
    crate::port::adopt_orphans();
    let set_on = |number, flag: &Arc<AtomicBool>| {
        signal_hook::flag::register(number, Arc::clone(flag)).map(drop).context("cannot handle signals")
    };
    set_on(signal::SIGINT, &CTRL_C)?;
    set_on(signal::SIGTERM, &TERMINATED)?;
    #[cfg(unix)]
    {
        set_on(signal::SIGQUIT, &TERMINATED)?;
        if !is_hangup_ignored() {
            set_on(signal::SIGHUP, &TERMINATED)?;
        }
    }
    Ok(())
}

/// As it is under `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call reads a signal's disposition without changing it")]
fn is_hangup_ignored() -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal::SIGHUP, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

pub fn requested() -> bool {
    CTRL_C.load(Ordering::Relaxed) || TERMINATED.load(Ordering::Relaxed)
}

/// For a host that handles the signal itself.
pub fn pass_on_ctrl_c() {
    CTRL_C.store(true, Ordering::Relaxed);
}

pub fn forget_ctrl_c() {
    CTRL_C.store(false, Ordering::Relaxed);
}
