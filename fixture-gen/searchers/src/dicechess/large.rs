//! Trees that overflow a count or a buffer.

use std::collections::HashSet;

use dicechess_fixture_gen::setup::Setup;
use dicechess_fixture_gen::symmetry::Symmetry;
use dicechess_game::DiceChess;
use dicechess_protocol::{Color, Engine, Request};
use oracle_fixture_gen::{pick, random};
use oracle_harness::{Fresh, Hazard};

pub fn sequences() -> Vec<Vec<Request>> {
    let perft = |dfen: &str| Request::Perft { dfen: dfen.to_owned(), depth: 2 };
    let mut all = Vec::from_iter(counts().take(6).map(|count| vec![count]));
    // Hundreds of turns bring the queens back to where they were. The second count is then found in a table.
    all.push(vec![perft("7k/8/8/8/3Q4/8/8/K7 w - - 0 1 QQQ")]);
    all.push(
        ["0 1", "2 3"].map(|counters| perft(&format!("k7/8/8/4q3/2q5/8/8/7K b - - {counters} qqq"))).to_vec(),
    );
    for (bishops, place, count) in [(2, 256, 2), (3, 1024, 1)] {
        for late in (0..).filter_map(|stream| late_best(bishops, place, stream)).take(count) {
            // The image is for a generator of the other order. It comes second, since a table may answer it.
            let image = Symmetry::SwapColors.request(&late);
            all.extend([Some(late), image].into_iter().flatten().map(|one| vec![one]));
        }
    }
    all
}

fn counts() -> impl Iterator<Item = Request> {
    let hazards = [Hazard::LargeTree, Hazard::LossyKey, Hazard::Symmetry].into_iter().cycle().zip(0..);
    let drawn =
        hazards.flat_map(|(hazard, number)| DiceChess::draw_searches(hazard, 1, number, 60_000_000).next());
    let is_large = |request: &Request| Engine::Optimized.answer(request).nodes > Some(10_000_000);
    drawn.flatten().filter(|request| matches!(request, Request::Perft { .. })).filter(is_large)
}

/// A value of depth 2, in which no turn of `BBB` is the best until so many other positions have come. The bishops are
/// on light squares and the king on a dark one, so that no roll captures it.
fn late_best(bishops: usize, place: usize, stream: u64) -> Option<Request> {
    let (mut setup, random) = (Setup::parse("7k/8/8/8/8/8/8/K7 w - - 0 1 BBB")?, &mut random(0, stream));
    let light = Vec::from_iter((8..56).filter(|square| (square / 8 + square) % 2 == 1));
    for piece in std::iter::repeat_n(b'B', bishops).chain(*b"ppp") {
        setup.board[pick(random, &light)] = Some(piece);
    }
    let value =
        |dfen: String, depth| Request::Chance { dfen, perspective: Color::White, depth, budget: None };
    let (position, mut seen) = (setup.position(), HashSet::new());
    let afters = position.turn_paths().into_iter().filter_map(|path| position.play_turn(&path).ok());
    let afters = afters.map(|turn| Setup { clock: 0, ..Setup::from(&turn.position()) }.to_string());
    let distinct = afters.filter(|dfen| seen.insert(dfen.clone()));
    let values = Vec::from_iter(distinct.map(|dfen| Engine::Optimized.answer(&value(dfen, 1)).numerator));
    let is_late = values.iter().take(place).max() < values.iter().max();
    Some(value(Setup { dice: Vec::new(), ..setup }.to_string(), 2))
        .filter(|late| is_late && late.units(40_000_000).is_some())
}
