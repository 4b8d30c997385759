//! The masks of each size of board. Bit n of a bitboard is the square numbered n.

use crate::bits::{members, several};
use crate::size::Size;
use crate::square::Square;

pub(crate) struct Geometry {
    pub(crate) board: u32,
    pub(crate) files: u32,
    /// The squares that have a neighbour to the left, and those that have one to the right.
    pub(crate) has_left: u32,
    pub(crate) has_right: u32,
    pub(crate) neighbors: [u32; 32],
    /// The rank and the file of each square.
    pub(crate) lines: [u32; 32],
    pub(crate) names: [Square; 32],
    first_file: u32,
}

/// Indexed by the height and the width, each less 1.
static GEOMETRIES: [Geometry; 64] = {
    let mut all = [const { Geometry::new(Size::STANDARD) }; 64];
    let mut i = 0;
    while i < 64 {
        if let Ok(size) = Size::new(i % 8 + 1, i / 8 + 1) {
            all[i as usize] = Geometry::new(size);
        }
        i += 1;
    }
    all
};

/// Where a cannon lands along a rank, by its file and the rank's occupied squares.
static RANK_JUMPS: [[u8; 256]; 8] = {
    let mut jumps = [[0; 256]; 8];
    let mut i = 0;
    while i < 8 * 256 {
        jumps[i / 256][i % 256] = jumps_along(i as u32 % 256, i / 256) as u8;
        i += 1;
    }
    jumps
};

/// The default x86-64 target has no popcount, and for a byte a table is quicker than the arithmetic that stands in.
#[inline]
fn few_ones(byte: u8) -> u32 {
    static COUNTS: [u8; 256] = {
        let (mut counts, mut byte) = ([0; 256], 0);
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    COUNTS[usize::from(byte)].into()
}

/// The second member of `line` on each side of `square`.
#[inline]
const fn jumps_along(line: u32, square: usize) -> u32 {
    let above = line & !1 << square;
    let above = above & above.wrapping_sub(1);
    let below = line & !(!0 << square);
    let below = below & !(1 << (below | 1).ilog2());
    above & above.wrapping_neg() | below & 1 << (below | 1).ilog2()
}

impl Geometry {
    #[inline]
    pub(crate) fn of(size: Size) -> &'static Self {
        &GEOMETRIES[(usize::from(size.ranks()) * 8 + usize::from(size.files()) - 9) % 64]
    }

    const fn new(size: Size) -> Self {
        let (files, board) = (size.files() as u32, u32::MAX >> (32 - size.squares()));
        let (mut first_file, mut names) = (0, [Square::at(0, 0); 32]);
        let mut number = 0;
        while let Some(square) = size.square(number) {
            first_file |= ((square.file() == 0) as u32) << number;
            names[number as usize] = square;
            number += 1;
        }
        let (has_left, has_right) = (board & !first_file, board & !(first_file << (files - 1)));
        let mut geometry =
            Self { board, files, has_left, has_right, neighbors: [0; 32], lines: [0; 32], names, first_file };
        while number > 0 {
            number -= 1;
            geometry.neighbors[number as usize] = geometry.spread(1 << number);
            let file = number as u32 % files;
            geometry.lines[number as usize] = first_file << file | !(!0 << files) << (number as u32 - file);
        }
        geometry
    }

    /// The squares one step from any of `set`.
    #[inline]
    pub(crate) const fn spread(&self, set: u32) -> u32 {
        (set & self.has_left) >> 1
            | (set & self.has_right) << 1
            | set >> self.files
            | set << self.files & self.board
    }

    /// How many neighbours of `square` are in `set`.
    #[inline]
    pub(crate) fn count_neighbors(&self, square: usize, set: u32) -> u32 {
        let around = u64::from(self.neighbors[square % 32] & set) << 8 >> (square % 32);
        few_ones(around as u8) + few_ones((around >> 9) as u8)
    }

    /// How many steps lead from one of two disjoint sets to the other.
    #[inline]
    pub(crate) fn count_pairs(&self, one: u32, other: u32) -> u32 {
        let along = |shift: u32| u64::from(one & other >> shift | other & one >> shift);
        (along(1) & u64::from(self.has_right) | along(self.files) << 32).count_ones()
    }

    /// How many jumps lead from `origins` to `targets`.
    #[inline(always)]
    pub(crate) fn count_shots(&self, origins: u32, targets: u32, occupied: u32) -> u32 {
        let count = |from| {
            let (start, on_rank, on_file) = self.jumps_apart(from, occupied);
            let on_file = on_file & targets;
            few_ones(on_rank & (targets >> start) as u8)
                + u32::from(on_file != 0)
                + u32::from(several(on_file))
        };
        members(origins).map(count).sum()
    }

    /// The occupied squares that lie beyond exactly one other, seen from `square`. Between two occupied
    /// squares the relation is mutual.
    #[inline]
    pub(crate) fn jumps(&self, square: usize, occupied: u32) -> u32 {
        let (start, on_rank, on_file) = self.jumps_apart(square, occupied);
        u32::from(on_rank) << start | on_file
    }

    /// The first square of the rank, the jumps along the rank counted from there, and those along the file.
    #[inline]
    fn jumps_apart(&self, square: usize, occupied: u32) -> (usize, u8, u32) {
        let file = usize::from(self.names[square % 32].file());
        let start = square - file;
        let rank = occupied >> start & !(!0 << self.files);
        (
            start,
            RANK_JUMPS[file % 8][rank as usize % 256],
            jumps_along(occupied & self.first_file << file, square),
        )
    }
}
