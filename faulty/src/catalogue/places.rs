//! Faults of one square, or of one code path.

use super::row::{Row, ShowsFor};
use crate::Fault;

pub const ROWS: &[Row] = &[
    Row {
        fault: Fault::CornerPromotionKeepsRight,
        section: 3,
        summary: "A promotion that captures the rook on h1 leaves the right `K`.",
        hint: "Clear the right of a corner whatever captures its rook.",
        shows_for: ShowsFor::Black,
        example: r#"{"op":"turn_states","dfen":"4k3/8/8/8/8/8/6p1/4K2R b K - 0 1 p"}"#,
    },
    Row {
        fault: Fault::KnightTableGap,
        section: 3,
        summary: "A knight on h8 cannot move to g6.",
        hint: "Compute the table of jumps, and check its corners.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_paths","dfen":"k6N/8/8/8/8/8/8/K7 w - - 0 1 N"}"#,
    },
    Row {
        fault: Fault::EpSkipsLastFile,
        section: 3,
        summary: "No pawn captures en passant on the h-file.",
        hint: "Let the loop over files reach the eighth.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"turn_paths","dfen":"k7/8/8/6Pp/8/8/8/K7 w - h6 0 1 P"}"#,
    },
    Row {
        fault: Fault::LastLevelNeverCastles,
        section: 8,
        summary: "The last level of `chance` never castles.",
        hint: "Use one generator at every level: castling can begin a king capture.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"chance","dfen":"8/8/8/8/8/8/1k6/R3K3 w Q - 0 1","perspective":"white","depth":1}"#,
    },
    Row {
        fault: Fault::PerftDropsTargets,
        section: 10,
        summary: "`perft` drops the targets between one turn and the next.",
        hint: "Count from the whole position after the turn.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"perft","dfen":"7k/8/8/8/1p6/8/P7/7K w - - 0 1 P","depth":2}"#,
    },
    Row {
        fault: Fault::CaptureRollsOnlyQueens,
        section: 5,
        summary: "`king_capture_rolls` promotes only to a queen.",
        hint: "Try all four promotions: the next die may be a Knight, Bishop or Rook.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"king_capture_rolls","dfen":"8/P7/1k6/8/8/8/8/7K w - - 0 1","defender":"black"}"#,
    },
];
