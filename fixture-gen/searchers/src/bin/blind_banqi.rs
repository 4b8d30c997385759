//! A Banqi searcher for the standard board. With no argument it is exact; with N it has fault N of `FAULTS`.
use serde_json::{Map, Value, json};

const FAULTS: [(&str, &str); 20] = [
    ("bounds", "Star1 uses material bounds while tiles last, forgetting wins by elimination."),
    ("bounds", "A Star2 probe that failed low is still taken as a lower bound."),
    ("bounds", "A result equal to alpha is stored as exact, not as an upper bound."),
    ("bounds", "A failed aspiration window at the root is widened only to the range of material."),
    ("stale table", "The key leaves out the evaluation."),
    ("stale table", "The key leaves out the distance to max_plies, which depth fixes within a request."),
    ("stale table", "The key leaves out flip_resets_clock."),
    ("stale table", "The perft key leaves out the side to move, which depth fixes within a request."),
    ("symmetry", "The colour-swapped key swaps the board and the side but not the pool."),
    ("symmetry", "A board that a half turn preserves is searched as if both mirrors did too."),
    ("symmetry", "The first flip tries red pieces only whenever the pool has as many red as black."),
    ("lossy key", "The search table, fresh for each request, leaves the clock out of its key."),
    ("lossy key", "The search table, fresh for each request, leaves the pool out of its key."),
    ("lossy key", "The perft table, fresh for each request, keeps only 32 bits of its key."),
    ("shortcut", "Futility skips quiet last moves with no tile left, missing wins by blockade."),
    ("shortcut", "A killer cannon jump is played without checking its screen again."),
    ("shortcut", "Two plies from the horizon one tile with no face-up neighbour stands for all such."),
    ("capacity", "The action buffer holds 40 and drops the rest."),
    ("capacity", "The perft table keeps counts in 24 bits."),
    ("capacity", "Unmake restores the clock from a byte."),
];

const LETTERS: &str = "KGMRNCPkgmrncp";
const BASE: [f64; 7] = [10.0, 8.0, 6.0, 4.0, 2.0, 5.0, 1.0];
const SET: [u8; 7] = [1, 2, 2, 2, 2, 2, 5];
/// For each kind, a bit for every kind that it captures.
const PREY: [u8; 7] = [0x3f, 0x7e, 0x7c, 0x78, 0x70, 0x7f, 0x41];
/// Exclusive or with one of these mirrors a square.
const MIRRORS: [usize; 4] = [0, 7, 24, 31];
const CANNON: usize = 5;
const TILE: usize = 14;
const EMPTY: usize = 15;
const UNDECIDED: usize = 2;
const WIN: f64 = 1000.0;
const INFINITY: f64 = 2000.0;
/// No evaluation exceeds a whole set (65) with every bonus (10.8).
const MATERIAL: f64 = 76.0;
const MAX_DEPTH: usize = 64;
const SLOTS: usize = 1 << 20;

/// Origin and destination, which are equal for a flip.
type Action = (usize, usize);

fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}

fn squares(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = set.trailing_zeros() as usize;
        set &= set.wrapping_sub(1);
        (square < 32).then_some(square)
    })
}

fn neighbours(set: u32) -> u32 {
    set << 8 | set >> 8 | (set & 0x7f7f_7f7f) << 1 | (set & 0xfefe_fefe) >> 1
}

#[derive(Clone, Copy, Default)]
struct Rules {
    draw_plies: usize,
    max_plies: usize,
    flip_resets: bool,
    elimination: bool,
    clock_first: bool,
    /// An index into none, position, cycle.
    repetition: usize,
}

fn read_rules(value: Option<&Value>) -> Option<Rules> {
    let limit = |v: &Value| v.as_u64().filter(|&n| n <= 9999).map(|n| n as usize);
    let value = value.cloned().unwrap_or(json!("standard"));
    let (draw_plies, max_plies, flip_resets, elimination, clock_first, repetition) = match value.as_str() {
        Some("standard") => (60, 512, false, false, false, 0),
        Some("olympiad") => (180, 0, true, true, false, 1),
        Some("ntu") => (60, 0, true, true, false, 2),
        Some("openspiel") => (50, 0, true, false, true, 0),
        _ => (
            limit(&value["draw_plies"])?,
            limit(&value["max_plies"])?,
            value["flip_resets_clock"].as_bool()?,
            value["elimination"].as_bool()?,
            value["clock_first"].as_bool()?,
            ["none", "position", "cycle"].into_iter().position(|name| value["repetition"] == name)?,
        ),
    };
    Some(Rules { draw_plies, max_plies, flip_resets, elimination, clock_first, repetition })
}

/// What unmake copies back, because that is cheaper than working it out again.
#[derive(Clone, Copy, Default)]
struct State {
    side: usize,
    clock: usize,
    ply: usize,
    /// What a face-up piece adds to `red_lead`. Only a capture changes it.
    worth: [f64; 14],
    red_lead: f64,
}

#[derive(Default)]
struct Engine {
    fault: usize,
    requests: u64,
    rules: Rules,
    dynamic: bool,
    board: [usize; 32],
    /// The squares of red, black and the tiles.
    sets: [u32; 3],
    pool: [u8; 14],
    alive: [u8; 14],
    state: State,
    /// The board's hash in each mirror, then the same with the colours swapped.
    hashes: [u64; 8],
    zobrist: Vec<[u64; 8]>,
    /// Key, lower bound and upper bound.
    table: Vec<(u64, f64, f64)>,
    counts: Vec<(u64, u64)>,
    killers: Vec<Action>,
    history: [[u16; 32]; 32],
}

impl Engine {
    fn new(fault: usize) -> Self {
        let number = |square: usize, piece: usize, view: usize| {
            let piece = if view >= 4 && piece < TILE { (piece + 7) % 14 } else { piece };
            if piece == EMPTY { 0 } else { mix(((square ^ MIRRORS[view % 4]) * 16 + piece) as u64) }
        };
        let zobrist = (0..512).map(|i| std::array::from_fn(|view| number(i / 16, i % 16, view))).collect();
        let (table, counts) = (vec![(0, 0.0, 0.0); SLOTS], vec![(0, 0); SLOTS]);
        Engine { fault, zobrist, table, counts, killers: vec![(0, 0); MAX_DEPTH + 1], ..Default::default() }
    }

    fn put(&mut self, square: usize, piece: usize) {
        for changed in [std::mem::replace(&mut self.board[square], piece), piece] {
            if changed != EMPTY {
                self.sets[changed / 7] ^= 1 << square;
                self.hashes.iter_mut().zip(&self.zobrist[square * 16 + changed]).for_each(|(h, z)| *h ^= z);
            }
        }
    }

    /// Refuses other boards and sets too, since `hello` rules them out.
    fn load(&mut self, bfen: &str) -> Option<()> {
        let fields: Vec<_> = bfen.split_ascii_whitespace().collect();
        let ranks: Vec<_> = fields.first()?.split('/').rev().collect();
        ((3..=5).contains(&fields.len()) && ranks.len() == 4 && bfen.len() < 250).then_some(())?;
        (self.board, self.sets, self.hashes, self.pool) = ([EMPTY; 32], [0; 3], [0; 8], [0; 14]);
        for (rank, text) in ranks.iter().enumerate() {
            let mut row = Vec::new();
            for letter in text.chars() {
                match letter {
                    '1'..='8' => row.extend(vec![EMPTY; letter.to_digit(10)? as usize]),
                    'X' => row.push(TILE),
                    _ => row.push(LETTERS.find(letter)?),
                }
            }
            (row.len() == 8).then_some(())?;
            row.iter().enumerate().for_each(|(file, &piece)| self.put(rank * 8 + file, piece));
        }
        for letter in fields[2].chars().filter(|_| fields[2] != "-") {
            self.pool[LETTERS.find(letter)?] += 1;
        }
        self.alive = self.pool;
        squares(self.sets[0] | self.sets[1]).for_each(|square| self.alive[self.board[square]] += 1);
        let counter = |i: usize| fields.get(i).map_or(Some(0), |t| t.parse().ok().filter(|&n| n <= 9999));
        let side = ["r", "b", "-"].iter().position(|&name| name == fields[1])?;
        self.state = State { side, clock: counter(3)?, ply: counter(4)?, ..self.state };
        self.appraise();
        let valid = self.pool.iter().sum::<u8>() as usize == self.tiles()
            && (0..14).all(|piece| self.alive[piece] <= SET[piece % 7])
            && (side != UNDECIDED || self.tiles() > 0 && self.sets[0] | self.sets[1] == 0);
        valid.then_some(())
    }

    fn tiles(&self) -> usize {
        self.sets[2].count_ones() as usize
    }

    fn army(&self, colour: usize) -> usize {
        self.alive[colour * 7..][..7].iter().sum::<u8>() as usize
    }

    fn appraise(&mut self) {
        for (own, enemy, sign) in [(0, 7, 1.0), (7, 0, -1.0)] {
            let mut worth = BASE;
            for prey in (0..7).filter(|&prey| self.dynamic && self.alive[enemy + prey] > 0) {
                let hunters = (0..7).filter(|&kind| PREY[kind] >> prey & 1 == 1 && kind + prey > 0);
                let count: u8 = hunters.clone().map(|kind| self.alive[own + kind]).sum();
                let bonus = 0.3 * BASE[prey] / f64::from(count.max(1));
                hunters.for_each(|kind| worth[kind] += bonus);
            }
            self.state.worth[own..own + 7].copy_from_slice(&worth.map(|w| w * sign));
        }
        let face_up = |piece: usize| f64::from(self.alive[piece] - self.pool[piece]);
        self.state.red_lead = (0..14).map(|piece| face_up(piece) * self.state.worth[piece]).sum();
    }

    fn evaluate(&self) -> f64 {
        if self.state.side == 1 { -self.state.red_lead } else { self.state.red_lead }
    }

    fn origins(&self) -> u32 {
        self.sets[self.state.side] | self.sets[2]
    }

    fn targets(&self, from: usize) -> u32 {
        let piece = self.board[from];
        if piece == TILE {
            return 1 << from;
        }
        let (near, enemy) = (neighbours(1 << from), self.sets[1 - piece / 7]);
        let occupied = self.sets[0] | self.sets[1] | self.sets[2];
        let mut targets = near & !occupied;
        if piece % 7 != CANNON {
            let beats = |&to: &usize| PREY[piece % 7] >> (self.board[to] % 7) & 1 == 1;
            return squares(near & enemy).filter(beats).fold(targets, |set, to| set | 1 << to);
        }
        for line in [0xff << (from & 24), 0x0101_0101 << (from & 7)] {
            // The victim is the second occupied square on either side.
            let (above, below) = (line & occupied & !1 << from, line & occupied & ((1 << from) - 1));
            let screen = below.checked_ilog2().map_or(0, |square| 1 << square);
            let victims = squares(above).nth(1).into_iter().chain(squares(below ^ screen).last());
            targets |= victims.fold(0, |set, to| set | 1 << to) & enemy;
        }
        targets
    }

    /// `revealed` matters only to a flip. Returns what `unmake` needs.
    fn make(&mut self, (from, to): Action, revealed: usize) -> (State, usize) {
        let (before, victim) = (self.state, self.board[to]);
        let piece = if from == to { revealed } else { self.board[from] };
        self.put(from, EMPTY);
        self.put(to, piece);
        if victim == TILE {
            self.pool[piece] -= 1;
            self.state.red_lead += self.state.worth[piece];
        } else if victim != EMPTY {
            self.alive[victim] -= 1;
            self.appraise();
        }
        let progress = victim < TILE || victim == TILE && self.rules.flip_resets;
        // No limit exceeds 9999, so the counters need not stop there.
        self.state.clock = if progress { 0 } else { before.clock + 1 };
        self.state.ply += 1;
        self.state.side = 1 - if before.side == UNDECIDED { piece / 7 } else { before.side };
        (before, victim)
    }

    fn unmake(&mut self, (from, to): Action, (before, victim): (State, usize)) {
        let piece = self.board[to];
        self.put(from, piece);
        self.put(to, victim);
        if victim == TILE {
            self.pool[piece] += 1;
        } else if victim != EMPTY {
            self.alive[victim] += 1;
        }
        let clock = if self.fault == 20 { before.clock & 0xff } else { before.clock };
        self.state = State { clock, ..before };
    }

    /// Plies until the clock's limit and until the game's.
    fn plies_left(&self) -> (usize, usize) {
        let left = |limit: usize, now: usize| if limit == 0 { usize::MAX } else { limit.saturating_sub(now) };
        (left(self.rules.draw_plies, self.state.clock), left(self.rules.max_plies, self.state.ply))
    }

    fn ending(&self) -> Option<f64> {
        let ((clock, plies), side) = (self.plies_left(), self.state.side);
        if plies == 0 || clock == 0 && self.rules.clock_first {
            return Some(0.0);
        }
        let eliminated = self.rules.elimination && side != UNDECIDED && self.army(side) == 0;
        let stuck = self.sets[2] == 0 && squares(self.origins()).all(|from| self.targets(from) == 0);
        if eliminated || stuck { Some(-WIN) } else { (clock == 0).then_some(0.0) }
    }

    /// Plays the recorded actions, and says whether the game has then ended.
    fn replay(&mut self, played: &str) -> Option<bool> {
        let square = |file: u8, rank: u8| {
            let (file, rank) = (file.wrapping_sub(b'a') as usize, rank.wrapping_sub(b'1') as usize);
            (file < 8 && rank < 4).then_some(rank * 8 + file)
        };
        let (mut seen, mut moves) = (vec![(self.board, self.state.side)], Vec::new());
        let mut over = self.ending().is_some();
        for word in played.split(' ').filter(|_| !played.is_empty()) {
            let [a, b, c, d] = word.as_bytes().try_into().ok()?;
            let (from, flip) = (square(a, b)?, c == b'=');
            let to = if flip { from } else { square(c, d).filter(|&to| to != from)? };
            let revealed = if flip { LETTERS.find(d as char).filter(|&p| self.pool[p] > 0)? } else { 0 };
            (!over && self.origins() >> from & 1 == 1 && self.targets(from) >> to & 1 == 1).then_some(())?;
            moves.push((from, to));
            if self.make((from, to), revealed).1 != EMPTY {
                (seen, moves) = (Vec::new(), Vec::new());
            }
            seen.push((self.board, self.state.side));
            let n = moves.len();
            let repeated = match self.rules.repetition {
                1 => seen.iter().filter(|&position| *position == seen[n]).count() >= 3,
                2 => (1..=n / 3).any(|k| moves[n - 3 * k..n - k] == moves[n - 2 * k..]),
                _ => false,
            };
            over = repeated || self.ending().is_some();
        }
        Some(over)
    }

    /// One key for all eight images of the position, mixed with whatever else the answer depends on.
    fn key(&self, side: usize, pool: &[u8; 14], context: u64) -> u64 {
        let [red, black] = [0, 7].map(|i| pool[i..i + 7].iter().fold(0, |n, &count| n << 3 | count as u64));
        let plain = mix((side as u64 + 1) << 42 | red << 21 | black);
        let (red, black) = if self.fault == 9 { (red, black) } else { (black, red) };
        let swapped = mix([2, 1, 3][side] << 42 | red << 21 | black);
        let images = (0..8).map(|view| self.hashes[view] ^ if view < 4 { plain } else { swapped });
        let fresh = if matches!(self.fault, 12..=14) { self.requests } else { 0 };
        mix(images.fold(u64::MAX, u64::min) ^ mix(!(fresh << 32 | context)))
    }

    fn search_key(&self, depth: usize) -> u64 {
        // A limit beyond the horizon cannot matter, so all such counters share an entry.
        let (clock, plies) = self.plies_left();
        let parts = [
            depth,
            if self.fault == 12 { 0 } else { clock.min(depth + 1) },
            if self.fault == 6 { 0 } else { plies.min(depth + 1) },
            if self.rules.draw_plies == 0 { depth + 1 } else { self.rules.draw_plies.min(depth + 1) },
        ];
        let Rules { flip_resets, elimination, clock_first, .. } = self.rules;
        let flags =
            [self.dynamic && self.fault != 5, flip_resets && self.fault != 7, elimination, clock_first];
        let context = parts.iter().fold(0, |n, &part| n << 7 | part as u64);
        let context = flags.iter().fold(context, |n, &flag| n << 1 | flag as u64);
        self.key(self.state.side, if self.fault == 13 { &[0; 14] } else { &self.pool }, context)
    }

    /// Fills the buffer with priorities and squares: captures, then moves by history, then flips.
    fn generate(&self, buffer: &mut [(u16, u8, u8); 96]) -> usize {
        let (mut count, room) = (0, if self.fault == 18 { 40 } else { buffer.len() });
        for from in squares(self.origins()) {
            for to in squares(self.targets(from)).take(room - count) {
                let priority = match self.board[to] {
                    TILE => 0,
                    EMPTY => 1 + self.history[from][to],
                    victim => 60_000 + BASE[victim % 7] as u16,
                };
                buffer[count] = (priority, from as u8, to as u8);
                count += 1;
            }
        }
        count
    }

    fn perft(&mut self, depth: usize) -> u64 {
        let kinds = (0..14).fold(0, |set, piece| set | u32::from(self.pool[piece] > 0) << piece);
        if depth == 1 {
            let moves = squares(self.origins() ^ self.sets[2]).map(|from| self.targets(from).count_ones());
            return u64::from(moves.sum::<u32>() + self.sets[2].count_ones() * kinds.count_ones());
        }
        let key = if self.fault == 8 {
            mix(self.hashes[0] ^ self.pool.iter().fold(depth as u64, |n, &count| n << 3 | count as u64))
        } else {
            self.key(self.state.side, &self.pool, depth as u64)
        };
        let (slot, check) = (key as usize % SLOTS, if self.fault == 14 { key & 0xffff_ffff } else { key });
        if self.counts[slot].0 == check {
            return self.counts[slot].1;
        }
        let (mut buffer, mut nodes) = ([(0, 0, 0); 96], 0u64);
        let count = self.generate(&mut buffer);
        for action in buffer[..count].iter().map(|&(_, from, to)| (from as usize, to as usize)) {
            for revealed in squares(if action.0 == action.1 { kinds } else { 1 }) {
                let undo = self.make(action, revealed);
                nodes = nodes.saturating_add(self.perft(depth - 1));
                self.unmake(action, undo);
            }
        }
        self.counts[slot] = (check, if self.fault == 19 { nodes & 0xff_ffff } else { nodes });
        nodes
    }

    /// The last move to cut at this depth, if it is legal here.
    fn killer(&self, depth: usize) -> Option<Action> {
        let (from, to) = self.killers[depth];
        (from != to && self.board[from] < TILE && self.board[from] / 7 == self.state.side).then_some(())?;
        let jump = self.board[from] % 7 == CANNON && neighbours(1 << from) >> to & 1 == 0;
        let targets =
            if jump && self.fault == 16 { self.sets[1 - self.state.side] } else { self.targets(from) };
        (targets >> to & 1 == 1).then_some((from, to))
    }

    /// Fail-soft alpha-beta.
    fn search(&mut self, depth: usize, alpha: f64, beta: f64) -> f64 {
        if let Some(value) = self.ending().or((depth == 0).then(|| self.evaluate())) {
            return value;
        }
        let key = (depth >= 2).then(|| self.search_key(depth));
        let entry = key.map(|key| self.table[key as usize % SLOTS]).filter(|entry| Some(entry.0) == key);
        let (_, lower, upper) = entry.unwrap_or((0, -INFINITY, INFINITY));
        if lower >= beta || lower == upper || upper <= alpha {
            return if lower >= beta { lower } else { upper };
        }
        let best = self.expand(depth, alpha, beta);
        if let Some(key) = key {
            let failed_low = if self.fault == 3 { best < alpha } else { best <= alpha };
            let bounds = (if failed_low { lower } else { best }, if best >= beta { upper } else { best });
            self.table[key as usize % SLOTS] = (key, bounds.0, bounds.1);
        }
        best
    }

    fn expand(&mut self, depth: usize, alpha: f64, beta: f64) -> f64 {
        let killer = self.killer(depth);
        let mut best = killer.map_or(-INFINITY, |action| self.score(action, depth, alpha, beta));
        if best >= beta {
            return best;
        }
        let mut buffer = [(0, 0, 0); 96];
        let count = self.generate(&mut buffer);
        buffer[..count].sort_unstable_by_key(|entry| std::cmp::Reverse(entry.0));
        // A mirror that preserves the board pairs off the actions.
        let preserved = |view: usize| self.hashes[view] == self.hashes[0];
        let all = self.fault == 10 && preserved(3);
        let mirrors = [1, 2, 3].map(|view| if all || preserved(view) { MIRRORS[view] } else { 0 });
        // A quiet last move keeps the evaluation, unless it can end the game.
        let ((clock, plies), stand) = (self.plies_left(), self.evaluate());
        let calm = clock.min(plies) > 1 && self.army(0) > 0 && self.army(1) > 0;
        let futile = depth == 1 && calm && (self.sets[2] != 0 || self.fault == 15);
        // On the last ply it cannot matter which tile is turned.
        let lonely = !neighbours(self.sets[0] | self.sets[1]);
        let alike = if depth == 1 { u32::MAX } else { lonely * u32::from(depth == 2 && self.fault == 17) };
        let mut flipped = false;
        for (from, to) in buffer[..count].iter().map(|&(_, from, to)| (from as usize, to as usize)) {
            if Some((from, to)) == killer || mirrors.iter().any(|mirror| from ^ mirror < from) {
                continue;
            }
            if from == to && alike >> from & 1 == 1 && std::mem::replace(&mut flipped, true) {
                continue;
            }
            if from == to && futile && self.tiles() > 1 && self.state.side != UNDECIDED {
                // Such a flip ends nothing either, so it just adds the pool's mean worth.
                let sum: f64 = self.pool.iter().zip(self.state.worth).map(|(&n, w)| f64::from(n) * w).sum();
                return best.max(stand + [sum, -sum][self.state.side] / self.tiles() as f64);
            }
            let floor = alpha.max(best);
            let skip = futile && self.board[to] == EMPTY && stand <= floor;
            best = best.max(if skip { stand } else { self.score((from, to), depth, floor, beta) });
            if best >= beta {
                self.killers[depth] = (from, to);
                self.history[from][to] = (self.history[from][to] + (depth * depth) as u16).min(50_000);
                break;
            }
        }
        best
    }

    fn child(&mut self, action: Action, revealed: usize, depth: usize, alpha: f64, beta: f64) -> f64 {
        let undo = self.make(action, revealed);
        let value = -self.search(depth - 1, -beta, -alpha);
        self.unmake(action, undo);
        value
    }

    /// Star2: any one reply bounds an outcome of a flip from above.
    fn probe(&mut self, flip: Action, revealed: usize, depth: usize, alpha: f64, beta: f64) -> f64 {
        let undo = self.make(flip, revealed);
        let reply = self.killer(depth - 1).filter(|_| self.ending().is_none());
        let value = reply.map(|reply| -self.score(reply, depth - 1, -beta, -alpha));
        self.unmake(flip, undo);
        value.filter(|&value| value < beta || self.fault == 2).unwrap_or(WIN)
    }

    fn score(&mut self, action: Action, depth: usize, alpha: f64, beta: f64) -> f64 {
        if action.0 != action.1 {
            return self.child(action, 0, depth, alpha, beta);
        }
        let mut weights = self.pool.map(f64::from);
        // Before colours are decided, a balanced pool makes each black outcome the twin of a red one.
        let balanced = self.pool[..7] == self.pool[7..] || self.fault == 11 && self.army(0) == self.army(1);
        if self.state.side == UNDECIDED && balanced {
            weights[7..].fill(0.0);
        }
        // Nobody loses while there are tiles to flip and pieces to spare, which narrows Star1's bounds.
        let survives =
            !self.rules.elimination || self.army(0).min(self.army(1)) > depth / 2 || self.fault == 1;
        let limit = if self.tiles() > depth && survives { MATERIAL } else { WIN };
        if alpha >= limit || beta <= -limit {
            return if alpha >= limit { limit } else { -limit };
        }
        let (total, outcomes) = (weights.iter().sum::<f64>(), (0..14).filter(|&piece| weights[piece] > 0.0));
        let (mut ceilings, mut high, mut low) = ([limit; 14], limit * total, -limit * total);
        for piece in outcomes.clone().filter(|_| depth >= 3 && alpha > -limit) {
            ceilings[piece] = self.probe(action, piece, depth, -INFINITY, beta).min(limit);
            high -= weights[piece] * (limit - ceilings[piece]);
            if high <= alpha * total {
                return alpha.min(high / total);
            }
        }
        // Star1: `low` and `high` bound the weighted sum, and close in as outcomes become known.
        for piece in outcomes {
            let weight = weights[piece];
            (low, high) = (low + weight * limit, high - weight * ceilings[piece]);
            let (floor, roof) = ((alpha * total - high) / weight, (beta * total - low) / weight);
            let value = self.child(action, piece, depth, floor.max(-INFINITY), roof.min(INFINITY));
            (low, high) = (low + weight * value, high + weight * value);
            if value <= floor || value >= roof {
                return if value <= floor { alpha.min(high / total) } else { beta.max(low / total) };
            }
        }
        low / total
    }

    fn scores(&mut self, depth: usize) -> Map<String, Value> {
        let name = |square: usize| format!("{}{}", (b'a' + square as u8 % 8) as char, square / 8 + 1);
        let (mut scores, mut guess) = (Map::new(), self.evaluate());
        let wide = if self.fault == 4 { MATERIAL } else { INFINITY };
        for from in squares(self.origins()) {
            for to in squares(self.targets(from)) {
                // Most actions score much like the one before, so an aspiration window usually holds.
                let (alpha, beta) = (guess - 4.0, guess + 4.0);
                guess = self.score((from, to), depth, alpha, beta);
                if guess <= alpha || guess >= beta {
                    guess = self.score((from, to), depth, -wide, wide);
                }
                scores.insert(name(from) + &name(to), json!(guess));
            }
        }
        scores
    }

    fn answer(&mut self, request: &Value) -> Result<Value, &'static str> {
        const INVALID: &str = "invalid_request";
        let op = request["op"].as_str().ok_or(INVALID)?;
        let ops = ["perft", "value", "scores"];
        if op == "hello" {
            return Ok(json!({"protocol": 1, "game": "banqi", "name": "blind", "ops": ops,
                "ordered": false, "rules": "any", "boards": "standard"}));
        }
        ops.contains(&op).then_some(()).ok_or("unsupported")?;
        let depth = request["depth"].as_u64().filter(|&n| n > 0 || op == "value").ok_or(INVALID)? as usize;
        let mut played = "";
        if op != "perft" {
            played = request.get("played").map_or(Some(""), Value::as_str).ok_or(INVALID)?;
            self.rules = read_rules(request.get("rules")).ok_or(INVALID)?;
            self.dynamic = request["evaluation"] == "dynamic";
            (self.dynamic || request["evaluation"] == "static").then_some(()).ok_or(INVALID)?;
        }
        self.load(request["bfen"].as_str().ok_or(INVALID)?).ok_or("invalid_bfen")?;
        let over = self.replay(played).ok_or("illegal_action")?;
        (self.requests, self.history) = (self.requests + 1, Default::default());
        self.killers.fill((0, 0));
        match op {
            "value" | "scores" if over => Err("game_over"),
            _ if depth > MAX_DEPTH => Err("too_large"),
            "perft" => Ok(json!({"nodes": self.perft(depth)})),
            "value" => Ok(json!({"value": self.search(depth, -INFINITY, INFINITY)})),
            _ => Ok(json!({"scores": self.scores(depth)})),
        }
    }
}

fn main() {
    let argument = std::env::args().nth(1);
    if argument.as_deref() == Some("--list") {
        return (1..).zip(FAULTS).for_each(|(n, (kind, sentence))| println!("{n}\t{kind}\t{sentence}"));
    }
    let fault = argument.map_or(Some(0), |text| text.parse().ok().filter(|n| (1..=FAULTS.len()).contains(n)));
    let mut engine = Engine::new(fault.expect("the argument must be --list or a fault from 1 to 20"));
    for line in std::io::stdin().lines().map_while(Result::ok).filter(|line| !line.trim().is_empty()) {
        let request: Value = serde_json::from_str(&line).unwrap_or_default();
        let mut answer =
            engine.answer(&request).unwrap_or_else(|code| json!({"error": code, "message": code}));
        if let Some(id) = request.get("id") {
            answer["id"] = id.clone();
        }
        println!("{answer}");
    }
}
