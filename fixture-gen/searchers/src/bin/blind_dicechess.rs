//! A Dice Chess searcher (specification section 10). With an argument from 1 to 20 it has that one fault.
use serde_json::{Value, json};
use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const BOUNDS: &str = "bounds and windows";
const TABLE: &str = "a table that outlives the request";
const SYMMETRY: &str = "symmetry";
const KEY: &str = "a lossy key within one request";
const SHORTCUT: &str = "a shortcut that exists only in the search";
const CAPACITY: &str = "capacity";
const FAULTS: [(&str, &str); 20] = [
    (BOUNDS, "Star1 stops when its ceiling equals alpha, so a worse turn can come back as a tie."),
    (BOUNDS, "The ceiling of an opponent's roll counts the reply's material gain but not its king captures."),
    (BOUNDS, "The Star2 probe tries a pass instead of the first turn, which is no bound in zugzwang."),
    (BOUNDS, "The first root turn gets an aspiration window, and a fail high is not searched again."),
    (TABLE, "An exact entry of depth 2 is rescaled and used for a later probe of depth 1."),
    (TABLE, "A perft with dice stores its total under the key of the position without dice."),
    (TABLE, "Refreshing the age of an earlier request's entry on a hit marks its bound as exact."),
    (SYMMETRY, "An exact entry of the other perspective is negated, though a win is not minus a loss."),
    (SYMMETRY, "The key is folded left to right when the mover cannot castle, even if the other side can."),
    (SYMMETRY, "The key is folded top to bottom when the mover has no pawn, even if the other side has."),
    (KEY, "The key holds only the lowest of several en-passant targets that can be captured."),
    (KEY, "The incremental hash adds a queen for every promotion, whatever the pawn became."),
    (KEY, "The cache of king-capture rolls is keyed without the en-passant targets."),
    (SHORTCUT, "The futility margin gives a pawn die a capture or a promotion, never both at once."),
    (SHORTCUT, "The last level takes the best gain of any stopped path, even one that spends too few dice."),
    (SHORTCUT, "The king-capture test skips castling, as a quiet move that spends two dice."),
    (SHORTCUT, "The search below the root tries only queen and knight promotions."),
    (CAPACITY, "The list of a roll's distinct turns below the root holds 1024, and drops the rest."),
    (CAPACITY, "Perft counts the paths to a merged position in one byte, which wraps."),
    (CAPACITY, "The transposition table packs its value into 44 bits, too few for a likely loss at depth 2."),
];
static FAULT: AtomicUsize = AtomicUsize::new(0);

fn fault(number: usize) -> bool {
    FAULT.load(Relaxed) == number
}

const COLOURS: [&str; 2] = ["white", "black"];
const PAWN: usize = 0;
const ROOK: usize = 3;
const QUEEN: usize = 4;
const KING: usize = 5;
/// A piece is `6 * colour + kind`; this is an empty cell.
const NONE: usize = 12;
const WORTH: [i64; 13] = [100, 300, 300, 500, 900, 10000, 100, 300, 300, 500, 900, 10000, 0];
const WIN: i64 = 10_001;
const LOSS: i64 = -1_000_000_000;
const INFINITY: i64 = 1 << 55;
const SLOTS: usize = 1 << 18;
/// Rook corners in the order of the rights `KQkq`.
const CORNERS: [usize; 4] = [7, 0, 63, 56];
/// Rook then bishop directions; the even ones ascend.
const RAYS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];
const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
/// The square masks of the four reflections of the board.
const FOLDS: [usize; 4] = [0, 7, 56, 63];

static LINES: LazyLock<[[u64; 64]; 8]> = LazyLock::new(|| RAYS.map(|ray| reach(&[ray], 7)));
/// White pawn, black pawn, knight and king attacks.
static STEPS: LazyLock<[[u64; 64]; 4]> =
    LazyLock::new(|| [&[(1, 1), (-1, 1)][..], &[(1, -1), (-1, -1)], &JUMPS, &RAYS].map(|s| reach(s, 1)));
/// One hash per reflection and colour swap, so that a folded key costs no scan of the board.
static ZOBRIST: LazyLock<Vec<[u64; 8]>> = LazyLock::new(|| {
    let term = |i: usize, view: usize| mix(((i + view / 4 * 384) % 768) ^ FOLDS[view % 4]);
    (0..768).map(|i| std::array::from_fn(|view| term(i, view))).collect()
});

fn reach(steps: &[(i32, i32)], far: i32) -> [u64; 64] {
    std::array::from_fn(|at| {
        let (file, rank) = (at as i32 % 8, at as i32 / 8);
        let all = steps.iter().flat_map(|&(x, y)| (1..=far).map(move |n| (file + n * x, rank + n * y)));
        all.filter(|(x, y)| (0..8).contains(x) && (0..8).contains(y)).map(|(x, y)| 1 << (8 * y + x)).sum()
    })
}

fn mix(seed: usize) -> u64 {
    let x = (seed as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

fn squares(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        at
    })
}

/// A low and a high value.
type Span = (i64, i64);
/// A count of two bits for each face.
type Dice = u16;

fn die(kind: usize) -> Dice {
    1 << (2 * kind)
}

fn held(dice: Dice, kind: usize) -> u32 {
    u32::from(dice >> (2 * kind)) & 3
}

fn size(dice: Dice) -> u32 {
    dice.count_ones() + (dice & 0xaaa).count_ones()
}

/// The 56 sorted rolls and their weights.
fn rolls() -> impl Iterator<Item = (Dice, i64)> {
    let faces = (0..6).flat_map(|a| (a..6).flat_map(move |b| (b..6).map(move |c| (a, b, c))));
    faces.map(|(a, b, c)| (die(a) + die(b) + die(c), [6, 3, 1][usize::from(a == b) + usize::from(b == c)]))
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Move {
    from: u8,
    to: u8,
    /// The kind promoted to, or 0.
    promotion: u8,
    /// Where the captured piece stands: not `to` for en passant.
    hit: u8,
    cost: Dice,
}

impl Move {
    fn castles(self) -> bool {
        self.cost.count_ones() == 2
    }
    /// The corner and the landing square of the castling rook.
    fn rook(self) -> (usize, usize) {
        let to = self.to as usize;
        if self.to > self.from { (to + 1, to - 1) } else { (to - 2, to + 1) }
    }
    fn text(&self) -> String {
        let name = |at: u8| format!("{}{}", (b'a' + at % 8) as char, at / 8 + 1);
        name(self.from) + &name(self.to) + ["", "n", "b", "r", "q"][self.promotion as usize]
    }
}

#[derive(Clone, Copy, Default)]
struct Turn {
    moves: [Move; 3],
    len: usize,
    spent: u32,
    wins: bool,
    /// The mover's material and the key after the turn.
    material: i64,
    key: u64,
}

impl Turn {
    fn path(&self) -> &[Move] {
        &self.moves[..self.len]
    }
    fn text(&self) -> String {
        self.path().iter().map(Move::text).collect::<Vec<_>>().join(" ")
    }
}

/// What unmake restores by copying. The counters affect no answer, so they are not kept.
#[derive(Clone, Copy, Default)]
struct State {
    us: usize,
    rights: usize,
    targets: u64,
    eligible: u64,
    material: i64,
    hash: [u64; 8],
}

struct Board {
    cells: [usize; 64],
    sets: [u64; 12],
    sides: [u64; 2],
    state: State,
}

impl Board {
    fn read(dfen: &str) -> Option<(Board, Dice)> {
        let fields: Vec<&str> = dfen.split_whitespace().collect();
        let mut board = Board { cells: [NONE; 64], sets: [0; 12], sides: [0; 2], state: State::default() };
        let mut at = 0;
        for letter in fields.first()?.chars().filter(|&c| c != '/') {
            if let Some(piece) = "PNBRQKpnbrqk".find(letter) {
                board.flip(piece, (at < 64).then_some(at ^ 56)?);
            }
            at += letter.to_digit(10).unwrap_or(1) as usize;
        }
        board.state.rights = fields.get(2)?.chars().filter_map(|c| "KQkq".find(c)).fold(0, |a, i| a | 1 << i);
        for name in fields.get(3)?.as_bytes().chunks_exact(2) {
            board.state.targets |= 1 << ((name[0] - b'a') % 8 + (name[1] - b'1') % 8 * 8);
        }
        board.begin_turn(usize::from(fields[1] == "b"));
        let letters = fields.get(6).unwrap_or(&"").to_uppercase();
        let dice = letters.chars().filter_map(|c| "PNBRQK".find(c)).map(die).sum();
        (at == 64 && letters.len() <= 3).then_some((board, dice))
    }

    /// Adds or removes a piece.
    fn flip(&mut self, piece: usize, at: usize) {
        let adds = self.cells[at] == NONE;
        self.cells[at] = if adds { piece } else { NONE };
        self.sets[piece] ^= 1 << at;
        self.sides[piece / 6] ^= 1 << at;
        self.state.material += if adds == (piece < 6) { WORTH[piece] } else { -WORTH[piece] };
        self.rehash(piece, at);
    }

    fn rehash(&mut self, piece: usize, at: usize) {
        self.state.hash.iter_mut().zip(ZOBRIST[piece * 64 + at]).for_each(|(hash, term)| *hash ^= term);
    }

    fn own(&self, kind: usize) -> u64 {
        self.sets[6 * self.state.us + kind]
    }

    fn material(&self, colour: usize) -> i64 {
        if colour == 0 { self.state.material } else { -self.state.material }
    }

    /// Keeps only the targets that `us` can use, so that the others split no keys.
    fn begin_turn(&mut self, us: usize) {
        let made = self.state.targets & [0xff << 40, 0xff << 16][us];
        (self.state.us, self.state.targets, self.state.eligible) = (us, 0, 0);
        for at in squares(made) {
            let pawns = STEPS[1 - us][at] & self.own(PAWN);
            self.state.eligible |= pawns;
            self.state.targets |= u64::from(pawns != 0) << at;
        }
    }

    /// The least key over the position's symmetries, always seen from the mover's side.
    fn key(&self, with_targets: bool) -> u64 {
        let State { us, rights, targets, .. } = self.state;
        let rights = if us == 0 { rights } else { rights >> 2 | (rights & 3) << 2 };
        let pawns = if fault(10) { self.own(PAWN) } else { self.sets[0] | self.sets[6] };
        let mirrors = rights == 0 || (fault(9) && rights & 3 == 0);
        let folds = if pawns == 0 && rights == 0 { 4 } else { 1 + usize::from(mirrors) };
        let targets = if fault(11) { targets & targets.wrapping_neg() } else { targets };
        let view = |fold: usize| {
            let key = self.state.hash[fold ^ (6 * us)] ^ mix(800 + if fold == 0 { rights } else { 0 });
            let files = squares(if with_targets { targets } else { 0 }).map(|at| (at ^ FOLDS[fold]) % 8);
            files.fold(key, |key, file| key ^ mix(900 + file))
        };
        (0..folds).map(view).fold(u64::MAX, u64::min)
    }

    fn attacks(&self, kind: usize, colour: usize, at: usize) -> u64 {
        let rays = match kind {
            PAWN => return STEPS[colour][at],
            1 => return STEPS[2][at],
            KING => return STEPS[3][at],
            2 => 4..8,
            ROOK => 0..4,
            _ => 0..8,
        };
        let lines = &*LINES;
        rays.fold(0, |all, ray| {
            // The last square in each direction is a harmless stand-in for "no blocker".
            let stops = lines[ray][at] & (self.sides[0] | self.sides[1]);
            let first = if ray % 2 == 0 { (stops | 1 << 63).trailing_zeros() } else { (stops | 1).ilog2() };
            all | (lines[ray][at] ^ lines[ray][first as usize])
        })
    }

    /// Writes the playable micro-moves in generator order. No three faces have more than 320.
    fn generate<'a>(&self, dice: Dice, buffer: &'a mut [Move; 320]) -> &'a [Move] {
        let State { us, rights, targets, eligible, .. } = self.state;
        let (taken, mut len) = (self.sides[0] | self.sides[1], 0);
        let mut add = |from: usize, to: usize, promotion: u8, hit: usize, cost: Dice| {
            buffer[len] = Move { from: from as u8, to: to as u8, promotion, hit: hit as u8, cost };
            len += 1;
        };
        let ahead = |at: usize| if us == 0 { at + 8 } else { at - 8 };
        for from in squares(if held(dice, PAWN) > 0 { self.own(PAWN) & !(0xff << 56 | 0xff) } else { 0 }) {
            let one = (1 << ahead(from)) & !taken;
            let two = if one != 0 && from / 8 == [1, 6][us] { (1 << ahead(ahead(from))) & !taken } else { 0 };
            let prey = STEPS[us][from] & self.sides[1 - us];
            let east = prey & (2 << ahead(from));
            for to in [one, two, east, prey ^ east].into_iter().flat_map(squares) {
                let promotes = to / 8 == [7, 0][us] && self.cells[to] % 6 != KING;
                let kinds: &[u8] = if promotes { &[4, 3, 2, 1] } else { &[0] };
                kinds.iter().for_each(|&kind| add(from, to, kind, to, 1));
            }
            if eligible >> from & 1 == 1 {
                squares(STEPS[us][from] & targets & !taken).for_each(|to| add(from, to, 0, to ^ 8, 1));
            }
        }
        for kind in (1..6).filter(|&kind| held(dice, kind) > 0) {
            for from in squares(self.own(kind)) {
                let free = self.attacks(kind, us, from) & !self.sides[us];
                squares(free).for_each(|to| add(from, to, 0, to, die(kind)));
            }
        }
        for (wing, gap, to) in [(0, 0x60, 6), (1, 0x0e, 2)] {
            let open = rights >> (2 * us + wing) & 1 == 1 && (taken >> (56 * us)) & gap == 0;
            if open && held(dice, KING) > 0 && held(dice, ROOK) > 0 {
                add(4 + 56 * us, to + 56 * us, 0, to + 56 * us, die(KING) + die(ROOK));
            }
        }
        &buffer[..len]
    }

    /// Plays a micro-move, and returns what `unmake` needs.
    fn make(&mut self, m: Move) -> (State, usize, usize) {
        let (from, to, hit) = (m.from as usize, m.to as usize, m.hit as usize);
        let (state, piece, victim) = (self.state, self.cells[from], self.cells[hit]);
        for (leaver, at) in [(piece, from), (victim, hit)].into_iter().filter(|pair| pair.0 != NONE) {
            self.flip(leaver, at);
            if leaver % 6 == PAWN && at / 8 == 3 + leaver / 6 {
                self.state.targets &= !(1 << (at ^ 8));
            } else if leaver % 6 == KING {
                self.state.rights &= !(3 << (leaver / 6 * 2));
            } else if let Some(right) = CORNERS.iter().position(|&corner| corner == at) {
                self.state.rights &= !(1 << right);
            }
        }
        self.flip(piece + m.promotion as usize, to);
        if fault(12) && m.promotion != 0 {
            self.rehash(piece + m.promotion as usize, to);
            self.rehash(piece + QUEEN, to);
        }
        if m.castles() {
            self.flip(piece - 2, m.rook().0);
            self.flip(piece - 2, m.rook().1);
        } else if piece % 6 == PAWN && from.abs_diff(to) == 16 {
            self.state.targets |= 1 << (to ^ 8);
        }
        self.state.eligible &= !(1 << from);
        (state, piece, victim)
    }

    fn unmake(&mut self, m: Move, (state, piece, victim): (State, usize, usize)) {
        self.flip(piece + m.promotion as usize, m.to as usize);
        self.flip(piece, m.from as usize);
        if victim != NONE {
            self.flip(victim, m.hit as usize);
        } else if m.castles() {
            self.flip(piece - 2, m.rook().0);
            self.flip(piece - 2, m.rook().1);
        }
        self.state = state;
    }

    /// Runs `then` after a micro-move.
    fn with<T>(&mut self, m: Move, then: impl FnOnce(&mut Board) -> T) -> T {
        let undo = self.make(m);
        let result = then(self);
        self.unmake(m, undo);
        result
    }

    /// Runs `then` after a whole turn.
    fn after<T>(&mut self, path: &[Move], then: &mut dyn FnMut(&mut Board) -> T) -> T {
        if let Some((&first, rest)) = path.split_first() {
            return self.with(first, |board| board.after(rest, then));
        }
        let state = self.state;
        self.begin_turn(1 - state.us);
        let result = then(self);
        self.state = state;
        result
    }

    fn walk(&mut self, dice: Dice, turn: Turn, keyed: bool, out: &mut Vec<Turn>) {
        if dice != 0 && !turn.wins {
            let mut buffer = [Move::default(); 320];
            let moves = self.generate(dice, &mut buffer);
            for &m in moves {
                let mut next = Turn { len: turn.len + 1, spent: turn.spent + m.cost.count_ones(), ..turn };
                (next.moves[turn.len], next.wins) = (m, self.cells[m.hit as usize] % 6 == KING);
                // Counting needs nothing from the last position, so its move is not made.
                match dice - m.cost {
                    0 if !keyed => out.push(next),
                    left => self.with(m, |board| board.walk(left, next, keyed, out)),
                }
            }
            if !moves.is_empty() {
                return;
            }
        }
        let key = if keyed { self.after(&[], &mut |board| board.key(true)) } else { 0 };
        out.push(Turn { key, material: self.material(self.state.us).clamp(-10000, 10000), ..turn });
    }

    /// The legal turns in walk order; a pass is one empty turn.
    fn turns(&mut self, dice: Dice, keyed: bool) -> Vec<Turn> {
        let mut all = Vec::new();
        self.walk(dice, Turn::default(), keyed, &mut all);
        let most = all.iter().map(|turn| turn.spent).max();
        all.retain(|turn| turn.wins || Some(turn.spent) == most);
        all
    }

    fn captures_king(&mut self, dice: Dice) -> bool {
        let them = 1 - self.state.us;
        let king = self.sets[6 * them + KING].trailing_zeros() as usize;
        let strikes = |kind| held(dice, kind) > 0 && self.attacks(kind, them, king) & self.own(kind) != 0;
        if (0..6).any(strikes) {
            return true;
        }
        size(dice) > 1
            && self.generate(dice, &mut [Move::default(); 320]).iter().any(|&m| {
                let skipped = (fault(16) && m.castles()) || is_skipped_promotion(m);
                !skipped && self.with(m, |board| board.captures_king(dice - m.cost))
            })
    }

    /// No turn of `colour` with `moves` dice, `pushes` of them Pawn dice, wins more material than this.
    fn margin(&self, colour: usize, moves: u32, pushes: u32) -> i64 {
        let prize = (0..KING).rfind(|k| self.sets[6 * (1 - colour) + k] != 0).map_or(0, |k| WORTH[k]);
        let near = [0xff_ffff << 32, 0xff_ffff << 8][colour] & self.sets[6 * colour] != 0;
        let bonus = if fault(14) { (800 - prize).max(0) } else { 800 };
        i64::from(moves) * prize + if near { i64::from(pushes) * bonus } else { 0 }
    }

    /// Lowers `best`, which is (dice left, minus the gain), for a roll that captures no king.
    fn greed(&mut self, dice: Dice, gain: i64, best: &mut (u32, i64)) {
        // Futility holds only once some path has spent every die: until then a longer path outranks it.
        if best.0 == 0 && gain + self.margin(self.state.us, size(dice), held(dice, PAWN)) <= -best.1 {
            return;
        }
        let mut buffer = [Move::default(); 320];
        let moves = self.generate(dice, &mut buffer);
        if moves.is_empty() {
            *best = (*best).min((if fault(15) { 0 } else { size(dice) }, -gain));
        }
        for &m in moves.iter().filter(|&&m| !is_skipped_promotion(m)) {
            let gain = gain + WORTH[self.cells[m.hit as usize]] + WORTH[m.promotion as usize] - WORTH[PAWN];
            match dice - m.cost {
                0 => *best = (*best).min((0, -gain)),
                left => self.with(m, |board| board.greed(left, gain, best)),
            }
        }
    }

    /// The roll classes, heaviest first because those narrow the bounds soonest.
    fn classes(&self) -> Vec<(Dice, i64)> {
        let on = |rank: usize| (self.own(PAWN) >> (8 * (rank ^ (7 * self.state.us)))) & 0xff != 0;
        let present: Dice = (0..6).filter(|&kind| self.own(kind) != 0).map(|kind| 3 * die(kind)).sum();
        let mut classes: Vec<(Dice, i64)> = Vec::new();
        for (dice, weight) in rolls() {
            let promotes = (on(6) && held(dice, PAWN) > 0) || (on(5) && held(dice, PAWN) > 1);
            let kept = if promotes { dice } else { dice & present };
            match classes.iter_mut().find(|class| class.0 == kept) {
                Some(class) => class.1 += weight,
                None => classes.push((kept, weight)),
            }
        }
        classes.sort_by_key(|class| -class.1);
        classes
    }
}

fn is_skipped_promotion(m: Move) -> bool {
    fault(17) && matches!(m.promotion, 2 | 3)
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: i64,
    /// Negative for an upper bound, positive for a lower bound, zero if exact.
    bound: i8,
    age: u32,
}

/// Windows are inclusive so that ties survive: a result outside one is a bound, and inside it is exact.
#[derive(Default)]
struct Engine {
    table: Vec<Entry>,
    captures: Vec<(u64, u64)>,
    counts: Vec<(u64, u64)>,
    killer: [Move; 3],
    perspective: usize,
    age: u32,
}

impl Engine {
    fn perft(&mut self, board: &mut Board, dice: Dice, depth: usize) -> u64 {
        let key = board.key(true) ^ mix(1000 + depth);
        let slot = key as usize % SLOTS;
        if dice == 0 && self.counts[slot].0 == key {
            return self.counts[slot].1;
        }
        let pools: Vec<Dice> = if dice == 0 { rolls().map(|roll| roll.0).collect() } else { vec![dice] };
        let (mut nodes, mut merged) = (0, BTreeMap::new());
        for pool in pools {
            let turns = board.turns(pool, depth > 1);
            if depth == 1 {
                nodes += turns.len() as u64;
                continue;
            }
            for turn in turns.into_iter().filter(|turn| !turn.wins) {
                merged.entry(turn.key).or_insert((turn, 0)).1 += 1;
            }
        }
        for (turn, paths) in merged.into_values() {
            let paths: u64 = if fault(19) { paths % 256 } else { paths };
            nodes += paths * board.after(turn.path(), &mut |next| self.perft(next, 0, depth - 1));
        }
        if dice == 0 || fault(6) {
            self.counts[slot] = (key, nodes);
        }
        nodes
    }

    fn chance(&mut self, board: &mut Board, depth: usize, low: i64, high: i64) -> i64 {
        if depth == 0 {
            return board.material(self.perspective).clamp(-10000, 10000);
        }
        let (position, ours) = (board.key(true), board.state.us == self.perspective);
        let tag = |depth: usize, ours: bool| position ^ mix(2000 + 2 * depth + usize::from(ours));
        let find = |key: u64| Some(self.table[key as usize % SLOTS]).filter(|entry| entry.key == key);
        let exact = |key: u64| find(key).filter(|entry| entry.bound == 0).map(|entry| entry.value);
        if let Some(value) = fault(5).then(|| exact(tag(depth + 1, ours))).flatten() {
            return value / 216;
        }
        if let Some(value) = fault(8).then(|| exact(tag(depth, !ours))).flatten() {
            return -value;
        }
        let key = tag(depth, ours);
        if let Some(Entry { value, bound, age, .. }) = find(key) {
            let bound = if fault(7) && age != self.age { 0 } else { bound };
            self.table[key as usize % SLOTS] = Entry { key, value, bound, age: self.age };
            if bound == 0 || (bound < 0 && value < low) || (bound > 0 && value > high) {
                return value;
            }
        }
        let value = self.star(board, depth, low, high);
        let stored = if fault(20) { (value << 20) >> 20 } else { value };
        let bound = i8::from(value > high) - i8::from(value < low);
        self.table[key as usize % SLOTS] = Entry { key, value: stored, bound, age: self.age };
        value
    }

    /// One bit for each class that captures the king.
    fn lethal(&mut self, board: &mut Board, classes: &[(Dice, i64)]) -> u64 {
        let key = board.key(!fault(13));
        let entry = &mut self.captures[key as usize % SLOTS];
        if entry.0 != key {
            *entry = (key, classes.iter().rfold(0, |bits, c| bits << 1 | board.captures_king(c.0) as u64));
        }
        entry.1
    }

    /// Star1 over bounds for each class, after a Star2 round that tries one turn of each.
    fn star(&mut self, board: &mut Board, depth: usize, low: i64, high: i64) -> i64 {
        let (us, classes) = (board.state.us, board.classes());
        let (ours, lethal) = (us == self.perspective, self.lethal(board, &classes));
        let (now, scale) = (board.material(self.perspective), 216_i64.pow(depth as u32 - 1));
        let leaf = |gain: i64| (now + gain).clamp(-10000, 10000) * scale;
        let (mut spans, mut floor, mut ceiling) = ([(0, 0); 56], 0, 0);
        for (i, &(dice, weight)) in classes.iter().enumerate() {
            // A turn never costs its mover material, so only the reply can move the value the other way.
            let margin = board.margin(us, size(dice), held(dice, PAWN));
            spans[i] = match (lethal >> i & 1 == 1, ours) {
                (true, true) => (WIN * scale, WIN * scale),
                (true, false) => (LOSS * scale, LOSS * scale),
                (false, true) => (if depth == 1 { leaf(0) } else { LOSS * scale }, leaf(margin)),
                _ if depth == 1 => (leaf(-margin), leaf(0)),
                _ if fault(2) => (leaf(-margin), leaf(board.margin(1 - us, 3, 3))),
                _ => (leaf(-margin), WIN * scale),
            };
            (floor, ceiling) = (floor + weight * spans[i].0, ceiling + weight * spans[i].1);
        }
        let probes = depth > 1 && if ours { high < INFINITY } else { low > -INFINITY };
        for probe in [true, false].into_iter().skip(usize::from(!probes)) {
            for (&(dice, weight), (least, most)) in classes.iter().zip(&mut spans) {
                if ceiling < low || (fault(1) && ceiling == low) {
                    return ceiling;
                } else if floor > high {
                    return floor;
                } else if least == most {
                    continue;
                }
                (floor, ceiling) = (floor - weight * *least, ceiling - weight * *most);
                let window = (-(ceiling - low).div_euclid(weight), (high - floor).div_euclid(weight));
                let value = self.decide(board, dice, depth, window, probe);
                if value >= window.0 && (ours || !probe) {
                    *least = value.max(*least);
                }
                if value <= window.1 && !(ours && probe) {
                    *most = value.min(*most);
                }
                (floor, ceiling) = (floor + weight * *least, ceiling + weight * *most);
            }
        }
        if ceiling < low { ceiling } else { floor }
    }

    /// The value of a roll that captures no king; a probe values only its most promising turn.
    fn decide(&mut self, board: &mut Board, dice: Dice, depth: usize, window: Span, probe: bool) -> i64 {
        let sign = if board.state.us == self.perspective { 1 } else { -1 };
        if depth == 1 {
            let mut best = (4, 0);
            board.greed(dice, 0, &mut best);
            return (board.material(self.perspective) - sign * best.1).clamp(-10000, 10000);
        }
        let mut turns = board.turns(if probe && fault(3) { 0 } else { dice }, true);
        let mut seen = HashSet::new();
        turns.retain(|t| !t.moves.into_iter().any(is_skipped_promotion) && seen.insert(t.key));
        turns.truncate(if fault(18) { 1024 } else { usize::MAX });
        turns.sort_by_key(|t| (-t.material, t.moves != self.killer, t.moves[0] != self.killer[0]));
        let ((mut low, mut high), mut best) = (window, -sign * INFINITY);
        for turn in turns.iter().take(if probe { 1 } else { usize::MAX }) {
            // The reply can only take from the mover, and the turns are sorted by material.
            if turn.material * 216 <= sign * best {
                break;
            }
            let value = board.after(turn.path(), &mut |next| self.chance(next, depth - 1, low, high));
            if sign * value > sign * best {
                (best, self.killer) = (value, turn.moves);
            }
            (low, high) = if sign > 0 { (low.max(best + 1), high) } else { (low, high.min(best - 1)) };
            if (sign > 0 && best > high) || (sign < 0 && best < low) {
                break;
            }
        }
        best
    }

    fn search(&mut self, board: &mut Board, dice: Dice, depth: usize, candidates: usize) -> Value {
        let turns = board.turns(dice, true);
        if let Some(turn) = turns.iter().filter(|turn| turn.wins).min_by_key(|turn| turn.len) {
            return json!({"outcome": "king_capture", "paths": [turn.text()]});
        } else if turns[0].len == 0 {
            return json!({"outcome": "pass", "paths": []});
        }
        let mut order: Vec<usize> = (0..turns.len()).collect();
        order.sort_by_key(|&i| -turns[i].material);
        let (scale, mut best, mut ties) = (216_i64.pow(depth as u32 - 1), -INFINITY, Vec::new());
        for i in order.into_iter().take(candidates) {
            let aspires = fault(4) && ties.is_empty();
            let high = if aspires { (turns[i].material + 500) * scale } else { INFINITY };
            let value = board.after(turns[i].path(), &mut |next| self.chance(next, depth - 1, best, high));
            if value > best {
                (best, ties) = (value, vec![i]);
            } else if value == best {
                ties.push(i);
            }
        }
        ties.sort_unstable();
        let paths: Vec<String> = ties.iter().map(|&i| turns[i].text()).collect();
        json!({"outcome": "best", "paths": paths, "numerator": best, "denominator": scale})
    }

    fn answer(&mut self, request: &Value) -> Result<Value, &'static str> {
        const INVALID: &str = "invalid_request";
        let op = request["op"].as_str().ok_or(INVALID)?;
        let deepest = match op {
            "hello" => {
                return Ok(json!({"protocol": 1, "name": "blind", "ops": ["perft", "chance", "search"],
                    "ordered": true, "budgets": false, "boards": "ordinary", "parses": false}));
            }
            "perft" => 64,
            "chance" => 2,
            "search" => 3,
            _ => return Err("unsupported"),
        };
        let number = |value: &Value, most| value.as_u64().filter(|n| (1..=most).contains(n)).ok_or(INVALID);
        let depth = number(&request["depth"], deepest)? as usize;
        let (mut board, dice) = request["dfen"].as_str().and_then(Board::read).ok_or("invalid_dfen")?;
        self.age += 1;
        if op == "perft" {
            return Ok(json!({"nodes": self.perft(&mut board, dice, depth)}));
        } else if board.sets[KING] == 0 || board.sets[6 + KING] == 0 {
            return Err("game_over");
        } else if op == "search" {
            let candidates = request.get("candidates").map_or(Ok(u64::MAX), |n| number(n, u64::MAX))?;
            self.perspective = board.state.us;
            return Ok(self.search(&mut board, dice, depth, candidates as usize));
        }
        self.perspective = COLOURS.iter().position(|&c| request["perspective"] == c).ok_or(INVALID)?;
        let numerator = self.chance(&mut board, depth, -INFINITY, INFINITY);
        Ok(json!({"numerator": numerator, "denominator": 216_i64.pow(depth as u32)}))
    }
}

fn main() {
    if let Some(argument) = std::env::args().nth(1) {
        if argument == "--list" {
            return (1..).zip(FAULTS).for_each(|(n, (kind, sentence))| println!("{n}\t{kind}\t{sentence}"));
        }
        let number = argument.parse().ok().filter(|n| (1..=FAULTS.len()).contains(n));
        FAULT.store(number.expect("the argument is --list, or a fault from 1 to 20"), Relaxed);
    }
    let (table, pairs) = (vec![Entry::default(); SLOTS], vec![(0, 0); SLOTS]);
    let mut engine = Engine { table, captures: pairs.clone(), counts: pairs, ..Engine::default() };
    for line in std::io::stdin().lines().map_while(Result::ok).filter(|line| !line.trim().is_empty()) {
        let request: Value = serde_json::from_str(&line).unwrap_or_default();
        let mut answer = engine.answer(&request).unwrap_or_else(|e| json!({"error": e, "message": e}));
        if let Some(id) = request.get("id") {
            answer["id"] = id.clone();
        }
        println!("{answer}");
    }
}
