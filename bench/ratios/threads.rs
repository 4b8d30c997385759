//! Search on two threads against one.

use std::fmt::Debug;
use std::time::Duration;

use banqi_optimized::search::Search;
use banqi_optimized::{Evaluation, Rules};
use dicechess_optimized::Position;
use dicechess_optimized::search::{Control, Material, RootResult, Searcher};
use rayon::ThreadPoolBuilder;

use crate::banqi::the_20;
use crate::row::{ROUNDS, timed};

/// The two alternate on each root, and the least time of each counts. `search` is told whether to share its work.
fn compare<R: Debug + Sync, T: Debug + PartialEq + Send>(
    name: &str,
    roots: &[R],
    search: impl Fn(&R, bool) -> T + Sync,
) -> Result<(), String> {
    let pool = ThreadPoolBuilder::new().num_threads(2).build().map_err(|error| error.to_string())?;
    let (mut one, mut two) = (Duration::ZERO, Duration::ZERO);
    for root in roots {
        let mut least = (Duration::MAX, Duration::MAX);
        for _ in 0..ROUNDS {
            let (alone, shared) =
                (timed(|| search(root, false)), timed(|| pool.install(|| search(root, true))));
            assert_eq!(shared.0, alone.0, "{root:?}");
            least = (least.0.min(alone.1), least.1.min(shared.1));
        }
        (one, two) = (one + least.0, two + least.1);
    }
    println!("{name} on two threads: {:.2} times as fast as on one", one.div_duration_f64(two));
    Ok(())
}

pub fn report(roots: &[Position]) -> Result<(), String> {
    compare("search at depth 3", roots, |root, is_shared| {
        let searcher = Searcher::new(&Material);
        let result = if is_shared {
            searcher.search_parallel(root, 3)
        } else {
            searcher.search(root, 3, &mut Control::new())
        };
        result.map(|best: RootResult| (best.numerator(), best.paths().to_vec()))
    })?;
    compare("banqi scores 5, the 20,", &the_20(), |root, is_shared| {
        let search = Search::new(Rules::STANDARD, Evaluation::Dynamic);
        (if is_shared { search.parallel() } else { search }).scores(root, 5, &mut Control::new())
    })
}
