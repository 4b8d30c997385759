//! What each fault does, in one table for each part of the rules.

mod budgets;
mod en_passant;
mod evaluation;
mod moves;
mod notation;
mod protocol;
mod row;
mod turns;

use dicechess_protocol::Request;

use crate::Fault;
use row::Row;
pub use row::ShowsFor;

const TABLES: &[&[Row]] = &[
    notation::ROWS,
    moves::ROWS,
    en_passant::ROWS,
    turns::ROWS,
    budgets::ROWS,
    evaluation::ROWS,
    protocol::ROWS,
];

pub fn rows() -> impl Iterator<Item = &'static Row> {
    TABLES.iter().copied().flatten()
}

impl Fault {
    fn row(self) -> &'static Row {
        rows().find(|row| row.fault == self).expect("every fault has a row")
    }

    /// The section of the specification whose rule it breaks.
    pub fn section(self) -> u8 {
        self.row().section
    }

    /// What goes wrong, in one sentence.
    pub fn summary(self) -> &'static str {
        self.row().summary
    }

    /// How to fix it.
    pub fn hint(self) -> &'static str {
        self.row().hint
    }

    pub fn shows_for(self) -> ShowsFor {
        self.row().shows_for
    }

    /// A tiny request that it answers wrongly.
    pub fn example(self) -> Request {
        serde_json::from_str(self.row().example).expect("every example is a valid request")
    }
}
