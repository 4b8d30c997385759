//! Search on two threads against one.

use std::time::Duration;

use dicechess_optimized::Position;
use dicechess_optimized::search::{Control, Material, Searcher};
use rayon::ThreadPoolBuilder;

use crate::row::{ROUNDS, timed};

/// The two alternate on each root, and the least time of each counts.
pub fn report(roots: &[Position]) -> Result<(), String> {
    let pool = ThreadPoolBuilder::new().num_threads(2).build().map_err(|error| error.to_string())?;
    let searcher = Searcher::new(&Material);
    let (mut one, mut two) = (Duration::ZERO, Duration::ZERO);
    for root in roots {
        let mut least = (Duration::MAX, Duration::MAX);
        for _ in 0..ROUNDS {
            let alone = timed(|| searcher.search(root, 3, &mut Control::new()));
            let shared = timed(|| pool.install(|| searcher.search_parallel(root, 3)));
            let [expected, found] = [alone.0, shared.0]
                .map(|result| result.map(|best| (best.numerator(), best.paths().to_vec())));
            assert_eq!(found, expected, "{root}");
            least = (least.0.min(alone.1), least.1.min(shared.1));
        }
        (one, two) = (one + least.0, two + least.1);
    }
    println!("search at depth 3 on two threads: {:.2} times as fast as on one", one.div_duration_f64(two));
    Ok(())
}
