//! Seeded positions, each kind crowded around one group of rules. They are drawn for White, and then half of
//! them are turned over.

use std::ops::RangeInclusive;

use dicechess_optimized::{Position, Roll};
use rand::RngExt;

use crate::setup::{FACES, Setup};
use oracle_fixture_gen::{Random, pick};

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const LAST_FULL_MOVE: u32 = 2_147_483_647;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Sparse,
    EnPassant,
    DoublePush,
    Castling,
    Promotion,
    KingHunt,
    Cramped,
    Endgame,
    Odd,
    Play,
}

impl Theme {
    pub const ALL: [Theme; 10] = [
        Theme::Sparse,
        Theme::EnPassant,
        Theme::DoublePush,
        Theme::Castling,
        Theme::Promotion,
        Theme::KingHunt,
        Theme::Cramped,
        Theme::Endgame,
        Theme::Odd,
        Theme::Play,
    ];

    /// The tag of its cases, and the start of their sentence.
    pub fn tag_and_setting(self) -> (&'static str, &'static str) {
        match self {
            Theme::Sparse => ("moves", "A few scattered pieces"),
            Theme::EnPassant => ("en-passant", "Pawns and pieces around en-passant targets"),
            Theme::DoublePush => ("en-passant", "Double pushes that make and unmake targets"),
            Theme::Castling => ("castling", "Kings and rooks at home or displaced, with and without rights"),
            Theme::Promotion => ("promotion", "Pawns close to promoting"),
            Theme::KingHunt => ("king-capture", "A king within reach"),
            Theme::Cramped => {
                ("maximal-dice", "Pieces in each other's way, so that some dice are hard to spend")
            }
            Theme::Endgame => ("moves", "Kings and a few slow pieces"),
            Theme::Odd => ("odd-board", "A valid board that no game reaches"),
            Theme::Play => ("play", "A position from seeded play"),
        }
    }

    /// A position with dice.
    pub fn position(self, random: &mut Random) -> Setup {
        let mut builder = Builder { setup: Setup::default(), random };
        match self {
            Theme::Sparse => builder.sparse(),
            Theme::EnPassant => builder.en_passant(),
            Theme::DoublePush => builder.double_push(),
            Theme::Castling => builder.castling(),
            Theme::Promotion => builder.promotion(),
            Theme::KingHunt => builder.king_hunt(),
            Theme::Cramped => builder.cramped(),
            Theme::Endgame => builder.endgame(),
            Theme::Odd => builder.odd(),
            Theme::Play => return played(builder.random),
        }
        builder.finish(self != Theme::Odd)
    }
}

fn played(random: &mut Random) -> Setup {
    let rolled = |position: Position, random: &mut Random| {
        let weighted =
            rand::seq::IndexedRandom::choose_weighted(&Roll::ALL[..], random, |roll| roll.weight());
        position.with_dice(weighted.expect("weights are positive").dice())
    };
    let mut position = rolled(Position::START, random);
    for _ in 0..random.random_range(0..40) {
        let mut turn = position.begin_turn();
        loop {
            let moves = turn.next_moves();
            if moves.is_empty() {
                break;
            }
            turn.play(pick(random, &moves)).expect("a listed move is legal");
        }
        match turn.finish().expect("no move is left") {
            won if won.captures_king() => position = rolled(position, random),
            turn => position = rolled(turn.position(), random),
        }
    }
    Setup::from(&position)
}

struct Builder<'a> {
    setup: Setup,
    random: &'a mut Random,
}

type Span = RangeInclusive<usize>;
const ANY: Span = 0..=7;

fn around(line: usize, reach: usize) -> Span {
    line.saturating_sub(reach)..=(line + reach).min(7)
}

impl Builder<'_> {
    fn percent(&mut self, chance: u32) -> bool {
        self.random.random_ratio(chance, 100)
    }

    /// Often an edge file, where shifts wrap and indices run off the board.
    fn file(&mut self) -> usize {
        pick(self.random, &[0, 0, 1, 2, 3, 4, 5, 6, 7, 7])
    }

    /// Puts some of `pieces` in a window. A piece that falls on a taken square is dropped.
    fn scatter(&mut self, count: Span, pieces: &[u8], files: Span, ranks: Span) {
        for _ in 0..self.random.random_range(count) {
            let square =
                self.random.random_range(files.clone()) + 8 * self.random.random_range(ranks.clone());
            self.setup.board[square].get_or_insert(pick(self.random, pieces));
        }
    }

    fn maybe(&mut self, chance: u32, pieces: &[u8], square: usize) {
        if self.percent(chance) {
            self.setup.board[square].get_or_insert(pick(self.random, pieces));
        }
    }

    /// Starts from `wanted`, and fills up mostly with faces that can move.
    fn roll(&mut self, wanted: &[&[u8]]) {
        let mut useful: Vec<u8> =
            self.setup.board.iter().flatten().copied().filter(u8::is_ascii_uppercase).collect();
        useful.push(pick(self.random, FACES));
        let mut dice = pick(self.random, wanted).to_vec();
        for _ in dice.len()..pick(self.random, &[1, 2, 2, 3, 3, 3, 3, 3, 3, 3]) {
            let faces = if self.percent(75) { &useful[..] } else { FACES };
            dice.push(pick(self.random, faces));
        }
        self.setup.dice = dice;
    }

    fn black_target(&mut self, file: usize) {
        self.setup.board[32 + file] = Some(b'p');
        self.setup.targets.push(40 + file);
    }

    fn white_target(&mut self, file: usize) {
        self.setup.board[24 + file] = Some(b'P');
        self.setup.targets.push(16 + file);
    }

    fn sparse(&mut self) {
        self.scatter(1..=3, b"PNBRQ", ANY, 1..=6);
        self.scatter(0..=3, b"pnbrq", ANY, 1..=6);
        self.roll(&[b""]);
    }

    fn en_passant(&mut self) {
        let file = self.file();
        self.black_target(file);
        for _ in 0..pick(self.random, &[0, 0, 1, 1, 2]) {
            let other =
                if self.percent(80) { self.random.random_range(around(file, 2)) } else { self.file() };
            self.black_target(other);
        }
        // Wrapping round the board puts a pawn where a careless shift would find it.
        self.maybe(55, b"P", 32 + (file + 1) % 8);
        self.maybe(55, b"P", 32 + (file + 7) % 8);
        self.maybe(20, b"nbrNBRPp", 40 + file);
        self.scatter(0..=2, b"P", around(file, 2), 3..=6);
        self.scatter(0..=1, b"NBRQK", around(file, 2), 2..=7);
        self.scatter(0..=2, b"pnb", around(file, 2), 4..=6);
        self.scatter(0..=1, b"k", around(file, 2), 4..=7);
        self.roll(&[b"P", b"P", b"PP", b"PP", b"PPP", b""]);
    }

    fn double_push(&mut self) {
        let file = self.file();
        if self.percent(35) {
            let other = self.random.random_range(around(file, 2));
            self.white_target(other);
        }
        if self.percent(35) {
            self.black_target(file);
        }
        self.scatter(1..=3, b"P", around(file, 1), 1..=1);
        self.scatter(0..=2, b"ppnP", around(file, 2), 1..=4);
        self.scatter(0..=1, b"NBR", around(file, 2), 0..=2);
        self.scatter(0..=1, b"k", around(file, 2), 2..=5);
        self.roll(&[b"P", b"PP", b"PPP"]);
    }

    fn castling(&mut self) {
        self.maybe(80, b"K", 4);
        self.maybe(70, b"k", 60);
        self.maybe(50, b"RQk", 4);
        for corner in [0, 7] {
            self.maybe(80, b"RRRRRRRRrNQ", corner);
            self.maybe(55, b"rrrrrrRnq", corner + 56);
            self.maybe(50, b"P", corner + 8);
        }
        self.scatter(0..=2, b"NBRKnb", 1..=6, 0..=0);
        self.scatter(0..=2, b"rbqPBNK", ANY, 1..=6);
        self.setup.rights = [(); 4].map(|()| self.percent(75));
        self.roll(&[b"RK", b"RK", b"RK", b"K", b"R", b""]);
    }

    fn promotion(&mut self) {
        let file = self.file();
        let rank = pick(self.random, &[6, 6, 6, 5, 5, 4]);
        self.setup.board[8 * rank + file] = Some(b'P');
        self.scatter(0..=1, b"P", around(file, 2), 5..=6);
        self.scatter(0..=3, b"kknbrrqN", around(file, 1), 6..=7);
        if self.percent(25) {
            self.maybe(80, b"r", 56);
            self.maybe(80, b"r", 63);
            self.setup.rights = [false, false, true, true];
        }
        self.roll(&[b"P", b"PP", b"PN", b"PB", b"PR", b"PQ", b"PPN", b"PPQ"]);
    }

    fn king_hunt(&mut self) {
        let (file, rank) = (self.file(), self.random.random_range(2..8));
        self.setup.board[8 * rank + file] = Some(b'k');
        self.scatter(1..=3, b"PPNBRQK", around(file, 3), around(rank, 3));
        self.scatter(0..=4, b"ppnPP", around(file, 1), around(rank.min(5), 1));
        self.roll(&[b""]);
    }

    fn cramped(&mut self) {
        let file = pick(self.random, &[0, 7]);
        self.scatter(1..=3, b"BRQKN", around(file, 1), 0..=0);
        self.scatter(3..=6, b"P", around(file, 2), 1..=1);
        self.scatter(1..=4, b"pppPk", around(file, 2), 2..=3);
        self.roll(&[b"P", b"PP", b""]);
    }

    /// Small enough to search two or three turns deep.
    fn endgame(&mut self) {
        let file = self.file();
        self.maybe(70, b"K", file);
        self.maybe(70, b"k", 63 - file);
        self.scatter(0..=2, b"PPPN", around(file, 2), 1..=4);
        self.scatter(0..=2, b"pppn", around(file, 2), 3..=6);
        self.roll(&[b""]);
        let most_dice = self.random.random_range(1..=3);
        self.setup.dice.truncate(most_dice);
    }

    fn odd(&mut self) {
        self.scatter(0..=3, b"K", ANY, ANY);
        self.scatter(0..=3, b"k", ANY, ANY);
        self.scatter(0..=2, b"PPp", ANY, 0..=0);
        self.scatter(0..=1, b"PPp", ANY, 7..=7);
        for corner in [0, 7, 56, 63] {
            self.maybe(30, b"RrRrBKk", corner);
        }
        self.scatter(0..=2, b"PNBRpnbr", ANY, ANY);
        if self.percent(30) {
            let (white, black) = (self.file(), self.file());
            self.white_target(white);
            self.black_target(black);
        }
        self.setup.rights = [(); 4].map(|()| self.percent(60));
        self.roll(&[b""]);
        if self.percent(10) {
            self.setup.dice.clear();
        }
    }

    fn finish(mut self, with_kings: bool) -> Setup {
        for king in [b'K', b'k'] {
            while with_kings && !self.setup.board.contains(&Some(king)) {
                self.scatter(1..=1, &[king], ANY, ANY);
            }
        }
        self.setup.clock = pick(self.random, &[0, 0, 0, 0, 1, 7, 49, 63, 99, 100, 125, 126, 127]);
        self.setup.full_move = match self.random.random_range(0..40) {
            0 => LAST_FULL_MOVE,
            1 => pick(self.random, &[127, 255, 32_767, 65_535, LAST_FULL_MOVE - 1]),
            2..12 => self.random.random_range(2..90),
            _ => 1,
        };
        if self.percent(50) { self.setup.with_colors_swapped() } else { self.setup }
    }
}
