//! Every piece of each colour on every square, every corner and every file. Drawn for White, and turned over.

use dicechess_protocol::{Op, Request};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::asking::{answer, ask, drop_piece, is_affordable, paths, with};
use crate::case::{Case, draft};
use crate::setup::{FACES, Setup, square_name};
use crate::symmetry::Symmetry;
use oracle_fixture_gen::{Random, pick, random};

pub const TAG: &str = "geometry";
const MOST_UNITS: u64 = 6_000;
const TURN_OPS: [Op; 3] = [Op::TurnStates, Op::TurnPaths, Op::Successors];
const DEEP_OPS: [Op; 5] = [Op::Perft, Op::KingCapturePath, Op::KingCaptureRolls, Op::Chance, Op::Search];

/// The squares in between, if White's piece can go from one square to the other on an open board.
pub fn route(piece: u8, from: usize, to: usize, captures: bool) -> Option<Vec<usize>> {
    let (files, ranks) = ((to % 8) as isize - (from % 8) as isize, (to / 8) as isize - (from / 8) as isize);
    let (reach, is_straight) = (files.abs().max(ranks.abs()), files == 0 || ranks == 0);
    let goes = match piece {
        b'P' if captures => ranks == 1 && files.abs() == 1,
        b'P' => files == 0 && (ranks == 1 || (ranks == 2 && from / 8 == 1)),
        b'N' => return ((files * ranks).abs() == 2).then(Vec::new),
        b'B' => files.abs() == ranks.abs(),
        b'R' => is_straight,
        b'Q' => is_straight || files.abs() == ranks.abs(),
        _ => reach == 1,
    };
    let step = files.signum() + 8 * ranks.signum();
    (goes && from != to).then(|| (1..reach).map(|nth| from.wrapping_add_signed(nth * step)).collect())
}

pub fn drafts(topic: &str, seed: u64) -> Vec<Case> {
    let mut builder = Builder { topic, random: random(seed, 7_300_000), drafts: Vec::new() };
    FACES.iter().for_each(|piece| builder.moves(*piece));
    for square in 0..64 {
        builder.attacks_on(square);
        builder.pawn_on(square);
    }
    builder.corners();
    builder.castling();
    (0..8).for_each(|file| builder.file(file));
    builder.drafts
}

struct Builder<'a> {
    topic: &'a str,
    random: Random,
    drafts: Vec<Case>,
}

fn placed(pieces: &[(usize, u8)], dice: &[u8]) -> Setup {
    let mut setup = Setup { dice: dice.to_vec(), clock: 9, ..Setup::default() };
    pieces.iter().for_each(|(square, piece)| setup.board[*square] = Some(*piece));
    setup
}

impl Builder<'_> {
    fn add(&mut self, why: &str, request: Request) {
        if is_affordable(&request, MOST_UNITS) {
            let swapped = Symmetry::SwapColors.request(&request);
            self.drafts.extend(
                [request].into_iter().chain(swapped).map(|image| draft(self.topic, &[TAG], why, image)),
            );
        }
    }

    fn ask(&mut self, why: &str, ops: &[Op], setup: &Setup) {
        for op in ops {
            let request = ask(*op, setup, &mut self.random);
            self.add(why, request);
        }
    }

    /// Adds the missing kings off the squares that are `open`, and Black's out of reach if that can be.
    fn crowned(&mut self, setup: &Setup, open: &[usize]) -> Setup {
        let mut crowned = setup.clone();
        for _ in 0..30 {
            crowned = setup.clone();
            open.iter().for_each(|square| _ = crowned.board[*square].get_or_insert(b'.'));
            b"Kk"
                .iter()
                .filter(|king| !setup.board.contains(&Some(**king)))
                .for_each(|king| drop_piece(&mut crowned, *king, &mut self.random));
            crowned.board.iter_mut().for_each(|square| _ = square.take_if(|piece| *piece == b'.'));
            if answer(&ask(Op::KingCapturePath, &crowned, &mut self.random)).path.flatten().is_none() {
                break;
            }
        }
        crowned
    }

    /// Packs every move and every capture of the piece into few boards, most of them ordinary.
    fn moves(&mut self, piece: u8) {
        let pairs =
            (0..64).flat_map(|from| (0..64).flat_map(move |to| [(from, to, false), (from, to, true)]));
        let mut left: Vec<_> = pairs
            .filter_map(|(from, to, captures)| Some((from, to, captures, route(piece, from, to, captures)?)))
            .collect();
        left.shuffle(&mut self.random);
        // A pawn on its first rank makes a board odd, so those come last, together.
        left.sort_by_key(|(from, ..)| piece == b'P' && *from < 8);
        let most_movers = match piece {
            b'K' => 1,
            b'P' => 8,
            _ => 15,
        };
        for nth in 0.. {
            let Some(takes_odd) = left.first().map(|(from, ..)| *from < 8) else { break };
            let (mut setup, mut open) = (placed(&[], &[piece]), Vec::new());
            let (mut movers, mut victims) = (0, 0);
            left.retain(|(from, to, captures, between)| {
                let is_free = |square: &usize| setup.board[*square].is_none() && !open.contains(square);
                let has_victim = setup.board[*to].is_some_and(|piece| piece.is_ascii_lowercase());
                let fits = (setup.board[*from] == Some(piece) || (is_free(from) && movers < most_movers))
                    && (piece != b'P' || takes_odd || *from >= 8)
                    && between.iter().all(|square| setup.board[*square].is_none())
                    && if *captures {
                        has_victim || (is_free(to) && victims < 15)
                    } else {
                        setup.board[*to].is_none()
                    }
                    && open.len() < 36 + usize::from(*captures) * 8;
                if fits {
                    movers += usize::from(setup.board[*from].replace(piece).is_none());
                    if *captures && !has_victim {
                        let kinds: &[u8] =
                            if (8..56).contains(to) && victims < 8 { b"pnbrq" } else { b"nbrq" };
                        setup.board[*to] = Some(pick(&mut self.random, kinds));
                        victims += 1;
                    }
                    open.extend(between.iter().chain((!captures).then_some(to)));
                    open.sort_unstable();
                    open.dedup();
                }
                !fits
            });
            let setup = self.crowned(&setup, &open);
            let why = "Part of a cover of every move and capture from every square.";
            self.ask(why, &[Op::TurnStates, TURN_OPS[1 + nth % 2]], &setup);
            let features = ask(Op::Features, &setup, &mut self.random);
            self.add("Pieces hang on every square.", with(&features, "color", "black"));
        }
    }

    fn attacks_on(&mut self, target: usize) {
        let asking = |setup: &Setup, random: &mut Random| {
            with(&ask(Op::AttackerTypes, setup, random), "square", square_name(target))
        };
        let mut origins = FACES.map(|piece| {
            let mut origins: Vec<_> =
                (0..64).filter_map(|from| Some((from, route(piece, from, target, true)?))).collect();
            origins.shuffle(&mut self.random);
            (piece, origins)
        });
        for (piece, origins) in &origins {
            if let Some((from, between)) = origins.first() {
                let setup = self.crowned(&placed(&[(*from, *piece), (target, b'k')], &[*piece]), between);
                let op =
                    if self.random.random_ratio(1, 4) { Op::KingCaptureRolls } else { Op::KingCapturePath };
                self.ask("Every piece captures a king on every square.", &[op], &setup);
            }
        }
        // Until every step of a pawn, knight and king is used; the sliders come along.
        while origins.iter().any(|(piece, left)| b"PNK".contains(piece) && !left.is_empty()) {
            let (mut setup, mut open) = (Setup::default(), Vec::new());
            for nth in [0, 1, 5, 4, 3, 2] {
                let (piece, left) = &mut origins[nth];
                let fits = |(from, between): &(usize, Vec<usize>)| {
                    !open.contains(from) && between.iter().chain([from]).all(|at| setup.board[*at].is_none())
                };
                if let Some((from, between)) = left.iter().position(fits).map(|nth| left.remove(nth)) {
                    setup.board[from] = Some(*piece);
                    open.extend(between);
                }
            }
            let request = asking(&setup, &mut self.random);
            self.add("Every piece attacks every square.", request);
        }
        // A shift that wraps round the board finds one of these.
        for piece in *b"PNK" {
            let elsewhere =
                (0..64).filter(|from| *from != target && route(piece, *from, target, true).is_none());
            if !(2..6).contains(&(target % 8)) {
                let request = asking(
                    &placed(&elsewhere.map(|from| (from, piece)).collect::<Vec<_>>(), b""),
                    &mut self.random,
                );
                self.add("A piece stands on every square from which it does not attack.", request);
            }
        }
    }

    fn pawn_on(&mut self, square: usize) {
        let stops = |other: &usize| (other % 8).abs_diff(square % 8) <= 1 && other / 8 > square / 8;
        let harmless = (0..64)
            .filter(|other| !stops(other))
            .map(|other| (other, if other == square { b'P' } else { b'p' }));
        self.ask(
            "A pawn is passed with enemy pawns wherever they do not stop it.",
            &[Op::Features],
            &placed(&harmless.collect::<Vec<_>>(), b""),
        );
        for file in (0..8).filter(|file| (8..48).contains(&square) && stops(&(56 + file))) {
            let stopper = file + 8 * self.random.random_range(square / 8 + 1..7);
            let setup = self.crowned(&placed(&[(square, b'P'), (stopper, b'p')], b""), &[]);
            self.ask("One enemy pawn stops a pawn from being passed.", &[Op::Features], &setup);
        }
        if square >= 32 {
            let setup = self.crowned(&placed(&[(square, b'P')], b""), &[]);
            self.ask(
                "The roll classes of a pawn on every square near promotion.",
                &[Op::RollClasses],
                &setup,
            );
        }
    }

    fn corners(&mut self) {
        for (corner, captor, victim) in [0, 7, 56, 63].into_iter().flat_map(|corner| {
            FACES.iter().flat_map(move |captor| b"rn".map(|victim| (corner, *captor, victim)))
        }) {
            let origins: Vec<usize> = (8..56)
                .filter(|from| route(captor, *from, corner, true).is_some_and(|between| between.is_empty()))
                .collect();
            let Some(&from) = origins.first() else { continue };
            let mut setup = placed(
                &[(0, b'R'), (7, b'R'), (56, b'r'), (63, b'r'), (60, b'k'), (corner, victim), (from, captor)],
                &[captor],
            );
            setup.board[4] = (captor != b'K').then_some(b'K');
            setup.rights = [true; 4];
            let why = "Every piece captures on every corner, and only a rook takes a right with it.";
            self.ask(why, &[Op::TurnStates, Op::Successors], &setup);
            let uci = square_name(from) + &square_name(corner);
            for path in paths(&setup).into_iter().filter(|path| path.starts_with(&uci)) {
                self.add(why, Request::PlayTurn { dfen: setup.to_string(), path });
            }
            if corner >= 56 && victim == b'r' {
                setup.rights[..2].fill(captor != b'K');
                self.ask(why, &[Op::Successors], &setup);
            }
        }
    }

    fn castling(&mut self) {
        let home = [(0, b'R'), (7, b'R'), (4, b'K'), (56, b'r'), (63, b'r'), (60, b'k')];
        for blocker in [1, 2, 3, 5, 6].into_iter().flat_map(|square| b"Nn".map(|piece| (square, piece))) {
            let setup = Setup { rights: [true; 4], ..placed(&[&home[..], &[blocker]].concat(), b"RK") };
            self.ask("A piece on any square between king and rook bars castling.", &TURN_OPS, &setup);
        }
        for held in 0..16 {
            let setup =
                Setup { rights: [0, 1, 2, 3].map(|right| held >> right & 1 == 1), ..placed(&home, b"RK") };
            self.ask("Every set of rights.", &[Op::TurnStates, Op::PackFlags], &setup);
        }
    }

    fn file(&mut self, file: usize) {
        let every_op = [&TURN_OPS[..], &DEEP_OPS].concat();
        for beside in (0..8).filter(|other: &usize| other.abs_diff(file) == 1) {
            let pieces = [(32 + file, b'p'), (32 + beside, b'P'), (0, b'K')];
            let mut setup = Setup { targets: vec![40 + file], ..placed(&pieces, b"PP") };
            let why = "En passant on every file, from both sides.";
            let far = self.crowned(&setup, &[40 + file, 48 + file]);
            self.ask(
                why,
                &[&TURN_OPS[..], &[Op::Search, Op::Chance, Op::NextMoves, Op::PackFlags, Op::EndTurn]]
                    .concat(),
                &far,
            );
            self.add(
                why,
                Request::PlayTurn {
                    dfen: Setup { dice: b"P".to_vec(), ..far }.to_string(),
                    path: square_name(32 + beside) + &square_name(40 + file),
                },
            );
            setup.board[48 + beside] = Some(b'k');
            self.ask(why, &DEEP_OPS[..3], &setup);

            let pushing = self.crowned(
                &placed(&[(8 + file, b'P'), (24 + beside, b'p'), (63, b'k')], b"P"),
                &[16 + file, 24 + file],
            );
            for op in [Op::Perft, Op::Search] {
                let request = with(&ask(op, &pushing, &mut self.random), "depth", 2);
                self.add("A double push on every file is answered en passant.", request);
            }

            let pieces = [(32 + file, b'p'), (24 + beside, b'P'), (8 + file, b'P')];
            let setup = Setup { targets: vec![40 + file, 16 + beside], ..placed(&pieces, b"PP") };
            let setup = self.crowned(&setup, &[]);
            self.ask(
                "A target on every file is made, and goes with its pawn.",
                &[Op::TurnStates, Op::Parse, Op::EndTurn],
                &setup,
            );

            let setup =
                placed(&[(48 + file, b'P'), (56 + beside, b'n'), (0, b'K'), (40 + beside, b'k')], b"PN");
            self.ask("A promotion on every file, whose knight captures the king.", &every_op, &setup);
            let setup = placed(&[(48 + file, b'P'), (56 + beside, b'k'), (0, b'K')], b"P");
            self.ask(
                "A pawn that captures the king on the last rank does not promote.",
                &[Op::TurnStates, Op::Search],
                &setup,
            );
        }
    }
}
