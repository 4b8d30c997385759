//! The ways in which an answer can be wrong.

use std::fmt;

use dicechess_protocol::Op;

/// What all answers that are wrong in the same way share.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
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
}

impl Item {
    pub fn noun(self) -> &'static str {
        match self {
            Item::Turn => "turn",
            Item::BestTurn => "best turn",
            Item::Move => "move",
        }
    }
}

impl Kind {
    /// Whether the list of legal turns is itself wrong, which makes most other answers wrong too.
    pub fn is_about_turns(&self) -> bool {
        matches!(self, Kind::Reordered(Item::Turn) | Kind::WrongItems { item: Item::Turn, .. })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::InvalidDfenAccepted => f.write_str("an invalid DFEN is accepted"),
            Kind::IllegalTurnAccepted => f.write_str("an illegal turn is accepted"),
            Kind::NotRefused(code) => write!(f, "`{code}` is not reported"),
            Kind::WrongRefusalCode => f.write_str("a refusal has the wrong code"),
            Kind::ValidDfenRefused => f.write_str("a valid DFEN is refused"),
            Kind::LegalTurnRefused => f.write_str("a legal turn is refused"),
            Kind::ValidRequestRefused => f.write_str("a valid request is refused"),
            Kind::IncompleteHasResult => f.write_str("an incomplete answer has a result"),
            Kind::BudgetRunsOutTooSoon => f.write_str("a budget runs out too soon"),
            Kind::BudgetLastsTooLong => f.write_str("a budget lasts too long"),
            Kind::TooManyUnits => f.write_str("too many units are counted"),
            Kind::TooFewUnits => f.write_str("too few units are counted"),
            Kind::Reordered(item) => write!(f, "{}s are in the wrong order", item.noun()),
            Kind::WrongItems { item, missing, extra, repeated } => {
                let ways = [(missing, "missing"), (extra, "extra"), (repeated, "repeated")];
                let ways: Vec<&str> = ways.into_iter().filter(|(is, _)| **is).map(|(_, way)| way).collect();
                write!(f, "{}s are {}", item.noun(), ways.join(" and "))
            }
            Kind::DfenField(field) => write!(f, "the {field} field of a DFEN is wrong"),
            Kind::TurnState => f.write_str("a turn's `dfen` or `king_capture` is wrong"),
            Kind::Key { op, key, is_missing } => {
                write!(f, "`{key}` of `{op}` is {}", if *is_missing { "missing" } else { "wrong" })
            }
        }
    }
}
