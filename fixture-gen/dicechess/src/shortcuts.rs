//! Searches and counts whose answers hang on a tempting shortcut: a table within the request whose key leaves
//! something out, or values summed in floating point. Each case is kept only if that shortcut changes its answer.

use std::collections::HashMap;
use std::ops::ControlFlow;

use dicechess_optimized::{Color, Position};
use dicechess_protocol::{self as protocol, Request};
use rand::RngExt;
use rayon::prelude::*;

use crate::asking::{answer, drop_piece, is_affordable, scattered};
use crate::case::Case;
use crate::setup::Setup;
use crate::symmetry::symmetric;
use oracle_fixture_gen::{Random, pick, random};

pub const TAG: &str = "shortcut";
const MOST_UNITS: u64 = 80_000;
const MOST_DRAWS: usize = 20_000;
const POSITIONS_EACH: usize = 2;

#[derive(Clone, Copy)]
enum Shortcut {
    Table(Key),
    /// Each class adds its share of 216 times its value, as an `f64`.
    Doubles,
    /// The same, as an `f32`.
    Singles,
}

/// What a table keeps of a position, beside the rights.
#[derive(Clone, Copy)]
enum Key {
    Board,
    BoardAndTargetCount,
    /// Which squares each side holds, the material and the targets.
    Occupancy,
}

impl Key {
    fn of(self, position: &Position) -> String {
        let mut setup = Setup { clock: 0, ..Setup::from(position) };
        let count = setup.targets.len();
        match self {
            Key::Board => Setup { targets: Vec::new(), ..setup }.to_string(),
            Key::BoardAndTargetCount => format!("{} {count}", Setup { targets: Vec::new(), ..setup }),
            Key::Occupancy => {
                for piece in setup.board.iter_mut().flatten().filter(|piece| b"NBRQ".contains(piece)) {
                    *piece = b'N';
                }
                format!("{setup} {}", position.material(Color::White))
            }
        }
    }

    /// The values as a table gives them, if the first position under each key stands for all.
    fn shared(self, afters: &[Position], values: &[i64]) -> Vec<i64> {
        let mut table = HashMap::new();
        afters
            .iter()
            .zip(values)
            .map(|(after, value)| *table.entry(self.of(after)).or_insert(*value))
            .collect()
    }
}

impl Shortcut {
    fn why(self) -> &'static str {
        match self {
            Shortcut::Table(Key::Board) => {
                "Two turns leave the same board, with other targets and another result."
            }
            Shortcut::Table(Key::BoardAndTargetCount) => {
                "Two turns leave the same board and as many targets, on other squares."
            }
            Shortcut::Table(Key::Occupancy) => "Two turns leave the same squares taken, by other pieces.",
            Shortcut::Doubles => "Summed as 64-bit floats, the values give other best turns.",
            Shortcut::Singles => "Summed as 32-bit floats, the values give other best turns.",
        }
    }

    /// White is to move.
    fn position(self, random: &mut Random) -> Setup {
        match self {
            Shortcut::Table(Key::Occupancy) => {
                let pieces = [b'N', pick(random, b"BR")];
                scattered(&[&pieces[..], b"Kkp"].concat(), &pieces, random)
            }
            Shortcut::Table(_) => double_pushes(random),
            _ => scattered(&[b'K', b'P', b'k', b'p', pick(random, b"pn")], &[pick(random, b"PK")], random),
        }
    }

    fn changes_search(self, afters: &[Position]) -> bool {
        let value = |after: &Position| {
            let dfen = after.to_string();
            answer(&Request::Chance { dfen, perspective: protocol::Color::White, depth: 1, budget: None })
                .numerator
        };
        let values: Vec<i64> = afters.iter().filter_map(value).collect();
        let summed = |add: fn(f64, u32, i64) -> f64| {
            let sum =
                |after| replies(after).into_iter().fold(0.0, |sum, (weight, value)| add(sum, weight, value));
            best(&Vec::from_iter(afters.iter().map(sum)))
        };
        match self {
            Shortcut::Table(key) => {
                // A search may take its turns in either order.
                let backwards = |items: &[Position]| Vec::from_iter(items.iter().rev().copied());
                let reversed = Vec::from_iter(values.iter().rev().copied());
                best(&key.shared(afters, &values)) != best(&values)
                    && best(&key.shared(&backwards(afters), &reversed)) != best(&reversed)
            }
            Shortcut::Doubles => {
                summed(|sum, weight, value| sum + f64::from(weight) / 216.0 * value as f64) != best(&values)
            }
            Shortcut::Singles => {
                summed(|sum, weight, value| f64::from(sum as f32 + weight as f32 / 216.0 * value as f32))
                    != best(&values)
            }
        }
    }

    fn changes_count(self, afters: &[Position]) -> bool {
        let Shortcut::Table(key) = self else { return false };
        let counts: Vec<i64> = afters.iter().map(|after| after.perft(1) as i64).collect();
        key.shared(afters, &counts).iter().sum::<i64>() != counts.iter().sum::<i64>()
    }
}

/// Two pawns at home can each reach the fourth rank in one move or in two, beside enemy pawns and near their king.
pub(crate) fn double_pushes(random: &mut Random) -> Setup {
    let mut setup = Setup { dice: b"PPP".to_vec(), ..Setup::default() };
    let left = random.random_range(1..4);
    let right = left + random.random_range(1..4);
    for (square, piece) in [(8 + left, b'P'), (8 + right, b'P'), (63, b'k'), (24 + left - 1, b'p')] {
        setup.board[square] = Some(piece);
    }
    for _ in 0..random.random_range(1..=3) {
        setup.board[pick(random, &[24, 32]) + random.random_range(left - 1..=right + 1)] = Some(b'p');
    }
    setup.board[pick(random, &[0, 8, 16]) + random.random_range(left - 1..=right + 1)].get_or_insert(b'K');
    if !setup.board.contains(&Some(b'K')) {
        drop_piece(&mut setup, b'K', random);
    }
    setup
}

/// The weight of each of Black's roll classes, and what White is worth after Black's best turn with it.
fn replies(position: &Position) -> Vec<(u32, i64)> {
    let reply = |rolled: Position| {
        let left =
            afters(&rolled).map(|afters| afters.iter().map(|after| after.material(Color::White)).min());
        left.map_or(-1_000_000_000, |least| least.unwrap_or(rolled.material(Color::White)))
    };
    position
        .roll_classes()
        .iter()
        .map(|class| (class.weight(), reply(position.with_dice(class.dice()))))
        .collect()
}

/// The positions after the legal turns; `None` if one captures a king.
fn afters(rolled: &Position) -> Option<Vec<Position>> {
    let (afters, _) = rolled.fold_turns(Vec::new(), |mut afters, turn| {
        afters.push(turn.next_position());
        ControlFlow::Continue(afters)
    });
    afters.into_iter().collect()
}

fn best<T: PartialOrd>(values: &[T]) -> Vec<bool> {
    values.iter().map(|value| values.iter().all(|other| other <= value)).collect()
}

pub fn drafts(topic: &str, seed: u64) -> Vec<Case> {
    let tables = [Key::Board, Key::BoardAndTargetCount, Key::Occupancy].map(Shortcut::Table);
    let in_searches =
        tables.into_iter().chain([Shortcut::Doubles, Shortcut::Singles]).map(|shortcut| (shortcut, true));
    let wanted: Vec<(Shortcut, bool)> = in_searches.chain(tables.map(|shortcut| (shortcut, false))).collect();
    let hunt = |(nth, &(shortcut, is_search)): (usize, &(Shortcut, bool))| {
        let mut random = random(seed, 7_900_000 + nth as u64);
        let shown_by = |setup: Setup| {
            let dfen = setup.to_string();
            let request = if is_search {
                Request::Search { dfen, depth: 2, candidates: None, budget: None }
            } else {
                Request::Perft { dfen, depth: 2 }
            };
            let afters = afters(&setup.position()).filter(|_| is_affordable(&request, MOST_UNITS))?;
            (if is_search { shortcut.changes_search(&afters) } else { shortcut.changes_count(&afters) })
                .then_some(request)
        };
        let found =
            (0..MOST_DRAWS).filter_map(|_| shown_by(shortcut.position(&mut random))).take(POSITIONS_EACH);
        found.flat_map(|request| symmetric(topic, &[TAG], shortcut.why(), &request)).collect::<Vec<_>>()
    };
    wanted.par_iter().enumerate().flat_map_iter(hunt).collect()
}
