//! What a record can say of a game. Readers make these, and the referee sees nothing else.

use dicechess_optimized::{Color, Dice, Move};
use dicechess_words::reading::Written;

/// A position that a record stores, or why it is invalid.
pub type Stored = Box<Result<Written, String>>;

/// The winner, or `None` for a draw.
pub type Outcome = Option<Color>;

/// Claims come in the order of play, and each is about the game as those before it leave it.
#[derive(Debug, PartialEq)]
pub enum Claim {
    Rules(Variant),
    /// Each side's first roll holds a Pawn.
    OpeningPawn,
    /// The half-move clock at which the game is drawn.
    DrawClock(u32),
    Start(Box<Written>),
    Number(u64),
    /// The position at which a turn begins.
    Before(Stored),
    /// The position now, whether or not a turn follows.
    Now(Stored),
    Side(Color),
    Dice(Dice),
    /// The pairs on offer, and the index of the one that was selected.
    Offers(Box<(Vec<Dice>, Option<u64>)>),
    /// All the legal turns, one on each line.
    Tree(Box<str>),
    Moves(Box<[Move]>),
    After(Stored),
    Result(Outcome),
    /// A winner that is neither a colour nor a score.
    NamedWinner,
    Termination(Termination),
    /// No turn may follow.
    Over,
    /// A snapshot tells the game again from its start.
    Retold,
    /// Turns may be missing here.
    Break,
    /// The rest of the record cannot be read, and why.
    Damaged(Box<str>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum Variant {
    #[default]
    #[strum(to_string = "classic")]
    Classic,
    /// Two pairs of dice are offered, and one is played.
    #[strum(to_string = "choice-2x2d6")]
    Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Termination {
    KingCaptured,
    Timeout,
    Resign,
    DrawAgreement,
    #[strum(to_string = "100-halfmoves")]
    Clock,
    /// By the limit that the record gives.
    #[strum(to_string = "clock")]
    DrawClock,
    Forfeit,
    Aborted,
    DoubleDeclined,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole game or a tree, which is joined to nothing.
    Whole,
    Row,
    Snapshot,
    Event,
}

/// The claims of one object or row.
pub struct Record {
    pub kind: Kind,
    pub line: Option<u64>,
    /// The place that an event gives itself in its stream.
    pub version: Option<u64>,
    pub claims: Vec<Claim>,
}

impl Record {
    pub fn has(&self, is_such: fn(&Claim) -> bool) -> bool {
        self.claims.iter().any(is_such)
    }

    /// Whether it has only the moves of a turn whose dice came before.
    pub fn needs_a_roll(&self) -> bool {
        self.has(|claim| matches!(claim, Claim::Moves(_)))
            && !self.has(|claim| matches!(claim, Claim::Dice(_) | Claim::Offers(_) | Claim::Before(_)))
    }

    pub fn number(&self) -> Option<u64> {
        self.claims
            .iter()
            .find_map(|claim| if let Claim::Number(number) = claim { Some(*number) } else { None })
    }

    /// The position at which its turn begins.
    pub fn before(&self) -> Option<Written> {
        self.claims
            .iter()
            .find_map(|claim| if let Claim::Before(stored) = claim { (**stored).clone().ok() } else { None })
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        const BOX: usize = 16;
        let own = |claim: &Claim| match claim {
            Claim::Before(stored) | Claim::Now(stored) | Claim::After(stored) => {
                size_of_val(&**stored) + BOX + stored.as_ref().as_ref().err().map_or(0, String::capacity)
            }
            Claim::Start(_) => size_of::<Written>() + BOX,
            Claim::Offers(offers) => 4 * BOX + size_of_val(&offers.0[..]),
            Claim::Tree(text) | Claim::Damaged(text) => BOX + text.len(),
            Claim::Moves(moves) => BOX + size_of_val(&**moves),
            _ => 0,
        };
        2 * size_of::<Record>()
            + self.claims.capacity() * size_of::<Claim>()
            + self.claims.iter().map(own).sum::<usize>()
    }
}

pub fn name(color: Color) -> &'static str {
    if color == Color::White { "White" } else { "Black" }
}
