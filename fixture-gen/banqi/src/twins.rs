//! Requests that differ in exactly one thing, and have different answers. Sent back to back, they catch a cache
//! whose key forgets that thing.

use banqi_protocol::{Engine, Evaluation, Request};
use rand::RngExt;
use rand::seq::{IndexedMutRandom, IteratorRandom};

use super::question::Question;
use super::setup::{EMPTY, LETTERS, TILE};
use super::{MOST_POSITIONS, boards};
use oracle_fixture_gen::{Random, pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Piece,
    Shape,
    Side,
    Pool,
    Clock,
    Ply,
    Played,
    Rules,
    Depth,
    Evaluation,
    Seed,
    Revealed,
    Pieces,
}

impl Change {
    pub const ALL: [Change; 13] = {
        use Change::*;
        [Piece, Shape, Side, Pool, Clock, Ply, Played, Rules, Depth, Evaluation, Seed, Revealed, Pieces]
    };

    pub(crate) fn apply(self, question: &mut Question, random: &mut Random) -> Option<()> {
        let setup = &mut question.setup;
        let limits = banqi_protocol::Options::from(question.rules.unwrap_or_default());
        let mut near = |limit: u16| limit.saturating_sub(random.random_range(0..3));
        match self {
            Change::Piece => {
                let cell = setup.cells.iter_mut().filter(|cell| **cell != TILE).choose(random)?;
                *cell = if random.random() { EMPTY } else { pick(random, LETTERS) };
            }
            Change::Shape => {
                setup.files =
                    boards::sizes().filter(|size| size.0 * size.1 == setup.cells.len()).choose(random)?.0;
            }
            Change::Side => setup.side = pick(random, b"rb"),
            Change::Pool => *setup.pool.choose_mut(random)? = pick(random, LETTERS),
            Change::Clock => setup.clock = near(limits.draw_plies),
            Change::Ply => setup.ply = near(limits.max_plies),
            Change::Played => drop(question.played.pop()?),
            Change::Rules => question.rules = boards::any_rules(random),
            Change::Depth => question.depth = question.depth.checked_add_signed(pick(random, &[-1, 1]))?,
            Change::Evaluation => {
                question.evaluation = pick(random, &[Evaluation::Static, Evaluation::Dynamic])
            }
            Change::Seed => question.seed ^= 1 << random.random_range(0..53),
            Change::Revealed => question.revealed = question.revealed.checked_sub(1)?,
            Change::Pieces => {
                question.pieces = Some(pick(random, &[[2, 2, 2, 2, 2, 2, 4], [1, 1, 1, 1, 1, 1, 1]]))
            }
        }
        Some(())
    }
}

/// The twin that this change makes, if it makes one.
pub fn twin(request: &Request, change: Change, random: &mut Random) -> Option<Request> {
    let mut question = Question::of(request).filter(|question| question.request() == *request)?;
    change.apply(&mut question, random)?;
    let cap = (200 + 4 * request.positions(MOST_POSITIONS)?).min(MOST_POSITIONS);
    let twin = question.checked().filter(|twin| twin != request && twin.positions(cap).is_some())?;
    let [one, other] = [request, &twin].map(|asked| {
        let mut answer = Engine::Optimized.answer(asked);
        answer.message = None;
        answer
    });
    (one != other).then_some(twin)
}

pub fn any_twin(request: &Request, random: &mut Random) -> Option<Request> {
    (0..6).find_map(|_| twin(request, pick(random, &Change::ALL), random))
}
