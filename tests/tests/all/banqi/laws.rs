//! Algebraic laws of the optimized engine: round trips, what an action conserves, and how values add up.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use banqi_fixture_gen::fresh;
use banqi_fixture_gen::setup::Setup;
use banqi_optimized::search::Search;
use banqi_optimized::{Action, Control, Evaluation, Piece, PieceSet, Position, Recorded, Rules, Value};
use banqi_protocol::Request;
use oracle_fixture_gen::random;
use quickcheck::{Arbitrary, Gen, TestResult};

use crate::common::holds;

#[derive(Clone, Debug)]
struct Any(Position, Rules);

impl Arbitrary for Any {
    fn arbitrary(source: &mut Gen) -> Any {
        let question = fresh::question(banqi_protocol::Op::Parse, &mut random(u64::arbitrary(source), 0));
        Any(question.setup.position().unwrap(), question.rules.unwrap_or_default().into())
    }
}

/// With no ending but that of being blocked.
fn endless() -> Rules {
    banqi_protocol::Rules::Options(Default::default()).into()
}

/// Each way that the action can turn out, with its weight.
fn records(position: &Position, action: Action) -> Vec<(Recorded, u32)> {
    let flips = position.outcomes().map(|(piece, count)| (Recorded::flip(action.from(), piece), count));
    Recorded::of_move(action).map_or_else(|| flips.collect(), |recorded| vec![(recorded, 1)])
}

fn successors(position: &Position) -> impl Iterator<Item = (Recorded, Position)> {
    let all = position.actions().flat_map(|action| records(position, action));
    all.map(|(recorded, _)| (recorded, position.play(recorded, &endless()).unwrap()))
}

#[test]
fn a_position_that_was_played_equals_the_one_read_from_its_bfen_and_hashes_alike() {
    fn law(Any(position, _): Any) -> bool {
        let hash = |position: Position| BuildHasherDefault::<DefaultHasher>::default().hash_one(position);
        successors(&position).step_by(7).all(|(_, next)| {
            let read: Position = next.to_string().parse().unwrap();
            read == next && hash(read) == hash(next) && next != position
        })
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn a_state_array_reads_back_as_its_position() {
    fn law(Any(position, _): Any) -> TestResult {
        let Ok(state) = position.to_state(PieceSet::STANDARD) else { return TestResult::discard() };
        TestResult::from_bool(Position::from_state(&state, position.size()).ok() == Some(position))
    }
    holds(law as fn(Any) -> TestResult);
}

#[test]
fn a_request_reads_back_as_itself() {
    fn law(seed: u64) -> bool {
        let requests =
            fresh::case(seed, 0, &["parse", "actions", "value", "test_position", "pack_state"], &|_| true);
        requests.iter().all(|request| Request::from_json(&request.to_json()).as_ref() == Ok(request))
    }
    holds(law as fn(u64) -> bool);
}

#[test]
fn the_actions_are_the_legal_numbers_in_ascending_order() {
    fn law(Any(position, _): Any) -> bool {
        let numbered = (0..1024).filter_map(|number| Action::from_number(number, position.size()));
        numbered.filter(|action| position.is_legal(*action)).eq(position.actions())
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn the_weights_of_a_flip_sum_to_the_tiles() {
    fn law(Any(position, _): Any) -> bool {
        position.outcomes().map(|(_, weight)| weight).sum::<u32>() == position.tiles()
            && position.actions().filter(|action| action.is_flip()).count() == position.tiles() as usize
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn only_a_capture_loses_a_piece_and_it_is_one_of_the_enemys() {
    fn law(Any(position, _): Any) -> bool {
        successors(&position).all(|(recorded, next)| {
            let lost = |piece: &Piece| position.alive(*piece) - next.alive(*piece);
            let (action, own) = (recorded.action(), |piece: &&Piece| Some(piece.color()) == position.side());
            let captures = !action.is_flip() && position.cell(action.to()) != next.cell(action.from());
            Piece::ALL.iter().map(lost).sum::<u32>() == u32::from(captures)
                && Piece::ALL.iter().filter(own).all(|piece| lost(piece) == 0)
                && next.tiles() + u32::from(action.is_flip()) == position.tiles()
        })
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn perft_is_the_sum_over_the_successors() {
    fn law(Any(position, _): Any) -> bool {
        position.perft(2).unwrap()
            == successors(&position).map(|(_, next)| next.perft(1).unwrap()).sum::<u64>()
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn an_evaluation_is_negated_for_the_other_side() {
    fn law(Any(position, _): Any) -> bool {
        let setup = Setup::from(&position);
        let other = Setup { side: setup.with_colors_swapped().side, ..setup }.position().unwrap();
        [Evaluation::Static, Evaluation::Dynamic]
            .into_iter()
            .all(|evaluation| position.evaluate(evaluation) == -other.evaluate(evaluation))
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn a_score_is_the_mean_of_the_negated_values_a_ply_later_and_the_value_is_the_best() {
    fn law(Any(position, rules): Any, nth: usize) -> TestResult {
        if position.ending(&rules).is_some() {
            return TestResult::discard();
        }
        let (mut search, control) = (Search::new(rules, Evaluation::Dynamic), &mut Control::new());
        let scores = search.scores(&position, 2, control).unwrap();
        let best: Option<Value> = scores.iter().map(|(_, score)| *score).max();
        let is_best = search.value(&position, 2, control).ok() == best;
        let (action, score) = scores[nth % scores.len()];
        let (mut sum, mut weights) = (0.0, 0.0);
        for (recorded, weight) in records(&position, action) {
            let next = position.play(recorded, &rules).unwrap();
            let value = match next.ending(&rules) {
                Some(ending) => ending.winner().map_or(0.0, |_| -1000.0),
                None => search.value(&next, 1, control).unwrap().to_f64(),
            };
            (sum, weights) = (sum - value * f64::from(weight), weights + f64::from(weight));
        }
        TestResult::from_bool(is_best && (score.to_f64() - sum / weights).abs() < 1e-10)
    }
    holds(law as fn(Any, usize) -> TestResult);
}
