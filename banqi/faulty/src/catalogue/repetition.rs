//! Faults in draws by repetition.
//!
//! None ignores the side to move, as that cannot show: an odd number of steps never restores a board.

use super::row::{Row, ShowsFor};
use crate::Fault;

pub const ROWS: &[Row] = &[
    Row {
        fault: Fault::RepetitionOffByOne,
        section: 4,
        summary: "Repetition draws one occurrence early, at the second.",
        hint: "Draw at the third occurrence, and count the present one only once.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#,
    },
    Row {
        fault: Fault::RepetitionOneLate,
        section: 4,
        summary: "Repetition draws one occurrence late, at the fourth.",
        hint: "Draw at the third occurrence, the present one included.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#,
    },
    Row {
        fault: Fault::RepetitionSkipsStart,
        section: 4,
        summary: "The position of the BFEN does not count as an occurrence.",
        hint: "Put the loaded position in the history.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#,
    },
    Row {
        fault: Fault::RepetitionSkipsFirst,
        section: 4,
        summary: "The position just after a capture or flip does not count as an occurrence.",
        hint: "Clear the history first, and then add the new position.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2/1gP b - 0 0","played":"b1c1 a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#,
    },
    Row {
        fault: Fault::RepetitionIgnoresPieces,
        section: 4,
        summary: "Positions count as the same if the same squares are occupied, by whichever pieces.",
        hint: "Compare what stands on each square.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"1g/G1 r - 0 0","played":"a1b1 b2a2 b1b2 a2a1 b2a2 a1b1 a2a1 b1b2","rules":"olympiad"}"#,
    },
    Row {
        fault: Fault::ShortHistory,
        section: 4,
        summary: "Repetition looks back only 16 moves.",
        hint: "Keep every move since the last capture or flip.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2a1 c1b1 a1a2 b1c1 a2a1 c1c2 a1b1 c2b2 b1c1 b2a2 c1b1 a2b2 b1a1 b2c2 a1b1 c2c1 b1b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#,
    },
    Row {
        fault: Fault::CycleAsPosition,
        section: 4,
        summary: "The rule `\"cycle\"` is taken for threefold repetition of a position.",
        hint: "Under `\"cycle\"`, compare the last moves, and not the positions.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"ntu"}"#,
    },
    Row {
        fault: Fault::CycleOfFourOnly,
        section: 4,
        summary: "Only a sequence of four moves counts as a cycle.",
        hint: "Try every length up to a third of the moves.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G3/3g r - 0 0","played":"a2b2 d1c1 b2c2 c1b1 c2b2 b1c1 b2a2 c1d1 a2b2 d1c1 b2c2 c1b1 c2b2 b1c1 b2a2 c1d1 a2b2 d1c1 b2c2 c1b1 c2b2 b1c1 b2a2 c1d1","rules":"ntu"}"#,
    },
    Row {
        fault: Fault::CycleSurvivesFlip,
        section: 4,
        summary: "The moves before a flip still count towards a cycle.",
        hint: "Clear the history at every flip, whether or not it resets the clock.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"G2X/2gX r Pp 0 0","played":"a2b2 c1b1 b2a2 b1c1 d1=p d2=P a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"ntu"}"#,
    },
    Row {
        fault: Fault::CycleCountsCapture,
        section: 4,
        summary: "The last capture counts as the first move of a cycle.",
        hint: "Count only the moves after the capture.",
        shows_for: ShowsFor::Both,
        example: r#"{"op":"outcome","bfen":"Gp1/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"ntu"}"#,
    },
];
