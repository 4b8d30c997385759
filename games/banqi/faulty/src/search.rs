//! Section 5's values, by a search that prunes nothing.

use crate::Fault::{self, *};
use crate::context::{Context, check_size};
use crate::ending::{Ending, Place, ending};
use crate::evaluation::Evaluator;
use crate::fraction::Fraction;
use crate::position::{Action, Code, Colour, EMPTY, Kind, Position, Square, squares};
use crate::refusal::Result;
use crate::table::Table;
use crate::{actions, play};

pub struct Search<'a> {
    context: &'a Context,
    evaluator: Evaluator<'a>,
    tables: Vec<Table>,
    /// The boards from the root to the parent of the present position.
    path: Vec<[Code; 32]>,
    root: Position,
    depth: u64,
}

impl<'a> Search<'a> {
    pub fn new(context: &'a Context, root: Position, depth: u64, is_dynamic: bool) -> Result<Self> {
        let can_be_eliminated = Colour::BOTH.iter().any(|&colour| root.alive_of(colour) == 0);
        let room = context.rules.clock_room(&root).min(context.rules.ply_room(&root));
        check_size(&root, depth, if can_be_eliminated { 0 } else { depth.min(room) })?;
        let is_dynamic =
            is_dynamic && !context.has(DynamicIgnored) && !(depth >= 4 && context.has(DynamicIgnoredDeep));
        let (evaluator, tables) = (Evaluator::new(context, is_dynamic), Table::all(context, &root));
        Ok(Search { context, evaluator, tables, path: Vec::new(), root, depth })
    }

    /// The root's value, written. Only a fault asks for that of a game with an ending.
    pub fn root_value(mut self, ending: Option<Ending>) -> Result<String> {
        let root = self.root;
        let value = self.settle(&root, ending, self.depth)?;
        self.write(value)
    }

    /// The score of each of the root's actions, written.
    pub fn root_scores(mut self) -> Result<Vec<(Action, String)>> {
        let (root, depth) = (self.root, self.depth + u64::from(self.context.has(ScoresOneDeeper)));
        let mut scores = Vec::new();
        self.score_each(&root, &actions::all(self.context, &root), depth, |action, score| {
            scores.push((action, score));
            Ok(())
        })?;
        for index in 1..scores.len() {
            let (best, score) = (scores[index - 1].1, scores[index].1);
            scores[index].1 = self.unless(ScoresAreBounds, score, || score.max(best))?;
        }
        scores.into_iter().map(|(action, score)| Ok((action, self.write(score)?))).collect()
    }

    fn write(&self, mut value: Fraction) -> Result<String> {
        if self.root.side == Some(Colour::Black) {
            value = self.unless(ValueForRed, value, || Ok(-value))?;
        }
        let unreduced = value.over(self.evaluator.unit())?;
        let mut written = unreduced.reduced();
        if written.denominator != unreduced.denominator && self.context.has(NotLowestTerms) {
            written = unreduced;
        }
        Ok(if written.denominator == 1 && !self.context.has(WholeValueOverOne) {
            written.numerator.to_string()
        } else {
            format!("{}/{}", written.numerator, written.denominator)
        })
    }

    /// `right`, unless the switch is set. It is consulted only if the two differ.
    fn unless(
        &self,
        fault: Fault,
        right: Fraction,
        wrong: impl FnOnce() -> Result<Fraction>,
    ) -> Result<Fraction> {
        if !self.context.may_have(fault) {
            return Ok(right);
        }
        let wrong = wrong()?;
        Ok(if right.compare(wrong)?.is_ne() && self.context.has(fault) { wrong } else { right })
    }

    fn evaluate(&mut self, position: &Position) -> Fraction {
        Fraction::whole(self.evaluator.evaluate(position))
    }

    /// The value of a position below the root.
    fn value(&mut self, position: &Position, depth: u64) -> Result<Fraction> {
        let context = self.context;
        context.visit(1)?;
        let ending = ending(context, position, if depth == 0 { Place::Leaf } else { Place::Inner });
        let mut value = self.settle(position, ending, depth)?;
        if self.path.len() >= 4
            && context.has_if(SearchDrawsRepetition, || self.path.contains(&position.board))
        {
            value = Fraction::whole(0);
        }
        // No two lines meet before their second ply.
        if depth > 0 && self.path.len() >= 2 {
            for table in &mut self.tables {
                value = table.recall(context, position, depth, value)?;
            }
        }
        Ok(value)
    }

    fn settle(&mut self, position: &Position, ending: Option<Ending>, depth: u64) -> Result<Fraction> {
        match ending {
            Some(Ending::Drawn) if self.context.has(DrawIsEvaluated) => Ok(self.evaluate(position)),
            Some(Ending::Drawn) => Ok(Fraction::whole(0)),
            Some(Ending::Lost) => Ok(-self.win()),
            Some(Ending::Won) => Ok(self.win()),
            None if depth == 0 => Ok(self.evaluate(position)),
            None => self.best(position, depth),
        }
    }

    fn win(&self) -> Fraction {
        let win = self.context.unless(WinIs10000, 1000, 10_000);
        let win = self.context.unless(WinCountsDistance, win, win - self.path.len() as i64);
        Fraction::whole(win * self.evaluator.unit())
    }

    fn best(&mut self, position: &Position, depth: u64) -> Result<Fraction> {
        let mut actions = actions::all(self.context, position);
        let is_quiet = |action: &Action| position.at(action.to) == EMPTY;
        if depth == 1 {
            let is_jump = |action: &Action| {
                !action.is_flip() && !is_quiet(action) && Kind::of(position.at(action.from)) == Kind::Cannon
            };
            self.leave_out(LastPlyNeverJumps, &mut actions, is_jump);
            if !actions.iter().all(|action| action.is_flip()) {
                self.leave_out(LastPlyNeverFlips, &mut actions, |action| action.is_flip());
            }
        }
        let mut best: Option<Fraction> = None;
        self.score_each(position, &actions, depth, |_, score| {
            best = Some(best.map_or(Ok(score), |best| best.max(score))?);
            Ok(())
        })?;
        // A fault can leave a game that goes on with no action.
        let Some(best) = best else { return Ok(self.evaluate(position)) };
        if depth == 1 && self.context.may_have(QuietMoveAssumed) && !actions.iter().any(is_quiet) {
            let standing = self.evaluate(position);
            return self.unless(QuietMoveAssumed, best, || best.max(standing));
        }
        Ok(best)
    }

    fn leave_out(&self, fault: Fault, actions: &mut Vec<Action>, is_left_out: impl Fn(&Action) -> bool) {
        if self.context.has_if(fault, || actions.iter().any(&is_left_out)) {
            actions.retain(|action| !is_left_out(action));
        }
    }

    fn score_each(
        &mut self,
        position: &Position,
        actions: &[Action],
        depth: u64,
        mut take: impl FnMut(Action, Fraction) -> Result<()>,
    ) -> Result<()> {
        self.path.push(position.board);
        let mut first_isolated = None;
        for &action in actions {
            let mut score = if action.is_flip() {
                self.flip_score(position, action.from, depth)?
            } else {
                -self.value(&play::after_move(self.context, position, action), depth - 1)?
            };
            if depth >= 3 && action.is_flip() && is_isolated(position, action.from) {
                let first = *first_isolated.get_or_insert(score);
                score = self.unless(IsolatedFlipsMerged, score, || Ok(first))?;
            }
            take(action, score)?;
        }
        self.path.pop();
        Ok(())
    }

    fn flip_score(&mut self, position: &Position, square: Square, depth: u64) -> Result<Fraction> {
        let zero = Fraction::whole(0);
        let (mut outcomes, mut letters) = ([zero; 14], 0);
        let (mut total, mut pieces) = (zero, 0);
        let bound = Fraction::whole(self.evaluator.bound(position));
        for piece in position.letters() {
            let mut score =
                -self.value(&play::after_flip(self.context, position, square, piece), depth - 1)?;
            score = self.unless(BoundedByMaterial, score, || score.min(bound)?.max(-bound))?;
            outcomes[letters] = score;
            letters += 1;
            total = total.plus(score.times(position.hidden(piece).into())?)?;
            pieces += i64::from(position.hidden(piece));
        }
        // A fault can leave a tile with an empty pool.
        let Some((&first, others)) = outcomes[..letters].split_first() else { return Ok(zero) };
        let fold =
            |join: fn(Fraction, Fraction) -> Result<Fraction>| others.iter().copied().try_fold(first, join);
        let mut mean = total.over(pieces)?;
        mean = self.unless(FlipsUnweighted, mean, || fold(Fraction::plus)?.over(letters as i64))?;
        mean = self.unless(FlipTakesWorst, mean, || fold(Fraction::min))?;
        mean = self.unless(FlipNotNegated, mean, || Ok(-mean))?;
        self.unless(MeanTruncated, mean, || Ok(mean.truncated(self.evaluator.unit())))
    }
}

/// Whether no face-up piece shares the tile's rank or file.
fn is_isolated(position: &Position, tile: Square) -> bool {
    let width = position.width;
    squares(position.held()).all(|square| square / width != tile / width && square % width != tile % width)
}
