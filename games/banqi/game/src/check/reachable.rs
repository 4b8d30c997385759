//! Positions that no game reaches.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::TILE;
use banqi_protocol::{Op, Options, Request};

/// Whether it is on another board than the standard one, or [past the end](is_past_the_end) of any game.
pub fn is_unreachable(request: &Request) -> bool {
    let question = Question::of(request)
        .filter(|question| ![Op::Parse, Op::TestPosition, Op::PackState].contains(&question.op));
    question.is_some_and(|question| !question.setup.is_standard() || is_past_the_end(&question))
}

/// Whether the game would have ended before its BFEN, or has counters that no game gives.
pub fn is_past_the_end(question: &Question) -> bool {
    let (setup, options) = (&question.setup, Options::from(question.rules.unwrap_or_default()));
    let is_past = |counter: u16, limit: u16| limit > 0 && counter > limit;
    let has_piece = |is_red: bool| setup.alive().any(|letter| letter.is_ascii_uppercase() == is_red);
    // Without elimination, a side with no piece can have flipped, but only while there were tiles.
    let could_have_flipped = !options.elimination && setup.cells.contains(&TILE);
    let is_waiter_gone = setup.side != b'-' && !has_piece(setup.side != b'r') && !could_have_flipped;
    // A capture would have reset the clock, and an earlier one ended the game.
    let is_mover_long_gone =
        setup.side != b'-' && !has_piece(setup.side == b'r') && options.elimination && setup.clock > 0;
    is_past(setup.clock, options.draw_plies)
        || is_past(setup.ply, options.max_plies)
        || setup.ply >= 9990
        || is_waiter_gone
        || is_mover_long_gone
}
