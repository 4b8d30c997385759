//! Results in order, from any number of workers.

use std::ops::ControlFlow;
use std::thread;

use oracle_harness::pool::run;

fn settled(workers: usize, tasks: u64, last_wanted: u64) -> Vec<u64> {
    let mut settled = Vec::new();
    let work = |(): &mut (), task| {
        // The first task is slow, so that the others fill the window.
        thread::sleep(std::time::Duration::from_millis(if task == 0 { 30 } else { 0 }));
        (task < tasks).then_some(task)
    };
    run(vec![(); workers], work, |task| {
        settled.push(task);
        if task == last_wanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    settled
}

#[test]
fn results_come_in_order_up_to_the_end_or_the_break() {
    for workers in [1, 4] {
        assert!(settled(workers, 3000, u64::MAX).into_iter().eq(0..3000));
        assert!(settled(workers, 3000, 17).into_iter().eq(0..=17));
    }
}

#[test]
#[should_panic(expected = "a scoped thread panicked")]
fn a_panic_leaves_no_worker_waiting() {
    run(
        vec![(); 3],
        |(), task| (task > 0).then_some(()).or_else(|| panic!()),
        |()| ControlFlow::Continue(()),
    );
}
