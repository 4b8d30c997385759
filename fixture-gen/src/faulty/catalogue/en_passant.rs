//! Faults in en-passant targets and eligibility (section 3).

macro_rules! en_passant {
    ([$next:ident $($later:ident)*] $($rows:tt)*) => { $next! { [$($later)*] $($rows)*
        EpOneTarget {
            name: "ep-one-target",
            section: 3,
            summary: "A double push replaces all earlier targets, as in chess.",
            hint: "Hold the targets as a set, and add to it.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/1p6/8/P1P5/K7 w - - 0 1 PP","path":"a2a4 c2c4"}"#,
        }
        EpWipedByLaterMove {
            name: "ep-wiped-by-later-move",
            section: 3,
            summary: "A micro-move that is not a double push wipes the targets made earlier in the turn.",
            hint: "Carry the targets over from one micro-move to the next.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/1p6/8/2P5/K7 w - - 0 1 PK","path":"c2c4 a1a2"}"#,
        }
        EpTargetNeedsCapturer {
            name: "ep-target-needs-capturer",
            section: 3,
            summary: "A double push leaves a target only if an enemy pawn stands ready to capture.",
            hint: "Add the skipped square after every double push.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/4P3/K7 w - - 0 1 P","path":"e2e4"}"#,
        }
        EpSurvivesAdvance {
            name: "ep-survives-advance",
            section: 3,
            summary: "A target stays after its pawn has moved on.",
            hint: "Remove the target behind a pawn that leaves its fourth rank.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/4P3/K7 w - - 0 1 PP","path":"e2e4 e4e5"}"#,
        }
        EpSurvivesCapture {
            name: "ep-survives-capture",
            section: 3,
            summary: "A target stays after an ordinary capture of its pawn.",
            hint: "Remove the target whenever its pawn is captured, by any piece.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/8/2N5/8/K7 w - d6 0 1 PN","path":"c3d5 e5d6"}"#,
        }
        EpErasedByLanding {
            name: "ep-erased-by-landing",
            section: 3,
            summary: "A target is removed when a piece lands on it.",
            hint: "Keep the target, which can be used again once its square is empty.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/2N5/8/8/K7 w - d6 0 1 PNN","path":"c4d6 d6c4 e5d6"}"#,
        }
        EpErasedByPromotion {
            name: "ep-erased-by-promotion",
            section: 3,
            summary: "A pawn leaving its seventh rank erases the en-passant target behind it.",
            hint: "Remove the target behind a moving pawn only when the pawn leaves its fourth rank.",
            example: r#"{"op":"play_turn","dfen":"7k/3P4/8/3pP3/8/8/8/K7 w - d6 0 1 PP","path":"d7d8q e5d6"}"#,
        }
        EndTurnKeepsTargets {
            name: "end-turn-keeps-targets",
            section: 3,
            summary: "The opponent's targets outlast the turn in which they could be used.",
            hint: "When the turn ends, remove rank 6 after White and rank 3 after Black.",
            example: r#"{"op":"end_turn","dfen":"7k/8/8/3p4/8/8/8/K7 w - d6 0 1"}"#,
        }
        EpOwnPawn {
            name: "ep-own-pawn",
            section: 3,
            summary: "A pawn may capture en passant on a target of its own side.",
            hint: "Use only targets on rank 6 for White, and on rank 3 for Black.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/PP6/K7 w - - 0 1 PP"}"#,
        }
        EpIgnoresTargetRank {
            name: "ep-ignores-target-rank",
            section: 3,
            summary: "A side's own target can be captured on if an enemy pawn happens to stand behind it.",
            hint: "Tell whose target it is by its rank, not by the pawns next to it.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/4P3/8/3Pp3/K7 w - e3 0 1 P"}"#,
        }
        EpFirstMoveOnly {
            name: "ep-first-move-only",
            section: 3,
            summary: "En passant is possible only as the first micro-move of a turn.",
            hint: "Let an eligible pawn capture on any micro-move.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 PK","path":"a1a2 e5d6"}"#,
        }
        EpOncePerTurn {
            name: "ep-once-per-turn",
            section: 3,
            summary: "One en-passant capture ends the eligibility of every pawn.",
            hint: "Take only the pawn that moved out of the eligible set.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/pP4Pp/8/8/8/K7 w - a6h6 0 1 PP"}"#,
        }
        EpLoose {
            name: "ep-loose",
            section: 3,
            summary: "Any pawn that attacks a target may capture en passant, even one that has just arrived.",
            hint: "Fix the eligible pawns when the turn starts, and never add to them.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/3p4/4P3/8/8/K7 w - d6 0 1 PP"}"#,
        }
        EpInherited {
            name: "ep-inherited",
            section: 3,
            summary: "A pawn that steps onto an eligible pawn's former square may capture en passant.",
            hint: "Clear a square from the eligible set as soon as its pawn moves.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/4P3/8/8/K7 w - d6 0 1 PPP","path":"e5e6 e4e5 e5d6"}"#,
        }
        EpEligibleOnlyIfEmpty {
            name: "ep-eligible-only-if-empty",
            section: 3,
            summary: "A pawn is not eligible if its target is occupied when the turn starts.",
            hint: "Ignore the occupant when finding eligible pawns, and test it when capturing.",
            example: r#"{"op":"play_turn","dfen":"7k/8/3N4/3pP3/8/8/8/K7 w - d6 0 1 PN","path":"d6c4 e5d6"}"#,
        }
        EpEligibilityShared {
            name: "ep-eligibility-shared",
            section: 3,
            summary: "A pawn that moved in one branch of the walk is no longer eligible in later branches.",
            hint: "Copy the eligible set for each branch, or restore it when a move is undone.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 PK","path":"a1a2 e5d6"}"#,
        }
        EpOntoOccupied {
            name: "ep-onto-occupied",
            section: 3,
            summary: "En passant is listed beside the ordinary capture of a piece on the target.",
            hint: "Generate en passant only while the target square is empty.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/3n4/3pP3/8/8/8/K7 w - d6 0 1 P"}"#,
        }
        EpLeavesPawn {
            name: "ep-leaves-pawn",
            section: 3,
            summary: "A pawn captured en passant stays on the board.",
            hint: "Remove the pawn that stands beside the capturer's origin.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 P","path":"e5d6"}"#,
        }
    } };
}
