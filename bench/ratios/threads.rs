//! Search on two threads against one.

use std::time::Duration;

use dicechess_optimized::Position;
use dicechess_optimized::search::{Control, Material, Searcher};
use rayon::ThreadPoolBuilder;

use crate::{ROUNDS, timed};

/// Prints the gain, and the most that the machine allows: that of two unrelated searches side by side.
pub fn report(roots: &[Position]) -> Result<(), String> {
    let pool = ThreadPoolBuilder::new().num_threads(2).build().map_err(|error| error.to_string())?;
    let searcher = Searcher::new(&Material);
    let mut totals = [Duration::ZERO; 3];
    for root in roots {
        let alone = || searcher.search(root, 3, &mut Control::new());
        let mut least = [Duration::MAX; 3];
        for _ in 0..ROUNDS {
            let (expected, one) = timed(alone);
            let (shared, two) = timed(|| pool.install(|| searcher.search_parallel(root, 3)));
            let [expected, shared] =
                [expected, shared].map(|result| result.map(|best| (best.numerator(), best.paths().to_vec())));
            assert_eq!(shared, expected, "{root}");
            let (_, side_by_side) = timed(|| pool.broadcast(|_| alone()));
            least
                .iter_mut()
                .zip([one, two, side_by_side])
                .for_each(|(least, time)| *least = time.min(*least));
        }
        totals.iter_mut().zip(least).for_each(|(total, time)| *total += time);
    }
    let [one, two, side_by_side] = totals;
    println!(
        "search at depth 3 on two threads: {:.2} times as fast as on one; two unrelated searches gain {:.2}",
        one.div_duration_f64(two),
        2.0 * one.div_duration_f64(side_by_side)
    );
    Ok(())
}
