//! A player built from the public API: its own evaluator, a budgeted fold over the root's turns, the
//! evaluation cache, and its own policy on a chance node.
//!
//! `cargo run -p dicechess-optimized --example player -- "<DFEN with dice>"`

use std::cmp::Reverse;
use std::error::Error;
use std::ops::ControlFlow::Continue;
use std::ops::RangeInclusive;

use dicechess_optimized::search::{
    ChanceNode, Control, EvalCache, Evaluator, Goal, Policy, Replies, Report, Score, Window, replies,
};
use dicechess_optimized::{Budget, Color, PiecePrices, Position, Roll, Turn};

const OPENING: &str = "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 2 PNB";
const CANDIDATES: usize = 8;

/// Material, a bonus for passed pawns, and what hanging pieces are expected to cost.
struct Cautious(PiecePrices);

impl Cautious {
    fn extras(&self, position: &Position, color: Color) -> i64 {
        let passed = 15 * position.passed_pawns(color).len() as i64
            + 10 * i64::from(position.highest_passed_rank(color));
        let risk = |square| {
            let price = position.piece_on(square).map_or(0, |(_, kind)| self.0.price(kind));
            let rolls = position.attacker_types(square, !color).rolls();
            i64::from(price) * i64::from(rolls) / i64::from(Roll::TOTAL_WEIGHT)
        };
        passed - position.hanging_pieces(color).iter().map(risk).sum::<i64>()
    }
}

impl Evaluator for Cautious {
    fn evaluate(&self, position: &Position, us: Color) -> i64 {
        self.0.material(position, us) + self.extras(position, us) - self.extras(position, !us)
    }

    fn ignores_counters(&self) -> bool {
        true
    }
}

/// The opponent rolls, and plays the turn that is worst for us.
struct Opponent<'c, 'e> {
    position: Position,
    evaluator: &'e Cautious,
    cache: &'c mut EvalCache<'e, Cautious>,
}

impl Policy for Opponent<'_, '_> {
    fn goal(&self) -> Goal {
        Goal::Minimize
    }

    fn range(&self, _class: usize) -> RangeInclusive<i64> {
        let bounds = self.evaluator.bounds();
        bounds.loss()..=bounds.greatest_leaf()
    }

    fn decide(&mut self, class: usize, window: Window, control: &mut Control<'_>) -> Report {
        let rolled = self.position.with_dice(self.position.roll_classes()[class].dice());
        let positions = match replies(&rolled, control) {
            Replies::Positions(positions) => positions,
            Replies::Pass(position) => vec![position],
            Replies::KingCapture => {
                return Report::new(Score::Exact(self.evaluator.bounds().loss())).with_loss(true);
            }
            Replies::Incomplete => return Report::new(Score::Incomplete),
        };
        let mut worst = i64::MAX;
        for position in &positions {
            match self.cache.evaluate(position, !rolled.side_to_move(), control) {
                Ok(value) if value < window.alpha() => return Report::new(Score::AtMost(value)),
                Ok(value) => worst = worst.min(value),
                Err(_) => return Report::new(Score::Incomplete),
            }
        }
        Report::new(Score::Exact(worst))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let root: Position = std::env::args().nth(1).as_deref().unwrap_or(OPENING).parse()?;
    let evaluator = Cautious(PiecePrices::STANDARD);
    let mut cache = EvalCache::new(&evaluator, 1 << 16);
    let mut budget = Budget::new(5_000_000);
    let mut control = Control::new().with_budget(&mut budget);

    let (mut turns, _) = control.query(|budget| {
        root.fold_turns_within(Vec::<Turn>::new(), budget, |mut turns, turn| {
            turns.push(*turn);
            Continue(turns)
        })
    })?;
    // King captures come first in canonical order.
    match turns.first() {
        None => return say("pass"),
        Some(turn) if turn.captures_king() => return say(&format!("{} captures the king", turn.path())),
        Some(_) => {}
    }
    turns.sort_by_cached_key(|turn| Reverse(evaluator.evaluate(&turn.position(), root.side_to_move())));

    let (mut choice, mut best) = (turns[0], None);
    for &turn in turns.iter().take(CANDIDATES) {
        let position = turn.position();
        let weights: Vec<u32> = position.roll_classes().iter().map(|class| class.weight()).collect();
        let window = best.and_then(|best| Window::new(best, i64::MAX)).unwrap_or(Window::FULL);
        let mut policy = Opponent { position, evaluator: &evaluator, cache: &mut cache };
        let report = ChanceNode::new(&weights).search(&mut policy, window, &mut control)?;
        println!("{}: {:?}, may lose the king: {}", turn.path(), report.score(), report.any_loss());
        match report.score() {
            Score::Incomplete => break,
            Score::Exact(value) if Some(value) > best => (choice, best) = (turn, Some(value)),
            _ => {}
        }
    }
    let (used, hits) = (control.used(), control.stats().cache_hits());
    say(&format!("{} ({used} units, {hits} cache hits)", choice.path()))
}

fn say(decision: &str) -> Result<(), Box<dyn Error>> {
    println!("play: {decision}");
    Ok(())
}
