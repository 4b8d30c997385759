//! Faults of caches whose key leaves something out. Each shows only after another request.

use super::row::{Row, ShowsFor};
use crate::Fault;

pub const ROWS: &[Row] = &[
    Row {
        fault: Fault::CacheForgetsShape,
        section: 8,
        summary: "Answers are cached by the squares, without the board's width.",
        hint: "Put the width and the height in the key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"actions","bfen":"G1/1g r - 0 0"}"#,
    },
    Row {
        fault: Fault::CacheForgetsSide,
        section: 8,
        summary: "Answers are cached without the side to move.",
        hint: "Put every field of the BFEN in the key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"actions","bfen":"G2g r - 0 0"}"#,
    },
    Row {
        fault: Fault::CacheForgetsPool,
        section: 8,
        summary: "Answers are cached without the pool.",
        hint: "Put every field of the BFEN in the key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"scores","bfen":"G1X r k 0 0","depth":1,"evaluation":"static"}"#,
    },
    Row {
        fault: Fault::CacheForgetsClock,
        section: 8,
        summary: "Answers are cached without the clock.",
        hint: "Put every field of the BFEN in the key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2g r - 60 60"}"#,
    },
    Row {
        fault: Fault::CacheForgetsPly,
        section: 8,
        summary: "Answers are cached without the ply.",
        hint: "Put every field of the BFEN in the key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2g r - 0 512"}"#,
    },
    Row {
        fault: Fault::CacheForgetsRules,
        section: 8,
        summary: "Answers are cached without the rules.",
        hint: "Put every key of the request in the cache's key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2g r - 60 60","rules":"olympiad"}"#,
    },
    Row {
        fault: Fault::CacheForgetsPlayed,
        section: 8,
        summary: "Answers are cached without `played`.",
        hint: "Put every key of the request in the cache's key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"play","bfen":"G2g r - 0 0","played":"a1b1"}"#,
    },
    Row {
        fault: Fault::CacheForgetsEvaluation,
        section: 8,
        summary: "Values are cached without the evaluation.",
        hint: "Put every key of the request in the cache's key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"value","bfen":"K1/1p r - 0 0","depth":0,"evaluation":"dynamic"}"#,
    },
    Row {
        fault: Fault::CacheForgetsDepth,
        section: 8,
        summary: "Answers are cached without the depth.",
        hint: "Put every key of the request in the cache's key.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"perft","bfen":"G3g r - 0 0","depth":3}"#,
    },
    Row {
        fault: Fault::CacheForgetsSeed,
        section: 8,
        summary: "Test positions are cached without the seed.",
        hint: "Put every key of the request in the cache's key.",
        shows_for: ShowsFor::Neither,
        example: r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":1,"revealed":3}"#,
    },
];
