//! Draws by repetition: section 4, step 6.

use crate::Fault::*;
use crate::context::Context;
use crate::options;
use crate::position::{Action, EMPTY, Position};
use crate::rules::Repetition;

/// How many moves the fault `short-history` keeps.
const SHORT_HISTORY: usize = 16;

pub struct History {
    /// The positions since the last capture or flip, the present one last.
    positions: Vec<Position>,
    /// Whether the first of them is the request's own.
    is_from_start: bool,
    /// The last capture, if there was one, and every move since. Only faults look past a flip or at the capture.
    moves: Vec<Action>,
    moves_since_capture: usize,
}

impl History {
    pub fn new(start: Position) -> History {
        History { positions: vec![start], is_from_start: true, moves: Vec::new(), moves_since_capture: 0 }
    }

    pub fn record(&mut self, before: &Position, action: Action, after: Position) {
        if before.at(action.to) != EMPTY || action.is_flip() {
            self.positions.clear();
            self.is_from_start = false;
        }
        self.positions.push(after);
        if !action.is_flip() {
            self.moves_since_capture += 1;
            if before.at(action.to) != EMPTY {
                self.moves.clear();
                self.moves_since_capture = 0;
            }
            self.moves.push(action);
        }
    }

    pub fn is_drawn(&self, context: &Context) -> bool {
        let is_drawn_under = |rule| match rule {
            Repetition::None => false,
            Repetition::Position => self.repeats_position(context),
            Repetition::Cycle => {
                let is_drawn = self.repeats_cycle(context);
                is_drawn != context.has_if(CycleAsPosition, || self.repeats_position(context) != is_drawn)
            }
        };
        let hard_coded = [
            (AlwaysThreefold, Repetition::Position),
            (AlwaysCycle, Repetition::Cycle),
            (NoRepetition, Repetition::None),
        ];
        let asked = context.rules.repetition;
        self.moves.len() > 1
            && options::decide(
                context,
                is_drawn_under(asked),
                |rules| rules.repetition,
                &hard_coded,
                is_drawn_under,
            )
    }

    fn repeats_position(&self, context: &Context) -> bool {
        let Some((now, earlier)) = self.positions.split_last() else { return false };
        let skips_first = if self.is_from_start { RepetitionSkipsStart } else { RepetitionSkipsFirst };
        let counts = |&(index, then): &(usize, &Position)| {
            then.held() == now.held()
                && then.side == now.side
                && (then.board == now.board || context.has(RepetitionIgnoresPieces))
                && !(index == 0 && context.has(skips_first))
                && !(earlier.len() - index > SHORT_HISTORY && context.has(ShortHistory))
        };
        let plies_back =
            || earlier.iter().enumerate().rev().filter(counts).map(|(index, _)| earlier.len() - index);
        let times = 1 + plies_back().count();
        let every_fourth = || {
            let fourths = plies_back().filter(|back| back % 4 == 0);
            1 + fourths.zip(1..).take_while(|&(back, nth)| back == 4 * nth).count()
        };
        is_enough(context, times)
            && is_enough(context, context.unless(RepetitionFourPliesBack, times, every_fourth()))
    }

    fn repeats_cycle(&self, context: &Context) -> bool {
        let backwards = || self.moves.iter().rev();
        (1..=self.moves.len() / 2).any(|length| {
            // How many of the last moves have this period.
            let run = length + backwards().zip(backwards().skip(length)).take_while(|(a, b)| a == b).count();
            if run < 2 * length {
                return false;
            }
            let mut times = run.min(self.positions.len() - 1) / length;
            times = context.unless(CycleSurvivesFlip, times, run.min(self.moves_since_capture) / length);
            if self.positions.len() > self.moves_since_capture {
                times = context.unless(CycleCountsCapture, times, run / length);
            }
            times = context.unless(ShortHistory, times, times.min(SHORT_HISTORY / length));
            is_enough(context, times) && !(length != 4 && context.has(CycleOfFourOnly))
        })
    }
}

fn is_enough(context: &Context, times: usize) -> bool {
    match times {
        0 | 1 => false,
        2 => context.has(RepetitionOffByOne),
        3 => !context.has(RepetitionOneLate),
        _ => true,
    }
}
