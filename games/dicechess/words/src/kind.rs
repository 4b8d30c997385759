//! The ways in which an answer can be wrong.

use std::fmt;

use dicechess_protocol::Op;

use crate::legality::Rule;
use crate::special::Special;

/// What all answers that are wrong in the same way share.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub mismatch: Mismatch,
    /// What the first illegal turn breaks.
    pub rule: Option<Rule>,
    /// What all the turns concerned have in common.
    pub special: Option<Special>,
}

impl From<Mismatch> for Kind {
    fn from(mismatch: Mismatch) -> Kind {
        Kind { mismatch, rule: None, special: None }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.mismatch)?;
        self.special.iter().try_for_each(|special| write!(f, ", with {}", special.name()))?;
        self.rule.iter().try_for_each(|rule| write!(f, " ({})", rule.breach()))
    }
}

/// How two answers differ on the face of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mismatch {
    InvalidDfenAccepted,
    IllegalTurnAccepted,
    /// With the code that was due.
    NotRefused(String),
    WrongRefusalCode,
    ValidDfenRefused,
    LegalTurnRefused,
    ValidRequestRefused,
    IncompleteHasResult,
    BudgetRunsOutTooSoon,
    BudgetLastsTooLong,
    TooManyUnits,
    TooFewUnits,
    Reordered(Item),
    WrongItems {
        item: Item,
        missing: bool,
        extra: bool,
        repeated: bool,
    },
    /// With the field's name.
    DfenField(&'static str),
    TurnState,
    Key {
        op: Op,
        key: String,
        is_missing: bool,
    },
}

/// What a list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Turn,
    BestTurn,
    Move,
    Position,
}

impl Item {
    pub fn noun(self) -> &'static str {
        match self {
            Item::Turn => "turn",
            Item::BestTurn => "best turn",
            Item::Move => "move",
            Item::Position => "position",
        }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mismatch::InvalidDfenAccepted => f.write_str("an invalid DFEN is accepted"),
            Mismatch::IllegalTurnAccepted => f.write_str("an illegal turn is accepted"),
            Mismatch::NotRefused(code) => write!(f, "`{code}` is not reported"),
            Mismatch::WrongRefusalCode => f.write_str("a refusal has the wrong code"),
            Mismatch::ValidDfenRefused => f.write_str("a valid DFEN is refused"),
            Mismatch::LegalTurnRefused => f.write_str("a legal turn is refused"),
            Mismatch::ValidRequestRefused => f.write_str("a valid request is refused"),
            Mismatch::IncompleteHasResult => f.write_str("an incomplete answer has a result"),
            Mismatch::BudgetRunsOutTooSoon => f.write_str("a budget runs out too soon"),
            Mismatch::BudgetLastsTooLong => f.write_str("a budget lasts too long"),
            Mismatch::TooManyUnits => f.write_str("too many units are counted"),
            Mismatch::TooFewUnits => f.write_str("too few units are counted"),
            Mismatch::Reordered(item) => write!(f, "{}s are in the wrong order", item.noun()),
            Mismatch::WrongItems { item, missing, extra, repeated } => {
                let ways = [(missing, "missing"), (extra, "extra"), (repeated, "repeated")];
                let ways: Vec<&str> = ways.into_iter().filter(|(is, _)| **is).map(|(_, way)| way).collect();
                write!(f, "{}s are {}", item.noun(), ways.join(" and "))
            }
            Mismatch::DfenField(field) => write!(f, "the {field} field of a DFEN is wrong"),
            Mismatch::TurnState => f.write_str("a turn's `dfen` or `king_capture` is wrong"),
            Mismatch::Key { op, key, is_missing } => {
                write!(f, "`{key}` of `{op}` is {}", if *is_missing { "missing" } else { "wrong" })
            }
        }
    }
}
