//! The known faults, one to a row. [`oracle_wire::faults`] says how a row is written.

use dicechess_protocol::Request;

impl Fault {
    pub fn example(self) -> Request {
        serde_json::from_str(self.row().example).expect("every example is a valid request")
    }
}

oracle_wire::faults! {
    // Faults in reading and writing a DFEN (section 2).
    ParserAltersInput "parser-alters-input", section 2, rule "notation", only_for = Some(&[]) =>
        "A half-move clock above 127 is cut to its low seven bits, so that 200 becomes 72."
        "Check the range before packing the clock, and answer `invalid_dfen`."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 200 1"}"#
    ClockClamped "clock-clamped", section 2, rule "notation", only_for = Some(&[]) =>
        "A half-move clock above 127 is read as 127."
        "Refuse a clock that is out of range; only playing a move saturates it."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 128 1"}"#
    FullMoveZeroAccepted "full-move-zero-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "A full-move number of 0 is accepted."
        "Refuse a full-move number below 1."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 0"}"#
    PlusSignAccepted "plus-sign-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "A counter may begin with a plus sign."
        "Check that a counter is all digits before handing it to a library's integer parser."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - +5 1"}"#
    FourthDieDropped "fourth-die-dropped", section 2, rule "notation", only_for = Some(&[]) =>
        "Dice after the third are silently dropped."
        "Refuse a dice field of more than three letters."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 PNBR"}"#
    EighthFieldIgnored "eighth-field-ignored", section 2, rule "notation", only_for = Some(&[]) =>
        "Fields after the seventh are silently ignored."
        "Count the fields first, and refuse more than seven."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P x"}"#
    RepeatedRightAccepted "repeated-right-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "A castling letter may appear twice."
        "Refuse a letter whose right has already been read."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/4K2R w KK - 0 1"}"#
    RepeatedTargetAccepted "repeated-target-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "An en-passant square may appear twice."
        "Refuse a square that is already among the targets."
        r#"{"op":"parse","dfen":"7k/8/8/3p4/8/8/8/K7 w - d6d6 0 1"}"#
    CountersRequired "counters-required", section 2, rule "notation" =>
        "A DFEN of four or five fields is refused."
        "Default the half-move clock to 0 and the full-move number to 1."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - -"}"#
    DiceDashRefused "dice-dash-refused", section 2, rule "notation" =>
        "A dash in the dice field is refused."
        "Read `-` in the seventh field as no dice."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 -"}"#
    DiceCaseEnforced "dice-case-enforced", section 2, rule "notation" =>
        "Dice are refused unless their case is that of the side to move."
        "Read dice in either case, whoever is to move."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 b - - 0 1 P"}"#
    RightsCheckedOnRead "rights-checked-on-read", section 2, rule "notation" =>
        "A castling right is dropped on reading if its king or rook is not at home."
        "Keep the rights as given, and look at the pieces only when generating castling."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/4K3 w K - 0 1"}"#
    MissingKingRefused "missing-king-refused", section 2, rule "notation" =>
        "A board on which a side has no king is refused."
        "Accept it, since every finished game ends on such a board."
        r#"{"op":"parse","dfen":"8/8/8/8/8/8/8/4K3 w - - 0 1"}"#
    SecondKingRefused "second-king-refused", section 2, rule "notation" =>
        "A board with two kings of one colour is refused."
        "Accept any number of kings."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K1K5 w - - 0 1"}"#
    BackRankPawnRefused "back-rank-pawn-refused", section 2, rule "notation" =>
        "A board with a pawn on rank 1 or 8 is refused."
        "Accept it, since a pawn that captures a king there stays a pawn."
        r#"{"op":"parse","dfen":"3P3k/8/8/8/8/8/8/K7 w - - 0 1"}"#
    DiceCase "dice-case", section 2, rule "notation", only_for = Some(&["black"]) =>
        "The dice are written in upper case even when Black is to move."
        "Write the dice in the case of the side to move."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 b - - 0 1 p"}"#
    DiceAlphabetical "dice-alphabetical", section 2, rule "notation" =>
        "The dice are written in alphabetical order."
        "Sort the dice by face, which gives `PNBRQK`."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 PB"}"#
    TargetsSortedByFile "targets-sorted-by-file", section 2, rule "notation" =>
        "En-passant targets are written by file, so that `a6` precedes `c3`."
        "Write the targets by square index, rank 3 before rank 6."
        r#"{"op":"parse","dfen":"7k/8/8/p7/2P5/8/8/K7 w - c3a6 0 1"}"#
    FlagsFilesToggled "flags-files-toggled", section 2, rule "notation" =>
        "Two targets on one file cancel out in the packed flags."
        "Combine the file bits with OR."
        r#"{"op":"pack_flags","dfen":"7k/8/8/3p4/3P4/8/8/K7 w - d3d6 0 1"}"#
    FlagsEmptySlotsFirst "flags-empty-slots-first", section 2, rule "notation" =>
        "With one or two dice, the packed flags put the empty slots first."
        "Sort only the dice that are there, and fill the slots from bit 13 upwards."
        r#"{"op":"pack_flags","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P"}"#
    ClockNeverRead "clock-never-read", section 2, rule "notation" "counters" =>
        "The half-move clock is never read: it is taken as 0, even when it is out of range."
        "Read the fifth field, and refuse it unless it is 0 to 127."
        r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 5 7"}"#
    EpReadsOneTarget "ep-reads-one-target", section 2, rule "notation" "en-passant" =>
        "Of a DFEN's en-passant targets, only the first is kept."
        "Hold a set of targets, or say `max_targets: 1` in `hello`."
        r#"{"op":"turn_paths","dfen":"7k/8/8/2pPp3/8/8/8/K7 w - c6e6 0 1 P"}"#

    // Faults in generating and playing micro-moves, en passant apart (section 3).
    FaceListedPerDie "face-listed-per-die", section 3, rule "dice" =>
        "A face that is on several dice has its moves listed once for each."
        "Generate for each distinct face once."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/4P3/8/8/K7 w - - 0 1 PP"}"#
    BlackOriginsMirrored "black-origins-mirrored", section 3, rule "order" =>
        "Black's pieces are visited from rank 8 downwards, as on a flipped board."
        "Visit origins from a1 to h8 for both colours."
        r#"{"op":"turn_paths","dfen":"7k/8/1p6/3p4/8/8/8/K7 b - - 0 1 p"}"#
    DoublePushFirst "double-push-first", section 3, rule "order" =>
        "A pawn's double push is listed before its single push."
        "List the single push first for both colours, rather than sorting by destination."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/4P3/K7 w - - 0 1 P"}"#
    PawnCapturesAFileFirst "pawn-captures-a-file-first", section 3, rule "order" =>
        "A pawn's capture towards the a-file is listed before the one towards the h-file."
        "List the capture towards the h-file first, for both colours."
        r#"{"op":"turn_paths","dfen":"7k/8/8/3p1p2/4P3/8/8/K7 w - - 0 1 P"}"#
    PromotionsKnightFirst "promotions-knight-first", section 3, rule "order" =>
        "Promotions are listed from knight up to queen."
        "List them as `q`, `r`, `b`, `n`."
        r#"{"op":"turn_paths","dfen":"7k/4P3/8/8/8/8/8/K7 w - - 0 1 P"}"#
    CapturesListedFirst "captures-listed-first", section 3, rule "order" =>
        "A piece's captures are listed before its quiet moves."
        "List all the destinations of a piece other than a pawn in one ascending run."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/6p1/8/K6N w - - 0 1 N"}"#
    QueenOnlyPromotion "queen-only-promotion", section 3, rule "promotion" =>
        "A pawn can promote only to a queen."
        "Generate all four promotions, since the new piece may use a remaining die."
        r#"{"op":"turn_paths","dfen":"7k/4P3/8/8/8/8/8/K7 w - - 0 1 P"}"#
    PromotesOnKingCapture "promotes-on-king-capture", section 3, rule "promotion" =>
        "A pawn that captures a king on the last rank is promoted."
        "Make that capture a single move without a suffix, and leave the pawn a pawn."
        r#"{"op":"turn_paths","dfen":"2nk4/2P5/8/8/8/8/8/K7 w - - 0 1 P"}"#
    PromotedPieceFrozen "promoted-piece-frozen", section 3, rule "promotion" =>
        "A piece cannot move in the turn in which it was promoted."
        "Generate from the board as it is after each micro-move."
        r#"{"op":"turn_paths","dfen":"7k/P7/8/8/8/8/8/K7 w - - 0 1 PN"}"#
    PawnCaptureWraps "pawn-capture-wraps", section 3, rule "pawns" =>
        "A pawn on an edge file captures across the edge of the board."
        "Mask out the edge file before adding 7 or 9 to a square."
        r#"{"op":"turn_paths","dfen":"7k/8/p7/8/7P/8/8/K7 w - - 0 1 P"}"#
    DoublePushJumps "double-push-jumps", section 3, rule "pawns" =>
        "A double push may jump over a piece."
        "Require the skipped square to be empty as well."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/4n3/4P3/K7 w - - 0 1 P"}"#
    DoublePushFromBackRank "double-push-from-back-rank", section 3, rule "pawns" =>
        "A pawn on its own back rank may push two squares."
        "Allow the double push from exactly the second rank."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K3P3 w - - 0 1 P"}"#
    SecondKingFrozen "second-king-frozen", section 3, rule "pieces" =>
        "Of a side's kings, only the one on the lowest square moves."
        "Loop over the kings as over any other type of piece."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K6K w - - 0 1 K"}"#
    KingAvoidsAttacks "king-avoids-attacks", section 3, rule "pieces" =>
        "A king may not step onto an attacked square."
        "Remove the test for check, which this game does not have."
        r#"{"op":"turn_paths","dfen":"1r5k/8/8/8/8/8/8/K7 w - - 0 1 K"}"#
    CastlingLongFirst "castling-long-first", section 3, rule "order" =>
        "Long castling is listed before short castling."
        "List short castling first, after all other king moves."
        r#"{"op":"turn_paths","dfen":"1k6/8/8/8/8/8/P6P/R3K2R w KQ - 0 1 RK"}"#
    CastlingMindsAttacks "castling-minds-attacks", section 3, rule "castling" =>
        "Castling is forbidden out of, through or into an attack."
        "Test only the right, the king, the rook and the squares between them."
        r#"{"op":"play_turn","dfen":"k4r2/8/8/8/8/8/8/4K2R w K - 0 1 RK","path":"e1g1"}"#
    CastlingOneDie "castling-one-die", section 3, rule "castling" =>
        "Castling can be played with a King die alone."
        "Play castling only while a Rook die remains too."
        r#"{"op":"turn_paths","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 K"}"#
    CastlingKeepsRookDie "castling-keeps-rook-die", section 3, rule "castling" =>
        "Castling needs a Rook die but does not spend it."
        "Remove both the King die and the Rook die from the pool."
        r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 RK","path":"e1g1"}"#
    CastlingTrustsRights "castling-trusts-rights", section 3, rule "castling" =>
        "Castling is allowed by the right alone, wherever the king and the rook are."
        "Check that an own king and an own rook are on their home squares."
        r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/2K4R w K - 0 1 RK","path":"e1g1"}"#
    CastlingWithEnemyRook "castling-with-enemy-rook", section 3, rule "castling" =>
        "An enemy rook in the corner will do for castling."
        "Check the colour of the rook as well as its type."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/4K2r w K - 0 1 RK"}"#
    CastlingIgnoresBFile "castling-ignores-b-file", section 3, rule "castling" =>
        "Long castling is allowed with a piece on b1 or b8."
        "Require all three squares between the king and the rook to be empty."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/RN2K3 w Q - 0 1 RK","path":"e1c1"}"#
    ClockWraps "clock-wraps", section 3, rule "counters" =>
        "A quiet move takes the half-move clock from 127 round to 0."
        "Saturate the clock at 127."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 127 100 K","path":"a1a2"}"#
    ClockIgnoresCaptures "clock-ignores-captures", section 3, rule "counters" =>
        "A capture by a piece other than a pawn adds 1 to the clock."
        "Reset the clock on every capture."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/n7/K7 w - - 5 9 K","path":"a1a2"}"#
    ClockIgnoresPromotion "clock-ignores-promotion", section 3, rule "counters" =>
        "A promotion without a capture adds 1 to the clock."
        "Reset the clock by the piece that leaves, not the piece that arrives."
        r#"{"op":"play_turn","dfen":"7k/4P3/8/8/8/8/8/K7 w - - 5 9 P","path":"e7e8q"}"#
    CastlingTicksTwice "castling-ticks-twice", section 3, rule "counters" =>
        "Castling adds 2 to the clock, 1 for each piece."
        "Count castling as one micro-move, although it spends two dice."
        r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 RK","path":"e1g1"}"#
    RightsSurviveKing "rights-survive-king", section 3, rule "castling" =>
        "Capturing a king leaves its side's castling rights in place."
        "Clear both rights of a colour when its king is captured."
        r#"{"op":"play_turn","dfen":"4k2r/8/5N2/8/8/8/8/K7 w k - 0 1 N","path":"f6e8"}"#
    RightsSurviveDisplacedKing "rights-survive-displaced-king", section 3, rule "castling" =>
        "A king that moves from a square other than e1 or e8 keeps its rights."
        "Clear the rights by the type of the moving piece, not by its origin."
        r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/3K3R w K - 0 1 K","path":"d1e1"}"#
    RightsSurviveRookCapture "rights-survive-rook-capture", section 3, rule "castling" =>
        "A rook captured on its own corner leaves that right in place."
        "Clear a corner's right when a rook is captured there."
        r#"{"op":"play_turn","dfen":"4k2r/8/6N1/8/8/8/8/K7 w k - 0 1 N","path":"g6h8"}"#
    RightsSurviveIntruderCapture "rights-survive-intruder-capture", section 3, rule "castling" =>
        "A rook captured on its opponent's corner leaves that right in place."
        "Clear the corner's right whatever the colour of the captured rook."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/6N1/8/4K2r w K - 0 1 N","path":"g3h1"}"#
    RookClearsEnemyCorner "rook-clears-enemy-corner", section 3, rule "castling" =>
        "A rook that leaves one of the opponent's corners clears the opponent's right."
        "Let a moving rook clear only a right of its own side."
        r#"{"op":"play_turn","dfen":"4k2R/8/8/8/8/8/8/K7 w k - 0 1 R","path":"h8h7"}"#
    CornerLandingClearsRight "corner-landing-clears-right", section 3, rule "castling" =>
        "Any move onto a corner clears that corner's right."
        "Clear it on arrival only if a rook is captured there."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/6N1/8/4K3 w K - 0 1 N","path":"g3h1"}"#
    EndTurnKeepsDice "end-turn-keeps-dice", section 3, rule "turn-end" =>
        "Dice that were not spent are handed to the other side."
        "Empty the pool when the turn ends."
        r#"{"op":"end_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P"}"#
    EndTurnTicksClock "end-turn-ticks-clock", section 3, rule "counters" =>
        "Ending the turn adds 1 to the half-move clock."
        "Change the clock only when a micro-move is played."
        r#"{"op":"end_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"}"#
    FullMoveEveryTurn "full-move-every-turn", section 3, rule "counters", only_for = Some(&["white"]) =>
        "The full-move number also goes up after White's turn."
        "Add 1 only when Black's turn ends."
        r#"{"op":"end_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"}"#
    FullMoveWraps "full-move-wraps", section 3, rule "counters", only_for = Some(&["black"]) =>
        "The full-move number wraps as a signed 32-bit integer."
        "Stop the full-move number at 2147483647."
        r#"{"op":"end_turn","dfen":"7k/8/8/8/8/8/8/K7 b - - 0 2147483647"}"#
    FullMovePerMicroMove "full-move-per-micro-move", section 3, rule "counters", only_for = Some(&["black"]) =>
        "The full-move number goes up with each of Black's micro-moves, and not when the turn ends."
        "Add 1 once, when Black's turn ends, even if it was a pass."
        r#"{"op":"turn_states","dfen":"7k/8/8/8/8/8/8/K7 b - - 5 7 kk"}"#
    NoPromotion "no-promotion", section 3, rule "promotion" =>
        "A pawn that reaches the last rank stays a pawn."
        "List four moves to the last rank, with `q`, `r`, `b` and `n`, unless the pawn captures a king."
        r#"{"op":"turn_paths","dfen":"7k/4P3/8/8/8/8/8/4K3 w - - 0 1 P"}"#
    NoCastling "no-castling", section 3, rule "castling" =>
        "Castling is never played."
        "List castling among the king's moves, and spend a King die and a Rook die on it."
        r#"{"op":"turn_paths","dfen":"5k2/8/8/8/8/8/8/4K2R w K - 0 1 RRK"}"#
    CastlingKingDieOnly "castling-king-die-only", section 3, rule "castling" =>
        "Castling needs and spends a King die alone."
        "Require a Rook die too, and spend both."
        r#"{"op":"turn_paths","dfen":"4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK"}"#

    // Faults in en-passant targets and eligibility (section 3).
    EpOneTarget "ep-one-target", section 3, rule "en-passant" =>
        "A double push replaces all earlier targets, as in chess."
        "Hold the targets as a set, and add to it."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/1p6/8/P1P5/K7 w - - 0 1 PP","path":"a2a4 c2c4"}"#
    EpWipedByLaterMove "ep-wiped-by-later-move", section 3, rule "en-passant" =>
        "A micro-move that is not a double push wipes the targets made earlier in the turn."
        "Carry the targets over from one micro-move to the next."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/1p6/8/2P5/K7 w - - 0 1 PK","path":"c2c4 a1a2"}"#
    EpTargetNeedsCapturer "ep-target-needs-capturer", section 3, rule "en-passant" =>
        "A double push leaves a target only if an enemy pawn stands ready to capture."
        "Add the skipped square after every double push."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/4P3/K7 w - - 0 1 P","path":"e2e4"}"#
    EpSurvivesAdvance "ep-survives-advance", section 3, rule "en-passant" =>
        "A target stays after its pawn has moved on."
        "Remove the target behind a pawn that leaves its fourth rank."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/4P3/K7 w - - 0 1 PP","path":"e2e4 e4e5"}"#
    EpSurvivesCapture "ep-survives-capture", section 3, rule "en-passant" =>
        "A target stays after an ordinary capture of its pawn."
        "Remove the target whenever its pawn is captured, by any piece."
        r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/8/2N5/8/K7 w - d6 0 1 PN","path":"c3d5 e5d6"}"#
    EpErasedByLanding "ep-erased-by-landing", section 3, rule "en-passant" =>
        "A target is removed when a piece lands on it."
        "Keep the target, which can be used again once its square is empty."
        r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/2N5/8/8/K7 w - d6 0 1 PNN","path":"c4d6 d6c4 e5d6"}"#
    EpErasedByPromotion "ep-erased-by-promotion", section 3, rule "en-passant" =>
        "A pawn leaving its seventh rank erases the en-passant target behind it."
        "Remove the target behind a moving pawn only when the pawn leaves its fourth rank."
        r#"{"op":"play_turn","dfen":"7k/3P4/8/3pP3/8/8/8/K7 w - d6 0 1 PP","path":"d7d8q e5d6"}"#
    EndTurnKeepsTargets "end-turn-keeps-targets", section 3, rule "turn-end" =>
        "The opponent's targets outlast the turn in which they could be used."
        "When the turn ends, remove rank 6 after White and rank 3 after Black."
        r#"{"op":"end_turn","dfen":"7k/8/8/3p4/8/8/8/K7 w - d6 0 1"}"#
    EpOwnPawn "ep-own-pawn", section 3, rule "en-passant" =>
        "A pawn may capture en passant on a target of its own side."
        "Use only targets on rank 6 for White, and on rank 3 for Black."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/PP6/K7 w - - 0 1 PP"}"#
    EpIgnoresTargetRank "ep-ignores-target-rank", section 3, rule "en-passant" =>
        "A side's own target can be captured on if an enemy pawn happens to stand behind it."
        "Tell whose target it is by its rank, not by the pawns next to it."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/4P3/8/3Pp3/K7 w - e3 0 1 P"}"#
    EpFirstMoveOnly "ep-first-move-only", section 3, rule "en-passant" =>
        "En passant is possible only as the first micro-move of a turn."
        "Let an eligible pawn capture on any micro-move."
        r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 PK","path":"a1a2 e5d6"}"#
    EpOncePerTurn "ep-once-per-turn", section 3, rule "en-passant" =>
        "One en-passant capture ends the eligibility of every pawn."
        "Take only the pawn that moved out of the eligible set."
        r#"{"op":"turn_paths","dfen":"7k/8/8/pP4Pp/8/8/8/K7 w - a6h6 0 1 PP"}"#
    EpLoose "ep-loose", section 3, rule "en-passant" =>
        "Any pawn that attacks a target may capture en passant, even one that has just arrived."
        "Fix the eligible pawns when the turn starts, and never add to them."
        r#"{"op":"turn_paths","dfen":"7k/8/8/3p4/4P3/8/8/K7 w - d6 0 1 PP"}"#
    EpInherited "ep-inherited", section 3, rule "en-passant" =>
        "A pawn that steps onto an eligible pawn's former square may capture en passant."
        "Clear a square from the eligible set as soon as its pawn moves."
        r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/4P3/8/8/K7 w - d6 0 1 PPP","path":"e5e6 e4e5 e5d6"}"#
    EpEligibleOnlyIfEmpty "ep-eligible-only-if-empty", section 3, rule "en-passant" =>
        "A pawn is not eligible if its target is occupied when the turn starts."
        "Ignore the occupant when finding eligible pawns, and test it when capturing."
        r#"{"op":"play_turn","dfen":"7k/8/3N4/3pP3/8/8/8/K7 w - d6 0 1 PN","path":"d6c4 e5d6"}"#
    EpEligibilityShared "ep-eligibility-shared", section 3, rule "en-passant" =>
        "A pawn that moved in one branch of the walk is no longer eligible in later branches."
        "Copy the eligible set for each branch, or restore it when a move is undone."
        r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 PK","path":"a1a2 e5d6"}"#
    EpOntoOccupied "ep-onto-occupied", section 3, rule "en-passant" =>
        "En passant is listed beside the ordinary capture of a piece on the target."
        "Generate en passant only while the target square is empty."
        r#"{"op":"turn_paths","dfen":"7k/8/3n4/3pP3/8/8/8/K7 w - d6 0 1 P"}"#
    EpLeavesPawn "ep-leaves-pawn", section 3, rule "en-passant" =>
        "A pawn captured en passant stays on the board."
        "Remove the pawn that stands beside the capturer's origin."
        r#"{"op":"play_turn","dfen":"7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 P","path":"e5d6"}"#
    NoEnPassant "no-en-passant", section 3, rule "en-passant" =>
        "No pawn ever captures en passant."
        "Let a pawn that attacks a target when the turn starts capture on it."
        r#"{"op":"turn_paths","dfen":"7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 P"}"#

    // Faults in which turns are legal, and in the positions after them (section 4).
    MaxCountsMoves "max-counts-moves", section 4, rule "maximum" =>
        "Paths are compared by their micro-moves, so castling counts for one."
        "Compare paths by the dice that they spend, of which castling spends two."
        r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 RK","path":"e1g1"}"#
    MaxNotEnforced "max-not-enforced", section 4, rule "maximum" =>
        "Every path that cannot go on is legal, however few dice it spent."
        "Drop the paths that spend fewer dice than the best, unless they capture a king."
        r#"{"op":"turn_paths","dfen":"7k/P7/8/8/8/8/8/K7 w - - 0 1 PN"}"#
    MaxIgnoresCaptures "max-ignores-captures", section 4, rule "maximum" =>
        "King captures are left out when the most dice spent are counted."
        "Take the maximum over all stopped paths, king captures included."
        r#"{"op":"turn_paths","dfen":"kN6/1p6/P7/8/8/8/8/K7 w - - 0 1 PP"}"#
    MaxForgotten "max-forgotten", section 4, rule "maximum" "en-passant" =>
        "The position after each micro-move is taken for the start of a new turn."
        "List the whole turns once, and match what was played against them."
        r#"{"op":"play_turn","dfen":"8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 PPN","path":"c2c4 b3a5"}"#
    CaptureCutsSearch "capture-cuts-search", section 4, rule "king-capture" =>
        "When a king can be captured, no other turn is listed."
        "Finish the walk, since capturing the king is not compulsory."
        r#"{"op":"turn_paths","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 P"}"#
    OnlyImmediateCapture "only-immediate-capture", section 4, rule "king-capture" =>
        "A king capture that leaves dice unspent is legal only as the first micro-move."
        "Keep every path that ends in a king capture, whatever its length."
        r#"{"op":"turn_paths","dfen":"8/8/3k4/8/4P3/8/8/K7 w - - 0 1 PPP"}"#
    CaptureNeedsLastKing "capture-needs-last-king", section 4, rule "king-capture" =>
        "Capturing a king counts only if it was its side's last."
        "Stop the path at the capture of any enemy king."
        r#"{"op":"turn_states","dfen":"7k/8/8/3kp3/4P3/8/8/K7 w - - 0 1 P"}"#
    KingCapturesNotFirst "king-captures-not-first", section 4, rule "order" =>
        "King captures are listed among the other turns, in walk order."
        "List all king captures first, and then the rest."
        r#"{"op":"turn_paths","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 P"}"#
    TranspositionsMerged "transpositions-merged", section 4, rule "dice" =>
        "Of the paths that reach one position, only the first is kept."
        "Keep every path, even when it transposes."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/1P2P3/8/8/K7 w - - 0 1 PP"}"#
    EmptyPathIsTurn "empty-path-is-turn", section 4, rule "maximum" =>
        "A pass is listed as one turn with an empty path."
        "Answer with an empty list when nothing can be played."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P"}"#
    EmptyListIsPass "empty-list-is-pass", section 4, rule "maximum" =>
        "`play_turn` lets a player pass who has a legal turn."
        "Accept the empty path only when there is no legal turn."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","path":""}"#
    EndTurnAfterCapture "end-turn-after-capture", section 4, rule "turn-end" =>
        "A king capture ends the turn, so the loser is to move."
        "After a king capture only drop the dice, and leave the side, targets and number alone."
        r#"{"op":"play_turn","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 P","path":"e4d5"}"#
    CaptureKeepsDice "capture-keeps-dice", section 4, rule "turn-end" =>
        "The position after a king capture still has the unspent dice."
        "Empty the pool after a king capture too."
        r#"{"op":"play_turn","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 PN","path":"e4d5"}"#
    EndTurnTwice "end-turn-twice", section 4, rule "turn-end" =>
        "A played turn is ended twice, so the same side is to move again."
        "End the turn in one place only, either in the walk or in its caller."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","path":"a1a2"}"#
    PassOnlyFlipsSide "pass-only-flips-side", section 4, rule "turn-end" "counters" =>
        "A pass leaves the targets and the full-move number as they were."
        "End the turn after a pass just as after a played turn."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/8/8/8/K7 b - - 0 1 p","path":""}"#
    ShortCaptureFiltered "short-capture-filtered", section 4, rule "king-capture" =>
        "A micro-move that begins no turn of the most dice is dropped, unless it captures the king at once."
        "Keep a micro-move that leads to a king capture later in the turn, and then allow only the ways to that capture."
        r#"{"op":"turn_paths","dfen":"8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 PPN"}"#
    MaxPlaysPastCapture "max-plays-past-capture", section 4, rule "maximum" =>
        "The look-ahead for the most dice goes on after the king is captured."
        "Stop a path at the king capture, and count only the dice spent until then."
        r#"{"op":"turn_paths","dfen":"1k6/1p6/K7/1P6/8/8/8/8 b - - 0 1 ppn"}"#

    // Faults in budgets and the king-capture queries (section 5).
    ExactLimitExhausts "exact-limit-exhausts", section 5, rule "budgets" =>
        "A query that spends exactly its limit is reported as incomplete."
        "Set the flag only when a unit is refused."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","budget":1}"#
    RefusedUnitCounted "refused-unit-counted", section 5, rule "budgets" =>
        "The unit that exhausts a budget is counted, so `used` passes the limit."
        "Compare with the limit before adding 1."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":1}"#
    ZeroBudgetUnlimited "zero-budget-unlimited", section 5, rule "budgets" =>
        "The turn and king-capture queries take a budget of 0 for no limit."
        "Tell a missing budget from one of 0, which admits nothing."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","budget":0}"#
    BudgetRecovers "budget-recovers", section 5, rule "budgets" =>
        "An exhausted shared budget has its flag cleared for the next query."
        "Keep the flag set, and check it even in a query that needs no work."
        r#"{"op":"shared_budget","budget":0,"queries":[{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"},{"op":"king_capture_path","dfen":"8/8/8/8/8/8/8/K7 w - - 0 1"}]}"#
    SharedUsedPerQuery "shared-used-per-query", section 5, rule "budgets" =>
        "Each query of a shared budget reports only its own units."
        "Report the budget's running total as `used`."
        r#"{"op":"shared_budget","budget":9,"queries":[{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"},{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"}]}"#
    IncompleteKeepsPrefix "incomplete-keeps-prefix", section 5, rule "budgets" =>
        "An incomplete turn query still lists the turns found so far."
        "Answer with only `status` and `used` when the budget runs out."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":3}"#
    IncompleteKeepsCount "incomplete-keeps-count", section 5, rule "budgets" =>
        "An incomplete `king_capture_rolls` still gives the count so far."
        "Leave `rolls` out when the budget runs out."
        r#"{"op":"king_capture_rolls","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","defender":"black","budget":1}"#
    ExhaustionIsPass "exhaustion-is-pass", section 5, rule "budgets" =>
        "A turn query that runs out of budget is answered as complete, with no turns."
        "Pass exhaustion up as an outcome of its own, not as an empty list."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":1}"#
    EmptyCallFree "empty-call-free", section 5, rule "budgets" =>
        "The turn walk does not pay for a generator call when no dice are left."
        "Charge the call even with an empty pool."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","budget":9}"#
    CallAfterKingCapture "call-after-king-capture", section 5, rule "budgets" =>
        "The turn walk pays for a generator call after a king capture."
        "Stop the path at the capture, before charging another call."
        r#"{"op":"turn_paths","dfen":"8/8/8/3k4/4P3/8/8/K7 w - - 0 1 P","budget":9}"#
    UnplayableCastlingFree "unplayable-castling-free", section 5, rule "budgets" =>
        "Castling without a Rook die costs no unit."
        "List it whenever a King die remains, and charge for it before rejecting it."
        r#"{"op":"turn_paths","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 K","budget":99}"#
    CaptureWalkCallsAfterThirdDie "capture-walk-calls-after-third-die", section 5, rule "budgets" =>
        "The king-capture walk pays for a generator call after the third die."
        "Return before the call once the walk has spent three dice."
        r#"{"op":"king_capture_path","dfen":"7k/8/8/8/8/4P3/8/K7 w - - 0 1 PPP","budget":99}"#
    CaptureWalkSkipsEmptyPool "capture-walk-skips-empty-pool", section 5, rule "budgets" =>
        "The king-capture walk makes no generator call once a pool of under three dice is empty."
        "Skip the call by the number of dice spent, not by the number left."
        r#"{"op":"king_capture_path","dfen":"7k/8/8/8/8/4P3/8/K7 w - - 0 1 P","budget":9}"#
    KinglessWalkCharged "kingless-walk-charged", section 5, rule "budgets" =>
        "The king-capture queries walk and pay even with no king to capture."
        "Answer at once, for no units, when the defender has no king."
        r#"{"op":"king_capture_path","dfen":"8/8/8/8/8/8/8/K7 w - - 0 1 K","budget":99}"#
    RollUnitFree "roll-unit-free", section 5, rule "budgets" =>
        "`king_capture_rolls` pays for its walks but not for its rolls."
        "Charge 1 unit before the walk of each of the 56 rolls."
        r#"{"op":"king_capture_rolls","dfen":"7k/8/8/8/8/8/8/8 w - - 0 1","defender":"black","budget":999}"#
    RollsEligibleFromDfenSide "rolls-eligible-from-dfen-side", section 5, rule "rolls" =>
        "`king_capture_rolls` finds the eligible pawns of the DFEN's side to move, even if that is the defender."
        "Put the attacker on move first, and then find its eligible pawns."
        r#"{"op":"king_capture_rolls","dfen":"8/2k5/8/3pP3/8/8/8/K7 b - d6 0 1","defender":"black"}"#
    EpLooseWhenBudgeted "ep-loose-when-budgeted", section 5, rule "budgets" =>
        "Under a budget, a pawn that is not eligible may capture en passant."
        "Pass the eligible set through the budgeted walks too."
        r#"{"op":"turn_paths","dfen":"7k/8/8/3p4/4P3/8/8/K7 w - d6 0 1 PP","budget":99}"#
    EpLooseInCaptureRolls "ep-loose-in-capture-rolls", section 5, rule "rolls" =>
        "Without a budget, `king_capture_rolls` lets a pawn that is not eligible capture en passant."
        "Start the walk of every roll from the attacker's initial eligible set, with or without a budget."
        r#"{"op":"king_capture_rolls","dfen":"8/2k5/8/3pn3/5P2/8/8/K7 w - d6 0 1","defender":"black"}"#

    // Faults in roll classes, features and search (sections 6 to 8).
    ClassesDropPromotionDice "classes-drop-promotion-dice", section 6, rule "rolls" =>
        "A class drops the dice that only a promoted piece could use."
        "Keep N, B, R and Q dice when the roll's Pawn dice could bring a pawn to the last rank."
        r#"{"op":"roll_classes","dfen":"7k/4P3/8/8/8/8/8/K7 w - - 0 1"}"#
    ClassesIgnoreSixthRank "classes-ignore-sixth-rank", section 6, rule "rolls" =>
        "Only a pawn on its seventh rank keeps promotion dice."
        "Keep them for a pawn on its sixth rank too, if the roll has two Pawn dice."
        r#"{"op":"roll_classes","dfen":"7k/8/4P3/8/8/8/8/K7 w - - 0 1"}"#
    ClassesSixthRankOneDie "classes-sixth-rank-one-die", section 6, rule "rolls" =>
        "A pawn on its sixth rank keeps promotion dice with a single Pawn die."
        "Require two Pawn dice for the sixth rank."
        r#"{"op":"roll_classes","dfen":"7k/8/4P3/8/8/8/8/K7 w - - 0 1"}"#
    ClassesMindBlockers "classes-mind-blockers", section 6, rule "rolls" =>
        "A pawn with a piece in front of it keeps no promotion dice."
        "Look only at the pawn's rank."
        r#"{"op":"roll_classes","dfen":"7k/7P/8/8/8/8/8/K7 w - - 0 1"}"#
    ClassesDropEmpty "classes-drop-empty", section 6, rule "rolls" =>
        "The class with no dice is left out."
        "Keep it, so that the weights sum to 216."
        r#"{"op":"roll_classes","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1"}"#
    ClassesOrderSkipsCount "classes-order-skips-count", section 6, rule "rolls" =>
        "Classes of equal weight are ordered by their faces alone."
        "Among equal weights, put the class with more dice first."
        r#"{"op":"roll_classes","dfen":"7k/8/8/8/8/2NB4/4P3/K7 w - - 0 1"}"#
    AttackersFirstType "attackers-first-type", section 7, rule "features" =>
        "Only the lowest type that attacks a square is in the mask."
        "Test all six types, and combine their bits."
        r#"{"op":"attacker_types","dfen":"7k/8/8/8/8/8/8/K6R w - - 0 1","square":"b1","attacker":"white"}"#
    QueenSetsSliderBits "queen-sets-slider-bits", section 7, rule "features" =>
        "A queen also sets the bit of the bishop or rook along whose line it attacks."
        "Test bishops, rooks and queens against separate sets of pieces."
        r#"{"op":"attacker_types","dfen":"7k/8/8/8/8/8/8/K2Q4 w - - 0 1","square":"d4","attacker":"white"}"#
    AttackersSkipOwnPiece "attackers-skip-own-piece", section 7, rule "features" =>
        "A square that holds one of the attacker's own pieces has no attackers."
        "Use attack sets rather than generated moves."
        r#"{"op":"attacker_types","dfen":"7k/8/8/8/8/8/P7/K7 w - - 0 1","square":"a2","attacker":"white"}"#
    AttackersXRay "attackers-x-ray", section 7, rule "features" =>
        "Attackers of a square are seen through their own side's bishops, rooks and queens."
        "Stop every ray at the first piece."
        r#"{"op":"attacker_types","dfen":"7k/8/8/8/8/8/3Q4/K2R4 w - - 0 1","square":"d4","attacker":"white"}"#
    MaterialOmitsKings "material-omits-kings", section 7, rule "features" =>
        "Kings count for nothing in material."
        "Count each king as 10000, since the sides may have different numbers of them."
        r#"{"op":"features","dfen":"8/8/8/8/8/8/8/K7 w - - 0 1","color":"white"}"#
    PassedStoppedAlongside "passed-stopped-alongside", section 7, rule "features" =>
        "An enemy pawn on the same rank stops a pawn from being passed."
        "Look only at the ranks strictly ahead."
        r#"{"op":"features","dfen":"7k/8/8/8/3pP3/8/8/K7 w - - 0 1","color":"white"}"#
    PassedDoubledOnce "passed-doubled-once", section 7, rule "features" =>
        "A pawn behind another of its own side is not passed."
        "Let only enemy pawns stop a pawn."
        r#"{"op":"features","dfen":"7k/8/8/4P3/4P3/8/8/K7 w - - 0 1","color":"white"}"#
    PassedFilesWrap "passed-files-wrap", section 7, rule "features" =>
        "The a-file and the h-file count as adjacent for passed pawns."
        "Give a pawn on an edge file only one neighbouring file."
        r#"{"op":"features","dfen":"7k/8/7p/8/P7/8/8/K7 w - - 0 1","color":"white"}"#
    PassedRankFromWhite "passed-rank-from-white", section 7, rule "features" =>
        "The rank of a black passed pawn is measured from rank 1."
        "Measure it from the pawn's own back rank."
        r#"{"op":"features","dfen":"7k/8/8/8/8/4p3/8/K7 w - - 0 1","color":"black"}"#
    HangingIncludesKing "hanging-includes-king", section 7, rule "features" =>
        "An attacked and undefended king is listed as hanging."
        "Leave kings out of the hanging pieces."
        r#"{"op":"features","dfen":"r6k/8/8/8/8/8/8/K7 w - - 0 1","color":"white"}"#
    LeavesUnclamped "leaves-unclamped", section 8, rule "search" =>
        "A leaf is worth its material even outside [-10000, 10000]."
        "Clamp every leaf value to [-10000, 10000], so that capturing a king is worth more than any leaf."
        r#"{"op":"search","dfen":"7k/8/8/8/4P3/8/8/K6K w - - 0 1 P","depth":1}"#
    WinEqualsBestLeaf "win-equals-best-leaf", section 8, rule "search" =>
        "Capturing a king is worth 10,000."
        "Value it at 10,001, above every leaf."
        r#"{"op":"chance","dfen":"8/8/8/8/8/8/1k6/K7 w - - 0 1","perspective":"white","depth":1}"#
    LossMirrorsWin "loss-mirrors-win", section 8, rule "search" =>
        "Losing the king is worth -10,001, as in negamax."
        "Keep one perspective throughout, and value the loss at -1,000,000,000."
        r#"{"op":"chance","dfen":"8/8/8/8/8/8/1k6/K7 w - - 0 1","perspective":"black","depth":1}"#
    PassWeightDropped "pass-weight-dropped", section 8, rule "search" =>
        "A roll that must pass adds nothing to `chance`."
        "Add its weight times the value of the position after the pass."
        r#"{"op":"chance","dfen":"7k/8/8/8/4P3/8/8/K7 w - - 0 1","perspective":"white","depth":1}"#
    PassWeightRenormalised "pass-weight-renormalised", section 8, rule "search" =>
        "`chance` averages over only the rolls that have a legal turn."
        "Value the rolls that pass as well, and always divide by 216."
        r#"{"op":"chance","dfen":"7k/8/8/8/8/8/p7/K7 w - - 0 1","perspective":"white","depth":1}"#
    PassIsBound "pass-is-bound", section 8, rule "search" =>
        "The value of passing is a bound for rolls that have a legal turn."
        "Start from no value, since a forced turn can be worse than a pass."
        r#"{"op":"chance","dfen":"8/8/8/8/1p6/8/8/K1k5 w - - 0 1","perspective":"white","depth":2}"#
    EmptyClassCharged "empty-class-charged", section 8, rule "budgets" =>
        "The class with no dice costs a unit in `chance`."
        "Pass at once for that class, without a generator call."
        r#"{"op":"chance","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","perspective":"white","depth":1,"budget":999}"#
    ChanceCaptureFree "chance-capture-free", section 8, rule "budgets" =>
        "A roll that captures the king costs nothing in `chance`."
        "Charge the whole turn walk before looking for a capture."
        r#"{"op":"chance","dfen":"8/8/8/8/8/8/1k6/K7 w - - 0 1","perspective":"white","depth":1,"budget":999}"#
    RoundingPrunesTie "rounding-prunes-tie", section 8, rule "search" =>
        "A floating-point pruning bound cuts a root turn that ties the best."
        "Keep values and bounds as integer numerators, and cut only on strict inequality."
        r#"{"op":"search","dfen":"6PK/6P1/8/8/4PP2/8/8/k7 w - - 0 1 P","depth":3}"#
    SearchFirstCapture "search-first-capture", section 8, rule "search" =>
        "`search` takes the first king capture, even if a later one is shorter."
        "Choose the capture with the fewest micro-moves."
        r#"{"op":"search","dfen":"8/8/8/8/8/8/1k6/K7 w - - 0 1 KK","depth":1}"#
    SearchLastShortestCapture "search-last-shortest-capture", section 8, rule "search" =>
        "`search` takes the last of the shortest king captures."
        "Replace the chosen capture only with a strictly shorter one."
        r#"{"op":"search","dfen":"8/8/8/3k4/2P1P3/8/8/K7 w - - 0 1 P","depth":1}"#
    SearchKeepsOneBest "search-keeps-one-best", section 8, rule "search" =>
        "`search` gives only the first of the turns that tie for best."
        "Collect every kept turn that has the greatest value."
        r#"{"op":"search","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1}"#
    SearchBestSortedAsText "search-best-sorted-as-text", section 8, rule "search" =>
        "The best paths are sorted as strings."
        "Give them in canonical order."
        r#"{"op":"search","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1}"#
    SearchSortReversesTies "search-sort-reverses-ties", section 8, rule "search" =>
        "Root turns of equal leaf value are sorted into reverse order."
        "Sort stably by descending value, rather than sorting upwards and reversing."
        r#"{"op":"search","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1,"candidates":1}"#
    SearchFallbackUnsorted "search-fallback-unsorted", section 8, rule "budgets" =>
        "The fallback is the first legal turn, whatever its leaf value."
        "Fall back on the first turn after sorting by leaf value."
        r#"{"op":"search","dfen":"7k/8/8/3p4/4P3/8/8/K7 w - - 0 1 P","depth":2,"budget":0}"#
    SearchRootCharged "search-root-charged", section 8, rule "budgets" =>
        "`search` pays for listing the root's turns, and passes if it cannot."
        "List and sort the root's turns outside the budget."
        r#"{"op":"search","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1,"budget":0}"#

    // Faults in what an op makes of its request (section 10).
    StopOnLastNotEarly "stop-on-last-not-early", section 10, rule "budgets" =>
        "`stopped_early` is false when the visitor stops on the last turn."
        "Report whether the visitor said stop, not whether turns were left."
        r#"{"op":"turn_states","dfen":"7k/8/8/8/4P3/8/8/K7 w - - 0 1 P","stop_after":1}"#
    TotalCountsCalls "total-counts-calls", section 10, rule "budgets" =>
        "`total` counts only the turns that were visited."
        "Count all legal turns, even after the visitor stops."
        r#"{"op":"turn_states","dfen":"7k/8/8/8/8/8/4P3/K7 w - - 0 1 P","stop_after":1}"#
    NextMovesUnsorted "next-moves-unsorted", section 10, rule "order" =>
        "`next_moves` lists its moves in canonical order."
        "Sort them as strings."
        r#"{"op":"next_moves","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","played":""}"#
    NextMovesNeverRefuses "next-moves-never-refuses", section 10, rule "maximum" =>
        "`next_moves` answers with no moves when `played` begins no legal turn."
        "Answer `illegal_turn` unless some legal turn starts with `played`."
        r#"{"op":"next_moves","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","played":"a1a3"}"#
    NextMovesRefusesWholeTurn "next-moves-refuses-whole-turn", section 10, rule "maximum" =>
        "`next_moves` refuses a `played` that is a whole legal turn."
        "Answer with an empty list when the turn is over."
        r#"{"op":"next_moves","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","played":"a1a2"}"#
    UnfinishedTurnAccepted "unfinished-turn-accepted", section 10, rule "maximum" =>
        "`play_turn` accepts the beginning of a legal turn."
        "Require the path to equal a whole legal turn."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/4P3/8/8/K7 w - - 0 1 PP","path":"e4e5"}"#
    PerftWeighted "perft-weighted", section 10, rule "perft" =>
        "`perft` multiplies each roll's count by its weight."
        "Count each of the 56 sorted rolls once."
        r#"{"op":"perft","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1","depth":1}"#
    PerftSkipsPass "perft-skips-pass", section 10, rule "perft" =>
        "`perft` counts nothing for a roll that must pass."
        "Count a pass as one turn, and go on from the position after it."
        r#"{"op":"perft","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 P","depth":1}"#
    PerftCountsEarlyCapture "perft-counts-early-capture", section 10, rule "perft" =>
        "`perft` counts a king capture before the last level as one node."
        "Count king captures only at depth 1."
        r#"{"op":"perft","dfen":"8/8/8/3kp3/4P3/8/8/K7 w - - 0 1 P","depth":2}"#
    PerftIgnoresDice "perft-ignores-dice", section 10, rule "perft" =>
        "`perft` tries all 56 rolls even when the DFEN has dice."
        "Use the DFEN's dice as the only roll of the first turn."
        r#"{"op":"perft","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1}"#
    ChanceUsesDfenDice "chance-uses-dfen-dice", section 10, rule "search" =>
        "`chance` takes the DFEN's dice as the first roll."
        "Ignore them, and sum over all roll classes."
        r#"{"op":"chance","dfen":"7k/8/8/8/8/8/p7/K7 w - - 0 1 K","perspective":"white","depth":1}"#
    GameOverOnlyForMover "game-over-only-for-mover", section 10, rule "search" =>
        "`chance` and `search` go ahead when only the side to move has a king."
        "Answer `game_over` if either side has no king."
        r#"{"op":"search","dfen":"8/8/8/8/8/8/8/K7 w - - 0 1 K","depth":1}"#

    // Faults of caches whose key leaves something out.
    CacheForgetsClock "cache-forgets-clock", section 10, is_stateful = true =>
        "Answers are cached without the half-move clock."
        "Put every field of the DFEN in the key."
        r#"{"op":"turn_states","dfen":"7k/8/8/8/8/8/8/K7 w - - 5 1 K"}"#
    CacheForgetsRights "cache-forgets-rights", section 10, is_stateful = true =>
        "Answers are cached without the castling rights."
        "Put every field of the DFEN in the key."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/4K2R w K - 0 1 RK"}"#
    CacheForgetsTargetRank "cache-forgets-target-rank", section 10, is_stateful = true =>
        "Answers are cached by the files of the targets, without their ranks."
        "Key on the target squares: the packed flags do not identify a position."
        r#"{"op":"turn_paths","dfen":"7k/8/8/3pP3/3P4/8/8/K7 w - d6 0 1 P"}"#
    CacheForgetsPerspective "cache-forgets-perspective", section 10, is_stateful = true =>
        "Values of `chance` are cached without the perspective."
        "Put every key of the request in the key."
        r#"{"op":"chance","dfen":"7k/8/8/8/8/8/P7/K7 w - - 0 1","perspective":"black","depth":1}"#
    CacheForgetsBudget "cache-forgets-budget", section 10, is_stateful = true =>
        "Answers are cached without the budget."
        "Put the budget in the key, or cache only queries that have none."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":100}"#
    SearchTableForgetsTargets "search-table-forgets-targets", section 8, rule "search" =>
        "Within one search, positions that differ only in their en-passant targets share a value."
        "Put the targets in the key of the transposition table."
        r#"{"op":"search","dfen":"7k/7b/8/8/3p4/8/P3P3/1K6 w - - 0 1 PPP","depth":2}"#

    // Faults of fixed buffers and narrow numbers.
    CandidateBufferFull "candidate-buffer-full", section 3, rule "pieces", needs_a_large_case = true =>
        "The generator lists at most 256 candidates."
        "Let the list grow: a valid board can have more candidates than any in chess."
        r#"{"op":"turn_paths","dfen":"QQQQQQQK/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - - 0 1 Q"}"#
    PieceListFull "piece-list-full", section 3, rule "pieces", needs_a_large_case = true =>
        "Only the first ten pieces of a kind move."
        "Allow for any number of pieces of a kind."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/NNN4K/NNNNNNNN w - - 0 1 N"}"#
    EligibleListFull "eligible-list-full", section 3, rule "en-passant", needs_a_large_case = true =>
        "Only the first four eligible pawns may capture en passant."
        "Hold the eligible pawns as a set of squares."
        r#"{"op":"turn_paths","dfen":"7k/8/8/PpPPpPPp/8/8/8/K7 w - b6e6h6 0 1 P"}"#
    RootListFull "root-list-full", section 8, rule "search", needs_a_large_case = true =>
        "A search values at most 256 turns of the root."
        "Keep every turn unless `candidates` says otherwise."
        r#"{"op":"search","dfen":"7k/8/8/8/8/8/1R6/K1N5 w - - 0 1 NRK","depth":1}"#
    BudgetWraps "budget-wraps", section 5, rule "budgets" =>
        "A budget is cut to its low 32 bits."
        "Hold budgets in 64 bits."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","budget":4294967296}"#
    StopAfterWraps "stop-after-wraps", section 10, rule "budgets" =>
        "`stop_after` is cut to its low 16 bits."
        "Hold `stop_after` in 64 bits."
        r#"{"op":"turn_states","dfen":"7k/8/8/8/8/8/8/K7 w - - 0 1 K","stop_after":65537}"#
    SearchComparesFloats "search-compares-floats", section 8, rule "search", needs_a_large_case = true =>
        "Values that are equal as 32-bit floats tie."
        "Compare the integer numerators."
        r#"{"op":"search","dfen":"8/p2N4/8/8/4p3/7k/K1q3p1/8 w - - 0 1 N","depth":2}"#
    SearchSortUnstable "search-sort-unstable", section 8, rule "search" =>
        "The sort of the root keeps ties in order only up to 16 turns."
        "Use a stable sort: many library sorts are stable only on short lists."
        r#"{"op":"search","dfen":"7k/8/8/8/8/1Q6/8/K7 w - - 0 1 Q","depth":1,"candidates":1}"#

    // Faults of one square, or of one code path.
    CornerPromotionKeepsRight "corner-promotion-keeps-right", section 3, rule "castling", only_for = Some(&["black"]) =>
        "A promotion that captures the rook on h1 leaves the right `K`."
        "Clear the right of a corner whatever captures its rook."
        r#"{"op":"turn_states","dfen":"4k3/8/8/8/8/8/6p1/4K2R b K - 0 1 p"}"#
    KnightTableGap "knight-table-gap", section 3, rule "pieces" =>
        "A knight on h8 cannot move to g6."
        "Compute the table of jumps, and check its corners."
        r#"{"op":"turn_paths","dfen":"k6N/8/8/8/8/8/8/K7 w - - 0 1 N"}"#
    EpSkipsLastFile "ep-skips-last-file", section 3, rule "en-passant" =>
        "No pawn captures en passant on the h-file."
        "Let the loop over files reach the eighth."
        r#"{"op":"turn_paths","dfen":"k7/8/8/6Pp/8/8/8/K7 w - h6 0 1 P"}"#
    LastLevelNeverCastles "last-level-never-castles", section 8, rule "search" =>
        "The last level of `chance` never castles."
        "Use one generator at every level: castling can begin a king capture."
        r#"{"op":"chance","dfen":"8/8/8/8/8/8/1k6/R3K3 w Q - 0 1","perspective":"white","depth":1}"#
    PerftDropsTargets "perft-drops-targets", section 10, rule "perft" =>
        "`perft` drops the targets between one turn and the next."
        "Count from the whole position after the turn."
        r#"{"op":"perft","dfen":"7k/8/8/8/1p6/8/P7/7K w - - 0 1 P","depth":2}"#
    CaptureRollsOnlyQueens "capture-rolls-only-queens", section 5, rule "rolls" =>
        "`king_capture_rolls` promotes only to a queen."
        "Try all four promotions: the next die may be a Knight, Bishop or Rook."
        r#"{"op":"king_capture_rolls","dfen":"8/P7/1k6/8/8/8/8/7K w - - 0 1","defender":"black"}"#

    // More faults and house rules of real engines.
    OneMovePerTurn "one-move-per-turn", section 4, rule "dice" =>
        "Three dice are rolled, and a turn is one micro-move of any of them."
        "Go on after each micro-move with the dice that are left."
        r#"{"op":"turn_paths","dfen":"7k/8/8/8/4P3/8/8/K7 w - - 0 1 PP"}"#
    PromotionSpendsNewDie "promotion-spends-new-die", section 3, rule "promotion" =>
        "A promotion spends a die of the new piece, if there is one, and leaves the Pawn die."
        "Spend the die of the piece that leaves, not the piece that arrives."
        r#"{"op":"turn_paths","dfen":"7k/P7/8/8/8/8/P7/7K w - - 0 1 P"}"#
    EpDroppedUnderKing "ep-dropped-under-king", section 3, rule "en-passant" =>
        "A target is removed when a king lands on it, or stands on it as the turn ends."
        "Keep the target whatever stands on it, a king too."
        r#"{"op":"play_turn","dfen":"7k/8/8/8/1p6/8/P7/1K6 w - - 0 1 PKK","path":"a2a4 b1b2 b2a3"}"#
    CastlingWrittenOntoRook "castling-written-onto-rook", section 1, rule "castling" =>
        "Castling is written and read as the king's move to its rook's square, such as `e1h1`."
        "Write the square that the king reaches: `e1g1`, `e1c1`, `e8g8` or `e8c8`."
        r#"{"op":"play_turn","dfen":"k7/8/8/8/8/8/8/4K2R w K - 0 1 RK","path":"e1g1"}"#
}
