//! The search's refusals, limits, masks and deepening.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{Action, Budget, Control, Evaluation, Position, Rules};

use crate::position;

fn search() -> Search {
    Search::new(Rules::STANDARD, Evaluation::Dynamic)
}

#[test]
fn what_has_no_answer_is_refused() {
    let control = &mut Control::new();
    assert_eq!(search().value(&position("K1 b -"), 0, control), Err(SearchError::GameOver));
    assert_eq!(search().scores(&Position::start(), 0, control), Err(SearchError::ZeroDepth));
    assert_eq!(search().value(&Position::start(), 7, control).map_err(deepest), Err(6));
    for depth in [65, u32::MAX] {
        assert_eq!(search().value(&position("K1k r -"), depth, control).map_err(deepest), Err(64));
    }
    assert_eq!(search().value(&position("K1k r -"), 64, control).unwrap().to_string(), "-1000");
}

#[test]
fn a_budget_is_spent_the_same_way_each_time() {
    let (root, mut search, mut free) =
        (Position::start().test_position(1, 24).unwrap(), search(), Control::new());
    let scores = search.scores(&root, 3, &mut free);
    let mut within =
        |units| search.scores(&root, 3, &mut Control::new().with_budget(&mut Budget::new(units)));
    assert_eq!(within(free.used()), scores);
    assert_eq!(within(free.used() - 1), Err(SearchError::Cancelled));
}

#[test]
fn a_deadline_stops_the_search() {
    let ticks = std::cell::Cell::new(0);
    let clock = || Duration::from_millis(ticks.replace(ticks.get() + 1));
    let mut control = Control::new().with_timeout(&clock, Duration::from_millis(20));
    assert_eq!(search().scores(&Position::start(), 6, &mut control), Err(SearchError::Cancelled));
}

#[test]
fn a_mask_applies_to_the_root_alone() {
    let (root, control) = (Position::start().test_position(42, 16).unwrap(), &mut Control::new());
    let mut flips = search().scores(&root, 4, control).unwrap();
    flips.retain(|(action, _)| action.is_flip());
    assert_eq!(search().scores_among(&root, 4, Action::is_flip, control).as_ref(), Ok(&flips));
    let best = search().best_among(&root, 4, Action::is_flip, control).unwrap();
    assert!(
        flips.contains(&(best.action(), best.value()))
            && flips.iter().all(|&(_, score)| score <= best.value())
    );
    assert_eq!(search().scores_among(&root, 4, |_| false, control), Ok(Vec::new()));
    assert_eq!(search().best_among(&root, 4, |_| false, control), Err(SearchError::NoAction));
    assert_eq!(search().best(&root, 0, control), Err(SearchError::ZeroDepth));
}

#[test]
fn a_larger_budget_gives_the_answer_of_a_greater_depth() {
    let root = Position::start().test_position(3, 24).unwrap();
    let mobility = |position: &Position| position.actions().count() as i64;
    for mut search in [search(), Search::with_evaluator(Rules::STANDARD, mobility)] {
        let depths = [0, 100, 3000, 100_000].map(|units| {
            let best = search
                .best(&root, u32::MAX, &mut Control::new().with_budget(&mut Budget::new(units)))
                .unwrap();
            assert_eq!(search.best(&root, best.depth(), &mut Control::new()), Ok(best));
            best.depth()
        });
        assert!(depths[0] == 1 && depths.is_sorted() && depths[3] >= 3, "{depths:?}");
    }
}

#[test]
fn deepening_stops_at_the_shortest_win_and_at_the_greatest_depth() {
    let best = search().best(&position("1Gn1 r -"), 64, &mut Control::new()).unwrap();
    assert_eq!(
        (best.action().to_string(), best.value().to_string(), best.depth()),
        ("b1c1".into(), "1000".into(), 1)
    );
    let best = search().best(&position("C3/4/3c r -"), u32::MAX, &mut Control::new()).unwrap();
    assert_eq!((best.value().to_string(), best.depth()), ("0".into(), 64));
}

#[test]
fn the_greatest_depth_for_the_tiles_does_not_overflow() {
    // The game ends within three plies, so the tree is small but its scale is not.
    for (bfen, depth) in [
        ("XXXX/XXXX/XXXX/Kg2 r PPPPPPPPPPPP 58", 64),
        ("XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX - PPPPPPPPPPPPPPPPpppppppppppppppp 57", 6),
    ] {
        let mut rules = Rules::STANDARD;
        (rules.elimination, rules.max_plies) = (true, 3);
        let mut search = Search::new(rules, Evaluation::Dynamic);
        let mut scores = |depth| search.scores(&position(bfen), depth, &mut Control::new()).unwrap();
        assert_eq!(scores(depth), scores(3));
    }
}

#[test]
fn a_wild_evaluator_is_clamped_and_cannot_break_the_search() {
    let (root, control) = (position("KX1/XpX r Cgn"), &mut Control::new());
    let value = Search::with_evaluator(Rules::STANDARD, |_: &Position| i64::MIN).value(&root, 0, control);
    assert_eq!(value.unwrap().to_string(), "-999");
    let state = AtomicI64::new(1);
    let fickle = move |_: &Position| state.fetch_add(617, Ordering::Relaxed) % 2003 - 1001;
    assert!(Search::with_evaluator(Rules::STANDARD, fickle).scores(&root, 6, control).is_ok());
}

fn deepest(error: SearchError) -> u32 {
    let SearchError::TooDeep { deepest, .. } = error else { panic!("{error}") };
    deepest
}
