//! What lies behind a search's value: the best turn for each roll, and the likeliest line.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use dicechess_optimized::search::{Control, Material, RootOutcome, Searcher, UtilityBounds, Window};
use dicechess_optimized::{Color, Path, Position, RollClass};
use dicechess_words::choice::{Unsearchable, check_limits};
use serde::Serialize;

const BOUNDS: UtilityBounds = UtilityBounds::STANDARD;
const CUT_SHORT: &str = "the budget or the time ran out before every roll was valued";

/// A class of rolls, and the best turn with it.
#[derive(Serialize)]
pub struct Step {
    pub side: String,
    pub dice: String,
    /// Out of 216.
    pub weight: u32,
    /// Empty for a pass.
    pub path: String,
    /// The value to the side that the search is for.
    pub numerator: i64,
    pub denominator: i64,
}

/// Values are for one side throughout, since a loss weighs more than a win (section 8).
pub struct Foresight<'a, 'b> {
    pub perspective: Color,
    pub control: &'a mut Control<'b>,
}

impl Foresight<'_, '_> {
    /// The specification's `decide`, for one class of the rolls of `position`.
    pub fn step(&mut self, position: &Position, class: RollClass, depth: u32) -> Result<Step> {
        let (path, numerator) = self.decide(&position.with_dice(class.dice()), depth)?;
        Ok(Step {
            side: position.side_to_move().to_string(),
            dice: class.dice().to_string(),
            weight: class.weight(),
            path: path.to_string(),
            numerator,
            denominator: 216_i64.pow(depth - 1),
        })
    }

    /// The best turns if each roll is the likeliest, for as long as the control allows.
    pub fn line(&mut self, mut position: Position, depth: u32) -> Result<Vec<Step>> {
        let mut line = Vec::new();
        for left in (1..=depth).rev() {
            let class = position.roll_classes()[0];
            let step = match self.step(&position, class, left) {
                Err(error) if self.control.is_cancelled() || error.is::<Unsearchable>() => break,
                step => step?,
            };
            let turn = position.with_dice(class.dice()).play_turn(&step.path.parse()?)?;
            line.push(step);
            let Some(next) = turn.next_position() else { break };
            position = next;
        }
        Ok(line)
    }

    fn decide(&mut self, rolled: &Position, depth: u32) -> Result<(Path, i64)> {
        check_limits(rolled, depth, true)?;
        let (mover, searcher) = (rolled.side_to_move(), Searcher::new(&Material));
        // For the other side, the search only tells a capture and a pass from a choice.
        let own = searcher.search(rolled, if mover == self.perspective { depth } else { 1 }, self.control)?;
        match own.outcome() {
            RootOutcome::KingCapture => {
                Ok((own.paths()[0], BOUNDS.king_capture(mover, self.perspective) * 216_i64.pow(depth - 1)))
            }
            RootOutcome::Pass => {
                Ok((Path::PASS, self.value(&rolled.end_turn(), depth - 1, i64::MAX)?.context(CUT_SHORT)?))
            }
            _ if mover == self.perspective => {
                Ok((own.paths()[0], own.numerator().filter(|_| !own.was_cancelled()).context(CUT_SHORT)?))
            }
            _ => self.worst(rolled, depth),
        }
    }

    /// The first of the turns that leave us the least.
    fn worst(&mut self, rolled: &Position, depth: u32) -> Result<(Path, i64)> {
        let mut least = (Path::PASS, i64::MAX);
        let (valued, _) = rolled.fold_turns(Ok(()), |_, turn| {
            match self.value(&turn.position(), depth - 1, least.1) {
                Ok(Some(value)) if value < least.1 => least = (turn.path(), value),
                Ok(_) => {}
                Err(error) => return ControlFlow::Break(Err(error)),
            }
            ControlFlow::Continue(Ok(()))
        });
        valued.map(|()| least)
    }

    /// The value before a roll. It may be `None` if it is above `most`.
    fn value(&mut self, position: &Position, depth: u32, most: i64) -> Result<Option<i64>> {
        let window = Window::new(i64::MIN, most).expect("nothing is below the least number");
        let report =
            Searcher::new(&Material).chance(position, self.perspective, depth, window, self.control)?;
        anyhow::ensure!(!self.control.is_cancelled(), CUT_SHORT);
        Ok(report.score().exact())
    }
}
