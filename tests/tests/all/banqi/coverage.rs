//! The ground that the published suite covers, worked out from its requests and answers and not from its tags.

use std::collections::BTreeSet;
use std::fmt::Debug;

use banqi_fixture_gen::setup::{DIRECTIONS, LETTERS, Setup};
use banqi_fixture_gen::{Case, tags};
use banqi_optimized::{Color, Ending, Game, Piece, Position, Rules};
use banqi_protocol::{Engine, Op, Outcome, Preset, Request, Score};
use dicechess_tests::banqi::choices::sizes;

use crate::banqi::published::SUITE;

/// The cases of an op that are not refused, each with its game.
fn games(op: Op) -> impl Iterator<Item = (&'static Case, Game)> {
    let cases = SUITE.cases.iter().filter(move |case| case.request.op() == op && case.expect.error.is_none());
    cases.map(|case| (case, Game::try_from(case.request.game().unwrap()).unwrap()))
}

fn is_under(preset: Preset, case: &Case) -> bool {
    case.request.game().is_some_and(|game| game.rules.unwrap_or_default() == preset.into())
}

fn is_from_start(case: &Case) -> bool {
    tags::is_from_start(&case.request)
}

fn rules(preset: Preset) -> Rules {
    banqi_protocol::Rules::Preset(preset).into()
}

#[track_caller]
fn covers<T: Ord + Debug>(what: &str, met: impl IntoIterator<Item = T>, wanted: impl IntoIterator<Item = T>) {
    let met = BTreeSet::from_iter(met);
    let missing: Vec<T> = wanted.into_iter().filter(|item| !met.contains(item)).collect();
    assert!(missing.is_empty(), "{what}: no case has {missing:?}");
}

/// Each piece of the mover's with each piece that it faces, and whether there is a screen between them.
fn meetings(position: &Position) -> Vec<(char, char, bool)> {
    let (setup, mut met) = (Setup::from(position), Vec::new());
    let is_movers = |square: &usize| setup.cells[*square].is_ascii_uppercase() == (setup.side == b'r');
    for (from, direction) in
        setup.occupied().filter(is_movers).flat_map(|from| DIRECTIONS.map(|one| (from, one)))
    {
        let next = |square: &usize| setup.neighbour(*square, direction);
        let pair = |to: usize, jumps| (char::from(setup.cells[from]), char::from(setup.cells[to]), jumps);
        let mut ray =
            std::iter::successors(next(&from), next).filter(|to| setup.cells[*to].is_ascii_alphabetic());
        met.extend(next(&from).map(|to| pair(to, false)));
        met.extend(ray.nth(1).map(|to| pair(to, true)));
    }
    met
}

#[test]
fn every_pair_of_kinds_meets_for_both_colours_and_from_the_start_under_every_preset() {
    let letters = || LETTERS.iter().copied().map(char::from);
    let pairs = letters().flat_map(|mover| letters().map(move |other| (mover, other)));
    let steps = pairs.filter(|(mover, other)| mover.is_uppercase() != other.is_uppercase());
    let wanted: Vec<_> = steps
        .flat_map(|(mover, other)| [(mover, other, false), (mover, other, "Cc".contains(mover))])
        .collect();
    let met = |among: &dyn Fn(&Case) -> bool| -> Vec<_> {
        let ongoing = games(Op::Actions).filter(|(case, game)| among(case) && game.ending().is_none());
        ongoing.flat_map(|(_, game)| meetings(game.position())).collect()
    };
    covers("set up", met(&|case| !is_from_start(case)), wanted.clone());
    for &preset in Preset::ALL {
        covers(
            &preset.to_string(),
            met(&|case| is_from_start(case) && is_under(preset, case)),
            wanted.clone(),
        );
    }
}

#[test]
fn every_step_jump_and_flip_is_offered_on_the_full_board_either_way_up() {
    for size in [(8, 4), (4, 8)] {
        let board = Setup::empty(size);
        let on_it = games(Op::Actions).filter(|(_, game)| {
            (game.position().size().files().into(), game.position().size().ranks().into()) == size
        });
        let pairs = (0..32).flat_map(|from| (0..32).map(move |to| (from, to)));
        let in_line = pairs.filter(|(from, to)| from / size.0 == to / size.0 || from % size.0 == to % size.0);
        covers(
            &format!("{size:?}"),
            on_it.flat_map(|(case, _)| case.expect.actions.clone().unwrap()),
            in_line.map(|(from, to)| board.name(from) + &board.name(to)),
        );
    }
}

#[test]
fn actions_are_asked_on_every_size_of_board() {
    let met = games(Op::Actions).map(|(_, game)| game.position().size());
    covers("sizes", met.map(|size| (size.files().into(), size.ranks().into())), sizes());
}

#[test]
fn every_op_is_asked_of_both_colours() {
    for op in Op::ALL.iter().filter(|op| ![Op::Hello, Op::TestPosition].contains(op)) {
        for color in ["red", "black"] {
            let count =
                SUITE.cases.iter().filter(|case| case.request.op() == *op && case.has_tag(color)).count();
            assert!(count >= 20, "{count} cases of {op} for {color}");
        }
    }
}

#[test]
fn the_first_flip_reveals_every_piece() {
    let first =
        games(Op::Play).filter(|(_, game)| game.start().side().is_none() && game.history().len() == 1);
    let revealed = first.filter_map(|(_, game)| game.history()[0].revealed());
    covers("first flips", revealed.map(Piece::letter), Piece::ALL.map(Piece::letter));
}

#[test]
fn every_limit_is_met_a_ply_early_on_time_and_a_ply_late() {
    for &preset in Preset::ALL {
        let Rules { draw_plies, max_plies, .. } = rules(preset);
        let met = games(Op::Outcome).filter(|(case, _)| is_under(preset, case)).flat_map(|(_, game)| {
            let (position, ending) = (game.position(), format!("{:?}", game.ending()));
            [("clock", position.clock(), ending.clone()), ("ply", position.ply(), ending)]
        });
        let limits = [("clock", draw_plies, Ending::Clock), ("ply", max_plies, Ending::PlyLimit)];
        let wanted =
            limits.into_iter().filter(|(_, limit, _)| *limit > 0).flat_map(|(counter, limit, ending)| {
                [(limit - 1, None), (limit, Some(ending)), (limit + 1, Some(ending))]
                    .map(|(count, ending)| (counter, count, format!("{ending:?}")))
            });
        covers(&preset.to_string(), met, wanted);
    }
}

#[test]
fn every_pair_of_endings_competes_under_every_preset() {
    const ENDINGS: [&str; 4] = ["clock", "no piece", "no action", "ply"];
    for &preset in Preset::ALL {
        let Rules { draw_plies, max_plies, .. } = rules(preset);
        let pairs = |holds: [bool; 4]| -> Vec<_> {
            let all = (0..4).flat_map(|one| (0..one).map(move |other| (one, other)));
            all.filter(|(one, other)| holds[*one] && holds[*other])
                .map(|(one, other)| (ENDINGS[one], ENDINGS[other]))
                .collect()
        };
        let met = games(Op::Outcome).filter(|(case, _)| is_under(preset, case)).flat_map(|(_, game)| {
            let position = game.position();
            let is_bare =
                |mover: Color| Piece::ALL.iter().all(|own| own.color() != mover || position.alive(*own) == 0);
            let (is_bare, is_stuck) =
                (position.side().is_some_and(is_bare), position.actions().next().is_none());
            // A colour with no piece soon has no action either, which must not stand in for being blocked.
            let (expired, is_late) = (position.clock() >= draw_plies, position.ply() >= max_plies);
            let mut met = pairs([expired, is_bare && !is_stuck, is_stuck && !is_bare, is_late]);
            met.extend(pairs([false, is_bare, is_stuck, false]));
            met
        });
        covers(&preset.to_string(), met, pairs([true, true, true, max_plies > 0]));
    }
}

#[test]
fn both_rules_of_repetition_draw_and_are_told_apart() {
    for preset in [Preset::Olympiad, Preset::Ntu] {
        let drawn = games(Op::Outcome)
            .filter(|(case, game)| is_under(preset, case) && game.ending() == Some(Ending::Repetition));
        let other = if preset == Preset::Ntu { Preset::Olympiad } else { Preset::Ntu };
        let told_apart = drawn.filter(|(case, _)| {
            let asked = Request::outcome(case.request.game().unwrap().clone().with_rules(other));
            Engine::Optimized.answer(&asked).outcome != Some(Outcome::Draw)
        });
        assert!(told_apart.count() >= 10, "{preset}");
    }
}

#[test]
fn searches_run_out_of_tiles_actions_and_time_under_every_preset() {
    for &preset in Preset::ALL {
        let met = games(Op::Scores).filter(|(case, _)| is_under(preset, case)).flat_map(|(case, game)| {
            let (position, depth) = (game.position(), case.request.depth().unwrap());
            let scores = |value: &str| {
                case.expect.scores.iter().flatten().any(|(_, own)| *own == Score::Exact(value.into()))
            };
            let expires = u64::from(position.clock()) + depth > game.rules().draw_plies.into();
            [
                (1..depth).contains(&position.tiles().into()).then_some("the tiles run out"),
                scores("1000").then_some("a win"),
                scores("-1000").then_some("a loss"),
                (expires && scores("0")).then_some("the clock expires"),
            ]
        });
        covers(
            &preset.to_string(),
            met.flatten(),
            ["the tiles run out", "a win", "a loss", "the clock expires"],
        );
    }
}

#[test]
fn games_from_the_start_meet_every_rule_of_their_preset() {
    for &preset in Preset::ALL {
        let Rules { max_plies, elimination, repetition, .. } = rules(preset);
        let cases = SUITE.cases.iter().filter(|case| is_from_start(case) && is_under(preset, case));
        let wanted = tags::RULES.into_iter().filter(|rule| match *rule {
            "ply-limit" => max_plies > 0,
            "elimination" => elimination,
            "repetition" => repetition != banqi_optimized::Repetition::None,
            _ => true,
        });
        covers(&preset.to_string(), cases.flat_map(|case| tags::rules_met(&case.request)), wanted);
    }
}
