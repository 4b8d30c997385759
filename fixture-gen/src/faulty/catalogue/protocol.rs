//! Faults in what an op makes of its request (section 10).

macro_rules! protocol {
    ([$next:ident $($later:ident)*] $($rows:tt)*) => { $next! { [$($later)*] $($rows)*
        StopOnLastNotEarly {
            name: "stop-on-last-not-early",
            section: 10,
            summary: "`stopped_early` is false when the visitor stops on the last turn.",
            hint: "Report whether the visitor said stop, not whether turns were left.",
            example: r#"{"op":"turn_states","dfen":"7k/8/8/8/4P3/8/8/K7 w - - 0 1 P","stop_after":1}"#,
        }
        TotalCountsCalls {
            name: "total-counts-calls",
            section: 10,
            summary: "`total` counts only the turns that were visited.",
            hint: "Count all legal turns, even after the visitor stops.",
            example: r#"{"op":"turn_states","dfen":"7k/8/8/8/8/8/4P3/K7 w - - 0 1 P","stop_after":1}"#,
        }
        NextMovesUnsorted {
            name: "next-moves-unsorted",
            section: 10,
            summary: "`next_moves` lists its moves in canonical order.",
            hint: "Sort them as strings.",
            example: r#"{"op":"next_moves","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","played":""}"#,
        }
        NextMovesNeverRefuses {
            name: "next-moves-never-refuses",
            section: 10,
            summary: "`next_moves` answers with no moves when `played` begins no legal turn.",
            hint: "Answer `illegal_turn` unless some legal turn starts with `played`.",
            example: r#"{"op":"next_moves","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","played":"a1a3"}"#,
        }
        NextMovesRefusesWholeTurn {
            name: "next-moves-refuses-whole-turn",
            section: 10,
            summary: "`next_moves` refuses a `played` that is a whole legal turn.",
            hint: "Answer with an empty list when the turn is over.",
            example: r#"{"op":"next_moves","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","played":"a1a2"}"#,
        }
        UnfinishedTurnAccepted {
            name: "unfinished-turn-accepted",
            section: 10,
            summary: "`play_turn` accepts the beginning of a legal turn.",
            hint: "Require the path to equal a whole legal turn.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/4P3/8/8/K7 w - - 0 1 PP","path":"e4e5"}"#,
        }
        PerftWeighted {
            name: "perft-weighted",
            section: 10,
            summary: "`perft` multiplies each roll's count by its weight.",
            hint: "Count each of the 56 sorted rolls once.",
            example: r#"{"op":"perft","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","depth":1}"#,
        }
        PerftSkipsPass {
            name: "perft-skips-pass",
            section: 10,
            summary: "`perft` counts nothing for a roll that must pass.",
            hint: "Count a pass as one turn, and go on from the position after it.",
            example: r#"{"op":"perft","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P","depth":1}"#,
        }
        PerftCountsEarlyCapture {
            name: "perft-counts-early-capture",
            section: 10,
            summary: "`perft` counts a king capture before the last level as one node.",
            hint: "Count king captures only at depth 1.",
            example: r#"{"op":"perft","dfen":"8/8/8/3kp3/4P3/8/8/K7 w - - 0 1 P","depth":2}"#,
        }
        PerftIgnoresDice {
            name: "perft-ignores-dice",
            section: 10,
            summary: "`perft` tries all 56 rolls even when the DFEN has dice.",
            hint: "Use the DFEN's dice as the only roll of the first turn.",
            example: r#"{"op":"perft","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1}"#,
        }
        ChanceUsesDfenDice {
            name: "chance-uses-dfen-dice",
            section: 10,
            summary: "`chance` takes the DFEN's dice as the first roll.",
            hint: "Ignore them, and sum over all roll classes.",
            example: r#"{"op":"chance","dfen":"7k/8/8/8/8/8/p7/K7 w - - 0 1 K","perspective":"white","depth":1}"#,
        }
        GameOverOnlyForMover {
            name: "game-over-only-for-mover",
            section: 10,
            summary: "`chance` and `search` go ahead when only the side to move has a king.",
            hint: "Answer `game_over` if either side has no king.",
            example: r#"{"op":"search","dfen":"8/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1}"#,
        }
    } };
}
