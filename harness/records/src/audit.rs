//! What is found about a record.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Ok,
    /// The last turn is the start of a legal one, as after a timeout or a resignation. It is not a fault.
    #[strum(to_string = "unfinished last turn")]
    Unfinished,
    /// No fault was found, but something could not be compared, or there was nothing to compare.
    #[strum(to_string = "unverified")]
    Unverified,
    #[strum(to_string = "illegal turn")]
    IllegalTurn,
    #[strum(to_string = "illegal action")]
    IllegalAction,
    #[strum(to_string = "wrong stored position")]
    WrongPosition,
    #[strum(to_string = "wrong tree of legal turns")]
    WrongTree,
    /// The record says something that its own moves contradict.
    #[strum(to_string = "false claim")]
    FalseClaim,
    /// The record could not be read, so the game was not judged.
    #[strum(to_string = "unreadable")]
    Unreadable,
}

impl Status {
    pub fn is_fault(self) -> bool {
        !matches!(self, Status::Ok | Status::Unfinished | Status::Unverified | Status::Unreadable)
    }
}

/// How much of a record was held against the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Compared {
    pub turns: u64,
    pub positions: u64,
    pub trees: u64,
    pub results: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Audit {
    /// The record's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    pub status: Status,
    /// The turn or action concerned, from 1; for a row, the number that it gives itself.
    pub turn: Option<u64>,
    /// The row or the line of a log concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    /// The position before that turn; for a game that is right, the final one. Each game has its own key for it.
    #[serde(skip)]
    pub position: Option<String>,
    pub reason: Option<String>,
    pub compared: Compared,
    /// The keys that were not read, and what could not be compared.
    pub unjudged: BTreeSet<String>,
}

pub enum Entry {
    Audit(Audit),
    /// Something of a file that belongs to no game, and was not judged.
    Unjudged(String),
}

pub type Sink<'a> = dyn FnMut(Entry) + 'a;

/// What ends an audit.
#[derive(Clone, Debug)]
pub struct Stop(pub Status, pub String);

impl Stop {
    pub fn unreadable(cause: impl ToString) -> Stop {
        Stop(Status::Unreadable, cause.to_string())
    }
}

/// Stops at a false claim, unless it holds.
pub fn claim(holds: bool, reason: impl FnOnce() -> String) -> Result<(), Stop> {
    if holds { Ok(()) } else { Err(Stop(Status::FalseClaim, reason())) }
}

impl Audit {
    /// Keeps the game from being `ok`.
    pub fn cannot_compare(&mut self, what: &str) {
        self.status = Status::Unverified;
        self.reason.get_or_insert_with(|| format!("nothing can be compared with {what}"));
        self.unjudged.insert(what.to_owned());
    }

    /// The findings, given how the referee's work went.
    pub fn concluded(mut self, went: Result<(), Stop>) -> Audit {
        if let Err(stop) = went {
            return self.stopped(stop);
        }
        if self.compared.turns + self.compared.trees == 0 {
            self.cannot_compare("a game in which nothing is played");
        }
        Audit { turn: None, line: None, ..self }
    }

    pub fn stopped(self, Stop(status, reason): Stop) -> Audit {
        Audit { status, reason: Some(reason), ..self }
    }
}
