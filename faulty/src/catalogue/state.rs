//! Faults of caches whose key leaves something out.

use super::row::{Row, ShowsFor};
use crate::Fault;

pub const ROWS: &[Row] = &[
    Row {
        fault: Fault::CacheForgetsClock,
        section: 10,
        summary: "Answers are cached without the half-move clock.",
        hint: "Put every field of the DFEN in the key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_states","dfen":"7k/8/8/8/8/8/8/K7 w - - 5 1 K"}"#,
    },
    Row {
        fault: Fault::CacheForgetsRights,
        section: 10,
        summary: "Answers are cached without the castling rights.",
        hint: "Put every field of the DFEN in the key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/4K2R w K - 0 1 RK"}"#,
    },
    Row {
        fault: Fault::CacheForgetsTargetRank,
        section: 10,
        summary: "Answers are cached by the files of the targets, without their ranks.",
        hint: "Key on the target squares: the packed flags do not identify a position.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_paths","dfen":"7k/8/8/3pP3/3P4/8/8/K7 w - d6 0 1 P"}"#,
    },
    Row {
        fault: Fault::CacheForgetsPerspective,
        section: 10,
        summary: "Values of `chance` are cached without the perspective.",
        hint: "Put every key of the request in the key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"chance","dfen":"7k/8/8/8/8/8/P7/K7 w - - 0 1","perspective":"black","depth":1}"#,
    },
    Row {
        fault: Fault::CacheForgetsBudget,
        section: 10,
        summary: "Answers are cached without the budget.",
        hint: "Put the budget in the key, or cache only queries that have none.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":100}"#,
    },
    Row {
        fault: Fault::SearchTableForgetsTargets,
        section: 8,
        summary: "Within one search, positions that differ only in their en-passant targets share a value.",
        hint: "Put the targets in the key of the transposition table.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"search","dfen":"7k/7b/8/8/3p4/8/P3P3/1K6 w - - 0 1 PPP","depth":2}"#,
    },
];
