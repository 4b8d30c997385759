//! The optimized engine against the reference, on generated positions.

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;

use dicechess_faulty::{self as faulty, Faults};
use dicechess_fixture_gen::questions::Question;
use dicechess_optimized::{Budget, Move, Position, Square, TurnInProgress};
use dicechess_protocol::{Order, compare};
use dicechess_reference as reference;
use dicechess_tests::agree;
use dicechess_tests::searching::Leaves;
use oracle_fixture_gen::random;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::dicechess::strategies::{seeded, setup};

const MOST_UNITS: u64 = 20_000;

/// The reference's turns and their cost, unless they are too many.
fn reference_turns(position: &Position) -> Option<(Vec<reference::Turn>, u64)> {
    let mut budget = reference::Budget::new(MOST_UNITS);
    let turns = reference::legal_turns(&position.to_string().parse().unwrap(), &mut budget).ok()?;
    Some((turns, budget.used()))
}

/// Every way to finish a turn move by move, as path and position.
fn finishes(turn: TurnInProgress, found: &mut BTreeSet<(String, String)>) {
    let moves = turn.next_moves();
    assert_eq!(turn.is_complete(), moves.is_empty());
    assert_eq!(turn.clone().finish().is_ok(), moves.is_empty());
    for next in moves {
        let mut longer = turn.clone();
        longer.play(next).unwrap();
        finishes(longer, found);
    }
    found.extend(turn.finish().ok().map(|turn| (turn.path().to_string(), turn.position().to_string())));
}

/// A generator that always gives one number.
struct Fixed(u64);

impl rand_core::TryRng for Fixed {
    type Error = std::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        unreachable!()
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(self.0)
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Self::Error> {
        unreachable!()
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_random_turn_gives_each_of_the_references_an_equal_share_of_the_draws(setup in setup(8), begun: bool) {
        let position: Position = setup.to_string().parse().unwrap();
        if let Some((turns, ..=3000)) = reference_turns(&position) {
            let mut turn = position.begin_turn();
            if let (true, Some(first)) = (begun, turn.next_moves().last()) {
                turn.play(*first).unwrap();
            }
            let begins_so = |path: &String| path.split(' ').zip(turn.path().moves()).all(|(one, other)| one == other.to_string());
            let mut expected = Vec::from_iter(turns.iter().map(reference::Turn::path).filter(begins_so));
            expected.extend(turns.is_empty().then(String::new));
            let share = u64::MAX / expected.len() as u64;
            let draw = |nth| turn.clone().finish_randomly(&mut Fixed(nth as u64 * share + share / 2)).path().to_string();
            let mut drawn = Vec::from_iter((0..expected.len()).map(draw));
            drawn.sort();
            expected.sort();
            prop_assert_eq!(drawn, expected);
        }
    }

    #[test]
    fn every_walk_agrees_under_budgets(setup in setup(8), share: u8) {
        for walk in agree::walks(&setup) {
            agree::under_budgets(&walk, share, MOST_UNITS);
        }
    }

    #[test]
    fn all_three_implementations_agree_on_every_question(setup in setup(6), seed: u64) {
        let mut random = random(seed, 0);
        for (request, _) in Question::ALL.iter().filter_map(|question| question.ask(&setup, MOST_UNITS, &mut random)) {
            let third = faulty::answer(&request, Faults::empty());
            prop_assert_eq!(compare(&request, &agree::on(&request), &third, Order::Canonical), [], "{:?}", request);
        }
    }

    #[test]
    fn counting_and_folding_match_the_list(setup in setup(10)) {
        let position = setup.position();
        let Some((turns, cost)) = reference_turns(&position) else { return Ok(()) };
        let mut budget = Budget::new(cost);
        prop_assert_eq!(position.count_turns(), turns.len() as u64);
        prop_assert_eq!(position.count_turns_within(&mut budget).complete(), Some(turns.len() as u64));
        prop_assert_eq!(budget.used(), cost);
        let (folded, _) = position.fold_turns(Vec::new(), |mut paths, turn| {
            paths.push(turn.path().to_string());
            ControlFlow::Continue(paths)
        });
        prop_assert_eq!(folded, turns.iter().map(reference::Turn::path).collect::<Vec<_>>());
    }

    #[test]
    fn playing_move_by_move_reaches_exactly_the_legal_turns(setup in setup(6)) {
        let position = setup.position();
        let Some((turns, _)) = reference_turns(&position).filter(|(turns, _)| !turns.is_empty()) else { return Ok(()) };
        let mut found = BTreeSet::new();
        finishes(position.begin_turn(), &mut found);
        prop_assert_eq!(found, turns.iter().map(|turn| (turn.path(), turn.position().to_string())).collect());
    }

    #[test]
    fn a_turn_in_progress_refuses_every_other_move(setup in setup(6), picks: [prop::sample::Index; 3]) {
        let mut turn = setup.position().begin_turn();
        for pick in picks {
            let legal = turn.next_moves();
            for from in turn.position().occupied() {
                for (to, suffix) in (0..64).filter_map(Square::from_index).flat_map(|to| [(to, ""), (to, "n")]) {
                    if let Ok(tried) = format!("{from}{to}{suffix}").parse::<Move>() {
                        prop_assert_eq!(turn.clone().play(tried).is_ok(), legal.contains(&tried), "{}", tried);
                    }
                }
            }
            if !legal.is_empty() {
                turn.play(*pick.get(&legal)).unwrap();
            }
        }
    }

    #[test]
    fn a_position_is_the_same_value_however_it_was_reached(setup in setup(5)) {
        let position = setup.position();
        let Some((turns, _)) = reference_turns(&position) else { return Ok(()) };
        let mut expected = turns.iter().map(|turn| turn.position().to_string().parse::<Position>().unwrap());
        let mut by_key = HashMap::new();
        position.visit_turns(|turn| {
            let (played, parsed) = (turn.position(), expected.next().unwrap());
            assert_eq!((played, played.zobrist()), (parsed, parsed.zobrist()));
            let board = |position: Position| position.to_string().rsplitn(3, ' ').last().unwrap().to_owned();
            assert_eq!(*by_key.entry(played.zobrist()).or_insert(board(played)), board(played));
            ControlFlow::Continue(())
        });
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_queries_over_all_rolls_agree_on_crowded_boards(setup in setup(14), leaves in prop::sample::select(&Leaves::ALL[..])) {
        agree::over_all_rolls(&setup, leaves, 3 * MOST_UNITS);
    }
}

#[test]
fn generated_positions_are_rich_in_the_hard_rules() {
    let mut runner = TestRunner::new(seeded(0));
    let (mut en_passant, mut castling, mut promotion) = (0, 0, 0);
    for _ in 0..1000 {
        let position = setup(8).new_tree(&mut runner).unwrap().current().position();
        let moves: Vec<String> = position.begin_turn().next_moves().iter().map(Move::to_string).collect();
        let kings = position.pieces(position.side_to_move(), dicechess_optimized::PieceKind::King);
        let castles = |text: &String| {
            ["e1g1", "e1c1", "e8g8", "e8c8"].contains(&text.as_str())
                && kings.contains(text[..2].parse().unwrap())
        };
        en_passant += u32::from(!position.eligible_pawns().is_empty());
        castling += u32::from(moves.iter().any(castles));
        promotion += u32::from(moves.iter().any(|text| text.len() == 5));
    }
    assert!(
        en_passant > 250 && castling > 40 && promotion > 80,
        "{en_passant} {castling} {promotion} in 1000"
    );
}
