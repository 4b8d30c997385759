//! A mailbox with make and unmake, and a hash for each of its symmetries.

use banqi_optimized::{Cell, Color, Piece, Position, Rules};

use crate::Mutant;
use crate::table::zobrist;

/// A piece is its colour times 7, plus its kind in the order `KGMRNCP`.
pub const EMPTY: usize = 14;
pub const TILE: usize = 15;
const CANNON: usize = 5;
const PAWN: usize = 6;
const WORTH: [i32; 7] = [10, 8, 6, 4, 2, 5, 1];

/// A flip has one square twice.
pub type Action = (usize, usize);

pub struct Board {
    m: Mutant,
    pub rules: Rules,
    files: usize,
    ranks: usize,
    pub cells: [usize; 32],
    pub pool: [u8; 14],
    alive: [u8; 14],
    pub tiles: usize,
    pub side: Option<usize>,
    pub clock: u16,
    pub ply: u16,
    /// Red's less Black's.
    material: i32,
    /// With the colours as they are and swapped; under each of the four mirrors.
    hashes: [[u64; 4]; 2],
    images: [[u8; 4]; 32],
}

pub struct Undo(usize, Option<usize>, u16);

pub fn worth(piece: usize) -> i32 {
    if piece < EMPTY { WORTH[piece % 7] } else { 0 }
}

fn outranks(hunter: usize, victim: usize) -> bool {
    (hunter, victim) == (PAWN, 0) || (hunter <= victim && (hunter, victim) != (0, PAWN))
}

impl Board {
    pub fn new(m: Mutant, position: &Position, rules: Rules) -> Board {
        let (size, number) =
            (position.size(), |piece: Piece| "KGMRNCPkgmrncp".find(piece.letter()).expect("a letter"));
        let (files, ranks) = (usize::from(size.files()), usize::from(size.ranks()));
        let side = position.side().map(|side| usize::from(side == Color::Black));
        let (tiles, clock, ply) = (position.tiles() as usize, position.clock(), position.ply());
        let (pool, alive, material, hashes, images) = Default::default();
        let cells = [EMPTY; 32];
        let mut board = Board {
            m,
            rules,
            files,
            ranks,
            cells,
            pool,
            alive,
            tiles,
            side,
            clock,
            ply,
            material,
            hashes,
            images,
        };
        for piece in Piece::ALL {
            board.pool[number(piece)] = position.pool_count(piece) as u8;
            board.alive[number(piece)] = position.alive(piece) as u8;
        }
        for square in 0..files * ranks {
            let (file, rank) = (square % files, square / files);
            let (across, over) = (files - 1 - file, ranks - 1 - rank);
            let images = [(file, rank), (across, rank), (file, over), (across, over)];
            board.images[square] = images.map(|(file, rank)| (rank * files + file) as u8);
            match size.square(square as u8).and_then(|square| position.cell(square)) {
                Some(Cell::Piece(piece)) => board.set(square, number(piece)),
                Some(Cell::Tile) => board.set(square, TILE),
                _ => {}
            }
        }
        board
    }

    fn set(&mut self, square: usize, cell: usize) {
        let m = &self.m;
        let old = std::mem::replace(&mut self.cells[square], cell);
        let signed = |piece: usize| if piece < 7 { worth(piece) } else { -worth(piece) };
        self.material += signed(cell) - signed(old);
        for cell in [old, cell].into_iter().filter(|cell| *cell < EMPTY || m.step(*cell == TILE)) {
            for (swap, hashes) in self.hashes.iter_mut().enumerate() {
                let seen = if cell == TILE { 99 } else { 7 * m.key((cell / 7) ^ swap) + m.key(cell % 7) };
                let is_mirrored = m.step(cell == TILE) || m.step(cell < EMPTY);
                for (hash, image) in hashes.iter_mut().zip(self.images[square]) {
                    *hash ^= zobrist(seen, if is_mirrored { image.into() } else { square as u64 });
                }
            }
        }
    }

    /// The same for positions that are images of one another, seen by the mover.
    pub fn key(&self) -> u64 {
        let (m, mover) = (&self.m, self.side.unwrap_or(0));
        let mut key = self.hashes[m.key(mover)].into_iter().min().unwrap_or(0);
        for piece in (0..14).filter(|piece| self.pool[*piece] > 0) {
            let seen = 7 * ((piece / 7) ^ m.key(mover)) + piece % 7;
            key = key.wrapping_add(m.key(zobrist(20 + seen, m.count(self.pool[piece]).into())));
        }
        key ^ zobrist(40, m.key(9 * self.files + self.ranks) as u64)
            ^ zobrist(42, m.key(self.side.is_none()).into())
    }

    /// Whether a flip here is worth what one on a lower square is.
    pub fn has_a_lower_image(&self, square: usize) -> bool {
        let m = &self.m;
        (1..4).any(|mirror| {
            let image = |square: usize| usize::from(self.images[square][mirror]);
            let is_alike = |square: usize| {
                let (one, other) = (self.cells[square], self.cells[image(square)]);
                (one.max(other) < EMPTY && m.guard(one / 7 == other / 7) && m.guard(one % 7 == other % 7))
                    || (one.min(other) >= EMPTY && m.guard(one == other))
            };
            m.gt(square, image(square)) && (0..self.files * self.ranks).all(is_alike)
        })
    }

    /// `revealed` is for a flip.
    pub fn make(&mut self, (from, to): Action, revealed: usize) -> Undo {
        let (m, victim) = (self.m, self.cells[to]);
        let undo = Undo(victim, self.side, self.clock);
        if from == to {
            self.set(to, revealed);
            self.pool[revealed] -= 1;
            self.tiles -= 1;
        } else {
            self.set(to, self.cells[from]);
            self.set(from, EMPTY);
            if victim != EMPTY {
                self.alive[victim] -= 1;
            }
        }
        let resets = m.step(victim < EMPTY) || m.step(from == to && m.guard(self.rules.flip_resets_clock));
        self.clock = if resets { 0 } else { (self.clock + 1).min(9999) };
        self.ply += 1;
        self.side = Some(1 - self.side.unwrap_or(revealed / 7));
        undo
    }

    pub fn unmake(&mut self, (from, to): Action, Undo(victim, side, clock): Undo) {
        let (m, piece) = (self.m, self.cells[to]);
        if from == to {
            self.pool[piece] += u8::from(m.step(piece < EMPTY));
            self.tiles += 1;
        } else {
            self.set(from, piece);
        }
        self.set(to, victim);
        if m.step(victim < EMPTY) {
            self.alive[victim] += 1;
        }
        if m.step(self.clock != 0) || m.step(self.clock == 0) {
            self.clock = clock;
        }
        self.ply -= u16::from(m.step(from == to) || m.step(from != to));
        self.side = if m.step(side.is_none()) { None } else { side.or(Some(0)) };
    }

    fn ray(&self, from: usize, (right, up): (isize, isize)) -> impl Iterator<Item = usize> {
        let (mut file, mut rank) = (from % self.files, from / self.files);
        std::iter::from_fn(move || {
            (file, rank) = (file.wrapping_add_signed(right), rank.wrapping_add_signed(up));
            (file < self.files && rank < self.ranks).then(|| rank * self.files + file)
        })
    }

    fn is_enemy(&self, cell: usize) -> bool {
        cell < EMPTY && Some(cell / 7) != self.side
    }

    /// Captures come first.
    pub fn actions(&self) -> Vec<Action> {
        let (m, mut actions) = (&self.m, Vec::with_capacity(32));
        for (from, &piece) in self.cells.iter().enumerate() {
            actions.extend((piece == TILE).then_some((from, from)));
            if piece >= EMPTY || self.is_enemy(piece) {
                continue;
            }
            for way in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                let Some(next) = self.ray(from, way).next() else { continue };
                actions.extend((self.cells[next] == EMPTY).then_some((from, next)));
                let victim = match piece % 7 {
                    CANNON => self.ray(from, way).filter(|square| self.cells[*square] != EMPTY).nth(1),
                    kind => Some(next).filter(|next| outranks(kind, self.cells[*next] % 7)),
                };
                actions.extend(victim.filter(|to| self.is_enemy(self.cells[*to])).map(|to| (from, to)));
            }
        }
        m.room(&mut actions);
        actions.sort_by_key(|(from, to)| (from == to, -worth(self.cells[*to])));
        actions
    }

    /// For a move that was legal in another position.
    pub fn allows(&self, (from, to): Action) -> bool {
        let (m, piece, victim) = (&self.m, self.cells[from], self.cells[to]);
        if piece >= EMPTY || !m.guard(!self.is_enemy(piece)) || victim == TILE {
            return false;
        }
        let stride = if from / self.files == to / self.files { 1 } else { self.files };
        let between = (from.min(to) + stride..from.max(to)).step_by(stride);
        if between.len() == 0 {
            let may_take = m.guard(piece % 7 != CANNON) && m.guard(outranks(piece % 7, victim % 7));
            return victim == EMPTY || (may_take && m.guard(self.is_enemy(victim)));
        }
        let screens = between.filter(|square| self.cells[*square] != EMPTY).count();
        let may_jump = m.guard(piece % 7 == CANNON) && m.guard(screens > 0) && m.guard(screens < 2);
        may_jump && m.guard(victim != EMPTY) && (victim == EMPTY || m.guard(self.is_enemy(victim)))
    }

    pub fn alive_of(&self, color: usize) -> usize {
        self.alive[7 * color..][..7].iter().map(|count| usize::from(*count)).sum()
    }

    pub fn evaluate(&self, is_dynamic: bool) -> f64 {
        let Some(side) = self.side else { return 0.0 };
        let mut red = f64::from(self.material);
        for victim in (0..14).filter(|victim| is_dynamic && self.alive[*victim] > 0) {
            let hunts = |piece: &usize| {
                piece / 7 != victim / 7
                    && (piece % 7 == CANNON || outranks(piece % 7, victim % 7))
                    && piece % 7 + victim % 7 > 0
            };
            let count =
                |counts: &[u8; 14]| f64::from((0..14).filter(hunts).map(|piece| counts[piece]).sum::<u8>());
            let (alive, hidden) = (count(&self.alive), count(&self.pool));
            let bonus =
                if alive > 0.0 { 0.3 * f64::from(worth(victim)) * (alive - hidden) / alive } else { 0.0 };
            red += if victim < 7 { -bonus } else { bonus };
        }
        if side == 0 { red } else { -red }
    }
}
