//! What the bindings offer a player: searches with the caller's prices or evaluation, and actions as written.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use banqi_optimized::search::{Evaluator, Search, SearchError};
use banqi_optimized::{
    Budget, Cell, Clock, Control, Evaluation, Kind, Piece, PieceSet, Position, Rules, Size,
};
use banqi_protocol::SEARCH_UNITS;

use crate::reading::{self, Misread, Written};

/// The caller's points are rounded to this many parts, so that the search stays exact.
const PARTS: NonZeroU32 = NonZeroU32::new(1000).unwrap();

/// Points for the side to move. `None` stops the search and is its last call: the caller keeps the cause, and
/// discards whatever the search returns.
pub type Evaluate = Box<dyn Fn(&Position) -> Option<f64> + Send + Sync>;

/// What a leaf is worth.
pub enum Valuation {
    BuiltIn(Evaluation),
    Own(Evaluate),
}

impl Valuation {
    /// The static evaluation, but with these prices for the kinds of these letters.
    pub fn prices<'a>(changes: impl IntoIterator<Item = (&'a str, f64)>) -> Result<Valuation, Misread> {
        let mut prices = Kind::ALL.map(base_value);
        for (letter, price) in changes {
            let place = Piece::ALL[..prices.len()].iter().position(|piece| piece.to_string() == letter);
            let place = place.filter(|_| price.is_finite());
            let unknown =
                || Misread(format!("{letter:?}: a price is a number for one of K, G, M, R, N, C and P"));
            prices[place.ok_or_else(unknown)?] = price;
        }
        Ok(Valuation::Own(Box::new(move |position| {
            let worth = |piece: Piece| {
                let face_up = f64::from(position.alive(piece) - position.pool_count(piece));
                let sign = if Some(piece.color()) == position.side() { 1.0 } else { -1.0 };
                sign * face_up * prices[piece.kind() as usize]
            };
            Some(Piece::ALL.into_iter().map(worth).sum())
        })))
    }
}

fn base_value(kind: Kind) -> f64 {
    let alone: Position = format!("{}1 r -", Piece::ALL[kind as usize]).parse().expect("a valid BFEN");
    alone.evaluate(Evaluation::Static).to_f64()
}

struct Guarded {
    evaluate: Evaluate,
    failed: Arc<AtomicBool>,
}

impl Evaluator for Guarded {
    fn evaluate(&self, position: &Position) -> i64 {
        let points = if self.failed.load(Relaxed) { None } else { (self.evaluate)(position) };
        self.failed.store(points.is_none(), Relaxed);
        (points.unwrap_or(0.0) * f64::from(PARTS.get())).round() as i64
    }

    fn denominator(&self) -> NonZeroU32 {
        PARTS
    }
}

/// The limit on a call that is given no budget.
pub fn default_budget(time: Option<Duration>) -> Budget {
    Budget::new(if time.is_some() { u64::MAX } else { SEARCH_UNITS })
}

/// Why such a call has no answer.
pub fn past_the_default_budget() -> String {
    format!("it needs more than {SEARCH_UNITS} units: lower the depth, or give a larger Budget as the budget")
}

/// The position of a state array, and the set from which it counts the captured.
pub fn from_state(state: &[i32], size: Size) -> Result<(Position, PieceSet), Misread> {
    const RED_CAPTURED: usize = 50;
    let position = Position::from_state(state, size).map_err(|error| Misread(error.to_string()))?;
    let count = |kind: usize| (position.alive(Piece::ALL[kind]) as i32 + state[RED_CAPTURED + kind]) as u8;
    Ok((position, PieceSet::new(std::array::from_fn(count)).expect("the array is valid")))
}

/// Gives `ask` a search, and a control that stops it at the limits, or when the caller's evaluation fails.
pub fn search<T>(
    rules: Rules,
    valuation: Valuation,
    budget: Option<&mut Budget>,
    time: Option<Duration>,
    clock: &dyn Clock,
    ask: impl FnOnce(&mut Search, &mut Control<'_>) -> Result<T, SearchError>,
) -> Result<T, SearchError> {
    let failed = Arc::new(AtomicBool::new(false));
    let mut search = match valuation {
        Valuation::BuiltIn(evaluation) => Search::new(rules, evaluation),
        Valuation::Own(evaluate) => {
            Search::with_evaluator(rules, Guarded { evaluate, failed: failed.clone() })
        }
    };
    let now = || if failed.load(Relaxed) { Duration::MAX } else { clock.now() };
    let mut control = Control::new().with_timeout(&now, time.unwrap_or(Duration::MAX));
    if let Some(budget) = budget {
        control = control.with_budget(budget);
    }
    ask(&mut search, &mut control)
}

/// Exactly one action, as [`reading::actions`] reads it.
pub fn action(text: &str, size: Size) -> Result<Written, Misread> {
    match reading::actions(text, size)?[..] {
        [one] => Ok(one),
        _ => Err(Misread("expected one action, such as a1b1, c3c3 or c3=G".to_owned())),
    }
}

/// A piece's letter, `X` for a tile, or nothing for an empty square.
pub fn at(position: &Position, square: &str) -> Result<Option<char>, Misread> {
    match square.parse().ok().and_then(|square| position.cell(square)) {
        Some(Cell::Piece(piece)) => Ok(Some(piece.letter())),
        Some(Cell::Tile) => Ok(Some('X')),
        Some(Cell::Empty) => Ok(None),
        None => Err(Misread(format!("{square:?} is no square of this board"))),
    }
}
