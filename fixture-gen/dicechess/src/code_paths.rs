//! Every rule in every code path: for each op, depth and level, positions whose answer provably hangs on a rule.
//!
//! The proof is the faulty engine's. The answer changes when it breaks the rule at that level alone.

use std::collections::{BTreeSet, HashMap};

use dicechess_faulty::{Probe, answer_probed};
use dicechess_protocol::{Op, Request};
use rand::RngExt;
use rayon::prelude::*;

use crate::asking::{AMPLE, COUNTING, ask, is_affordable, paths, with};
use crate::case::{Case, draft};
use crate::motifs;
use crate::setup::Setup;
use crate::symmetry::Symmetry;
use oracle_fixture_gen::{Random, pick, random};

pub const TAG: &str = "code-path";
const MOST_DRAWS: usize = 6_000;
/// The units that the hunt may spend on one code path.
const EFFORT: u64 = 16_000_000;

#[derive(Clone, Copy)]
struct CodePath {
    op: Op,
    depth: u64,
    /// As [`answer_probed`] counts it.
    level: u64,
    budgeted: bool,
}

fn code_paths() -> Vec<CodePath> {
    let path = |op, depth, level, budgeted| CodePath { op, depth, level, budgeted };
    let mut paths = vec![path(Op::Chance, 1, 1, true)];
    for (op, most_depth) in [(Op::Chance, 2), (Op::Perft, 2), (Op::Search, 3)] {
        paths.extend(
            (1..=most_depth).flat_map(|depth| (1..=depth).map(move |level| path(op, depth, level, false))),
        );
    }
    paths.extend(COUNTING[..4].iter().flat_map(|op| [false, true].map(|budgeted| path(*op, 0, 0, budgeted))));
    paths.extend([Op::Successors, Op::NextMoves, Op::PlayTurn].map(|op| path(op, 0, 0, false)));
    paths
}

/// The probes of the rules of play that could act at this level of the request.
pub fn probes(request: &Request, level: u64) -> Vec<Probe> {
    let is_on_play = |probe: &Probe| !matches!(probe, Probe::Fault(fault) if fault.row().section == 2);
    answer_probed(request, level, None).1.into_iter().filter(is_on_play).collect()
}

/// Those of the probes that change the answer when they act at this level.
pub fn proved(request: &Request, level: u64, mut probes: Vec<Probe>) -> Vec<Probe> {
    if !probes.is_empty() {
        let right = answer_probed(request, level, None).0;
        probes.retain(|probe| answer_probed(request, level, Some(*probe)).0 != right);
    }
    probes
}

impl CodePath {
    fn most_units(self) -> u64 {
        match (self.op, self.depth) {
            (Op::Chance, 2) | (Op::Search, 3) => 25_000,
            (Op::Chance | Op::KingCaptureRolls, _) | (_, 2) => 12_000,
            _ => 800,
        }
    }

    /// A motif for whoever moves at the level.
    fn request(self, random: &mut Random) -> Request {
        let mut setup = motifs::any(random);
        if matches!((self.op, self.depth), (Op::Chance, 2) | (Op::Search, 3)) {
            for king in *b"Kk" {
                if random.random_ratio(2, 3) && !(king == b'K' && setup.rights[..2].contains(&true)) {
                    wall_in(&mut setup, king, random);
                }
            }
        }
        if self.level < self.depth {
            setup.dice = vec![pick(random, b"KP")];
            setup.black_to_move = (self.depth - self.level) % 2 == 1;
            // The target would not outlast Black's turn, so that turn is to make it.
            let target =
                setup.live_targets().find(|target| *target >= 40 && setup.board[target + 8].is_none());
            if let Some(target) = target.filter(|_| setup.black_to_move) {
                setup.board.swap(target - 8, target + 8);
                setup.dice = b"P".to_vec();
            }
        } else if self.op == Op::Perft && self.depth == 1 && random.random_ratio(1, 4) {
            setup.dice.clear();
        }
        let mut request = ask(self.op, &setup, random);
        if self.op == Op::PlayTurn && random.random_ratio(1, 3) {
            // A turn of the same position with fewer rules in the way is often illegal in this one.
            let looser = Setup {
                rights: [true; 4],
                targets: (40..48).collect(),
                dice: setup.dice[..random.random_range(1..=setup.dice.len())].to_vec(),
                ..setup
            };
            request = with(&request, "path", paths(&looser).pop().unwrap_or_default());
        }
        if self.depth > 1 {
            request = with(&request, "depth", self.depth);
        }
        if self.op == Op::Search && self.depth > 1 && random.random() {
            request = with(&request, "candidates", random.random_range(1..=2));
        }
        if self.budgeted { with(&request, "budget", AMPLE) } else { request }
    }

    /// Requests with what each is the first to prove.
    fn hunt(self, random: &mut Random) -> Vec<(Request, Vec<Probe>)> {
        let (mut found, mut done) = (Vec::new(), BTreeSet::new());
        let (mut tries, mut effort) = (HashMap::<Probe, u32>::new(), 0);
        for _ in 0..MOST_DRAWS {
            let request = self.request(random);
            if effort > EFFORT {
                break;
            } else if !is_affordable(&request, self.most_units()) {
                continue;
            }
            let mut open = probes(&request, self.level);
            // What is often met and never shows, such as an order in a count, is tried ever more seldom.
            open.retain(|probe| {
                !done.contains(probe)
                    && random.random_ratio(
                        4,
                        (*tries.entry(*probe).and_modify(|met| *met += 1).or_default()).max(4),
                    )
            });
            effort += (200 + request.units(self.most_units()).unwrap_or(0)) * (2 + open.len() as u64);
            let new = proved(&request, self.level, open);
            if !new.is_empty() {
                done.extend(new.iter().copied());
                found.push((request, new));
            }
        }
        found
    }
}

/// Moves a king into its far corner, behind pawns that cannot move either, so that its side costs little to search.
fn wall_in(setup: &mut Setup, king: u8, random: &mut Random) {
    let (flip, pawn) = if king == b'K' { (56, b'P') } else { (0, b'p') };
    let flip = flip ^ pick(random, &[0, 7]);
    let [corner, wall @ ..] = [0, 1, 8, 9].map(|square| square ^ flip);
    if wall.iter().chain([&corner]).all(|square| setup.board[*square].is_none()) {
        setup.board.iter_mut().for_each(|square| _ = square.take_if(|piece| *piece == king));
        setup.board[corner] = Some(king);
        wall.into_iter().for_each(|square| setup.board[square] = Some(pawn));
    }
}

/// What each code path's hunt finds, for both colours.
pub fn drafts(topic: &str, seed: u64) -> Vec<Case> {
    let of_path = |(nth, path): (usize, CodePath)| {
        let place =
            if path.depth > 1 { format!(" in turn {}", path.depth - path.level + 1) } else { String::new() };
        let mut drafts = Vec::new();
        for (request, probes) in path.hunt(&mut random(seed, 7_400_000 + nth as u64)) {
            let rule = match probes[probes.len() - 1] {
                Probe::Fault(fault) => format!("the rule that `{}` breaks", fault.row().name),
                Probe::Omit(class) => class.to_string(),
            };
            let why = format!("The answer hangs on {rule}{place}.");
            let swapped = Symmetry::SwapColors.request(&request);
            drafts
                .extend([request].into_iter().chain(swapped).map(|image| draft(topic, &[TAG], &why, image)));
        }
        drafts
    };
    code_paths().into_par_iter().enumerate().with_max_len(1).flat_map_iter(of_path).collect()
}
