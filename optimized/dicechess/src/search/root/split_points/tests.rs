//! Split points under seeded schedules, which real threads would seldom produce.

use oracle_chance::{Control, Stats};

use super::SplitPoints;
use crate::search::eval::evaluator::Material;
use crate::search::expectimax::context::Expectimax;
use crate::search::movegen::replies::QuietTurns;
use crate::search::root::candidates::CandidateQueue;
use crate::search::root::groups::Groups;
use crate::search::searcher::Searcher;
use crate::search::tests::board;
use crate::walk::tests::Random;
use crate::{Budget, Path, Position, Roll};

/// The best value and paths at depth 3, with as many tasks under way as there are `threads`.
fn scheduled(searcher: &Searcher<'_, Material>, root: &Position, threads: usize) -> (i64, Vec<Path>, Stats) {
    let (mut search, mut control) =
        (Expectimax::new(searcher, Default::default(), root.side), Control::new());
    let groups = Groups::list(searcher, root, &QuietTurns::of(root).unwrap(), &mut control, |_, _| false);
    let queue = CandidateQueue::new(groups, 2, &mut search, &mut control).unwrap();
    let (split_points, mut random) = (SplitPoints::new(&queue), Random(root.zobrist() | 1));
    let (mut under_way, mut valued) = (Vec::new(), Vec::new());
    loop {
        while under_way.len() < threads
            && let Some(task) = split_points.take(&mut search, &mut control).unwrap()
        {
            under_way.push(task);
        }
        if under_way.is_empty() {
            break;
        }
        let task = under_way.swap_remove(random.bits() as usize % under_way.len());
        valued.extend(split_points.perform(task, &mut search, &mut control).unwrap());
    }
    assert_eq!(control.stats().candidates_valued(), root.count_turns(), "{root}");
    let paths = queue.paths(&valued);
    let best = paths.iter().map(|&(_, value)| value).max().unwrap();
    let best_paths = paths.into_iter().filter(|&(_, value)| value == best);
    (best, best_paths.map(|(path, _)| path).collect(), control.stats())
}

#[test]
fn no_schedule_changes_the_value_or_the_paths() {
    let mut compared = 0;
    for seed in 0..200 {
        let root = board(seed, 4).with_dice(Roll::ALL[seed as usize % 56].dice());
        let searcher = Searcher::new(&Material).with_star1(seed % 4 != 0).with_star2(seed % 3 != 0);
        let alone = searcher.search(&root, 3, &mut Control::new().with_budget(&mut Budget::new(200_000)));
        let Some(alone) = alone.ok().filter(|alone| !alone.was_cancelled()) else { continue };
        let Some(best) = alone.numerator() else { continue };
        for threads in [2, 7, 300] {
            let (value, paths, _) = scheduled(&searcher, &root, threads);
            assert_eq!((value, &paths[..]), (best, alone.paths()), "{root} on {threads}");
        }
        compared += 1;
    }
    assert!(compared >= 30, "{compared}");
}

#[test]
fn each_switch_cuts_candidates() {
    let root = "8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KK".parse().unwrap();
    let [none, star1, star2] = [(false, false), (true, false), (false, true)].map(|(star1, star2)| {
        scheduled(&Searcher::new(&Material).with_star1(star1).with_star2(star2), &root, 1).2
    });
    assert_eq!(none.star1_cuts() + none.star2_cuts(), 0);
    assert!(star1.star1_cuts() > 0 && star1.star2_cuts() == 0 && star1.chance_nodes() < none.chance_nodes());
    assert!(star2.star2_cuts() > 0 && star2.star1_cuts() == 0 && star2.chance_nodes() < none.chance_nodes());
}
