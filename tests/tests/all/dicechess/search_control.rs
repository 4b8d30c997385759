//! Budgets, deadlines and threads, on the contract positions F4, F7 and F10.

use std::cell::Cell;
use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::time::Duration;

use dicechess_optimized::search::{
    Control, Material, RootOutcome, Score, Searcher, TranspositionTable, Window,
};
use dicechess_optimized::{Budget, Color, Path, Position};
use dicechess_reference::Root;
use dicechess_tests::searching::{Leaves, as_reference};
use rand::Rng;

const CONTRACTS: [&str; 3] = [
    "4k3/8/8/8/8/p7/P7/R3K3 w - - 0 1 PPP",
    "8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP",
    "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 2 3 NBP",
];
const KEPT: NonZeroUsize = NonZeroUsize::new(3).unwrap();

/// Runs a call under a fresh table, which is warmed by the same call with no limit if asked.
fn with_caches<T>(
    warm: bool,
    control: &mut Control<'_>,
    call: impl Fn(Searcher<'_, Material>, &mut Control<'_>) -> T,
) -> T {
    let table = TranspositionTable::new(1 << 10);
    let searcher = Searcher::new(&Material).with_candidates(KEPT).with_table(&table).with_eval_cache(1 << 10);
    if warm {
        call(searcher, &mut Control::new());
    }
    call(searcher, control)
}

/// The call's result under each of: budgets 0, 1, exact - 1 and exact; a deadline at its first, middle and last
/// read of the clock, and just after. With each, whether that limit is enough.
fn under_limits<T>(
    warm: bool,
    call: impl Fn(Searcher<'_, Material>, &mut Control<'_>) -> T + Copy,
) -> Vec<(T, bool)> {
    let mut free = Control::new();
    with_caches(warm, &mut free, call);
    let exact = free.used();
    let mut results = Vec::new();
    for limit in [0, 1, exact.saturating_sub(1), exact] {
        let mut budget = Budget::new(limit);
        let result = with_caches(warm, &mut Control::new().with_budget(&mut budget), call);
        assert_eq!((budget.used(), budget.is_exhausted()), (limit.min(exact), limit < exact));
        results.push((result, limit >= exact));
    }

    let reads = Cell::new(0);
    let ticking = || Duration::from_secs(reads.replace(reads.get() + 1));
    with_caches(warm, &mut Control::new().with_deadline(&ticking, Duration::MAX), call);
    let needed = reads.get();
    for deadline in [0, needed / 2, needed.saturating_sub(1), needed] {
        reads.set(0);
        let result = with_caches(
            warm,
            &mut Control::new().with_deadline(&ticking, Duration::from_secs(deadline)),
            call,
        );
        assert_eq!(reads.get(), needed.min(deadline + 1), "the clock is not read once it has cancelled");
        results.push((result, deadline >= needed));
    }
    results
}

#[test]
fn a_chance_node_is_right_or_incomplete_and_a_warm_cache_rescues_nothing() {
    for position in CONTRACTS.map(|dfen| dfen.parse::<Position>().unwrap()) {
        let value = Leaves::Material.true_chance(&position, Color::White, 1).unwrap();
        for warm in [false, true] {
            let results = under_limits(warm, |searcher, control| {
                searcher.chance(&position, Color::White, 1, Window::FULL, control).unwrap().score()
            });
            assert_eq!(results.iter().filter(|(_, is_enough)| *is_enough).count(), 2);
            for (score, is_enough) in results {
                assert_eq!(
                    score,
                    if is_enough { Score::Exact(value) } else { Score::Incomplete },
                    "{position}"
                );
            }
        }
    }
}

#[test]
fn a_cancelled_root_ranks_only_what_it_finished() {
    // F10 has a king capture, so with other dice it gives the fourth position.
    let quiet = CONTRACTS[2].replace("NBP", "PRK");
    for position in
        [CONTRACTS[0], CONTRACTS[1], CONTRACTS[2], &quiet].map(|dfen| dfen.parse::<Position>().unwrap())
    {
        let best_of = |kept| Leaves::Material.true_root(&position, 2, NonZeroUsize::new(kept)).unwrap();
        let Some(first) = Leaves::Material.true_root(&position, 1, NonZeroUsize::new(1)) else {
            unreachable!()
        };
        // The candidates may be valued in any order, so a result is the best of some of them.
        let best_of_some = |count: u64| -> Vec<Root> {
            let us = position.side_to_move();
            let after = |path: &Path| position.play_turn(path).unwrap().position();
            let mut kept: Vec<_> = position.turn_paths().into_iter().enumerate().collect();
            kept.sort_by_key(|(_, path)| Reverse(after(path).material(us)));
            kept.truncate(KEPT.get());
            kept.sort_by_key(|&(place, _)| place);
            let value = |path| Leaves::Material.true_chance(&after(path), us, 1).unwrap();
            let valued: Vec<_> = kept.iter().map(|(_, path)| (path.to_string(), value(path))).collect();
            let best_among = |subset: u32| {
                let members =
                    (0..valued.len()).filter(|index| subset >> index & 1 != 0).map(|index| &valued[index]);
                let best = members.clone().map(|member| member.1).max().unwrap();
                let paths =
                    members.filter(|member| member.1 == best).map(|member| member.0.clone()).collect();
                Root::Best { numerator: best.into(), paths }
            };
            let subsets = (1..1_u32 << valued.len()).filter(|subset| u64::from(subset.count_ones()) == count);
            subsets.map(best_among).collect()
        };
        for warm in [false, true] {
            for (result, is_enough) in
                under_limits(warm, |searcher, control| searcher.search(&position, 2, control).unwrap())
            {
                let allowed = match (&first, result.stats().candidates_valued()) {
                    (Root::Best { paths, .. }, 0) => vec![Root::Fallback(paths[0].clone())],
                    (Root::Best { .. }, valued) => best_of_some(valued),
                    (pass_or_capture, _) => vec![pass_or_capture.clone()],
                };
                assert!(allowed.contains(&as_reference(&result)), "{position}: {result:?}");
                assert_eq!(result.was_cancelled(), !is_enough);
                assert!(!is_enough || as_reference(&result) == best_of(KEPT.get()));
            }
        }
    }
}

#[test]
fn concurrent_calls_equal_sequential_ones_and_draw_alike() {
    let table = TranspositionTable::new(1 << 12);
    let searcher = Searcher::new(&Leaves::Coarse).with_table(&table);
    let play = |dice: &str| {
        let position: Position = format!("8/1k6/3p3K/8/8/8/P7/8 w - - 0 1 {dice}").parse().unwrap();
        let result = searcher.search(&position, 2, &mut Control::new()).unwrap();
        assert_eq!(Some(as_reference(&result)), Leaves::Coarse.true_root(&position, 2, None));
        let (mut generator, mut one_draw_on) =
            (oracle_fixture_gen::random(5, 0), oracle_fixture_gen::random(5, 0));
        let chosen = result.choose(&mut generator);
        if result.outcome() == RootOutcome::Best {
            one_draw_on.next_u64();
        }
        assert_eq!(generator, one_draw_on);
        (chosen, generator)
    };
    let rolls = ["K", "KK", "PK", "PP", "Q", "KK", "PK"];
    let concurrent = std::thread::scope(|scope| {
        rolls.map(|dice| scope.spawn(move || play(dice))).map(|call| call.join().unwrap())
    });
    assert_eq!(concurrent, rolls.map(play));
}
