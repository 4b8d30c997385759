//! What a caller's prices and margin do, apart from giving the right values.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use banqi_optimized::search::{Evaluator, Prices, Search};
use banqi_optimized::{Control, Evaluation, Position, Rules};

use crate::position;

/// The base values in tenths, and a tenth if the mover has an odd number of actions.
struct Counted {
    margin: Option<u64>,
    calls: Arc<AtomicU64>,
}

impl Evaluator for Counted {
    fn evaluate(&self, position: &Position) -> i64 {
        self.calls.fetch_add(1, Ordering::Relaxed);
        10 * position.evaluate(Evaluation::Static).numerator() as i64 + position.actions().count() as i64 % 2
    }

    fn denominator(&self) -> NonZeroU32 {
        NonZeroU32::new(10).unwrap()
    }

    fn margin(&self) -> Option<u64> {
        self.margin
    }
}

fn scores_and_calls(margin: Option<u64>) -> (String, u64) {
    let (root, calls) = (Position::start().test_position(2, 20).unwrap(), Arc::new(AtomicU64::new(0)));
    let mut search = Search::with_evaluator(Rules::STANDARD, Counted { margin, calls: Arc::clone(&calls) });
    (format!("{:?}", search.scores(&root, 3, &mut Control::new()).unwrap()), calls.load(Ordering::Relaxed))
}

#[test]
fn a_margin_saves_most_evaluations_and_changes_no_score() {
    let [undeclared, declared, useless] = [None, Some(1), Some(u64::MAX)].map(scores_and_calls);
    assert_eq!(undeclared, useless);
    assert_eq!(declared.0, undeclared.0);
    assert!(4 * declared.1 < undeclared.1, "{} calls against {}", declared.1, undeclared.1);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "the evaluator declares a margin of 0, but gives")]
fn a_false_margin_is_caught() {
    scores_and_calls(Some(0));
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "the evaluator declares a margin of 5, but gives")]
fn a_margin_that_fails_only_at_the_leaves_is_caught() {
    struct Late;
    impl Evaluator for Late {
        fn evaluate(&self, position: &Position) -> i64 {
            position.evaluate(Evaluation::Static).numerator() as i64 + 2 * i64::from(position.ply())
        }
        fn margin(&self) -> Option<u64> {
            Some(5)
        }
    }
    let _ =
        Search::with_evaluator(Rules::STANDARD, Late).value(&position("K2/3/2g r -"), 3, &mut Control::new());
}

#[test]
fn prices_count_both_sides_face_up_and_face_down() {
    let mut prices = Prices::by_kind([100, 80, 60, 40, 20, 50, 10]);
    prices.face_down[12] = 7;
    // A king against a pawn and a hidden cannon.
    assert_eq!(["KXp1 r c", "KXp1 b c"].map(|bfen| prices.sum(&position(bfen))), [83, -83]);
    let mut search = Search::with_prices(Rules::STANDARD, prices, NonZeroU32::new(10).unwrap());
    assert_eq!(search.value(&position("KXp1 r c"), 1, &mut Control::new()).unwrap().to_string(), "4");
}

#[test]
fn prices_of_any_size_are_clamped_as_an_evaluator_is() {
    let root = position("KX1/XpX r Cgn");
    for price in [999, 1000, 1 << 29, i64::MAX, i64::MIN] {
        let prices = Prices::by_kind([price, 3, 3, 3, price, 2, 1]);
        for denominator in [NonZeroU32::MIN, NonZeroU32::MAX] {
            let mut priced = Search::with_prices(Rules::STANDARD, prices, denominator);
            let mut plain = Search::with_evaluator(Rules::STANDARD, Undeclared(prices, denominator));
            let control = &mut Control::new();
            assert_eq!(priced.scores(&root, 4, control).unwrap(), plain.scores(&root, 4, control).unwrap());
        }
    }
}

struct Undeclared(Prices, NonZeroU32);

impl Evaluator for Undeclared {
    fn evaluate(&self, position: &Position) -> i64 {
        self.0.sum(position)
    }

    fn denominator(&self) -> NonZeroU32 {
        self.1
    }
}
