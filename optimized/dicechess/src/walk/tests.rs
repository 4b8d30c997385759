//! Holds every shortcut to the plain walk of sections 4 and 5, on seeded boards full of special cases.

use std::convert::Infallible;
use std::ops::ControlFlow::Continue;

use crate::board::Board;
use crate::castling::CORNERS;
use crate::generator::{ANYWHERE, Node};
use crate::{Budget, Color, Dice, Outcome, Path, PieceKind, Position, Roll, Turn, cpu};

/// The walk as the specification words it, playing every candidate.
#[derive(Default)]
struct PlainWalk {
    /// Each stopped path, with the dice that it spent.
    stopped: Vec<(Turn, usize)>,
    units: u64,
    /// The units of the king-capture path query, which stop at the first capture.
    capture_units: u64,
    first_capture: Option<Path>,
}

impl PlainWalk {
    fn walk(&mut self, node: &Node, path: Path, spent: usize) {
        self.units += 1;
        self.capture_units += u64::from(self.first_capture.is_none() && spent < 3);
        let mut stopped = true;
        let Continue(()) = node.steps::<Infallible>(ANYWHERE, |step| {
            self.units += 1;
            self.capture_units += u64::from(self.first_capture.is_none());
            let Some(next) = node.play(step) else { return Continue(()) };
            stopped = false;
            let (path, spent) = (path.then(step.to_move()), spent + node.dice_left() - next.dice_left());
            if node.captures_king(step) {
                self.first_capture.get_or_insert(path);
                self.stopped.push((Turn::king_capture(path, &next.position), spent));
            } else {
                self.walk(&next, path, spent);
            }
            Continue(())
        });
        if stopped && spent > 0 {
            self.stopped.push((Turn::ended(path, node.position.end_turn()), spent));
        }
    }

    fn legal_turns(&self) -> Vec<Turn> {
        let max = self.stopped.iter().map(|&(_, spent)| spent).max();
        let captures = self.stopped.iter().filter(|(turn, _)| turn.captures_king());
        let others = self.stopped.iter().filter(|(turn, spent)| !turn.captures_king() && Some(*spent) == max);
        captures.chain(others).map(|&(turn, _)| turn).collect()
    }
}

/// A xorshift generator.
pub(crate) struct Random(pub(crate) u64);

impl Random {
    pub(crate) fn bits(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[(self.bits() >> 32) as usize % items.len()]
    }

    pub(crate) fn position(&mut self) -> Position {
        use PieceKind::{King, Pawn, Rook};
        let mut board = Board::EMPTY;
        for _ in 0..self.pick(&[2, 6, 12, 24, 40]) {
            board =
                board.place(self.pick(&Color::ALL), self.pick(&PieceKind::ALL), 1 << (self.bits() % 64), 0);
        }
        let mut marks = self.bits() & CORNERS;
        for color in Color::ALL {
            let pawns = self.bits() & self.bits() & color.rank(self.pick(&[2, 4, 4, 5, 5, 6, 7]));
            board = board.place(color, Pawn, pawns, 0);
            if self.pick(&[false, true]) {
                board = board.place(color, King, color.rank(1) & 0x1000_0000_0000_0010, 0);
                board = board.place(color, Rook, color.rank(1) & CORNERS & self.bits(), 0);
            }
        }
        for color in Color::ALL {
            marks |= board.pieces(color, Pawn) & color.rank(4) & (self.bits() | self.bits());
        }
        let faces = [PieceKind::ALL.as_slice(), &[Pawn, Pawn, Rook, King]].concat();
        let dice: Vec<_> = (0..self.pick(&[0, 1, 2, 2, 3, 3, 3, 3])).map(|_| self.pick(&faces)).collect();
        let (dice, clock) = (Dice::new(&dice).unwrap(), self.pick(&[0, 126]));
        Position { board, marks, full_move: 1, dice, clock, side: self.pick(&Color::ALL) }
    }
}

fn for_each_case(check: impl Fn(&Position, &PlainWalk)) {
    let mut random = Random(0x1234_5678_9abc_def1);
    for _ in 0..6000 {
        let (position, mut plain) = (random.position(), PlainWalk::default());
        plain.walk(&Node::new(&position), Path::PASS, 0);
        cpu::on_both_paths(|| check(&position, &plain));
    }
}

#[test]
fn the_census_counts_what_the_plain_walk_does() {
    for_each_case(|position, plain| {
        let mut budget = Budget::new(plain.units);
        let turns = plain.legal_turns().len() as u64;
        assert_eq!(position.count_turns_within(&mut budget), Outcome::Complete(turns), "{position}");
        assert_eq!(budget.used(), plain.units, "{position}");
        assert!(!position.count_turns_within(&mut Budget::new(plain.units - 1)).is_complete(), "{position}");
    });
}

#[test]
fn the_visitor_sees_the_turns_of_the_plain_walk() {
    for_each_case(|position, plain| {
        let mut turns = Vec::new();
        position.visit_turns(|turn| {
            turns.push(*turn);
            Continue(())
        });
        assert!(turns == plain.legal_turns(), "{position}");
        assert!(turns.iter().map(Turn::path).eq(position.turn_paths()), "{position}");
    });
}

#[test]
fn the_capture_search_finds_and_costs_what_the_plain_walk_does() {
    for_each_case(|position, plain| {
        let mut budget = Budget::new(u64::MAX);
        let has_king = Node::new(position).enemy_kings() != 0;
        assert_eq!(position.king_capture_path(), plain.first_capture, "{position}");
        assert_eq!(position.king_capture_path_within(&mut budget).complete(), Some(plain.first_capture));
        assert_eq!(budget.used(), if has_king { plain.capture_units } else { 0 }, "{position}");
    });
}

#[test]
fn a_turn_in_progress_allows_exactly_the_legal_turns() {
    for_each_case(|position, plain| {
        let legal = plain.legal_turns();
        assert_eq!(position.play_turn(&Path::PASS).is_ok(), legal.is_empty(), "{position}");
        for (stopped, _) in plain.stopped.iter().step_by(plain.stopped.len() / 8 + 1) {
            let path = stopped.path();
            let expected = legal.iter().find(|turn| turn.path() == path);
            assert_eq!(position.play_turn(&path).ok().as_ref(), expected, "{position}: {path}");
        }
        let mut first_moves = position.begin_turn().next_moves();
        assert!(legal.iter().all(|turn| first_moves.contains(&turn.path().moves()[0])), "{position}");
        first_moves.retain(|&mv| legal.iter().all(|turn| turn.path().moves()[0] != mv));
        assert_eq!(first_moves, [], "{position}");
    });
}

/// Checks the king-capture rolls query against 56 separate walks, and returns its answer and units.
fn checked_rolls(position: &Position) -> (u32, u64) {
    let (mut separate, mut rolls) = (Budget::new(u64::MAX), 0);
    for roll in Roll::ALL {
        let path = position.with_dice(roll.dice()).king_capture_path_within(&mut separate);
        rolls += path.complete().unwrap().map_or(0, |_| roll.weight());
    }
    let units = if Node::new(position).enemy_kings() == 0 { 0 } else { separate.used() + 56 };
    cpu::on_both_paths(|| {
        let mut budget = Budget::new(units);
        let outcome = position.king_capture_rolls_within(!position.side, &mut budget);
        assert_eq!((outcome, budget.used()), (Outcome::Complete(rolls), units), "{position}");
    });
    if let Some(too_few) = units.checked_sub(1) {
        let outcome = position.king_capture_rolls_within(!position.side, &mut Budget::new(too_few));
        assert!(!outcome.is_complete(), "{position}");
    }
    (rolls, units)
}

#[test]
fn one_pass_costs_what_the_56_walks_do() {
    let mut random = Random(0x0dd5_eed5_1234_4321);
    for _ in 0..2000 {
        checked_rolls(&random.position());
    }
}

#[test]
fn a_rook_that_reaches_a_corner_with_a_right_makes_castling_a_candidate() {
    let position = "6p1/2r5/1P2K2N/1P1PPN1k/5Rr1/3pN2N/8/1P2K3 w KQkq - 0 1".parse().unwrap();
    assert_eq!(checked_rolls(&position), (21, 63_594));
}
