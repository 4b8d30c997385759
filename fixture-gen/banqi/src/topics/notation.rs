//! Sections 2 and 6: BFEN, test positions and the state array.

use banqi_protocol::{Evaluation, Game, Op, Request};

use super::drafts::Drafts;
use crate::question::Question;
use crate::setup::Setup;
use crate::{boards, fresh, spelling};
use oracle_fixture_gen::{Random, pick};

pub fn notation(drafts: &mut Drafts, random: &mut Random) {
    for bfen in [
        "8/8/8/8 r -",
        "2 b - 0 0",
        "XX b Pp 9999 9999",
        "1/X - k",
        "X7/8/8/8 - P 70 3",
        "KKKK/kkkk r - 600 2",
    ] {
        drafts.add("An odd position is valid.", Request::parse(bfen));
        drafts.add("An odd position is valid.", Request::outcome(Game::new(bfen)));
    }
    for _ in 0..70 {
        let question = fresh::question(Op::Parse, random);
        let bfen = spelling::respelt(&question.setup, random);
        drafts.add("The pool is read in any order, and the counters may be left out.", any_op(bfen, random));
    }
    for mistake in (0..spelling::MISTAKES * 10).map(|nth| nth % spelling::MISTAKES) {
        let bfen = spelling::misspelt(&boards::any(random), mistake, random);
        drafts.add("A text that is close to a BFEN is read by section 2 alone.", any_op(bfen, random));
    }
}

/// Mostly `parse`, but every op reads a BFEN.
fn any_op(bfen: String, random: &mut Random) -> Request {
    match pick(
        random,
        &[Op::Parse, Op::Parse, Op::Parse, Op::Parse, Op::Actions, Op::Play, Op::Perft, Op::Value],
    ) {
        Op::Actions => Request::actions(Game::new(bfen)),
        Op::Play => Request::play(Game::new(bfen).with_played("")),
        Op::Perft => Request::perft(bfen, 1),
        Op::Value => Request::value(Game::new(bfen), 0, Evaluation::Static),
        _ => Request::parse(bfen),
    }
}

pub fn arrays(drafts: &mut Drafts, random: &mut Random) {
    let start = Question::new(Op::TestPosition, Setup::start());
    for revealed in 0..=32 {
        drafts
            .ask("A test position of the standard game.", &Question { seed: 42, revealed, ..start.clone() });
    }
    drafts.ask("Before the first flip the players have no colours.", &start.asking(Op::PackState));
    for _ in 0..100 {
        drafts.ask("A test position, on any board.", &fresh::question(Op::TestPosition, random));
    }
    for _ in 0..160 {
        drafts.ask("The state array, on any board and for any set.", &fresh::question(Op::PackState, random));
    }
    let counted = Question { setup: Setup { clock: 5, ply: 7, ..Setup::start() }, revealed: 3, ..start };
    drafts.ask("A test position does not depend on the counters that it starts from.", &counted);
}
