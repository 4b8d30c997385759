//! Hands numbered tasks to workers and takes their results in order, so that any number of workers come to the
//! same end.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::interrupt;

/// How far workers may run ahead of one that is slow. It bounds memory.
const WINDOW: u64 = 1024;

/// Runs `work` on the tasks 0, 1, 2 and so on, and gives each result to `settle` in that order. It ends at the
/// first task that has no result, when `settle` breaks, or at a signal, and returns the workers. After a signal, it
/// also returns the results that were still waiting for an earlier one.
pub fn run<W: Send, T: Send>(
    mut workers: Vec<W>,
    work: impl Fn(&mut W, u64) -> Option<T> + Sync,
    settle: impl FnMut(T) -> ControlFlow<()> + Send,
) -> (Vec<W>, Vec<T>) {
    let state =
        State { taken: 0, settled: 0, waiting: BTreeMap::new(), is_closed: false, is_over: false, settle };
    let pool = Pool { state: Mutex::new(state), advanced: Condvar::new() };
    thread::scope(|scope| {
        for worker in &mut workers {
            scope.spawn(|| {
                let _closer = Closer(&pool);
                while let Some(task) = pool.take() {
                    pool.finish(task, work(worker, task));
                }
            });
        }
    });
    let state = pool.state.into_inner().unwrap_or_else(PoisonError::into_inner);
    (workers, state.waiting.into_values().filter(|_| !state.is_over && interrupt::requested()).collect())
}

struct Pool<T, S> {
    state: Mutex<State<T, S>>,
    advanced: Condvar,
}

struct State<T, S> {
    taken: u64,
    settled: u64,
    /// Results that wait for an earlier one.
    waiting: BTreeMap<u64, T>,
    /// No more tasks are handed out.
    is_closed: bool,
    /// No more results count.
    is_over: bool,
    settle: S,
}

impl<T, S> Pool<T, S> {
    fn lock(&self) -> MutexGuard<'_, State<T, S>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T, S: FnMut(T) -> ControlFlow<()>> Pool<T, S> {
    fn take(&self) -> Option<u64> {
        let must_wait = |state: &mut State<T, S>| !state.is_closed && state.taken >= state.settled + WINDOW;
        let mut state = self.advanced.wait_while(self.lock(), must_wait).ok()?;
        if state.is_closed || interrupt::requested() {
            return None;
        }
        state.taken += 1;
        Some(state.taken - 1)
    }

    fn finish(&self, task: u64, result: Option<T>) {
        let state = &mut *self.lock();
        let was_full = state.taken >= state.settled + WINDOW;
        state.is_closed |= result.is_none();
        state.waiting.extend(result.map(|result| (task, result)));
        while !state.is_over
            && let Some(result) = state.waiting.remove(&state.settled)
        {
            state.settled += 1;
            state.is_over = (state.settle)(result).is_break();
            state.is_closed |= state.is_over;
        }
        if was_full {
            self.advanced.notify_all();
        }
    }
}

/// When a worker ends, by a panic too, no other is left waiting for it.
struct Closer<'a, T, S>(&'a Pool<T, S>);

impl<T, S> Drop for Closer<'_, T, S> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.advanced.notify_all();
    }
}
