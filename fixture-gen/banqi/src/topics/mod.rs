//! The topics of the suite. Each is drawn from a seed, and covers its ground whatever the seed.

mod drafts;
mod endings;
mod movement;
mod notation;
mod numbers;
mod whole_games;

use banqi_protocol::Case;
use oracle_fixture_gen::{Random, random};

use self::drafts::Drafts;

pub struct Topic {
    /// It is also a tag of its cases.
    pub name: &'static str,
    /// How many of its cases the quick tier takes for what they cover.
    pub quick_share: usize,
    write: fn(&mut Drafts, &mut Random),
}

const fn topic(name: &'static str, quick_share: usize, write: fn(&mut Drafts, &mut Random)) -> Topic {
    Topic { name, quick_share, write }
}

pub const TOPICS: &[Topic] = &[
    topic("ranks", 110, movement::ranks),
    topic("squares", 40, movement::squares),
    topic("cannons", 90, movement::cannons),
    topic("sizes", 60, movement::sizes),
    topic("illegal-actions", 25, movement::illegal_actions),
    topic("endings", 90, endings::limits),
    topic("repetitions", 30, endings::repetitions),
    topic("openings", 50, whole_games::openings),
    topic("games", 40, whole_games::games),
    topic("notation", 40, notation::notation),
    topic("arrays", 25, notation::arrays),
    topic("evaluations", 30, numbers::evaluations),
    topic("searches", 90, numbers::searches),
    topic("capacity", 25, numbers::capacity),
    topic("width", 25, numbers::width),
    topic("twins", 130, numbers::twins),
];

impl Topic {
    pub fn drafts(&self, seed: u64) -> Vec<Case> {
        let stream =
            self.name.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        let mut drafts = Drafts { topic: self.name, cases: Vec::new() };
        (self.write)(&mut drafts, &mut random(seed, stream));
        drafts.cases
    }
}
