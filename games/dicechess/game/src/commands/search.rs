//! `search`: the best turns.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use dicechess_optimized::Budget;
use dicechess_optimized::search::{Control, Material, Searcher, SystemClock};
use dicechess_words::choice::{Choice, check_limits};
use oracle_wire::words::{counted, some_of};

use oracle_harness::terminal::say_answer;

use super::given::Input;
use oracle_harness::{Conclusion, arguments};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,

    /// How many turns to look ahead, this one included. Above 3 it needs --budget or --time [default: as deep as those allow; without them 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=5))]
    depth: Option<u32>,

    /// Value only this many turns, those that win the most material
    #[arg(long, value_name = "N")]
    candidates: Option<NonZeroUsize>,

    /// Stop after this many units of work
    #[arg(long, value_name = "UNITS")]
    budget: Option<u64>,

    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::time_limit)]
    time: Option<Duration>,

    /// Picks among equals
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let choice = choose(options)?;
    say_answer(options.input.json, &choice, || in_words(&choice))?;
    Ok(Conclusion::Success)
}

fn choose(options: &Options) -> Result<Choice> {
    let &Options { depth, candidates, budget, time, seed, .. } = options;
    let (position, is_limited) = (options.input.position()?, budget.is_some() || time.is_some());
    check_limits(&position, depth.unwrap_or(2), is_limited)?;
    let searcher = Searcher::new(&Material).with_candidates(candidates.unwrap_or(NonZeroUsize::MAX));
    let mut budget = Budget::new(budget.unwrap_or(u64::MAX));
    let mut control = Control::new().with_budget(&mut budget);
    if let Some(time) = time {
        control = control.with_timeout(&SystemClock, time);
    }
    if depth.is_some() || !is_limited {
        return Ok(Choice::of(&searcher.search(&position, depth.unwrap_or(2), &mut control)?, seed));
    }
    let deepest = Choice::deepened(&searcher.deepen(&position, 5, &mut control)?, seed);
    if deepest.cancelled && deepest.reached.is_some_and(|reached| reached.depth == 1) {
        // Too little to look one roll ahead gives the specification's fallback, as it does at any fixed depth.
        let fallback = Choice::of(&searcher.search(&position, 2, &mut control)?, seed);
        return Ok(Choice { used: deepest.used, reached: deepest.reached, ..fallback });
    }
    Ok(deepest)
}

fn in_words(choice: &Choice) -> Vec<String> {
    let mut lines = vec![format!("outcome: {}", choice.outcome)];
    lines.extend((!choice.paths.is_empty()).then(|| format!("turn: {}", choice.chosen)));
    if let Some((numerator, denominator)) = choice.numerator.zip(choice.denominator) {
        lines.push(format!(
            "value: {numerator}/{denominator}, about {:.1}",
            numerator as f64 / denominator as f64
        ));
        lines.push(format!(
            "{} with that value: {}",
            counted(choice.paths.len(), "turn"),
            some_of(&choice.paths, 8)
        ));
    }
    lines.extend(choice.reached.map(|reached| format!("depth: {}", reached.depth)));
    if let Some(reached) = choice.reached.filter(|_| choice.numerator.is_some()) {
        lines.push(format!(
            "{} of {} valued at that depth; {} in all",
            choice.candidates_valued,
            counted(reached.candidates, "candidate"),
            counted(choice.used, "unit")
        ));
        return lines;
    }
    let cut_short = if choice.cancelled { "; the budget or the time ran out before the rest" } else { "" };
    lines.push(format!(
        "{} valued in {}{cut_short}",
        counted(choice.candidates_valued, "candidate"),
        counted(choice.used, "unit")
    ));
    lines
}
