//! The known faults, one to a row. [`oracle_wire::faults`] says how a row is written.

oracle_wire::faults! {
    // Faults in reading and writing BFEN.
    RanksFromTheTop "ranks-from-the-top", section 2, rule "notation" =>
        "The first rank of a BFEN is taken for rank 1, in reading and in writing."
        "The first rank in the text is the highest, and a1 begins the last."
        r#"{"op":"actions","bfen":"G1/1g r - 0 0"}"#
    RanksWrittenUpwards "ranks-written-upwards", section 2, rule "notation" =>
        "The board is written from rank 1 upwards."
        "Write the highest rank first."
        r#"{"op":"parse","bfen":"G1/1g r - 0 0"}"#
    EmptyRunsSplit "empty-runs-split", section 2, rule "notation" =>
        "Each empty square is written as a `1` of its own."
        "Write one digit for a whole run of empty squares."
        r#"{"op":"parse","bfen":"G2g r - 0 0"}"#
    PoolBlackFirst "pool-black-first", section 2, rule "notation" =>
        "The pool is written with Black's pieces first."
        "Write the pool in the order `KGMRNCPkgmrncp`."
        r#"{"op":"parse","bfen":"XX r Kk 0 0"}"#
    PoolSortedAsText "pool-sorted-as-text", section 2, rule "notation" =>
        "The pool is written in alphabetical order."
        "Sort the pool by colour and rank, as in `KGMRNCPkgmrncp`."
        r#"{"op":"parse","bfen":"XX r KG 0 0"}"#
    EmptyPoolOmitted "empty-pool-omitted", section 2, rule "notation" =>
        "An empty pool is written as nothing."
        "Write `-` when there is no tile."
        r#"{"op":"parse","bfen":"G1g r - 0 0"}"#
    CountersSwapped "counters-swapped", section 2, rule "notation" =>
        "The fourth field is read as the ply and the fifth as the clock."
        "The clock comes before the ply."
        r#"{"op":"parse","bfen":"G1g r - 1 2"}"#
    DefaultPlyOne "default-ply-one", section 2, rule "notation" =>
        "A missing ply is read as 1, like the move number of chess."
        "Both counters default to 0."
        r#"{"op":"parse","bfen":"G1g r -"}"#
    CountersRequired "counters-required", section 2, rule "notation" =>
        "A BFEN without its clock or its ply is refused."
        "The last two fields are optional and default to 0."
        r#"{"op":"parse","bfen":"G1g r - 0"}"#
    PoolOrderRequired "pool-order-required", section 2, rule "notation" =>
        "A pool that is not in the written order is refused."
        "Read the pool's letters in any order."
        r#"{"op":"parse","bfen":"XX r kK 0 0"}"#
    ClockAbovePlyRefused "clock-above-ply-refused", section 2, rule "notation" =>
        "A clock that is greater than the ply is refused."
        "Check each counter alone, against 0 to 9999."
        r#"{"op":"parse","bfen":"G1g r - 5 0"}"#
    EmptyBoardRefused "empty-board-refused", section 2, rule "notation" =>
        "A board with no piece and no tile is refused."
        "An empty board is valid, with the side `r` or `b`."
        r#"{"op":"parse","bfen":"2 r - 0 0"}"#
    DecidedTilesRefused "decided-tiles-refused", section 2, rule "notation" =>
        "The side `r` or `b` is refused when there are tiles and no face-up piece."
        "A decided side with only tiles is valid."
        r#"{"op":"parse","bfen":"XX r Kk 0 0"}"#
    StandardSetOnly "standard-set-only", section 2, rule "notation" =>
        "More pieces of a kind than the standard set has are refused."
        "Accept any mix of up to 16 pieces of a colour, or say `\"boards\": \"standard\"` in `hello`."
        r#"{"op":"parse","bfen":"KK1g r - 0 0"}"#
    StandardBoardOnly "standard-board-only", section 2, rule "notation" =>
        "A board that is not 8 by 4 is refused."
        "Take the board's size from the text, or say `\"boards\": \"standard\"` in `hello`."
        r#"{"op":"parse","bfen":"G1g r - 0 0"}"#
    SixthFieldIgnored "sixth-field-ignored", section 2, rule "notation", only_for = Some(&[]) =>
        "Text after the ply is ignored."
        "Refuse more than five fields."
        r#"{"op":"parse","bfen":"G1g r - 0 0 0"}"#
    SideWAccepted "side-w-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "The side `w` is read as Red."
        "Accept only `r`, `b` and `-`."
        r#"{"op":"parse","bfen":"G1g w - 0 0"}"#
    ShortRankPadded "short-rank-padded", section 2, rule "notation", only_for = Some(&[]) =>
        "A rank that is narrower than another is filled with empty squares."
        "Refuse ranks that differ in width."
        r#"{"op":"parse","bfen":"G1g/2 r - 0 0"}"#
    OneSquareAccepted "one-square-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "A board of one square is accepted."
        "A board has 2 to 32 squares."
        r#"{"op":"parse","bfen":"G r - 0 0"}"#
    PoolSizeUnchecked "pool-size-unchecked", section 2, rule "notation", only_for = Some(&[]) =>
        "The pool may have more or fewer letters than there are tiles."
        "Require exactly one letter for each tile."
        r#"{"op":"parse","bfen":"GX r kp 0 0"}"#
    PlusSignAccepted "plus-sign-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "A counter may begin with `+`."
        "Check for digits only before calling the library's number parser."
        r#"{"op":"parse","bfen":"G1g r - 0 +1"}"#
    LargeCounterAccepted "large-counter-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "A counter above 9999 is accepted."
        "Refuse a clock or a ply above 9999."
        r#"{"op":"parse","bfen":"G1g r - 0 10000"}"#
    UndecidedWithPiecesAccepted "undecided-with-pieces-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "The side `-` is accepted although a piece is face up."
        "The side `-` needs a board with no face-up piece."
        r#"{"op":"parse","bfen":"GX - k 0 0"}"#
    UndecidedWithoutTilesAccepted "undecided-without-tiles-accepted", section 2, rule "notation", only_for = Some(&[]) =>
        "The side `-` is accepted although there is no tile."
        "The side `-` needs at least one tile."
        r#"{"op":"parse","bfen":"2 - - 0 0"}"#
    SeventeenPiecesAccepted "seventeen-pieces-accepted", section 2, rule "notation", only_for = Some(&[]), needs_a_large_case = true =>
        "More than 16 pieces of a colour are accepted."
        "Count each colour on the board and in the pool together, and refuse more than 16."
        r#"{"op":"parse","bfen":"PPPPPPPP/PPPPPPPP/X7 r P 0 0"}"#

    // Faults in steps, and in the captures that a step makes.
    EdgeWraps "edge-wraps", section 3, rule "steps" =>
        "A step off the end of one rank lands on the next."
        "Check the file, and not only the square's number."
        r#"{"op":"actions","bfen":"2/1G r - 0 0"}"#
    NoStepLeft "no-step-left", section 3, rule "steps" =>
        "No piece steps towards file a."
        "Try all four directions."
        r#"{"op":"actions","bfen":"1G1 r - 0 0"}"#
    FirstSquareUnreachable "first-square-unreachable", section 3, rule "steps" =>
        "No piece steps onto a1."
        "Square 0 is on the board: test `>= 0`, and do not let 0 stand for no square."
        r#"{"op":"actions","bfen":"1G1 r - 0 0"}"#
    LastFileUnreachable "last-file-unreachable", section 3, rule "steps" =>
        "No piece steps sideways onto the last file."
        "A step to the right is allowed while the new file is less than the width."
        r#"{"op":"actions","bfen":"1G1 r - 0 0"}"#
    LastSquareSkipped "last-square-skipped", section 3, rule "steps" "flips" =>
        "Whatever stands on the board's last square has no action."
        "Loop over every square, the last included."
        r#"{"op":"actions","bfen":"G1X r k 0 0"}"#
    SignBitSquareLost "sign-bit-square-lost", section 3, rule "steps" =>
        "Nothing moves to square 31, the sign bit of a 32-bit mask."
        "Keep masks unsigned, and test them against 0 with `!=`."
        r#"{"op":"actions","bfen":"6G1/8/8/8 r - 0 0"}"#
    FourRanksAssumed "four-ranks-assumed", section 3, rule "steps" =>
        "No piece steps upwards from the fourth rank or above."
        "Take the height from the BFEN: a board can have 8 ranks."
        r#"{"op":"actions","bfen":"1/G/1/1/1 r - 0 0"}"#
    DiagonalSteps "diagonal-steps", section 3, rule "steps" =>
        "Pieces also step and capture diagonally."
        "A step goes along a rank or a file."
        r#"{"op":"actions","bfen":"2/G1 r - 0 0"}"#
    ChariotSlides "chariot-slides", section 3, rule "steps" =>
        "A chariot moves over any number of empty squares, as in Xiangqi."
        "The chariot steps one square, like every piece."
        r#"{"op":"actions","bfen":"R2 r - 0 0"}"#
    TileCaptured "tile-captured", section 3, rule "steps" =>
        "A piece can step onto a tile, which vanishes."
        "A step needs an empty square or a face-up enemy."
        r#"{"op":"actions","bfen":"GX r p 0 0"}"#
    FriendCaptured "friend-captured", section 3, rule "steps" =>
        "A step can capture a piece of the mover's own colour."
        "Compare the colours before the ranks."
        r#"{"op":"actions","bfen":"1GP r - 0 0"}"#
    CaptureAtADistance "capture-at-a-distance", section 3, rule "steps" =>
        "A piece other than a cannon captures an enemy that it outranks anywhere on the board."
        "Hold a capture to the same single step as a quiet move."
        r#"{"op":"actions","bfen":"G1p r - 0 0"}"#
    KingTakesPawn "king-takes-pawn", section 3, rule "ranks" =>
        "A king can capture a pawn."
        "Test the two exceptions before comparing ranks."
        r#"{"op":"actions","bfen":"1Kp r - 0 0"}"#
    RedKingTakesPawn "red-king-takes-pawn", section 3, rule "ranks" =>
        "Red's king can capture a pawn, though Black's cannot."
        "Test the exception on kinds, and not on one colour's codes."
        r#"{"op":"actions","bfen":"1Kp r - 0 0"}"#
    PawnCannotTakeKing "pawn-cannot-take-king", section 3, rule "ranks" =>
        "A pawn cannot capture a king."
        "Test the two exceptions before comparing ranks."
        r#"{"op":"actions","bfen":"1Pk r - 0 0"}"#
    BlackPawnCannotTakeKing "black-pawn-cannot-take-king", section 3, rule "ranks" =>
        "Black's pawns cannot capture a king, though Red's can."
        "Test the exception on kinds, and not on one colour's codes."
        r#"{"op":"actions","bfen":"1pK b - 0 0"}"#
    KingCannotTakeKing "king-cannot-take-king", section 3, rule "ranks" =>
        "A king cannot capture a king."
        "Only the dynamic evaluation says that a king does not hunt a king; the capture is legal."
        r#"{"op":"actions","bfen":"1Kk r - 0 0"}"#
    EqualRanksSafe "equal-ranks-safe", section 3, rule "ranks" =>
        "A piece cannot capture one of its own rank."
        "A piece captures an equal or lower rank."
        r#"{"op":"actions","bfen":"1Gg r - 0 0"}"#
    PawnTakesCannon "pawn-takes-cannon", section 3, rule "ranks" =>
        "A pawn can capture a cannon."
        "The cannon ranks above the pawn."
        r#"{"op":"actions","bfen":"1Pc r - 0 0"}"#
    CannonImmune "cannon-immune", section 3, rule "ranks" =>
        "No piece of a higher rank can capture a cannon with a step."
        "As a victim the cannon is an ordinary piece, between the horse and the pawn."
        r#"{"op":"actions","bfen":"1Gc r - 0 0"}"#
    HorseOutranksChariot "horse-outranks-chariot", section 3, rule "ranks" =>
        "The horse ranks above the chariot."
        "The order is K G M R N C P."
        r#"{"op":"actions","bfen":"1Nr r - 0 0"}"#
    HongKongRanks "hong-kong-ranks", section 3, rule "ranks" =>
        "The ranks are those of Hong Kong, K R N C G M P."
        "The order is K G M R N C P."
        r#"{"op":"actions","bfen":"1Rg r - 0 0"}"#

    // Faults in the cannon's moves.
    CannonNeverJumps "cannon-never-jumps", section 3, rule "cannon" =>
        "A cannon never captures."
        "Generate its jump over exactly one occupied square."
        r#"{"op":"actions","bfen":"1CPg r - 0 0"}"#
    BlackCannonNeverJumps "black-cannon-never-jumps", section 3, rule "cannon" =>
        "Black's cannons never capture, though Red's do."
        "Recognise a cannon by its kind, and not by one colour's code."
        r#"{"op":"actions","bfen":"1cpG b - 0 0"}"#
    CannonNeverJumpsDown "cannon-never-jumps-down", section 3, rule "cannon" =>
        "A cannon never captures towards rank 1."
        "Scan all four directions, with a counter that can go below 0."
        r#"{"op":"actions","bfen":"1/C/P/g r - 0 0"}"#
    CannonStepNeedsTiles "cannon-step-needs-tiles", section 3, rule "cannon" =>
        "A cannon's quiet move is held to the rule for its jump, so it cannot step."
        "Ask for a screen only when the cannon captures."
        r#"{"op":"actions","bfen":"C1 r - 0 0"}"#
    CannonCapturesByRank "cannon-captures-by-rank", section 3, rule "cannon" =>
        "A cannon captures with a step, by rank, and does not jump, as in some regions."
        "A cannon captures only by jumping, and then any rank."
        r#"{"op":"actions","bfen":"1Cp r - 0 0"}"#
    CannonCapturesAdjacent "cannon-captures-adjacent", section 3, rule "cannon" =>
        "A cannon also captures an enemy of any rank that stands next to it."
        "A cannon's step goes only to an empty square."
        r#"{"op":"actions","bfen":"1Cg r - 0 0"}"#
    CannonSlides "cannon-slides", section 3, rule "cannon" =>
        "A cannon moves over any number of empty squares, as in Xiangqi."
        "Without a capture the cannon steps one square."
        r#"{"op":"actions","bfen":"C2 r - 0 0"}"#
    CannonJumpsToEmpty "cannon-jumps-to-empty", section 3, rule "cannon" =>
        "A cannon can jump its screen and land on an empty square."
        "A jump must capture."
        r#"{"op":"actions","bfen":"1CP1 r - 0 0"}"#
    CannonTakesFriend "cannon-takes-friend", section 3, rule "cannon" =>
        "A cannon's jump can capture a piece of its own colour."
        "Check the colour of the piece beyond the screen."
        r#"{"op":"actions","bfen":"1CPG r - 0 0"}"#
    CannonTakesTile "cannon-takes-tile", section 3, rule "cannon" =>
        "A cannon's jump can capture a tile."
        "The piece beyond the screen must be face up."
        r#"{"op":"actions","bfen":"1CPX r g 0 0"}"#
    CannonJumpObeysRank "cannon-jump-obeys-rank", section 3, rule "cannon" =>
        "A cannon's jump captures only cannons and pawns."
        "A jump captures any rank."
        r#"{"op":"actions","bfen":"1CPg r - 0 0"}"#
    CannonCannotTakeKing "cannon-cannot-take-king", section 3, rule "cannon" =>
        "A cannon's jump cannot capture a king."
        "A jump captures any rank, the king too."
        r#"{"op":"actions","bfen":"1CPk r - 0 0"}"#
    TileNotAScreen "tile-not-a-screen", section 3, rule "cannon" =>
        "A cannon cannot jump over a tile."
        "Any occupied square is a screen."
        r#"{"op":"actions","bfen":"1CXg r p 0 0"}"#
    FriendNotAScreen "friend-not-a-screen", section 3, rule "cannon" =>
        "A cannon cannot jump over a piece of its own colour."
        "Any occupied square is a screen."
        r#"{"op":"actions","bfen":"1CPg r - 0 0"}"#
    EnemyNotAScreen "enemy-not-a-screen", section 3, rule "cannon" =>
        "A cannon cannot jump over an enemy."
        "Any occupied square is a screen."
        r#"{"op":"actions","bfen":"1Cpg r - 0 0"}"#
    ScreenMustBeAdjacent "screen-must-be-adjacent", section 3, rule "cannon" =>
        "A cannon jumps only over a screen that stands next to it."
        "Skip the empty squares before the screen."
        r#"{"op":"actions","bfen":"C1Pg r - 0 0"}"#
    NoGapAfterScreen "no-gap-after-screen", section 3, rule "cannon" =>
        "A cannon captures only on the square just beyond its screen."
        "Skip the empty squares after the screen."
        r#"{"op":"actions","bfen":"CP1g r - 0 0"}"#
    CannonJumpsManyScreens "cannon-jumps-many-screens", section 3, rule "cannon" =>
        "A cannon captures over two or more screens as well as over one."
        "Require exactly one occupied square between the cannon and its victim."
        r#"{"op":"actions","bfen":"1Cppg r - 0 0"}"#
    CannonSeeksEnemy "cannon-seeks-enemy", section 3, rule "cannon" =>
        "Beyond its screen a cannon passes over tiles and friends until it finds an enemy."
        "Stop at the first occupied square beyond the screen, whatever it holds."
        r#"{"op":"actions","bfen":"1CPPg r - 0 0"}"#
    CannonRangeShort "cannon-range-short", section 3, rule "cannon" =>
        "A cannon cannot capture from one end of eight squares to the other."
        "Scan until the edge of the board, which can be 7 squares away."
        r#"{"op":"actions","bfen":"C1P4g r - 0 0"}"#
    CannonJumpWraps "cannon-jump-wraps", section 3, rule "cannon" =>
        "A cannon's jump runs off the end of one rank and goes on along the next."
        "Stop the scan at the edge of the rank."
        r#"{"op":"actions","bfen":"g2/1CP r - 0 0"}"#

    // Faults in the order of actions, and in the room that a port keeps for things.
    DestinationsDescend "destinations-descend", section 3, rule "order" =>
        "A piece's moves are listed from the highest destination to the lowest."
        "Sort by the origin's number, then by the destination's."
        r#"{"op":"actions","bfen":"1G1 r - 0 0"}"#
    ActionsSortedAsText "actions-sorted-as-text", section 3, rule "order" =>
        "Actions are sorted as text, which puts a2 before b1."
        "Sort by the origin's number, then by the destination's."
        r#"{"op":"actions","bfen":"2/G1 r - 0 0"}"#
    FlipsListedFirst "flips-listed-first", section 3, rule "order" =>
        "All flips are listed before the moves."
        "List a flip at its square's place among the moves."
        r#"{"op":"actions","bfen":"G1X r k 0 0"}"#
    FlipsListedLast "flips-listed-last", section 3, rule "order" =>
        "All flips are listed after the moves."
        "List a flip at its square's place among the moves."
        r#"{"op":"actions","bfen":"X1G r k 0 0"}"#
    CapturesListedFirst "captures-listed-first", section 3, rule "order" =>
        "Captures are listed before the other actions."
        "Keep the search's move ordering out of the list of actions."
        r#"{"op":"actions","bfen":"1Gp r - 0 0"}"#
    SquareCountPowerOfTwo "square-count-power-of-two", section 3, rule "steps" =>
        "Action numbers are decoded by shift and mask, which garbles them unless the number of squares is a power of two."
        "Decode with a division and a remainder."
        r#"{"op":"actions","bfen":"1G1 r - 0 0"}"#
    ActionsCutAt32 "actions-cut-at-32", section 3, rule "steps", needs_a_large_case = true =>
        "The list of actions has room for 32, and drops the rest."
        "Make room for 128 actions, four for each square."
        r#"{"op":"actions","bfen":"P1P1P1P1/1P1P1P1P/P1P1P1P1/1P1P1P1P r - 0 0"}"#
    ActionsCutAt48 "actions-cut-at-48", section 3, rule "steps", needs_a_large_case = true =>
        "The list of actions has room for 48, and drops the rest."
        "Make room for 128 actions, four for each square."
        r#"{"op":"actions","bfen":"P1P1P1P1/1P1P1P1P/P1P1P1P1/1P1P1P1P r - 0 0"}"#
    PoolCountInThreeBits "pool-count-in-three-bits", section 2, rule "notation" =>
        "The pool's count of a piece is kept in three bits, so 8 becomes 0."
        "The pool can hold 16 of one piece."
        r#"{"op":"parse","bfen":"XXXXXXXX r PPPPPPPP 0 0"}"#
    ClockInAByte "clock-in-a-byte", section 3, rule "counters" "draw-clock" =>
        "The clock is kept in a byte, so 256 becomes 0."
        "Keep the clock in at least 16 bits."
        r#"{"op":"play","bfen":"G2g r - 255 255","played":"a1b1","rules":{"draw_plies":0,"max_plies":0,"flip_resets_clock":false,"elimination":false,"clock_first":false,"repetition":"none"}}"#
    PlyInAByte "ply-in-a-byte", section 3, rule "counters" "ply-limit" =>
        "The ply is kept in a byte, so 256 becomes 0."
        "Keep the ply in at least 16 bits."
        r#"{"op":"play","bfen":"G2g r - 0 255","played":"a1b1"}"#

    // Faults in making an action, and in checking `played`.
    FirstFlipGivesOtherColour "first-flip-gives-other-colour", section 3, rule "flips", only_for = Some(&[]) =>
        "After the first flip the colour that was revealed is to move."
        "The flipper owns the revealed colour, so the other moves next."
        r#"{"op":"play","bfen":"XX - Kk 0 0","played":"a1=K"}"#
    FirstPlayerIsRed "first-player-is-red", section 3, rule "flips", only_for = Some(&[]) =>
        "The first player is Red, whatever the first flip reveals."
        "Give the first player the colour of the revealed piece."
        r#"{"op":"play","bfen":"XX - Kk 0 0","played":"a1=k"}"#
    EveryFlipSetsColours "every-flip-sets-colours", section 3, rule "flips" =>
        "Every flip passes the move to the colour that was not revealed, as only the first should."
        "Once colours are decided, a flip passes the move like any action."
        r#"{"op":"play","bfen":"GX r k 0 0","played":"b1=k"}"#
    FlipKeepsPool "flip-keeps-pool", section 3, rule "flips" =>
        "A revealed piece stays in the pool."
        "Take one of that letter out of the pool."
        r#"{"op":"play","bfen":"GX r k 0 0","played":"b1=k"}"#
    FlipIsNoPly "flip-is-no-ply", section 3, rule "counters" =>
        "A flip does not add to the ply."
        "Every action adds 1 to the ply."
        r#"{"op":"play","bfen":"GX r k 0 0","played":"b1=k"}"#
    FlipFreezesClock "flip-freezes-clock", section 3, rule "counters" =>
        "A flip that does not reset the clock leaves it as it was."
        "Without `flip_resets_clock` a flip adds 1 to the clock."
        r#"{"op":"play","bfen":"GX r k 3 3","played":"b1=k"}"#
    CaptureKeepsClock "capture-keeps-clock", section 3, rule "counters" =>
        "A capture adds 1 to the clock."
        "A capture sets the clock to 0."
        r#"{"op":"play","bfen":"Gpp r - 3 3","played":"a1b1"}"#
    JumpKeepsClock "jump-keeps-clock", section 3, rule "counters" =>
        "A cannon's capture adds 1 to the clock, though other captures reset it."
        "Reset the clock on the cannon's path too."
        r#"{"op":"play","bfen":"Cpp r - 3 3","played":"a1c1"}"#
    PawnMoveResetsClock "pawn-move-resets-clock", section 3, rule "counters" =>
        "A pawn's quiet move resets the clock, as in chess."
        "Only a capture, or a flip under `flip_resets_clock`, resets it."
        r#"{"op":"play","bfen":"P2g r - 3 3","played":"a1b1"}"#
    ClockPasses9999 "clock-passes-9999", section 3, rule "counters" =>
        "The clock goes on counting past 9999."
        "Stop the clock at 9999."
        r#"{"op":"play","bfen":"G2g r - 9999 9999","played":"a1b1","rules":{"draw_plies":0,"max_plies":0,"flip_resets_clock":false,"elimination":false,"clock_first":false,"repetition":"none"}}"#
    PlyPasses9999 "ply-passes-9999", section 3, rule "counters" =>
        "The ply goes on counting past 9999."
        "Stop the ply at 9999."
        r#"{"op":"play","bfen":"G2g r - 0 9999","played":"a1b1","rules":"olympiad"}"#
    PlayedMovesUnchecked "played-moves-unchecked", section 8, rule "steps" =>
        "In `played`, a piece of the mover's may go to any square."
        "Refuse a move that is not among the position's actions."
        r#"{"op":"play","bfen":"G2g r - 0 0","played":"a1c1"}"#
    EnemyPieceMoved "enemy-piece-moved", section 8, rule "steps" =>
        "In `played`, the mover may move an enemy piece."
        "Check that the piece on the origin is the mover's."
        r#"{"op":"play","bfen":"G2g r - 0 0","played":"d1c1"}"#
    FaceUpPieceFlipped "face-up-piece-flipped", section 8, rule "flips" =>
        "In `played`, a face-up piece can be flipped again."
        "Check that the square holds a tile."
        r#"{"op":"play","bfen":"GX r k 0 0","played":"a1=k"}"#
    RevealedPieceUnchecked "revealed-piece-unchecked", section 8, rule "flips" =>
        "In `played`, a flip may reveal a piece that is not in the pool."
        "Refuse it as `illegal_action`."
        r#"{"op":"play","bfen":"GX r k 0 0","played":"b1=p"}"#
    PlayAfterEnd "play-after-end", section 8, rule "draw-clock" "ply-limit" "repetition" "loss" =>
        "Actions in `played` are accepted after the game has ended."
        "Check for an ending before each action."
        r#"{"op":"play","bfen":"G2g r - 60 60","played":"a1b1"}"#
    ActionsAfterEnd "actions-after-end", section 8, rule "draw-clock" "ply-limit" "repetition" "loss" =>
        "The actions of an ended game are listed."
        "List no action once the game has ended, by a draw too."
        r#"{"op":"actions","bfen":"G2g r - 60 60"}"#
    LoserNamed "loser-named", section 8, rule "loss" =>
        "The outcome names the colour that lost."
        "Name the winner, which is the colour that is not to move."
        r#"{"op":"outcome","bfen":"G1 b - 0 0"}"#
    EndedGameSearched "ended-game-searched", section 8, rule "evaluation" "search" =>
        "An ended game gets a value, or empty scores, in place of a refusal."
        "Refuse with `game_over`."
        r#"{"op":"value","bfen":"G2g r - 60 60","depth":1,"evaluation":"static"}"#
    DepthZeroIgnoresEnd "depth-zero-ignores-end", section 8, rule "evaluation" "search" =>
        "At depth 0 an ended game is evaluated."
        "Refuse with `game_over` before looking at the depth."
        r#"{"op":"value","bfen":"G2g r - 60 60","depth":0,"evaluation":"static"}"#

    // Ports that hard-code one option, or a whole preset, whatever the request says.
    DrawAt50 "draw-at-50", section 4, rule "draw-clock" =>
        "The game is drawn when the clock reaches 50, whatever the rules say. This is the `openspiel` rule."
        "Take `draw_plies` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"G2g r - 50 50"}"#
    DrawAt60 "draw-at-60", section 4, rule "draw-clock" =>
        "The game is drawn when the clock reaches 60, whatever the rules say. This is the rule of `standard` and `ntu`."
        "Take `draw_plies` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"G2g r - 60 60","rules":"olympiad"}"#
    DrawAt180 "draw-at-180", section 4, rule "draw-clock" =>
        "The game is drawn only when the clock reaches 180, whatever the rules say. This is the `olympiad` rule."
        "Take `draw_plies` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"G2g r - 60 60"}"#
    NoPlyLimit "no-ply-limit", section 4, rule "ply-limit" =>
        "The ply never ends the game, whatever the rules say. This is the rule of `olympiad`, `ntu` and `openspiel`."
        "Take `max_plies` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"G2g r - 0 512"}"#
    PlyLimit512 "ply-limit-512", section 4, rule "ply-limit" =>
        "The game is drawn when the ply reaches 512, whatever the rules say. This is the `standard` rule."
        "Take `max_plies` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"G2g r - 0 512","rules":"ntu"}"#
    FlipResetsClock "flip-resets-clock", section 4, rule "counters" =>
        "A flip sets the clock to 0, whatever the rules say. This is the rule of `olympiad`, `ntu` and `openspiel`."
        "Take `flip_resets_clock` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"play","bfen":"GX r k 3 3","played":"b1=k"}"#
    FlipKeepsClock "flip-keeps-clock", section 4, rule "counters" =>
        "A flip adds 1 to the clock, whatever the rules say. This is the `standard` rule."
        "Take `flip_resets_clock` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"play","bfen":"GX r k 3 3","played":"b1=k","rules":"ntu"}"#
    AlwaysElimination "always-elimination", section 4, rule "loss" =>
        "A colour with no piece on the board or in the pool loses at once, whatever the rules say. This is the rule of `olympiad` and `ntu`."
        "Take `elimination` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"GX b K 0 0"}"#
    NoElimination "no-elimination", section 4, rule "loss" =>
        "A colour with no piece on the board or in the pool goes on flipping, whatever the rules say. This is the rule of `standard` and `openspiel`."
        "Take `elimination` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"GX b K 0 0","rules":"ntu"}"#
    ClockFirst "clock-first", section 4, rule "draw-clock" =>
        "The clock's draw comes before a loss, whatever the rules say. This is the `openspiel` rule."
        "Take `clock_first` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"Gp b - 60 60"}"#
    ClockLast "clock-last", section 4, rule "draw-clock" =>
        "A loss comes before the clock's draw, whatever the rules say. This is the rule of `standard`, `olympiad` and `ntu`."
        "Take `clock_first` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"Gp b - 50 50","rules":"openspiel"}"#
    NoRepetition "no-repetition", section 4, rule "repetition" =>
        "Repetition never draws, whatever the rules say. This is the rule of `standard` and `openspiel`."
        "Take `repetition` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#
    AlwaysThreefold "always-threefold", section 4, rule "repetition" =>
        "A position that stands for the third time draws, whatever the rules say. This is the `olympiad` rule."
        "Take `repetition` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1"}"#
    AlwaysCycle "always-cycle", section 4, rule "repetition" =>
        "Repetition draws when a sequence of moves is played three times over, and only then, whatever the rules say. This is the `ntu` rule."
        "Take `repetition` from the request's rules, or list in `hello` only the presets that the port plays."
        r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1"}"#
    StandardRules "standard-rules", section 4, rule "counters" "draw-clock" "ply-limit" "repetition" "loss" =>
        "All six options are those of `standard`, whatever the rules say."
        "Read the request's rules, or say `\"rules\": [\"standard\"]` in `hello`."
        r#"{"op":"outcome","bfen":"G2g r - 60 60","rules":"olympiad"}"#
    OlympiadRules "olympiad-rules", section 4, rule "counters" "draw-clock" "ply-limit" "repetition" "loss" =>
        "All six options are those of `olympiad`, whatever the rules say."
        "Read the request's rules, or say `\"rules\": [\"olympiad\"]` in `hello`."
        r#"{"op":"outcome","bfen":"G2g r - 60 60"}"#
    NtuRules "ntu-rules", section 4, rule "counters" "draw-clock" "ply-limit" "repetition" "loss" =>
        "All six options are those of `ntu`, whatever the rules say."
        "Read the request's rules, or say `\"rules\": [\"ntu\"]` in `hello`."
        r#"{"op":"outcome","bfen":"GX b K 0 0"}"#
    OpenspielRules "openspiel-rules", section 4, rule "counters" "draw-clock" "ply-limit" "repetition" "loss" =>
        "All six options are those of `openspiel`, whatever the rules say."
        "Read the request's rules, or say `\"rules\": [\"openspiel\"]` in `hello`."
        r#"{"op":"outcome","bfen":"G2g r - 50 50"}"#

    // Faults in how a game ends.
    NoDraw "no-draw", section 4, rule "draw-clock" =>
        "The clock never ends the game."
        "Draw when the clock has reached `draw_plies`."
        r#"{"op":"outcome","bfen":"G2g r - 60 60"}"#
    DrawOneEarly "draw-one-early", section 4, rule "draw-clock" =>
        "The clock draws one ply before its limit."
        "Draw when the clock is at least `draw_plies`, counted after the action."
        r#"{"op":"outcome","bfen":"G2g r - 59 59"}"#
    DrawOneLate "draw-one-late", section 4, rule "draw-clock" =>
        "The clock draws only once it has passed its limit."
        "Compare the clock with `>=`, and not `>`."
        r#"{"op":"outcome","bfen":"G2g r - 60 60"}"#
    DrawOnlyAtLimit "draw-only-at-limit", section 4, rule "draw-clock" =>
        "A clock that is past its limit does not draw."
        "Compare the clock with `>=`, and not `==`."
        r#"{"op":"outcome","bfen":"G2g r - 61 61"}"#
    ZeroClockLimitDraws "zero-clock-limit-draws", section 4, rule "draw-clock" =>
        "A `draw_plies` of 0 draws every game at once."
        "A limit of 0 means no limit."
        r#"{"op":"outcome","bfen":"G2g r - 0 0","rules":{"draw_plies":0,"max_plies":0,"flip_resets_clock":false,"elimination":false,"clock_first":false,"repetition":"none"}}"#
    PlyLimitOneEarly "ply-limit-one-early", section 4, rule "ply-limit" =>
        "The ply draws one before its limit."
        "Draw when the ply is at least `max_plies`, counted from 0."
        r#"{"op":"outcome","bfen":"G2g r - 0 511"}"#
    PlyLimitOneLate "ply-limit-one-late", section 4, rule "ply-limit" =>
        "The ply draws only once it has passed its limit."
        "Compare the ply with `>=`, and not `>`."
        r#"{"op":"outcome","bfen":"G2g r - 0 512"}"#
    PlyLimitOnlyAtLimit "ply-limit-only-at-limit", section 4, rule "ply-limit" =>
        "A ply that is past its limit does not draw."
        "Compare the ply with `>=`, and not `==`."
        r#"{"op":"outcome","bfen":"G2g r - 0 513"}"#
    ZeroPlyLimitDraws "zero-ply-limit-draws", section 4, rule "ply-limit" =>
        "A `max_plies` of 0 draws every game at once."
        "A limit of 0 means no limit."
        r#"{"op":"outcome","bfen":"G2g r - 0 0","rules":"ntu"}"#
    LossBeforePlyLimit "loss-before-ply-limit", section 4, rule "ply-limit" =>
        "A loss comes before the draw at the ply limit."
        "Test the ply limit first: it draws even after the last capture."
        r#"{"op":"outcome","bfen":"G1 b - 0 512"}"#
    ClockBeforeElimination "clock-before-elimination", section 4, rule "draw-clock" =>
        "The clock's draw comes before a loss by elimination, though after a loss for want of an action."
        "Without `clock_first`, test both ways of losing before the clock."
        r#"{"op":"outcome","bfen":"GX b K 60 60","rules":"ntu"}"#
    KingCaptureEndsGame "king-capture-ends-game", section 3, rule "loss" =>
        "Capturing a king wins the game."
        "The king is an ordinary piece."
        r#"{"op":"outcome","bfen":"Pk1g r - 0 0","played":"a1b1"}"#
    EliminationIgnoresPool "elimination-ignores-pool", section 4, rule "loss" =>
        "Under `elimination`, a colour with no face-up piece loses though it has some in the pool."
        "Count the pool's pieces as alive."
        r#"{"op":"outcome","bfen":"GX b k 0 0","rules":"ntu"}"#
    EliminatedOutOfTurn "eliminated-out-of-turn", section 4, rule "loss" =>
        "Under `elimination`, a colour with no piece loses though it is not to move."
        "Test only the colour to move."
        r#"{"op":"outcome","bfen":"GX r K 0 0","rules":"ntu"}"#
    UndecidedEliminated "undecided-eliminated", section 4, rule "loss", only_for = Some(&[]) =>
        "Under `elimination`, the side `-` is taken for Red, and loses if the pool has no red piece."
        "Skip elimination while colours are undecided."
        r#"{"op":"outcome","bfen":"XX - kp 0 0","rules":"ntu"}"#
    FlipsOnlyIsOver "flips-only-is-over", section 4, rule "loss" =>
        "A colour that can only flip has lost."
        "A flip is an action: the mover loses only with no move and no tile."
        r#"{"op":"outcome","bfen":"GX b k 0 0"}"#
    BlockedOutOfTurn "blocked-out-of-turn", section 4, rule "loss" =>
        "A colour with no action loses though it is not to move."
        "Test only the colour to move."
        r#"{"op":"outcome","bfen":"1Gp r - 0 0"}"#
    BlockedIsDraw "blocked-is-draw", section 4, rule "loss" =>
        "A mover whose pieces cannot move draws, like a stalemate in chess."
        "A mover with no action loses."
        r#"{"op":"outcome","bfen":"1Gp b - 0 0"}"#
    BlockedPlaysOn "blocked-plays-on", section 4, rule "loss" =>
        "The game goes on when the mover has pieces but no action."
        "A mover with no action loses, with or without pieces."
        r#"{"op":"outcome","bfen":"1Gp b - 0 0"}"#

    // Faults in draws by repetition. None ignores the side to move, as that cannot show: an odd number of steps never restores a board.
    RepetitionOffByOne "repetition-off-by-one", section 4, rule "repetition" =>
        "Repetition draws one occurrence early, at the second."
        "Draw at the third occurrence, and count the present one only once."
        r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#
    RepetitionOneLate "repetition-one-late", section 4, rule "repetition" =>
        "Repetition draws one occurrence late, at the fourth."
        "Draw at the third occurrence, the present one included."
        r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#
    RepetitionSkipsStart "repetition-skips-start", section 4, rule "repetition" =>
        "The position of the BFEN does not count as an occurrence."
        "Put the loaded position in the history."
        r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#
    RepetitionSkipsFirst "repetition-skips-first", section 4, rule "repetition" =>
        "The position just after a capture or flip does not count as an occurrence."
        "Clear the history first, and then add the new position."
        r#"{"op":"outcome","bfen":"G2/1gP b - 0 0","played":"b1c1 a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#
    RepetitionIgnoresPieces "repetition-ignores-pieces", section 4, rule "repetition" =>
        "Positions count as the same if the same squares are occupied, by whichever pieces."
        "Compare what stands on each square."
        r#"{"op":"outcome","bfen":"1g/G1 r - 0 0","played":"a1b1 b2a2 b1b2 a2a1 b2a2 a1b1 a2a1 b1b2","rules":"olympiad"}"#
    ShortHistory "short-history", section 4, rule "repetition", needs_a_large_case = true =>
        "Repetition looks back only 16 moves."
        "Keep every move since the last capture or flip."
        r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2a1 c1b1 a1a2 b1c1 a2a1 c1c2 a1b1 c2b2 b1c1 b2a2 c1b1 a2b2 b1a1 b2c2 a1b1 c2c1 b1b2 c1b1 b2a2 b1c1","rules":"olympiad"}"#
    CycleAsPosition "cycle-as-position", section 4, rule "repetition" =>
        "The rule `\"cycle\"` is taken for threefold repetition of a position."
        "Under `\"cycle\"`, compare the last moves, and not the positions."
        r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"ntu"}"#
    CycleOfFourOnly "cycle-of-four-only", section 4, rule "repetition", needs_a_large_case = true =>
        "Only a sequence of four moves counts as a cycle."
        "Try every length up to a third of the moves."
        r#"{"op":"outcome","bfen":"G3/3g r - 0 0","played":"a2b2 d1c1 b2c2 c1b1 c2b2 b1c1 b2a2 c1d1 a2b2 d1c1 b2c2 c1b1 c2b2 b1c1 b2a2 c1d1 a2b2 d1c1 b2c2 c1b1 c2b2 b1c1 b2a2 c1d1","rules":"ntu"}"#
    CycleSurvivesFlip "cycle-survives-flip", section 4, rule "repetition" =>
        "The moves before a flip still count towards a cycle."
        "Clear the history at every flip, whether or not it resets the clock."
        r#"{"op":"outcome","bfen":"G2X/2gX r Pp 0 0","played":"a2b2 c1b1 b2a2 b1c1 d1=p d2=P a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"ntu"}"#
    CycleCountsCapture "cycle-counts-capture", section 4, rule "repetition" =>
        "The last capture counts as the first move of a cycle."
        "Count only the moves after the capture."
        r#"{"op":"outcome","bfen":"Gp1/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1 a2b2 c1b1 b2a2 b1c1","rules":"ntu"}"#

    // Faults in the static and dynamic evaluations.
    KingOvervalued "king-overvalued", section 5, rule "evaluation" =>
        "The king's base value is 100."
        "The king is worth 10."
        r#"{"op":"value","bfen":"K2p r - 0 0","depth":0,"evaluation":"static"}"#
    HorseAndCannonValuesSwapped "horse-and-cannon-values-swapped", section 5, rule "evaluation" =>
        "The horse's base value is 5 and the cannon's 2, in the order of their ranks."
        "The horse is worth 2 and the cannon 5."
        r#"{"op":"value","bfen":"C2p r - 0 0","depth":0,"evaluation":"static"}"#
    PoolCountedAsMaterial "pool-counted-as-material", section 5, rule "evaluation" =>
        "The base values of the pool's pieces are counted too."
        "Count only face-up pieces as material."
        r#"{"op":"value","bfen":"G1X r k 0 0","depth":0,"evaluation":"static"}"#
    EvaluationForRed "evaluation-for-red", section 5, rule "evaluation" =>
        "The evaluation is Red's total less Black's, whoever is to move."
        "Evaluate for the side to move."
        r#"{"op":"value","bfen":"G2p b - 0 0","depth":0,"evaluation":"static"}"#
    DynamicIgnored "dynamic-ignored", section 5, rule "evaluation" =>
        "The static evaluation is used when the dynamic one is asked for."
        "Add the bonus for scarcity when `evaluation` is `\"dynamic\"`."
        r#"{"op":"value","bfen":"K1/1p r - 0 0","depth":0,"evaluation":"dynamic"}"#
    DynamicIgnoredDeep "dynamic-ignored-deep", section 5, rule "search" =>
        "From depth 4 the static evaluation is used when the dynamic one is asked for."
        "Pass the evaluation to the deep search too."
        r#"{"op":"value","bfen":"G6p/8 r - 0 0","depth":4,"evaluation":"dynamic"}"#
    KingHuntsKing "king-hunts-king", section 5, rule "evaluation" =>
        "A king gets the bonus for hunting a king."
        "A king can capture a king, but does not hunt it."
        r#"{"op":"value","bfen":"K1X r k 0 0","depth":0,"evaluation":"dynamic"}"#
    KingHuntsPawn "king-hunts-pawn", section 5, rule "evaluation" =>
        "A king gets the bonus for hunting pawns, though it cannot capture them."
        "Apply the exceptions to hunting as well as to capturing."
        r#"{"op":"value","bfen":"K1/1p r - 0 0","depth":0,"evaluation":"dynamic"}"#
    PawnDoesNotHuntKing "pawn-does-not-hunt-king", section 5, rule "evaluation" =>
        "A pawn gets no bonus for hunting a king, though it can capture one."
        "Apply the exceptions to hunting as well as to capturing."
        r#"{"op":"value","bfen":"K1/1p r - 0 0","depth":0,"evaluation":"dynamic"}"#
    CannonHuntsByRank "cannon-hunts-by-rank", section 5, rule "evaluation" =>
        "A cannon gets the bonus only for cannons and pawns."
        "A cannon hunts every kind."
        r#"{"op":"value","bfen":"C1/1g r - 0 0","depth":0,"evaluation":"dynamic"}"#
    PoolNotAlive "pool-not-alive", section 5, rule "evaluation" =>
        "The pool's pieces count neither as prey nor as hunters."
        "A piece is alive on the board or in the pool."
        r#"{"op":"value","bfen":"G1X r p 0 0","depth":0,"evaluation":"dynamic"}"#
    HuntersInPoolIgnored "hunters-in-pool-ignored", section 5, rule "evaluation" =>
        "A bonus is shared only among the face-up hunters."
        "Divide by all of the colour's alive hunters, the pool's too."
        r#"{"op":"value","bfen":"G1Xp r G 0 0","depth":0,"evaluation":"dynamic"}"#
    BonusForDeadKinds "bonus-for-dead-kinds", section 5, rule "evaluation" =>
        "Hunters get the bonus for a kind with no piece alive."
        "Skip an enemy kind with no piece on the board or in the pool."
        r#"{"op":"value","bfen":"G2p r - 0 0","depth":0,"evaluation":"dynamic"}"#
    BonusForEachPrey "bonus-for-each-prey", section 5, rule "evaluation" =>
        "The bonus is given for each enemy piece, and not once for its kind."
        "Give it once for each kind, however many are alive."
        r#"{"op":"value","bfen":"G1pp r - 0 0","depth":0,"evaluation":"dynamic"}"#
    BonusNotShared "bonus-not-shared", section 5, rule "evaluation" =>
        "Every hunter gets the whole bonus."
        "Divide the bonus by the number of the colour's alive hunters of that kind."
        r#"{"op":"value","bfen":"GG1p r - 0 0","depth":0,"evaluation":"dynamic"}"#
    BonusForMoverOnly "bonus-for-mover-only", section 5, rule "evaluation" =>
        "Only the mover's pieces get a bonus."
        "Subtract the enemy's total, with its bonus."
        r#"{"op":"value","bfen":"K1/1p r - 0 0","depth":0,"evaluation":"dynamic"}"#

    // Faults in values, scores and perft.
    FlipsUnweighted "flips-unweighted", section 5, rule "search" =>
        "A flip's score is the mean over the pool's distinct letters."
        "Weigh each letter by how many of it the pool holds."
        r#"{"op":"scores","bfen":"G1XX/3X r kpp 0 0","depth":1,"evaluation":"static"}"#
    FlipTakesWorst "flip-takes-worst", section 5, rule "search" =>
        "A flip scores its worst outcome."
        "Take the mean over the pool's pieces."
        r#"{"op":"scores","bfen":"G1XX/3X r kpp 0 0","depth":1,"evaluation":"static"}"#
    FlipNotNegated "flip-not-negated", section 5, rule "search" =>
        "The values after a flip are not negated."
        "A flip passes the move, so negate as after a move."
        r#"{"op":"scores","bfen":"G1XX/3X r kpp 0 0","depth":1,"evaluation":"static"}"#
    MeanTruncated "mean-truncated", section 5, rule "search" =>
        "A flip's mean is cut to an integer."
        "Divide exactly, or in floating point."
        r#"{"op":"scores","bfen":"G1XX r kp 0 0","depth":1,"evaluation":"static"}"#
    NotLowestTerms "not-lowest-terms", section 8, rule "evaluation" "search" =>
        "Fractions are written without being reduced."
        "Divide both parts by their greatest common divisor."
        r#"{"op":"scores","bfen":"G1XX r kr 0 0","depth":1,"evaluation":"static"}"#
    WholeValueOverOne "whole-value-over-one", section 8, rule "evaluation" "search" =>
        "A whole value is written as a fraction over 1."
        "Write `7`, and not `7/1`."
        r#"{"op":"value","bfen":"G2p r - 0 0","depth":0,"evaluation":"static"}"#
    ValueForRed "value-for-red", section 5, rule "evaluation" "search" =>
        "Values and scores are reported from Red's side."
        "Report them for the side to move."
        r#"{"op":"value","bfen":"G2p b - 0 0","depth":1,"evaluation":"static"}"#
    WinCountsDistance "win-counts-distance", section 5, rule "search" =>
        "A win is worth less for each ply that it takes."
        "A loss is -1000 at any distance."
        r#"{"op":"value","bfen":"Gp r - 0 0","depth":1,"evaluation":"static"}"#
    WinIs10000 "win-is-10000", section 5, rule "search" =>
        "A win is worth 10000."
        "A loss is -1000."
        r#"{"op":"value","bfen":"Gp r - 0 0","depth":1,"evaluation":"static"}"#
    DrawIsEvaluated "draw-is-evaluated", section 5, rule "search" =>
        "A drawn position in a search gets its evaluation."
        "A draw is worth 0, whatever the material."
        r#"{"op":"value","bfen":"G3p r - 59 59","depth":1,"evaluation":"static"}"#
    ScoresOneDeeper "scores-one-deeper", section 5, rule "search" =>
        "Scores look one ply too deep, as the root's action is not counted."
        "Search the position after an action at the depth less 1."
        r#"{"op":"scores","bfen":"P1g r - 0 0","depth":1,"evaluation":"static"}"#
    ScoresAreBounds "scores-are-bounds", section 5, rule "search" =>
        "An action that is worse than an earlier one gets the earlier one's score, a bound from pruning."
        "Search each of the root's actions with a full window."
        r#"{"op":"scores","bfen":"pG1p r - 0 0","depth":1,"evaluation":"static"}"#
    SearchIgnoresDraws "search-ignores-draws", section 5, rule "search" =>
        "Inside a search neither the clock nor the ply limit draws."
        "Test section 4's steps 1 to 5 at every position of the search."
        r#"{"op":"value","bfen":"G3p r - 59 59","depth":2,"evaluation":"static"}"#
    SearchDrawsRepetition "search-draws-repetition", section 5, rule "search" =>
        "Inside a search a position that comes again is worth 0."
        "Repetition plays no part inside a search."
        r#"{"op":"scores","bfen":"1cG1 r - 0 0","depth":4,"evaluation":"static"}"#
    LeafIgnoresClock "leaf-ignores-clock", section 5, rule "search" =>
        "The last ply of a search is evaluated though the clock has reached its limit."
        "Test for endings before testing for depth 0."
        r#"{"op":"value","bfen":"G3p r - 59 59","depth":1,"evaluation":"static"}"#
    LeafIgnoresPlyLimit "leaf-ignores-ply-limit", section 5, rule "search" =>
        "The last ply of a search is evaluated though the ply has reached its limit."
        "Test for endings before testing for depth 0."
        r#"{"op":"value","bfen":"G3p r - 0 511","depth":1,"evaluation":"static"}"#
    LeafNeverLost "leaf-never-lost", section 5, rule "search" =>
        "The last ply of a search is evaluated though its mover is blocked or eliminated."
        "Once fewer than two tiles are left, check that the opponent can still act."
        r#"{"op":"value","bfen":"Gp r - 0 0","depth":1,"evaluation":"static"}"#
    QuietMoveAssumed "quiet-move-assumed", section 5, rule "search" =>
        "At its last ply a search takes the evaluation as a floor, as if a quiet move always existed."
        "Start from the evaluation only if the mover has a quiet move."
        r#"{"op":"value","bfen":"GXX r kp 0 0","depth":1,"evaluation":"static"}"#
    BoundedByMaterial "bounded-by-material", section 5, rule "search" =>
        "The outcomes of a flip are held within bounds from the material, which a win or a loss exceeds."
        "Use the bounds -1000 and 1000 whenever the tiles can run out."
        r#"{"op":"value","bfen":"GX r p 0 0","depth":1,"evaluation":"static"}"#
    IsolatedFlipsMerged "isolated-flips-merged", section 5, rule "search" =>
        "From depth 3, tiles with no face-up piece on their rank or file all get the score of the first."
        "Search every flip: a later ply can tell such tiles apart."
        r#"{"op":"scores","bfen":"1XX r Gg 0 0","depth":3,"evaluation":"static"}"#
    LastPlyNeverJumps "last-ply-never-jumps", section 5, rule "search" =>
        "The last ply of a search leaves out the cannon's captures."
        "Give the last ply's shortcut the same moves as the generator."
        r#"{"op":"value","bfen":"1CPg1p r - 0 0","depth":1,"evaluation":"static"}"#
    LastPlyNeverFlips "last-ply-never-flips", section 5, rule "search" =>
        "The last ply of a search leaves out flips if there is a move."
        "A flip changes the material, so score it at the last ply too."
        r#"{"op":"value","bfen":"G1XX r KG 0 0","depth":1,"evaluation":"static"}"#
    TableWithoutPool "table-without-pool", section 5, rule "search" =>
        "The search's table has no pool in its key, so values leak between positions."
        "Hash the pool's counts: the same board can follow the capture of different pieces."
        r#"{"op":"scores","bfen":"XG1/2X b gp 0 0","depth":3,"evaluation":"static"}"#
    TableWithoutClock "table-without-clock", section 5, rule "search" =>
        "The search's table has no clock in its key, so values leak between positions."
        "Put the clock in the key whenever the search can reach its limit."
        r#"{"op":"scores","bfen":"CX1p r p 0 0","depth":4,"evaluation":"static","rules":{"draw_plies":3,"max_plies":0,"flip_resets_clock":false,"elimination":false,"clock_first":false,"repetition":"none"}}"#
    PerftFlipPerTile "perft-flip-per-tile", section 5, rule "perft" =>
        "Perft counts a flip once for each piece in the pool."
        "Count a flip once for each distinct letter."
        r#"{"op":"perft","bfen":"XX - PP 0 0","depth":1}"#
    PerftFlipOnce "perft-flip-once", section 5, rule "perft" =>
        "Perft counts a flip once, and follows only the pool's first letter."
        "Count a flip once for each distinct letter."
        r#"{"op":"perft","bfen":"XX - Kk 0 0","depth":1}"#
    PerftStopsAtDraws "perft-stops-at-draws", section 5, rule "perft" =>
        "Perft stops where the `standard` rules draw."
        "Only section 3 applies to perft."
        r#"{"op":"perft","bfen":"G2g r - 60 60","depth":1}"#
    PerftStopsAtElimination "perft-stops-at-elimination", section 5, rule "perft" =>
        "Perft stops when the mover has no piece alive."
        "Only section 3 applies to perft: the mover goes on flipping."
        r#"{"op":"perft","bfen":"GX b K 0 0","depth":1}"#
    PerftCountsDeadEnds "perft-counts-dead-ends", section 5, rule "perft" =>
        "Perft counts a position with no action as 1 before the last ply."
        "A sum over no actions is 0."
        r#"{"op":"perft","bfen":"Gp r - 0 0","depth":2}"#

    // Faults in test positions.
    SeedIn32Bits "seed-in-32-bits", section 6, rule "state", only_for = Some(&[]) =>
        "The seed is cut to 32 bits."
        "Keep all 64 bits of the seed."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":4294967297,"revealed":3}"#
    MixSkipsIncrement "mix-skips-increment", section 6, rule "state", only_for = Some(&[]) =>
        "`mix` does not add G first."
        "Add G to the state before the first shift."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":1,"revealed":3}"#
    MixShiftsSigned "mix-shifts-signed", section 6, rule "state", only_for = Some(&[]) =>
        "`mix` shifts signed numbers, which copies the top bit."
        "Use unsigned shifts, such as `>>>`."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":1,"revealed":3}"#
    CounterStartsEarly "counter-starts-early", section 6, rule "state", only_for = Some(&[]) =>
        "`below` begins with k = c."
        "Begin with k = c + 1."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":1,"revealed":3}"#
    LetterCounterWithoutOffset "letter-counter-without-offset", section 6, rule "state", only_for = Some(&[]) =>
        "The letter is drawn with the counter 7i."
        "Draw the letter with the counter 7i + 42."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":1,"revealed":3}"#
    TestPoolSwapRemoved "test-pool-swap-removed", section 6, rule "state", only_for = Some(&[]) =>
        "A revealed letter's place in the pool is taken by the last letter."
        "Keep the remaining pool in its written order."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":3,"revealed":3}"#
    TestSideSwapped "test-side-swapped", section 6, rule "state", only_for = Some(&[]) =>
        "A test position has the wrong colour to move."
        "The first revealed colour moves after an even number of flips."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":1,"revealed":1}"#
    TestSideFromLastPiece "test-side-from-last-piece", section 6, rule "state", only_for = Some(&[]) =>
        "A test position takes its colours from the last piece revealed."
        "Take them from the first piece revealed."
        r#"{"op":"test_position","bfen":"XX - Kk 0 0","seed":1,"revealed":2}"#
    TestSideFromRed "test-side-from-red", section 6, rule "state", only_for = Some(&[]) =>
        "In a test position the first player is always Red."
        "The first player has the colour of the first piece revealed."
        r#"{"op":"test_position","bfen":"XX - kp 0 0","seed":1,"revealed":1}"#
    TestClockCountsFlips "test-clock-counts-flips", section 6, rule "state", only_for = Some(&[]) =>
        "A test position's clock is the number of tiles revealed."
        "Its clock is 0."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":1,"revealed":1}"#
    TestPlyZero "test-ply-zero", section 6, rule "state", only_for = Some(&[]) =>
        "A test position's ply is 0."
        "Its ply is the number of tiles revealed."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":1,"revealed":1}"#

    // Faults in the state array.
    StateRowsOfEight "state-rows-of-eight", section 6, rule "state" =>
        "The state array gives each rank 8 places, whatever the width."
        "Index the squares by their numbers."
        r#"{"op":"pack_state","bfen":"G1/Xp r k 1 2"}"#
    StateCodesBlackFirst "state-codes-black-first", section 6, rule "state" =>
        "On the state array's squares, Black's pieces have the codes 1 to 7."
        "Code the pieces in the order `KGMRNCPkgmrncp`."
        r#"{"op":"pack_state","bfen":"G1/Xp r k 1 2"}"#
    StatePaddedWithTiles "state-padded-with-tiles", section 6, rule "state" =>
        "The state array has tiles beyond the board."
        "Places beyond the board hold 0."
        r#"{"op":"pack_state","bfen":"G1/Xp r k 1 2"}"#
    StatePlayerByColour "state-player-by-colour", section 6, rule "state" =>
        "The state array's player to move is 1 for Black and otherwise 0."
        "The player to move is the ply mod 2."
        r#"{"op":"pack_state","bfen":"G1p b - 0 0"}"#
    StateCountersSwapped "state-counters-swapped", section 6, rule "state" =>
        "The state array has the ply before the clock."
        "Index 33 is the clock and 34 the ply."
        r#"{"op":"pack_state","bfen":"G1/Xp r k 1 2"}"#
    StateSizeIs32 "state-size-is-32", section 6, rule "state" =>
        "The state array says that every board has 32 squares."
        "Index 35 is the width times the height."
        r#"{"op":"pack_state","bfen":"G1/Xp r k 1 2"}"#
    StatePoolBlackFirst "state-pool-black-first", section 6, rule "state" =>
        "The state array counts Black's pool before Red's."
        "Indexes 36 to 49 follow the order `KGMRNCPkgmrncp`."
        r#"{"op":"pack_state","bfen":"G1/Xp r k 1 2"}"#
    StatePoolCountedCaptured "state-pool-counted-captured", section 6, rule "state" =>
        "The state array counts the pool's pieces as captured."
        "Subtract both the board and the pool from the set."
        r#"{"op":"pack_state","bfen":"G1/Xp r k 1 2"}"#
    StateIgnoresSet "state-ignores-set", section 6, rule "state" =>
        "The state array counts captures from the standard set, whatever `pieces` says."
        "Take the set's counts from the request."
        r#"{"op":"pack_state","bfen":"G1/Xp r k 1 2","pieces":[1,1,1,1,1,1,1]}"#
    StateColoursFromMover "state-colours-from-mover", section 6, rule "state" =>
        "The state array gives the mover's colour first, and not player 0's."
        "At an odd ply the mover is player 1."
        r#"{"op":"pack_state","bfen":"G1p r - 0 1"}"#
    StateRedIsZero "state-red-is-zero", section 6, rule "state" =>
        "The state array writes Red as 0 and Black as 1."
        "Red is 1 and Black is 0."
        r#"{"op":"pack_state","bfen":"G1/Xp r k 1 2"}"#
    StateBlackIsUndecided "state-black-is-undecided", section 6, rule "state", only_for = Some(&["black"]) =>
        "With Black to move the state array has undecided colours, as Black's 0 is taken for none."
        "Compare the colour with -1, and do not test it for truth."
        r#"{"op":"pack_state","bfen":"G1p b - 0 0"}"#
    StateUndecidedIsZero "state-undecided-is-zero", section 6, rule "state", only_for = Some(&[]) =>
        "The state array writes undecided colours as 0."
        "Both are -1 while the side is `-`."
        r#"{"op":"pack_state","bfen":"XX - Kk 0 0"}"#

    // Faults of caches whose key leaves something out. Each shows only after another request.
    CacheForgetsShape "cache-forgets-shape", section 8, is_stateful = true =>
        "Answers are cached by the squares, without the board's width."
        "Put the width and the height in the key."
        r#"{"op":"actions","bfen":"G1/1g r - 0 0"}"#
    CacheForgetsSide "cache-forgets-side", section 8, is_stateful = true =>
        "Answers are cached without the side to move."
        "Put every field of the BFEN in the key."
        r#"{"op":"actions","bfen":"G2g r - 0 0"}"#
    CacheForgetsPool "cache-forgets-pool", section 8, is_stateful = true =>
        "Answers are cached without the pool."
        "Put every field of the BFEN in the key."
        r#"{"op":"scores","bfen":"G1X r k 0 0","depth":1,"evaluation":"static"}"#
    CacheForgetsClock "cache-forgets-clock", section 8, is_stateful = true =>
        "Answers are cached without the clock."
        "Put every field of the BFEN in the key."
        r#"{"op":"outcome","bfen":"G2g r - 60 60"}"#
    CacheForgetsPly "cache-forgets-ply", section 8, is_stateful = true =>
        "Answers are cached without the ply."
        "Put every field of the BFEN in the key."
        r#"{"op":"outcome","bfen":"G2g r - 0 512"}"#
    CacheForgetsRules "cache-forgets-rules", section 8, is_stateful = true =>
        "Answers are cached without the rules."
        "Put every key of the request in the cache's key."
        r#"{"op":"outcome","bfen":"G2g r - 60 60","rules":"olympiad"}"#
    CacheForgetsPlayed "cache-forgets-played", section 8, is_stateful = true =>
        "Answers are cached without `played`."
        "Put every key of the request in the cache's key."
        r#"{"op":"play","bfen":"G2g r - 0 0","played":"a1b1"}"#
    CacheForgetsEvaluation "cache-forgets-evaluation", section 8, is_stateful = true =>
        "Values are cached without the evaluation."
        "Put every key of the request in the cache's key."
        r#"{"op":"value","bfen":"K1/1p r - 0 0","depth":0,"evaluation":"dynamic"}"#
    CacheForgetsDepth "cache-forgets-depth", section 8, is_stateful = true =>
        "Answers are cached without the depth."
        "Put every key of the request in the cache's key."
        r#"{"op":"perft","bfen":"G3g r - 0 0","depth":3}"#
    CacheForgetsSeed "cache-forgets-seed", section 8, only_for = Some(&[]), is_stateful = true =>
        "Test positions are cached without the seed."
        "Put every key of the request in the cache's key."
        r#"{"op":"test_position","bfen":"XXX/XXX - KGPkgp 0 0","seed":1,"revealed":3}"#

    // More faults and house rules of real engines.
    HorseCannotTakeCannon "horse-cannot-take-cannon", section 3, rule "ranks" =>
        "A horse cannot capture a cannon."
        "The horse ranks above the cannon, though it is worth less."
        r#"{"op":"actions","bfen":"1Nc r - 0 0"}"#
    CannonNeedsNoScreenAtTwo "cannon-needs-no-screen-at-two", section 3, rule "cannon" =>
        "Along a file, a cannon captures an enemy two squares away though the square between is empty."
        "Require exactly one occupied square between the cannon and its victim, at any distance."
        r#"{"op":"actions","bfen":"g/1/C r - 0 0"}"#
    RepetitionFourPliesBack "repetition-four-plies-back", section 4, rule "repetition" =>
        "A position draws only if its three occurrences are four plies apart."
        "Count the position among all those since the last capture or flip."
        r#"{"op":"outcome","bfen":"G2/2g r - 0 0","played":"a2b2 c1b1 b2a2 b1c1 a2a1 c1c2 a1b1 c2b2 b1a1 b2c2 a1a2 c2c1","rules":"olympiad"}"#
    ChariotRushes "chariot-rushes", section 3, rule "steps" =>
        "A chariot also moves over any number of empty squares, and captures any rank beyond them, as in some regions."
        "The chariot steps one square and captures by rank."
        r#"{"op":"actions","bfen":"R2g r - 0 0"}"#
    HorseMovesDiagonally "horse-moves-diagonally", section 3, rule "steps" =>
        "A horse steps only diagonally, and captures any rank so, as in some regions."
        "The horse steps along a rank or a file and captures by rank."
        r#"{"op":"actions","bfen":"1g/N1 r - 0 0"}"#
    LastColourOnBoardWins "last-colour-on-board-wins", section 4, rule "loss" =>
        "Once a piece has been captured, a mover with no face-up piece loses, whatever the pool holds and the rules say."
        "A mover who can flip plays on, unless `elimination` finds none of its pieces on the board or in the pool."
        r#"{"op":"outcome","bfen":"G1X b k 0 0"}"#
}
