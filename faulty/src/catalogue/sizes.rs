//! Faults of fixed buffers and narrow numbers.

use super::row::{Row, ShowsFor};
use crate::Fault;

pub const ROWS: &[Row] = &[
    Row {
        fault: Fault::CandidateBufferFull,
        section: 3,
        summary: "The generator lists at most 256 candidates.",
        hint: "Let the list grow: a valid board can have more candidates than any in chess.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_paths","dfen":"QQQQQQQK/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - - 0 1 Q"}"#,
    },
    Row {
        fault: Fault::PieceListFull,
        section: 3,
        summary: "Only the first ten pieces of a kind move.",
        hint: "Allow for any number of pieces of a kind.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/NNN4K/NNNNNNNN w - - 0 1 N"}"#,
    },
    Row {
        fault: Fault::EligibleListFull,
        section: 3,
        summary: "Only the first four eligible pawns may capture en passant.",
        hint: "Hold the eligible pawns as a set of squares.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_paths","dfen":"7k/8/8/PpPPpPPp/8/8/8/K7 w - b6e6h6 0 1 P"}"#,
    },
    Row {
        fault: Fault::RootListFull,
        section: 8,
        summary: "A search values at most 256 turns of the root.",
        hint: "Keep every turn unless `candidates` says otherwise.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"search","dfen":"7k/8/8/8/8/8/1R6/K1N5 w - - 0 1 NRK","depth":1}"#,
    },
    Row {
        fault: Fault::BudgetWraps,
        section: 5,
        summary: "A budget is cut to its low 32 bits.",
        hint: "Hold budgets in 64 bits.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":4294967296}"#,
    },
    Row {
        fault: Fault::StopAfterWraps,
        section: 10,
        summary: "`stop_after` is cut to its low 16 bits.",
        hint: "Hold `stop_after` in 64 bits.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_states","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","stop_after":65537}"#,
    },
    Row {
        fault: Fault::SearchComparesFloats,
        section: 8,
        summary: "Values that are equal as 32-bit floats tie.",
        hint: "Compare the integer numerators.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"search","dfen":"8/p2N4/8/8/4p3/7k/K1q3p1/8 w - - 0 1 N","depth":2}"#,
    },
    Row {
        fault: Fault::SearchSortUnstable,
        section: 8,
        summary: "The sort of the root keeps ties in order only up to 16 turns.",
        hint: "Use a stable sort: many library sorts are stable only on short lists.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"search","dfen":"7k/8/8/8/8/1Q6/8/K7 w - - 0 1 Q","depth":1,"candidates":1}"#,
    },
];
