//! Positions, each with what it guards. The sentences name no colour or wing, because a position is also
//! published turned over and mirrored.

type Entries = &'static [(&'static str, &'static str)];

/// The Scala engine's contract positions F1 to F10.
pub const CONTRACTS: Entries = &[
    ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 K", "a lone king with one die"),
    ("k7/4P3/8/8/8/8/8/4K3 w - - 0 1 PNN", "where a new knight reaches the king"),
    ("k7/8/4P3/8/8/8/8/4K3 w - - 0 1 PPQ", "where a pawn two steps from promoting makes use of a Queen die"),
    ("4k3/8/8/8/8/p7/P7/R3K3 w - - 0 1 PPP", "a forced pass"),
    ("4k3/8/8/8/8/8/P7/R3K2R w KQ - 0 1 KR", "castling on both wings"),
    ("4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 1 RP", "en passant before or after another move"),
    ("8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP", "where king captures are shorter than the maximum"),
    ("4k3/8/8/8/8/8/P6P/4K3 w - - 0 1 PP", "where paths transpose"),
    ("4k3/8/8/8/3r4/2P5/8/4K3 b - - 0 1 R", "a rook beside a pawn"),
    ("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 2 3 NBP", "an opening"),
];

pub const BY_TOPIC: &[(&str, Entries)] = &[
    ("moves", MOVES),
    ("en-passant", EN_PASSANT),
    ("castling", CASTLING),
    ("promotion", PROMOTION),
    ("maximal-dice", MAXIMAL_DICE),
    ("king-capture", KING_CAPTURE),
    ("turn-end", TURN_END),
    ("order", ORDER),
];

#[rustfmt::skip]
const MOVES: Entries = &[
    ("7k/8/8/8/8/8/N7/7K w - - 0 1 N", "A knight on the edge does not wrap round the board."),
    ("7k/8/5p2/8/3B4/8/1P6/7K w - - 0 1 B", "A bishop stops before its own piece and on an enemy's."),
    ("7k/8/3p4/8/1P1R4/8/8/7K w - - 0 1 R", "A rook stops before its own piece and on an enemy's."),
    ("7k/8/8/8/8/p1p5/8/Q1N4K w - - 0 1 Q", "A queen moves on ranks, files and diagonals."),
    ("7k/8/8/8/8/8/8/Q6K w - - 0 1 BR", "A queen cannot spend a Bishop or a Rook die."),
    ("7k/8/8/8/8/8/1r6/K7 w - - 0 1 K", "A king may step onto an attacked square."),
    ("r6k/8/8/8/8/8/N7/K7 w - - 0 1 N", "There are no pins."),
    ("r6k/8/8/8/8/8/7P/K7 w - - 0 1 P", "An attack on the king need not be answered."),
    ("7k/8/8/8/8/n7/P7/7K w - - 0 1 P", "A double push cannot jump a piece."),
    ("7k/8/8/8/n7/8/P7/7K w - - 0 1 P", "A double push cannot capture."),
    ("7k/8/8/8/8/P7/8/7K w - - 0 1 P", "A double push starts on the second rank only."),
    ("7k/8/8/7n/7n/P6n/8/7K w - - 0 1 P", "A pawn's capture does not wrap round the board."),
    ("7k/8/8/8/8/8/8/P6K w - - 0 1 PP", "A pawn on its first rank steps once, and may then push twice."),
    ("P6k/8/8/8/8/8/8/7K w - - 0 1 P", "A pawn on its last rank has no move."),
    ("7k/8/8/8/8/8/8/K6K w - - 0 1 K", "Either of two kings may move."),
    ("7k/8/8/8/8/8/P7/8 w - - 0 1 PK", "A side with no king still moves."),
    ("7k/8/8/8/8/p7/8/1N5K w - - 9 1 N", "A capture resets the clock, and a quiet move adds one."),
    ("7k/8/8/8/8/P7/8/7K w - - 9 1 PK", "The clock follows each micro-move in turn."),
    ("4k3/8/8/8/8/8/8/4K3 w - - 127 100 K", "The clock stops at 127."),
    ("7k/8/8/8/8/8/8/K7 w - - 126 1 KK", "The clock reaches 127 and stays there within a turn."),
    ("7k/8/8/8/8/8/8/K7 w - - 100 1 K", "A clock of 100 ends nothing in the rules."),
];

#[rustfmt::skip]
const EN_PASSANT: Entries = &[
    ("7k/8/8/3pP3/8/8/8/K7 w - d6 5 1 P", "En passant removes the pawn behind the target."),
    ("7k/8/8/3pP3/8/8/8/K7 w - - 0 1 P", "There is no en passant without a target."),
    ("7k/8/8/8/8/8/PP6/4K3 w - - 0 1 PPN", "A side cannot capture its own new target."),
    ("7k/8/8/8/P7/8/1P6/7K w - a3 0 1 P", "A side cannot capture its own target from the DFEN."),
    ("7k/8/8/8/4P3/8/3Pp3/K7 w - e3 0 1 P", "A side's own target is not the enemy's, even with an enemy pawn behind it."),
    ("7k/8/8/8/1p1p4/8/P1P5/4K3 w - - 0 1 PPK", "Every double push adds a target, and later moves keep them."),
    ("7k/8/8/8/8/8/PPP5/7K w - - 0 1 PPP", "Three targets can stand at once, with no enemy pawn near."),
    ("7k/8/8/3pP3/8/8/8/R3K3 w - d6 0 1 PBR", "En passant is allowed on any micro-move of the turn."),
    ("7k/8/8/3pP3/8/1B6/8/K7 w - d6 0 1 PNB", "A target goes when its pawn is captured by a piece."),
    ("4k3/8/8/3p4/4P3/8/8/4K3 w - d6 0 1 PP", "A pawn that comes alongside during the turn is not eligible."),
    ("4k3/8/8/3pP3/4P3/8/8/4K3 w - d6 0 1 PPP", "A pawn does not inherit eligibility from its square."),
    ("7k/8/8/8/Ppn5/R7/8/7K b - a3 0 1 pnn", "A piece that lands on a target does not remove it."),
    ("7k/8/8/8/Pp6/R7/8/7K b - a3 0 1 pnn", "A capture on an occupied target is an ordinary one."),
    ("7k/3n4/2P5/3pP3/8/8/8/K7 w - d6 0 1 PPP", "A pawn leaving its seventh rank keeps the target behind it."),
    ("7k/8/3N4/3pP3/8/8/8/K7 w - d6 0 1 PN", "A pawn is eligible even if the target starts occupied."),
    ("7k/8/8/2pPp3/8/8/8/K7 w - c6e6 0 1 P", "One pawn may have two targets, listed ascending."),
    ("7k/8/8/2PpP3/8/8/8/K7 w - d6 0 1 PP", "Two pawns may share a target, which the first capture removes."),
    ("7k/8/8/pP3pP1/8/8/8/K7 w - a6f6 0 1 PP", "Two targets can both be captured in one turn."),
    ("7k/8/8/p6P/8/8/8/K7 w - a6 0 1 P", "En passant does not wrap round the board."),
    ("7k/8/8/pP3p2/6P1/8/8/K7 w - a6f6 0 1 PP", "One pawn's eligibility does not extend to another."),
    ("7k/8/8/3pP3/8/8/P7/K7 w - d6 0 1 PP", "An eligible pawn stays so while another pawn moves."),
    ("7k/8/8/3pB3/8/8/8/K7 w - d6 0 1 B", "Only a pawn captures en passant."),
    ("7k/8/8/3pP3/2P5/8/8/K7 w - d6 0 1 PP", "A target goes when a pawn captures its pawn in the ordinary way."),
    ("7k/8/8/8/8/8/P7/7K w - - 0 1 PP", "A target goes when its pawn moves again."),
    ("7k/8/8/1n6/8/8/P7/7K w - - 0 1 PP", "A target goes when its pawn captures."),
    ("7k/8/8/3pP3/8/8/3P4/K7 w - d6 0 1 PP", "Both sides can have a target on one file."),
    ("7k/8/8/8/P7/8/P7/7K w - a3 0 1 P", "A pawn that steps onto its side's own target keeps it."),
];

#[rustfmt::skip]
const CASTLING: Entries = &[
    ("4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK", "Castling spends two dice, and so is a whole turn of two."),
    ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 RK", "Long castling spends two dice, and so is a whole turn of two."),
    ("k4r2/8/8/8/8/8/8/4K2R w K - 0 1 PRK", "The king may castle through an attack."),
    ("2r1r2k/8/8/8/8/8/P7/R3K3 w Q - 0 1 RK", "The king may castle out of and into an attack."),
    ("4k3/8/8/8/8/8/8/4K2R w K - 0 1 PPK", "Castling needs a Rook die."),
    ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 PPK", "Long castling needs a Rook die."),
    ("4k3/8/8/8/8/8/P6P/R3K2R w KQ - 0 1 R", "Castling needs a King die, and a rook that leaves clears its right."),
    ("4k3/8/8/8/8/8/8/2K4R w K - 0 1 PRK", "A right is of no use with the king away from home."),
    ("4k3/8/8/8/8/8/8/R5K1 w Q - 0 1 PRK", "A long right is of no use with the king away from home."),
    ("4k3/8/8/8/8/8/P6P/N3K2r w KQ - 0 1 RK", "A right is of no use without an own rook in the corner."),
    ("4k3/8/8/8/8/8/P6P/R3K2R w kq - 0 1 RK", "The opponent's rights allow nothing."),
    ("4k3/8/8/8/8/8/P6P/R3K2R w K - 0 1 RK", "The short right does not allow long castling."),
    ("4k3/8/8/8/8/8/P6P/R3K2R w Q - 0 1 RK", "The long right does not allow short castling."),
    ("4k3/8/8/8/8/8/P6P/Rn2K1nR w KQ - 0 1 RK", "A piece beside the rook prevents castling."),
    ("4k3/8/8/8/8/8/P6P/R2NKN1R w KQ - 0 1 RK", "A piece beside the king prevents castling."),
    ("4k3/8/8/8/8/8/7P/4K1NR w K - 0 1 NRK", "Castling is allowed once a piece has cleared the way."),
    ("4k3/8/8/8/8/8/7P/4K2R w K - 3 1 RKK", "Castling spends one King die, and adds one to the clock."),
    ("4k3/8/8/8/8/8/P7/R3K3 w Q - 0 1 RRK", "A rook that leaves and returns cannot castle."),
    ("4k3/8/8/8/8/7P/7R/4K3 w K - 0 1 RRK", "A rook that arrives in a corner whose right is held may castle."),
    ("4k3/8/8/8/8/8/7P/3K3R w K - 0 1 RKK", "A king that arrives home has given up its rights."),
    ("r3k2r/8/8/8/8/8/8/4R1K1 w kq - 0 1 R", "A captured king takes both of its rights with it."),
    ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 R", "A rook captured on a corner loses that right."),
    ("n3k2n/8/8/8/8/8/8/R3K2R w kq - 0 1 R", "Another piece captured on a corner keeps the right."),
    ("R3k3/p7/8/8/8/8/8/7K w Qq - 0 1 R", "A rook that leaves the enemy's corner clears no right."),
    ("4k3/8/8/8/8/8/1B4B1/r3K2r w KQkq - 0 1 B", "An enemy rook captured on an own corner clears that corner's right."),
    ("4k3/8/8/8/8/8/8/B3K2B w KQ - 0 1 B", "Another piece that leaves a corner keeps the right."),
    ("K6k/8/8/8/8/8/7P/4K2R w K - 0 1 RK", "Castling comes after every king's moves, and any king's move ends the rights."),
    ("7k/8/8/8/8/8/4P3/K3R2R w K - 0 1 R", "A rook's move from the king's square is not castling."),
];

#[rustfmt::skip]
const PROMOTION: Entries = &[
    ("7k/4P3/8/8/8/8/8/4K3 w - - 4 1 P", "A pawn promotes in four ways, in the order q, r, b, n."),
    ("7k/4P3/8/8/8/8/8/4K3 w - - 0 1 PN", "Only the promotion that can spend the other die is legal."),
    ("3k4/2P5/8/8/8/8/8/4K3 w - - 0 1 PNN", "A pawn that captures the king does not promote."),
    ("3n1b1k/4P3/8/8/8/8/8/4K3 w - - 0 1 P", "A capture on the last rank promotes too."),
    ("4n2k/4P3/8/8/8/8/8/4K3 w - - 0 1 PQ", "A blocked pawn does not promote."),
    ("4k3/P7/8/8/8/8/8/4K3 w - - 0 1 PPB", "A promoted pawn spends no more Pawn dice."),
    ("7k/8/P7/8/8/8/8/4K3 w - - 0 1 PPR", "A pawn promotes on its second move, and the new piece moves third."),
    ("r3k3/1P6/8/8/8/8/8/4K3 w q - 0 1 P", "A promotion that captures a corner rook clears its right."),
    ("4k3/7P/8/8/8/8/8/4K3 w k - 0 1 PR", "A new rook that leaves the enemy's corner clears no right."),
];

#[rustfmt::skip]
const MAXIMAL_DICE: Entries = &[
    ("k7/8/8/8/8/8/8/R3K3 w - - 0 1 RKK", "A king capture does not hide the longer quiet turns."),
    ("7k/8/8/8/p7/8/P6P/7K w - - 0 1 PP", "Every turn spends as many dice as any can."),
    ("7k/8/8/8/8/8/PP5P/B6K w - - 0 1 PB", "A move is legal only if it lets the other die be spent."),
    ("7k/8/8/p7/8/8/P7/7K w - - 0 1 PPP", "A double push is illegal where two single pushes spend more."),
    ("7k/8/8/8/8/8/8/N6K w - - 0 1 NBQ", "Dice that nothing can spend are left over."),
    ("8/8/1k6/8/8/8/P7/7K w - - 0 1 PPP", "A king capture on the third die counts towards the maximum."),
    ("8/8/8/p7/1k6/8/P7/7K w - - 0 1 PP", "The maximum counts dice, whether or not a path captures."),
    ("8/8/8/pk6/8/8/P7/7K w - - 0 1 PPP", "A king capture that spends the most dice rules out shorter quiet turns."),
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 PBQ", "One pawn move must free both pieces."),
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 BRQ", "Pieces that are shut in must pass."),
];

#[rustfmt::skip]
const KING_CAPTURE: Entries = &[
    ("8/8/8/8/8/8/1k6/K7 w - - 0 1 KKK", "The first capture in walk order need not be the shortest."),
    ("8/8/8/8/8/2k5/8/K7 w - - 0 1 K", "A king out of reach is not captured."),
    ("8/8/8/8/8/2k5/8/K7 w - - 0 1 KK", "A king captures a king."),
    ("8/8/8/8/8/k7/P7/7K w - - 0 1 P", "A pawn does not capture straight ahead."),
    ("8/2k5/8/3pn3/5P2/8/8/K7 w - d6 0 1", "A pawn that comes alongside cannot reach the king by en passant."),
    ("8/2k5/8/3pn3/5P2/8/8/K7 w - d6 0 1 PPP", "The capture queries keep to the eligible pawns."),
    ("8/2k5/8/3pP3/8/8/8/K7 w - d6 0 1 PP", "En passant can lead to the king."),
    ("8/8/8/k2pP2R/8/8/8/7K w - d6 0 1 PR", "En passant clears two squares of a rank."),
    ("8/8/8/8/8/k7/N7/R6K w - - 0 1 NR", "An own piece steps aside for the capture."),
    ("5k2/8/8/8/8/8/7P/4K2R w K - 0 1 RRK", "Castling brings the rook to the king's file."),
    ("8/8/8/8/8/8/1k5P/R3K2R w KQ - 0 1 RKK", "Short castling is examined before the long one that reaches the king."),
    ("3k4/2P5/8/8/8/8/8/4K3 w - - 0 1 P", "A pawn that takes the king on the last rank is one candidate, with no suffix."),
    ("8/P1k5/8/8/8/8/8/7K w - - 0 1 PN", "An under-promotion reaches the king."),
    ("8/8/8/8/8/k1k5/1P6/7K w - - 0 1 PP", "Capturing either of two kings ends the turn."),
    ("8/8/8/8/8/8/P7/7K w - - 0 1 PK", "With no king to capture there is no path, and no work."),
];

#[rustfmt::skip]
const TURN_END: Entries = &[
    ("k7/8/8/8/8/8/8/R3K3 w - - 0 1 PPR", "The turn is not ended after a king capture."),
    ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 PPK", "Unspent dice are dropped."),
    ("4k3/8/8/8/8/8/8/4K3 w - - 0 1", "A position without dice has no turn."),
    ("4k3/8/8/8/8/8/8/4K3 b - - 0 2147483647 k", "The full-move number stops at its maximum."),
    ("7k/8/8/3p4/8/8/P7/7K w - d6 0 7 P", "Ending the turn removes the opponent's targets and keeps the new ones."),
    ("8/8/8/1k1p4/8/8/P7/7K w - d6 0 7 PP", "After a king capture the opponent's targets stay."),
    ("8/8/8/8/8/8/P5k1/7K w - - 3 7 PKQ", "After a king capture the winner's targets stay, and the dice go."),
];

#[rustfmt::skip]
const ORDER: Entries = &[
    ("7k/8/8/8/8/1n1n4/2P5/K7 w - - 0 1 P", "A pawn pushes, pushes twice, then captures towards the h-file first."),
    ("7k/8/5n2/3pP3/8/8/8/K7 w - d6 0 1 P", "En passant comes after a pawn's other moves."),
    ("7k/8/8/8/P7/7P/8/K7 w - - 0 1 P", "Origins ascend by rank and then by file."),
    ("7k/8/8/8/8/P7/8/N6K w - - 0 1 PN", "Faces ascend, whatever the squares."),
    ("7k/8/8/8/8/P6P/8/K7 w - - 0 1 PP", "Paths that transpose stay separate, and a doubled face is walked once."),
    ("8/8/8/8/8/8/6k1/7K w - - 0 1 K", "King captures come before the other turns."),
];

/// The fields after the side, on a board that has pawns for the targets a3, c3, h3, c6, d6 and h6.
#[rustfmt::skip]
pub const SPELLINGS: Entries = &[
    ("- -", "The counters default to 0 and 1."),
    ("- - 5", "The full-move number defaults to 1."),
    ("- - 0 1 -", "A dash stands for no dice, which are not written."),
    ("qkQK - 0 1", "Rights are read in any order and written as KQkq."),
    ("K - 0 1", "Each right has its own bit."),
    ("Q - 0 1", "Each right has its own bit."),
    ("k - 0 1", "Each right has its own bit."),
    ("q - 0 1", "Each right has its own bit."),
    ("- h3a3c3 0 1", "Targets are read in any order and written ascending."),
    ("- c6h3 0 1", "Targets ascend by rank first, and ending a turn removes one side's."),
    ("- h6d6c6h3c3a3 0 1", "Targets of both sides on one file share a bit."),
    ("- - 0 1 BPQ", "Dice are sorted by face, and written in the mover's case."),
    ("- - 0 1 kRn", "Dice are read in either case and any order."),
    ("- - 0 1 K", "Empty dice slots come last."),
    ("- - 0 1 QQ", "A face may repeat."),
    ("- - 127 2147483647 KKK", "The counters may be at their limits."),
    ("- - 64 2147483646", "The full-move number may reach its maximum."),
    ("- - 128 1", "A clock past 127 is refused, not clamped."),
    ("- - 0 0", "A full-move number of 0 is refused."),
    ("- - 0 2147483648", "A full-move number past its maximum is refused."),
    ("- - 0 1 PPPP", "A fourth die is refused, not dropped."),
    ("- - 0 1 PPP x", "An eighth field is refused."),
    ("- - PPP", "Dice in the fifth field are refused."),
    ("- c3,h3 0 1", "Targets separated by commas are refused."),
    ("- c6c6 0 1", "A repeated target is refused."),
    ("KQK - 0 1", "A repeated right is refused."),
    ("-", "Three fields are refused."),
];

pub const MISREAD_IN_THE_FIELD: Entries = &[
    ("4k3/8/8/8/8/8/8/4K3 w - - 200 1", "A clock of 200 is refused, not read as 72."),
    ("4k3/8/8/8/8/8/8/4K3 b - - 0 1 BPQ", "Black's dice are written in lower case, sorted by face."),
    ("", "An empty DFEN is refused."),
];

#[rustfmt::skip]
pub const ROLL_CLASSES: Entries = &[
    ("n6k/P7/8/8/8/8/8/7K w - - 0 1", "A blocked pawn still keeps the dice of its promotions."),
    ("7k/P7/1P6/8/8/8/8/7K w - - 0 1", "With pawns on both ranks, one Pawn die is enough."),
    ("7k/p7/8/8/8/8/p7/7K w - - 0 1", "The opponent's pieces and pawns keep no dice."),
    ("P6k/8/8/8/8/8/8/7K w - - 0 1", "A pawn on its last rank keeps no promotion dice."),
    ("7k/8/8/8/8/P7/P7/7K w - - 0 1", "Pawns near their own side keep no promotion dice."),
    ("7k/8/8/8/8/8/8/N6K w - - 0 1 QQ", "Dice left in the DFEN do not affect the classes."),
];
