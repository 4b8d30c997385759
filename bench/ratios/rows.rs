//! What is timed, and how its results are checked first.

use std::fmt::Debug;
use std::hint::black_box;
use std::ops::ControlFlow;

use dicechess_optimized::search::{Control, Evaluator, Material, RootOutcome, RootResult, Searcher, Window};
use dicechess_optimized::{Budget, Color, Position};
use dicechess_reference::{self as reference, Expectimax};

use crate::row::{Checked, Row, timed};

/// Material as a caller would write it: the kit cannot tell what it is.
struct Opaque;

impl Evaluator for Opaque {
    fn evaluate(&self, position: &Position, perspective: Color) -> i64 {
        position.material(perspective)
    }

    fn ignores_counters(&self) -> bool {
        true
    }
}

fn for_reference(position: &Position) -> reference::Position {
    position.to_string().parse().expect("both engines read a written DFEN")
}

fn reference_color(color: Color) -> reference::Color {
    if color == Color::White { reference::Color::White } else { reference::Color::Black }
}

/// A row on which both engines give a result for each position. `slow` also gets the side to move.
fn against_reference<'a, T: PartialEq + Debug>(
    (name, unit): (&'static str, &'static str),
    positions: &'a [Position],
    fast: impl Fn(&Position) -> T + Copy + 'a,
    slow: impl Fn(&reference::Position, Color) -> T + 'a,
) -> Row<'a> {
    let check = move || {
        let same: Vec<_> =
            positions.iter().map(|position| (for_reference(position), position.side_to_move())).collect();
        let (expected, time) =
            timed(|| same.iter().map(|(position, side)| slow(position, *side)).collect::<Vec<T>>());
        for (position, expected) in positions.iter().zip(expected) {
            assert_eq!(fast(position), expected, "{name}: {position}");
        }
        let units = if unit == "turn" {
            positions.iter().map(Position::count_turns).sum()
        } else {
            positions.len() as u64
        };
        Checked { units, reference: Some(time) }
    };
    let work = move || positions.iter().for_each(|position| drop(black_box(fast(black_box(position)))));
    Row { name, unit, check: Box::new(check), work: Box::new(work) }
}

fn visit(position: &Position) -> u64 {
    let visitor = |turn: &_| {
        black_box(turn);
        ControlFlow::Continue(())
    };
    position.visit_turns(visitor).emitted()
}

fn visit_row(positions: &[Position]) -> Row<'_> {
    let turns = |position: &_| {
        reference::legal_turns(position, &mut reference::Budget::unlimited()).expect("no limit")
    };
    let row = against_reference(("visit every turn", "turn"), positions, visit, move |position, _| {
        turns(position).len() as u64
    });
    let check_counts = row.check;
    let check = move || {
        for position in positions {
            let (visited, _) = position.fold_turns(Vec::new(), |mut visited, turn| {
                visited.push((turn.path().to_string(), turn.position().to_string()));
                ControlFlow::Continue(visited)
            });
            let expected = turns(&for_reference(position))
                .into_iter()
                .map(|turn| (turn.path(), turn.position().to_string()));
            assert!(visited.into_iter().eq(expected), "the turns of {position}");
        }
        check_counts()
    };
    Row { check: Box::new(check), ..row }
}

fn chance(evaluator: &impl Evaluator, position: &Position, perspective: Color, depth: u32) -> Option<i64> {
    let report =
        Searcher::new(evaluator).chance(position, perspective, depth, Window::FULL, &mut Control::new());
    report.ok()?.score().exact()
}

fn reference_chance(position: &reference::Position, perspective: Color) -> Option<i64> {
    Expectimax::new(position, &reference::material)
        .ok()?
        .chance(reference_color(perspective), 1)
        .try_into()
        .ok()
}

fn search(root: &Position, depth: u32) -> Option<RootResult> {
    Searcher::new(&Material).search(root, depth, &mut Control::new()).ok()
}

/// The reference would need minutes for depth 2 and years for depth 3, so a sample of turns is valued again with
/// no window: a best one must have the root's value, and any other less. Depth 2 uses the reference for that.
fn check_search(root: &Position, depth: u32) {
    let Some(result) = search(root, depth).filter(|result| result.outcome() == RootOutcome::Best) else {
        return;
    };
    let paths = root.turn_paths();
    for path in paths.iter().step_by(paths.len() / 6 + 1).chain(&result.paths()[..1]) {
        let (after, mover) = (root.play_turn(path).expect("a legal turn").position(), root.side_to_move());
        let value = if depth == 2 {
            reference_chance(&for_reference(&after), mover)
        } else {
            chance(&Material, &after, mover, depth - 1)
        };
        let is_right = if result.paths().contains(path) {
            value == result.numerator()
        } else {
            value < result.numerator()
        };
        assert!(
            is_right,
            "{root} at depth {depth}: {path} is worth {value:?}, and the best {:?}",
            result.numerator()
        );
    }
}

fn search_row<'a>(name: &'static str, roots: &'a [Position], depth: u32) -> Row<'a> {
    let check = move || {
        roots.iter().for_each(|root| check_search(root, depth));
        Checked { units: 1, reference: None }
    };
    let work = move || roots.iter().for_each(|root| drop(black_box(search(black_box(root), depth))));
    Row { name, unit: "all roots", check: Box::new(check), work: Box::new(work) }
}

pub fn all<'a>(positions: &'a [Position], roots: &'a [Position]) -> Vec<Row<'a>> {
    let reference_rolls = |position: &_, side: Color| {
        let mut budget = reference::Budget::unlimited();
        (reference::king_capture_rolls(position, reference_color(!side), &mut budget).ok(), budget.used())
    };
    vec![
        visit_row(positions),
        against_reference(
            ("count turns and units", "turn"),
            positions,
            |position| {
                let mut budget = Budget::new(u64::MAX);
                (position.count_turns_within(&mut budget).complete(), budget.used())
            },
            |position, _| {
                let mut budget = reference::Budget::unlimited();
                (
                    reference::legal_turns(position, &mut budget).ok().map(|turns| turns.len() as u64),
                    budget.used(),
                )
            },
        ),
        against_reference(
            ("king-capture rolls", "position"),
            positions,
            |position| Some(position.king_capture_rolls(!position.side_to_move())),
            move |position, side| reference_rolls(position, side).0,
        ),
        against_reference(
            ("king-capture rolls, exact units", "position"),
            positions,
            |position| {
                let mut budget = Budget::new(u64::MAX);
                (
                    position.king_capture_rolls_within(!position.side_to_move(), &mut budget).complete(),
                    budget.used(),
                )
            },
            reference_rolls,
        ),
        against_reference(
            ("chance 1, opaque evaluator", "position"),
            positions,
            |position| chance(&Opaque, position, position.side_to_move(), 1),
            reference_chance,
        ),
        against_reference(
            ("chance 1, built-in material", "position"),
            positions,
            |position| chance(&Material, position, position.side_to_move(), 1),
            reference_chance,
        ),
        search_row("search at depth 2", roots, 2),
        search_row("search at depth 3", roots, 3),
    ]
}
