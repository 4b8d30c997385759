//! What a record can say of a game. Readers make these, and the referee sees nothing else.

use banqi_optimized::{Color, Position, Rules, Size};
use banqi_words::reading::{self, Written};
pub use oracle_arena::Termination;

/// Judging repetition takes longer with each action.
const MOST_FACTS: usize = 100_000;

pub enum Claim {
    Action(Written),
    /// The number that is written before an action, or before a pair.
    Number(u64),
    /// This colour is asked for an action.
    Asked(Color),
    /// What it answers; `None` is a resignation.
    Answered(Option<Written>),
    /// The last position, and how many of its two counters are given.
    Last(Box<Position>, usize),
    Termination(Termination),
    Outcome(Outcome),
    /// Something of the ending that has no meaning here, in words.
    Unknown(&'static str),
    /// The rest of the game cannot be read, and why.
    Damaged(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Ongoing,
    Draw,
    /// Either of those.
    NoWinner,
    Won(Color),
    /// By the player who acted first, 0, or by the other, 1.
    WonBySeat(usize),
}

pub const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::Won(Color::Red), "red r"),
    (Outcome::Won(Color::Black), "black b"),
    (Outcome::Draw, "draw"),
    (Outcome::Ongoing, "ongoing"),
];

#[derive(Default)]
pub struct Record {
    /// Where the game may have begun: two positions, if a board does not say who is to move. With none it is the
    /// standard start.
    pub starts: Vec<Position>,
    pub rules: Rules,
    /// Each with its line.
    pub claims: Vec<(Option<u64>, Claim)>,
    /// Whether a game could be lost on time, or forfeited, without the record saying so.
    pub hides_forfeits: bool,
}

impl Record {
    /// Nothing counts after damage.
    pub fn add(&mut self, line: Option<u64>, claim: Claim) {
        if self.claims.len() == MOST_FACTS {
            self.claims.push((
                line,
                Claim::Damaged(format!("a game has more than {MOST_FACTS} actions and other claims")),
            ));
        } else if !matches!(self.claims.last(), Some((_, Claim::Damaged(_)))) {
            self.claims.push((line, claim));
        }
    }

    pub fn add_damage(&mut self, line: Option<u64>, read: Result<(), impl ToString>) {
        read.unwrap_or_else(|cause| self.add(line, Claim::Damaged(cause.to_string())));
    }

    /// For a board on which Red is to move only for want of a side.
    pub fn start_with_either_side(&mut self, board: Position) {
        let for_black =
            board.to_string().replacen(" r ", " b ", 1).parse().ok().filter(|other| *other != board);
        self.starts = [board].into_iter().chain(for_black).collect();
    }

    /// Actions as people write them, with or without numbers such as `1.` between them.
    pub fn add_actions(&mut self, line: Option<u64>, text: &str) -> Result<(), String> {
        if text.len() > 1 << 20 {
            return Err("the actions are longer than 1 MiB".to_owned());
        }
        let size = self.starts.first().map_or(Size::STANDARD, Position::size);
        let mut parts = text.split('.').peekable();
        while let Some(part) = parts.next() {
            let (actions, number) = match parts.peek() {
                Some(_) => part.rsplit_once([' ', '\t', '\n', ',']).unwrap_or(("", part)),
                None => (part, ""),
            };
            for action in reading::actions(actions, size).map_err(|cause| cause.0)? {
                action.recorded().ok_or_else(|| format!("the flip {action} must say what it revealed"))?;
                self.add(line, Claim::Action(action));
            }
            if parts.peek().is_some() {
                self.add(
                    line,
                    Claim::Number(number.parse().map_err(|_| "a full stop follows only a move's number")?),
                );
            }
        }
        Ok(())
    }
}
