//! Banqi's searches, with the caller's prices or evaluation, and what a position holds.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use banqi_optimized::mcts::{MctsError, RootFlips};
use banqi_optimized::search::{Evaluator, Prices, Search, SearchError};
use banqi_optimized::{
    Budget, Cell, Control, Evaluation, Game, Kind, PerftError, Piece, PieceSet, Position, Rules, Size, player,
};
use banqi_protocol::SEARCH_UNITS;
use banqi_words::reading::Misread;

use crate::error::{Code, Error, Result, invalid};
use crate::limits::Limits;

/// The caller's points are rounded to this many parts, so that the search stays exact.
const PARTS: NonZeroU32 = NonZeroU32::new(1000).unwrap();

/// Points for the side to move.
pub type Evaluate = Box<dyn Fn(&Position) -> f64 + Send + Sync>;

/// At most one of the last three may be given.
pub struct Options {
    pub rules: Rules,
    pub evaluation: Option<String>,
    /// They replace the static evaluation's for the kinds of these letters.
    pub prices: Option<BTreeMap<String, f64>>,
    pub evaluate: Option<Evaluate>,
}

fn in_parts(points: f64) -> i64 {
    (points * f64::from(PARTS.get())).round() as i64
}

struct Points(Evaluate);

impl Evaluator for Points {
    fn evaluate(&self, position: &Position) -> i64 {
        in_parts(self.0(position))
    }

    fn denominator(&self) -> NonZeroU32 {
        PARTS
    }
}

pub fn evaluation(name: Option<&str>) -> Result<Evaluation> {
    name.map_or(Ok(Evaluation::Dynamic), |name| name.parse().map_err(invalid))
}

fn priced(changes: &BTreeMap<String, f64>) -> Result<Prices> {
    let mut prices = Kind::ALL.map(|kind| f64::from(kind.base_value()));
    for (letter, price) in changes {
        let place = Piece::ALL[..prices.len()].iter().position(|piece| piece.to_string() == *letter);
        let unknown =
            || invalid(format!("{letter:?}: a price is a number for one of K, G, M, R, N, C and P"));
        prices[place.filter(|_| price.is_finite()).ok_or_else(unknown)?] = *price;
    }
    Ok(Prices::by_kind(prices.map(in_parts)))
}

/// Gives `ask` a search, and a control that stops it at the limits.
pub fn search<T>(
    Options { rules, evaluation: name, prices, evaluate }: Options,
    limits: Limits,
    ask: impl FnOnce(&mut Search, &mut Control) -> std::result::Result<T, SearchError>,
) -> Result<T> {
    let mut search = match (name, prices, evaluate) {
        (name, None, None) => Search::new(rules, evaluation(name.as_deref())?),
        (None, Some(prices), None) => Search::with_prices(rules, priced(&prices)?, PARTS),
        (None, None, Some(evaluate)) => Search::with_evaluator(rules, Points(evaluate)),
        _ => return Err(invalid("give only one of evaluation, prices and evaluate")),
    };
    searched(limits, |control| ask(&mut search, control))
}

/// The action of the player that is meant to win.
pub fn choose(game: &Game, depth: u32, limits: Limits) -> Result<String> {
    Ok(searched(limits, |control| player::choose(game, depth, control))?.action.to_string())
}

fn searched<T>(
    limits: Limits,
    ask: impl FnOnce(&mut Control) -> std::result::Result<T, SearchError>,
) -> Result<T> {
    within(limits, |control| match ask(control) {
        Ok(found) => Ok(Some(found)),
        Err(SearchError::Cancelled) => Ok(None),
        Err(error @ SearchError::GameOver) => Err(Code::GameOver.because(error)),
        Err(error @ SearchError::TooDeep { .. }) => Err(Code::TooLarge.because(error)),
        Err(error) => Err(invalid(error)),
    })
}

pub fn perft(position: &Position, depth: u32, limits: Limits) -> Result<u64> {
    within(limits, |control| match position.perft_within(depth, control) {
        Err(PerftError::Cancelled) => Ok(None),
        counted => counted.map(Some).map_err(|error| Code::TooLarge.because(error)),
    })
}

/// Runs a call under the caller's limits, or else the default one. It gives `None` if they stop it.
fn within<T>(limits: Limits, call: impl FnOnce(&mut Control) -> Result<Option<T>>) -> Result<T> {
    let mut default = Budget::new(SEARCH_UNITS);
    let (stopped, mut control) = match (&limits.budget, limits.time) {
        (Some(budget), None) => (Error::exhausted(budget.limit()), limits.control()),
        (_, Some(_)) => (Code::BudgetExhausted.because(SearchError::Cancelled), limits.control()),
        (None, None) => {
            let advice = "lower the depth, or give a larger Budget as the budget";
            let error = Code::TooLarge.because(format!("it needs more than {SEARCH_UNITS} units: {advice}"));
            (error, limits.control().with_budget(&mut default))
        }
    };
    call(&mut control)?.ok_or(stopped)
}

pub fn root_flips(name: &str) -> Result<RootFlips> {
    match name {
        "sample" => Ok(RootFlips::Sample),
        "enumerate" => Ok(RootFlips::Enumerate),
        _ => Err(invalid(format!(r#"the root's flips must be "sample" or "enumerate", not {name:?}"#))),
    }
}

impl From<MctsError> for Error {
    fn from(error: MctsError) -> Error {
        if error == MctsError::GameOver { Code::GameOver.because(error) } else { invalid(error) }
    }
}

/// The position of a state array, and the set from which it counts the captured.
pub fn from_state(state: &[i32], size: Size) -> std::result::Result<(Position, PieceSet), Misread> {
    const RED_CAPTURED: usize = 50;
    let position = Position::from_state(state, size).map_err(|error| Misread(error.to_string()))?;
    let count = |kind: usize| (position.alive(Piece::ALL[kind]) as i32 + state[RED_CAPTURED + kind]) as u8;
    Ok((position, PieceSet::new(std::array::from_fn(count)).expect("the array is valid")))
}

/// A piece's letter, `X` for a tile, or nothing for an empty square.
pub fn at(position: &Position, square: &str) -> Result<Option<char>> {
    let cell = square.parse().ok().and_then(|square| position.cell(square));
    cell.map(letter).ok_or_else(|| invalid(format!("{square:?} is no square of this board")))
}

pub(crate) fn letter(cell: Cell) -> Option<char> {
    match cell {
        Cell::Piece(piece) => Some(piece.letter()),
        Cell::Tile => Some('X'),
        Cell::Empty => None,
    }
}
