//! Faults in which turns are legal, and in the positions after them (section 4).

macro_rules! turns {
    ([$next:ident $($later:ident)*] $($rows:tt)*) => { $next! { [$($later)*] $($rows)*
        MaxCountsMoves {
            name: "max-counts-moves",
            section: 4,
            summary: "Paths are compared by their micro-moves, so castling counts for one.",
            hint: "Compare paths by the dice that they spend, of which castling spends two.",
            example: r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 RK","path":"e1g1"}"#,
        }
        MaxNotEnforced {
            name: "max-not-enforced",
            section: 4,
            summary: "Every path that cannot go on is legal, however few dice it spent.",
            hint: "Drop the paths that spend fewer dice than the best, unless they capture a king.",
            example: r#"{"op":"turn_paths","dfen":"7k/P7/8/8/8/8/8/K7 w - - 0 1 PN"}"#,
        }
        MaxIgnoresCaptures {
            name: "max-ignores-captures",
            section: 4,
            summary: "King captures are left out when the most dice spent are counted.",
            hint: "Take the maximum over all stopped paths, king captures included.",
            example: r#"{"op":"turn_paths","dfen":"kN6/1p6/P7/8/8/8/8/K7 w - - 0 1 PP"}"#,
        }
        MaxForgotten {
            name: "max-forgotten",
            section: 4,
            summary: "`next_moves` and `play_turn` take the position after each micro-move for a new turn.",
            hint: "List the whole turns once, and match what was played against them.",
            example: r#"{"op":"play_turn","dfen":"8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 PPN","path":"c2c4 b3a5"}"#,
        }
        CaptureCutsSearch {
            name: "capture-cuts-search",
            section: 4,
            summary: "When a king can be captured, no other turn is listed.",
            hint: "Finish the walk, since capturing the king is not compulsory.",
            example: r#"{"op":"turn_paths","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 P"}"#,
        }
        OnlyImmediateCapture {
            name: "only-immediate-capture",
            section: 4,
            summary: "A king capture that leaves dice unspent is legal only as the first micro-move.",
            hint: "Keep every path that ends in a king capture, whatever its length.",
            example: r#"{"op":"turn_paths","dfen":"8/8/3k4/8/4P3/8/8/K7 w - - 0 1 PPP"}"#,
        }
        CaptureNeedsLastKing {
            name: "capture-needs-last-king",
            section: 4,
            summary: "Capturing a king counts only if it was its side's last.",
            hint: "Stop the path at the capture of any enemy king.",
            example: r#"{"op":"turn_states","dfen":"7k/8/8/3kp3/4P3/8/8/K7 w - - 0 1 P"}"#,
        }
        KingCapturesNotFirst {
            name: "king-captures-not-first",
            section: 4,
            summary: "King captures are listed among the other turns, in walk order.",
            hint: "List all king captures first, and then the rest.",
            example: r#"{"op":"turn_paths","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 P"}"#,
        }
        TranspositionsMerged {
            name: "transpositions-merged",
            section: 4,
            summary: "Of the paths that reach one position, only the first is kept.",
            hint: "Keep every path, even when it transposes.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/1P2P3/8/8/K7 w - - 0 1 PP"}"#,
        }
        EmptyPathIsTurn {
            name: "empty-path-is-turn",
            section: 4,
            summary: "A pass is listed as one turn with an empty path.",
            hint: "Answer with an empty list when nothing can be played.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P"}"#,
        }
        EmptyListIsPass {
            name: "empty-list-is-pass",
            section: 4,
            summary: "`play_turn` lets a player pass who has a legal turn.",
            hint: "Accept the empty path only when there is no legal turn.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","path":""}"#,
        }
        EndTurnAfterCapture {
            name: "end-turn-after-capture",
            section: 4,
            summary: "A king capture ends the turn, so the loser is to move.",
            hint: "After a king capture only drop the dice, and leave the side, targets and number alone.",
            example: r#"{"op":"play_turn","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 P","path":"e4d5"}"#,
        }
        CaptureKeepsDice {
            name: "capture-keeps-dice",
            section: 4,
            summary: "The position after a king capture still has the unspent dice.",
            hint: "Empty the pool after a king capture too.",
            example: r#"{"op":"play_turn","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 PN","path":"e4d5"}"#,
        }
        EndTurnTwice {
            name: "end-turn-twice",
            section: 4,
            summary: "A played turn is ended twice, so the same side is to move again.",
            hint: "End the turn in one place only, either in the walk or in its caller.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","path":"a1a2"}"#,
        }
        PassOnlyFlipsSide {
            name: "pass-only-flips-side",
            section: 4,
            summary: "A pass leaves the targets and the full-move number as they were.",
            hint: "End the turn after a pass just as after a played turn.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/K7 b - - 0 1 p","path":""}"#,
        }
    } };
}
