//! Paths to judge, legal and not: topic, position, path, and what it guards. Each is asked both as a whole turn
//! and as the start of one.

const TWO_SHORT_CAPTURES: &str = "8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP";
const PAWN_TAKES_KING: &str = "3k4/2P5/8/8/8/8/8/4K3 w - - 0 1 PNN";
const PROMOTING: &str = "7k/4P3/8/8/8/8/8/4K3 w - - 0 1 P";
const MAY_CASTLE: &str = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1 RK";
const TWO_PAWN_DICE: &str = "7k/8/8/8/8/8/P7/7K w - - 0 1 PP";

#[rustfmt::skip]
pub const TURNS: &[(&str, &str, &str, &str)] = &[
    ("maximal-dice", TWO_SHORT_CAPTURES, "c2c4 b3a5", "The maximum is not forgotten after a micro-move."),
    ("maximal-dice", TWO_SHORT_CAPTURES, "c2c4 b3c5", "A king capture on a later move escapes the maximum too."),
    ("maximal-dice", TWO_SHORT_CAPTURES, "c2c4", "Only the king capture may follow a move that wastes a die."),
    ("maximal-dice", TWO_SHORT_CAPTURES, "b3c5 c2c3", "Nothing follows a king capture."),
    ("maximal-dice", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 PBQ", "", "Passing is illegal while a move exists."),
    ("maximal-dice", TWO_PAWN_DICE, "a2a3", "The start of a turn is not a turn."),
    ("maximal-dice", TWO_PAWN_DICE, "a2a3 a3a4 a4a5", "A turn has no more moves than dice."),
    ("maximal-dice", TWO_PAWN_DICE, "a2a3 h1g1", "A move needs a die of its piece."),
    ("maximal-dice", "7k/8/8/8/8/8/P7/7K w - - 0 1 PPP", "a2a3 a3a4 a4a5 a5a6", "A turn has at most three moves."),
    ("turn-end", "7k/8/8/3p4/8/8/8/K7 w - d6 5 7 PQQ", "", "A pass ends the turn once, and leaves the clock alone."),
    ("turn-end", "7k/8/8/8/8/8/8/K7 w - - 5 7", "", "With no dice the turn is a pass."),
    ("turn-end", "7k/8/8/8/8/8/8/K7 w - - 0 1 Q", "a1a2", "No move is legal when the turn is a pass."),
    ("turn-end", "k7/8/8/8/8/8/8/R3K3 w - - 0 1 PPR", "a1a8", "The winner is still to move after a king capture."),
    ("promotion", PAWN_TAKES_KING, "c7d8", "A pawn takes the king without a suffix."),
    ("promotion", PAWN_TAKES_KING, "c7d8q", "A king capture takes no promotion letter."),
    ("promotion", PROMOTING, "e7e8", "A promotion needs its letter."),
    ("promotion", PROMOTING, "e7e8k", "A pawn does not promote to a king."),
    ("promotion", PROMOTING, "e7e8b", "A pawn may promote to a bishop."),
    ("promotion", PROMOTING, "", "Next moves are sorted as strings."),
    ("promotion", TWO_PAWN_DICE, "a2a3 a3a4q", "Only a move to the last rank takes a letter."),
    ("castling", MAY_CASTLE, "e1g1", "Castling is written as the king's move, and moves the rook."),
    ("castling", MAY_CASTLE, "e1c1", "Long castling puts the rook beside the king."),
    ("castling", MAY_CASTLE, "e1h1", "Castling is not written as the king taking its rook."),
    ("castling", MAY_CASTLE, "e1g1 f1f2", "Castling has spent the Rook die."),
    ("castling", "4k3/8/8/8/8/8/8/4K2R w K - 0 1 PPK", "e1g1", "Castling needs a Rook die."),
    ("castling", "r3k2r/8/8/8/8/8/8/4R1K1 w kq - 0 1 R", "e1e8", "A captured king takes both of its rights with it."),
    ("en-passant", "7k/8/8/8/1p1p4/8/P1P5/4K3 w - - 0 1 PPK", "a2a4 c2c4 e1d1", "Two targets outlast a later move."),
    ("en-passant", "7k/8/8/3pP3/8/8/8/R3K3 w - d6 0 1 PBR", "a1a2 e5d6", "En passant is allowed after another move."),
    ("en-passant", "7k/8/8/8/Ppn5/R7/8/7K b - a3 0 1 pnn", "c4a3 a3c4 b4a3", "A target outlasts a piece's visit."),
    ("en-passant", "7k/8/8/8/Pp6/R7/8/7K b - a3 0 1 pnn", "b4a3", "A capture on an occupied target spares the pawn."),
    ("en-passant", "7k/3n4/2P5/3pP3/8/8/8/K7 w - d6 0 1 PPP", "c6d7 d7d8q e5d6", "A promotion keeps the target behind it."),
    ("en-passant", "4k3/8/8/3p4/4P3/8/8/4K3 w - d6 0 1 PP", "e4e5 e5d6", "A pawn that comes alongside is not eligible."),
    ("en-passant", "4k3/8/8/3p4/4P3/8/8/4K3 w - d6 0 1 PP", "e4e5", "Eligibility is not worked out afresh mid-turn."),
    ("en-passant", "4k3/8/8/3pP3/4P3/8/8/4K3 w - d6 0 1 PPP", "e5e6 e4e5 e5d6", "Eligibility is not inherited."),
    ("moves", "7k/p7/8/8/8/8/P7/7K w - - 0 1 P", "a7a6", "The opponent's pieces cannot be moved."),
    ("moves", "7k/8/8/8/8/8/P7/7K w - - 0 1 P", "b2b3", "A move starts on a piece."),
    ("moves", "7k/8/8/8/8/8/P7/7K w - - 0 1 P", "a2a", "Part of a move is not the start of a turn."),
];
