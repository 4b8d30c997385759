//! A position that can be edited freely, for generating and shrinking.

use std::fmt;

use dicechess_optimized::Position;

/// The letters of the die faces, in order.
pub const FACES: &[u8; 6] = b"PNBRQK";

/// The fields of a DFEN. Squares are numbered from a1 = 0 to h8 = 63, and pieces are their FEN letters.
#[derive(Clone, PartialEq, Eq)]
pub struct Setup {
    pub board: [Option<u8>; 64],
    pub black_to_move: bool,
    /// `K`, `Q`, `k` and `q`.
    pub rights: [bool; 4],
    /// A target whose pawn is not on the board is left out of the DFEN, so every setup is valid.
    pub targets: Vec<usize>,
    pub clock: u32,
    pub full_move: u32,
    /// Upper-case letters.
    pub dice: Vec<u8>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            board: [None; 64],
            black_to_move: false,
            rights: [false; 4],
            targets: Vec::new(),
            clock: 0,
            full_move: 1,
            dice: Vec::new(),
        }
    }
}

pub fn square_name(square: usize) -> String {
    format!("{}{}", char::from(b'a' + (square % 8) as u8), square / 8 + 1)
}

fn other_case(letter: u8) -> u8 {
    letter ^ b'a' ^ b'A'
}

impl Setup {
    /// `None` if the DFEN is invalid.
    pub fn parse(dfen: &str) -> Option<Setup> {
        dfen.parse::<Position>().ok().as_ref().map(Setup::from)
    }

    pub fn position(&self) -> Position {
        self.to_string().parse().expect("a setup is a valid position")
    }

    pub fn piece_count(&self) -> usize {
        self.board.iter().flatten().count()
    }

    /// The targets that have their pawn, ascending.
    pub fn live_targets(&self) -> impl Iterator<Item = usize> {
        let white = (16..24).filter(|target| self.board[target + 8] == Some(b'P'));
        let black = (40..48).filter(|target| self.board[target - 8] == Some(b'p'));
        white.chain(black).filter(|target| self.targets.contains(target))
    }

    /// The same game with the colours exchanged and the board turned over.
    #[must_use]
    pub fn with_colors_swapped(&self) -> Setup {
        Setup {
            board: std::array::from_fn(|square| self.board[square ^ 56].map(other_case)),
            black_to_move: !self.black_to_move,
            rights: std::array::from_fn(|right| self.rights[right ^ 2]),
            targets: self.targets.iter().map(|target| target ^ 56).collect(),
            ..self.clone()
        }
    }

    /// The same game with the wings exchanged; `None` if there are castling rights, which have no mirror image.
    pub fn with_files_mirrored(&self) -> Option<Setup> {
        (self.rights == [false; 4]).then(|| Setup {
            board: std::array::from_fn(|square| self.board[square ^ 7]),
            targets: self.targets.iter().map(|target| target ^ 7).collect(),
            ..self.clone()
        })
    }

    fn board_field(&self) -> String {
        let mut field = String::with_capacity(72);
        for rank in self.board.chunks(8).rev() {
            for run in rank.chunk_by(|left, right| left.is_none() && right.is_none()) {
                field.push(char::from(run[0].unwrap_or(b'0' + run.len() as u8)));
            }
            field.push('/');
        }
        field.pop();
        field
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        let dfen = position.to_string();
        let fields: Vec<&str> = dfen.split(' ').collect();
        let squares = fields[0].rsplit('/').flat_map(str::bytes).flat_map(|letter| match letter {
            b'1'..=b'8' => std::iter::repeat_n(None, usize::from(letter - b'0')),
            piece => std::iter::repeat_n(Some(piece), 1),
        });
        let square = |name: &[u8]| usize::from(name[0] - b'a' + 8 * (name[1] - b'1'));
        Setup {
            board: squares.collect::<Vec<_>>().try_into().expect("a board has 64 squares"),
            black_to_move: fields[1] == "b",
            rights: ['K', 'Q', 'k', 'q'].map(|right| fields[2].contains(right)),
            targets: fields[3].as_bytes().chunks_exact(2).map(square).collect(),
            clock: fields[4].parse().expect("a written clock is a number"),
            full_move: fields[5].parse().expect("a written move number is a number"),
            dice: fields.get(6).map_or(Vec::new(), |dice| dice.to_ascii_uppercase().into_bytes()),
        }
    }
}

/// The DFEN in its written form.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_dash = |field: String| if field.is_empty() { "-".to_owned() } else { field };
        let rights = "KQkq".chars().zip(self.rights).filter_map(|(letter, held)| held.then_some(letter));
        write!(
            f,
            "{} {} {} {} {} {}",
            self.board_field(),
            if self.black_to_move { 'b' } else { 'w' },
            or_dash(rights.collect()),
            or_dash(self.live_targets().map(square_name).collect()),
            self.clock,
            self.full_move,
        )?;
        let sorted = FACES.iter().flat_map(|face| self.dice.iter().filter(move |die| *die == face));
        let cased = sorted.map(|&die| char::from(if self.black_to_move { other_case(die) } else { die }));
        if self.dice.is_empty() { Ok(()) } else { write!(f, " {}", cased.collect::<String>()) }
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
