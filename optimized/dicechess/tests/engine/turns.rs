//! Turns, visitors and budgets, through the public API.

use std::ops::ControlFlow::{Break, Continue};

use dicechess_optimized::{Budget, Color, IllegalTurnError, Outcome, Path};

use crate::position;

/// Five turns, and 11 units: a generator call, then a candidate and an empty call for each move.
const LONE_KING: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K";
const QUEENS: &str = "QQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - - 0 1 QQQ";

fn path(text: &str) -> Path {
    text.parse().unwrap()
}

#[test]
fn a_board_of_queens_has_all_its_turns() {
    let queens = position(QUEENS);
    assert_eq!(queens.begin_turn().next_moves().len(), 288);
    assert_eq!(queens.count_turns(), 21_404_068);
    assert_eq!(queens.visit_turns(|_| Continue(())).emitted(), 21_404_068);
    assert_eq!(queens.turn_paths_within(&mut Budget::new(10)), Outcome::Incomplete);
}

#[test]
fn a_budget_is_cumulative_and_sticky() {
    let (lone_king, no_king) = (position(LONE_KING), position(QUEENS));
    let mut budget = Budget::new(22);
    for used in [11, 22] {
        assert_eq!(lone_king.count_turns_within(&mut budget), Outcome::Complete(5));
        assert_eq!((budget.used(), budget.is_exhausted()), (used, false));
    }
    assert_eq!(no_king.king_capture_path_within(&mut budget), Outcome::Complete(None));
    assert_eq!(no_king.king_capture_rolls_within(Color::Black, &mut budget), Outcome::Complete(0));

    assert_eq!(lone_king.count_turns_within(&mut budget), Outcome::Incomplete);
    assert_eq!(no_king.king_capture_path_within(&mut budget), Outcome::Incomplete);
    assert_eq!((budget.used(), budget.is_exhausted()), (22, true));
}

#[test]
fn an_incomplete_visit_calls_nothing() {
    let mut budget = Budget::new(10);
    let outcome = position(LONE_KING).visit_turns_within(&mut budget, |_| panic!("visited"));
    assert_eq!((outcome, budget.used()), (Outcome::Incomplete, 10));
}

#[test]
fn stopping_early_still_reports_and_pays_for_everything() {
    for stop_after in [2, 5, 6] {
        let count =
            |seen: u64, _: &_| if seen + 1 == stop_after { Break(seen + 1) } else { Continue(seen + 1) };
        let (seen, summary) = position(LONE_KING).fold_turns(0, count);
        assert_eq!(seen, stop_after.min(5));
        assert_eq!((summary.emitted(), summary.total(), summary.stopped_early()), (seen, 5, stop_after <= 5));

        let mut budget = Budget::new(100);
        let outcome = position(LONE_KING).fold_turns_within(0, &mut budget, count);
        assert_eq!((outcome, budget.used()), (Outcome::Complete((seen, summary)), 11));
    }
}

#[test]
fn a_turn_is_ended_unless_it_captures_a_king() {
    let start = position("4k3/8/8/8/7P/2n5/8/1K6 b - h3 3 9 n");
    let normal = start.play_turn(&path("c3d5")).unwrap();
    assert_eq!(normal.next_position(), Some(position("4k3/8/8/3n4/7P/8/8/1K6 w - - 4 10")));

    let capture = start.play_turn(&path("c3b1")).unwrap();
    assert_eq!(capture.next_position(), None);
    assert_eq!(capture.position(), position("4k3/8/8/8/7P/8/8/1n6 b - h3 0 9"));

    assert_eq!(start.play_turn(&Path::PASS), Err(IllegalTurnError::Unfinished));
    let pass = start.with_dice("QQB".parse().unwrap()).play_turn(&Path::PASS).unwrap();
    assert_eq!(pass.position(), position("4k3/8/8/8/7P/2n5/8/1K6 w - - 3 10"));
}

#[test]
fn a_turn_in_progress_keeps_its_maximum() {
    let mut turn = position("8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP").begin_turn();
    assert_eq!(turn.max_dice(), 3);
    turn.play("c2c4".parse().unwrap()).unwrap();
    assert!(turn.play("b3d4".parse().unwrap()).is_err());
    assert!(turn.clone().finish().is_err());

    turn.play("b3c5".parse().unwrap()).unwrap();
    assert!(turn.is_complete() && turn.next_moves().is_empty());
    assert_eq!(turn.finish().unwrap().path(), path("c2c4 b3c5"));
}

#[test]
fn eligibility_is_fixed_when_the_turn_starts() {
    let late = position("7k/8/8/3p4/4P3/8/8/K7 w - d6 0 1 PP");
    assert!(late.eligible_pawns().is_empty());
    assert!(late.play_turn(&path("e4e5 e5d6")).is_err());

    let heir = position("7k/8/8/2NpP2P/4P3/8/8/K7 w - d6 0 1 PPP");
    assert_eq!(format!("{:?}", heir.eligible_pawns()), "{e5}");
    assert!(heir.play_turn(&path("e5e6 e4e5 e5d6")).is_err());

    let patient = position("7k/3n4/2P5/3pP3/8/8/8/K7 w - d6 0 1 PPP");
    assert!(patient.play_turn(&path("c6d7 d7d8q e5d6")).is_ok());
}

#[test]
fn perft_survives_any_depth_under_a_budget() {
    let empty = position("8/8/8/8/8/8/8/8 w - -");
    assert_eq!(empty.perft(2), 56 * 56);
    let mut budget = Budget::new(56 + 56 * 56);
    assert_eq!(empty.perft_within(2, &mut budget), Outcome::Complete(56 * 56));
    assert_eq!(budget.used(), budget.limit());
    assert_eq!(empty.perft_within(u32::MAX, &mut Budget::new(1_000_000)), Outcome::Incomplete);

    // The only turn captures the king: one generator call and one candidate.
    let mut budget = Budget::new(2);
    let won = position("8/8/8/8/8/pk6/P7/8 w - - 0 1 P");
    assert_eq!(won.perft_within(u32::MAX, &mut budget), Outcome::Complete(0));
    assert_eq!(budget.used(), 2);
}
