//! Only one large answer is in memory at a time, however many copies of a port run.

use std::cell::RefCell;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The bytes that the small answers of all copies may take together, as text or once parsed.
pub const SHARED_BYTES: usize = 16 << 20;

static LARGE_ANSWER: Mutex<()> = Mutex::new(());

thread_local! {
    static TURN: RefCell<Option<MutexGuard<'static, ()>>> = const { RefCell::new(None) };
}

/// Waits until no other thread holds a large answer. This one then may, until its [`Scope`] ends.
pub fn wait_for_turn() {
    TURN.with_borrow_mut(|turn| {
        turn.get_or_insert_with(|| LARGE_ANSWER.lock().unwrap_or_else(PoisonError::into_inner));
    });
}

/// It must outlive the answers that this thread reads.
pub struct Scope;

impl Drop for Scope {
    fn drop(&mut self) {
        TURN.take();
    }
}
