use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use dicechess_explain::choice::{Choice, Settings, choose, deepen};
use dicechess_optimized::Budget;
use dicechess_optimized::search::SystemClock;
use oracle_wire::words::{counted, some_of};

use super::{PositionOptions, banqi};
use crate::game::{GameName, refuse_flags};
use oracle_harness::Conclusion;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: PositionOptions,

    /// How many turns to look ahead, this one included. Above 3 it needs --budget or --time [default: as deep as those allow; without them 2, or for Banqi 3 plies]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    depth: Option<u32>,

    /// Value only this many turns, those that win the most material
    #[arg(long, value_name = "N")]
    candidates: Option<NonZeroUsize>,

    /// Stop after this many units of work
    #[arg(long, value_name = "UNITS")]
    budget: Option<u64>,

    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    time: Option<Duration>,

    /// Picks one of the best turns
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// static or dynamic [default: dynamic]
    #[arg(long, help_heading = "Banqi", value_parser = |name: &str| name.to_lowercase().parse::<banqi_optimized::Evaluation>())]
    evaluation: Option<banqi_optimized::Evaluation>,
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds")
}

pub fn run(game: GameName, options: &Options) -> Result<Conclusion> {
    if game == GameName::Banqi {
        refuse_flags(game, &[("--candidates", options.candidates.is_some())])?;
        let limits = banqi::Limits {
            depth: options.depth,
            budget: options.budget,
            time: options.time,
            seed: options.seed,
        };
        return banqi::search(
            &options.input,
            limits,
            options.evaluation.unwrap_or(banqi_optimized::Evaluation::Dynamic),
        );
    }
    refuse_flags(game, &[("--evaluation", options.evaluation.is_some())])?;
    let deepens = options.depth.is_none() && (options.budget.is_some() || options.time.is_some());
    let depth = options.depth.unwrap_or(if deepens { 5 } else { 2 });
    anyhow::ensure!(depth <= 5, "--depth is not in 1..=5");
    let &Options { candidates, time, seed, .. } = options;
    let mut budget = options.budget.map(Budget::new);
    let settings = Settings { depth, candidates, budget: budget.as_mut(), time, seed };
    let search = if deepens { deepen } else { choose };
    let choice = search(&options.input.position()?, settings, &SystemClock)?;
    options.input.print(&choice, || in_words(&choice))?;
    Ok(Conclusion::Success)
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
