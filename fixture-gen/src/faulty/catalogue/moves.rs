//! Faults in generating and playing micro-moves, en passant apart (section 3).

macro_rules! moves {
    ([$next:ident $($later:ident)*] $($rows:tt)*) => { $next! { [$($later)*] $($rows)*
        FaceListedPerDie {
            name: "face-listed-per-die",
            section: 3,
            summary: "A face that is on several dice has its moves listed once for each.",
            hint: "Generate for each distinct face once.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/4P3/8/8/K7 w - - 0 1 PP"}"#,
        }
        BlackOriginsMirrored {
            name: "black-origins-mirrored",
            section: 3,
            summary: "Black's pieces are visited from rank 8 downwards, as on a flipped board.",
            hint: "Visit origins from a1 to h8 for both colours.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/1p6/3p4/8/8/8/K7 b - - 0 1 p"}"#,
        }
        DoublePushFirst {
            name: "double-push-first",
            section: 3,
            summary: "A pawn's double push is listed before its single push.",
            hint: "List the single push first for both colours, rather than sorting by destination.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/4P3/K7 w - - 0 1 P"}"#,
        }
        PawnCapturesAFileFirst {
            name: "pawn-captures-a-file-first",
            section: 3,
            summary: "A pawn's capture towards the a-file is listed before the one towards the h-file.",
            hint: "List the capture towards the h-file first, for both colours.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/3p1p2/4P3/8/8/K7 w - - 0 1 P"}"#,
        }
        PromotionsKnightFirst {
            name: "promotions-knight-first",
            section: 3,
            summary: "Promotions are listed from knight up to queen.",
            hint: "List them as `q`, `r`, `b`, `n`.",
            example: r#"{"op":"turn_paths","dfen":"7k/4P3/8/8/8/8/8/K7 w - - 0 1 P"}"#,
        }
        CapturesListedFirst {
            name: "captures-listed-first",
            section: 3,
            summary: "A piece's captures are listed before its quiet moves.",
            hint: "List all the destinations of a piece other than a pawn in one ascending run.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/6p1/8/K6N w - - 0 1 N"}"#,
        }
        QueenOnlyPromotion {
            name: "queen-only-promotion",
            section: 3,
            summary: "A pawn can promote only to a queen.",
            hint: "Generate all four promotions, since the new piece may use a remaining die.",
            example: r#"{"op":"turn_paths","dfen":"7k/4P3/8/8/8/8/8/K7 w - - 0 1 P"}"#,
        }
        PromotesOnKingCapture {
            name: "promotes-on-king-capture",
            section: 3,
            summary: "A pawn that captures a king on the last rank is promoted.",
            hint: "Make that capture a single move without a suffix, and leave the pawn a pawn.",
            example: r#"{"op":"turn_paths","dfen":"2nk4/2P5/8/8/8/8/8/K7 w - - 0 1 P"}"#,
        }
        PromotedPieceFrozen {
            name: "promoted-piece-frozen",
            section: 3,
            summary: "A piece cannot move in the turn in which it was promoted.",
            hint: "Generate from the board as it is after each micro-move.",
            example: r#"{"op":"turn_paths","dfen":"7k/P7/8/8/8/8/8/K7 w - - 0 1 PN"}"#,
        }
        PawnCaptureWraps {
            name: "pawn-capture-wraps",
            section: 3,
            summary: "A pawn on an edge file captures across the edge of the board.",
            hint: "Mask out the edge file before adding 7 or 9 to a square.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/p7/8/7P/8/8/K7 w - - 0 1 P"}"#,
        }
        DoublePushJumps {
            name: "double-push-jumps",
            section: 3,
            summary: "A double push may jump over a piece.",
            hint: "Require the skipped square to be empty as well.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/4n3/4P3/K7 w - - 0 1 P"}"#,
        }
        DoublePushFromBackRank {
            name: "double-push-from-back-rank",
            section: 3,
            summary: "A pawn on its own back rank may push two squares.",
            hint: "Allow the double push from exactly the second rank.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K3P3 w - - 0 1 P"}"#,
        }
        SecondKingFrozen {
            name: "second-king-frozen",
            section: 3,
            summary: "Of a side's kings, only the one on the lowest square moves.",
            hint: "Loop over the kings as over any other type of piece.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K6K w - - 0 1 K"}"#,
        }
        KingAvoidsAttacks {
            name: "king-avoids-attacks",
            section: 3,
            summary: "A king may not step onto an attacked square.",
            hint: "Remove the test for check, which this game does not have.",
            example: r#"{"op":"turn_paths","dfen":"1r5k/8/8/8/8/8/8/K7 w - - 0 1 K"}"#,
        }
        CastlingLongFirst {
            name: "castling-long-first",
            section: 3,
            summary: "Long castling is listed before short castling.",
            hint: "List short castling first, after all other king moves.",
            example: r#"{"op":"turn_paths","dfen":"1k6/8/8/8/8/8/P6P/R3K2R w KQ - 0 1 RK"}"#,
        }
        CastlingMindsAttacks {
            name: "castling-minds-attacks",
            section: 3,
            summary: "Castling is forbidden out of, through or into an attack.",
            hint: "Test only the right, the king, the rook and the squares between them.",
            example: r#"{"op":"play_turn","dfen":"k4r2/8/8/8/8/8/8/4K2R w K - 0 1 RK","path":"e1g1"}"#,
        }
        CastlingOneDie {
            name: "castling-one-die",
            section: 3,
            summary: "Castling can be played with a King die alone.",
            hint: "Play castling only while a Rook die remains too.",
            example: r#"{"op":"turn_paths","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 K"}"#,
        }
        CastlingKeepsRookDie {
            name: "castling-keeps-rook-die",
            section: 3,
            summary: "Castling needs a Rook die but does not spend it.",
            hint: "Remove both the King die and the Rook die from the pool.",
            example: r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 RK","path":"e1g1"}"#,
        }
        CastlingTrustsRights {
            name: "castling-trusts-rights",
            section: 3,
            summary: "Castling is allowed by the right alone, wherever the king and the rook are.",
            hint: "Check that an own king and an own rook are on their home squares.",
            example: r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/2K4R w K - 0 1 RK","path":"e1g1"}"#,
        }
        CastlingWithEnemyRook {
            name: "castling-with-enemy-rook",
            section: 3,
            summary: "An enemy rook in the corner will do for castling.",
            hint: "Check the colour of the rook as well as its type.",
            example: r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/4K2r w K - 0 1 RK"}"#,
        }
        CastlingIgnoresBFile {
            name: "castling-ignores-b-file",
            section: 3,
            summary: "Long castling is allowed with a piece on b1 or b8.",
            hint: "Require all three squares between the king and the rook to be empty.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/RN2K3 w Q - 0 1 RK","path":"e1c1"}"#,
        }
        ClockWraps {
            name: "clock-wraps",
            section: 3,
            summary: "A quiet move takes the half-move clock from 127 round to 0.",
            hint: "Saturate the clock at 127.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 127 100 K","path":"a1a2"}"#,
        }
        ClockIgnoresCaptures {
            name: "clock-ignores-captures",
            section: 3,
            summary: "A capture by a piece other than a pawn adds 1 to the clock.",
            hint: "Reset the clock on every capture.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/n7/K7 w - - 5 9 K","path":"a1a2"}"#,
        }
        ClockIgnoresPromotion {
            name: "clock-ignores-promotion",
            section: 3,
            summary: "A promotion without a capture adds 1 to the clock.",
            hint: "Reset the clock by the piece that leaves, not the piece that arrives.",
            example: r#"{"op":"play_turn","dfen":"7k/4P3/8/8/8/8/8/K7 w - - 5 9 P","path":"e7e8q"}"#,
        }
        CastlingTicksTwice {
            name: "castling-ticks-twice",
            section: 3,
            summary: "Castling adds 2 to the clock, 1 for each piece.",
            hint: "Count castling as one micro-move, although it spends two dice.",
            example: r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 RK","path":"e1g1"}"#,
        }
        RightsSurviveKing {
            name: "rights-survive-king",
            section: 3,
            summary: "Capturing a king leaves its side's castling rights in place.",
            hint: "Clear both rights of a colour when its king is captured.",
            example: r#"{"op":"play_turn","dfen":"4k2r/8/5N2/8/8/8/8/K7 w k - 0 1 N","path":"f6e8"}"#,
        }
        RightsSurviveDisplacedKing {
            name: "rights-survive-displaced-king",
            section: 3,
            summary: "A king that moves from a square other than e1 or e8 keeps its rights.",
            hint: "Clear the rights by the type of the moving piece, not by its origin.",
            example: r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/3K3R w K - 0 1 K","path":"d1e1"}"#,
        }
        RightsSurviveRookCapture {
            name: "rights-survive-rook-capture",
            section: 3,
            summary: "A rook captured on its own corner leaves that right in place.",
            hint: "Clear a corner's right when a rook is captured there.",
            example: r#"{"op":"play_turn","dfen":"4k2r/8/6N1/8/8/8/8/K7 w k - 0 1 N","path":"g6h8"}"#,
        }
        RightsSurviveIntruderCapture {
            name: "rights-survive-intruder-capture",
            section: 3,
            summary: "A rook captured on its opponent's corner leaves that right in place.",
            hint: "Clear the corner's right whatever the colour of the captured rook.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/6N1/8/4K2r w K - 0 1 N","path":"g3h1"}"#,
        }
        RookClearsEnemyCorner {
            name: "rook-clears-enemy-corner",
            section: 3,
            summary: "A rook that leaves one of the opponent's corners clears the opponent's right.",
            hint: "Let a moving rook clear only a right of its own side.",
            example: r#"{"op":"play_turn","dfen":"4k2R/8/8/8/8/8/8/K7 w k - 0 1 R","path":"h8h7"}"#,
        }
        CornerLandingClearsRight {
            name: "corner-landing-clears-right",
            section: 3,
            summary: "Any move onto a corner clears that corner's right.",
            hint: "Clear it on arrival only if a rook is captured there.",
            example: r#"{"op":"play_turn","dfen":"7k/8/8/8/8/6N1/8/4K3 w K - 0 1 N","path":"g3h1"}"#,
        }
        EndTurnKeepsDice {
            name: "end-turn-keeps-dice",
            section: 3,
            summary: "Dice that were not spent are handed to the other side.",
            hint: "Empty the pool when the turn ends.",
            example: r#"{"op":"end_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P"}"#,
        }
        EndTurnTicksClock {
            name: "end-turn-ticks-clock",
            section: 3,
            summary: "Ending the turn adds 1 to the half-move clock.",
            hint: "Change the clock only when a micro-move is played.",
            example: r#"{"op":"end_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"}"#,
        }
        FullMoveEveryTurn {
            name: "full-move-every-turn",
            section: 3,
            summary: "The full-move number also goes up after White's turn.",
            hint: "Add 1 only when Black's turn ends.",
            shows_for: White,
            example: r#"{"op":"end_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"}"#,
        }
        FullMoveWraps {
            name: "full-move-wraps",
            section: 3,
            summary: "The full-move number wraps as a signed 32-bit integer.",
            hint: "Stop the full-move number at 2147483647.",
            shows_for: Black,
            example: r#"{"op":"end_turn","dfen":"7k/8/8/8/8/8/8/K7 b - - 0 2147483647"}"#,
        }
    } };
}
