//! `search`: the best turns.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use dicechess_optimized::search::{Control, Material, Searcher, SystemClock};
use dicechess_optimized::{Budget, Position};
use dicechess_words::choice::{Choice, Unsearchable, check_limits};
use oracle_harness::progress::{self, Progress};
use oracle_harness::terminal::say_answer;
use oracle_harness::{Conclusion, arguments};
use oracle_wire::words::{counted, some_of};
use serde::Serialize;
use serde_json::json;

use super::foresight::{Foresight, Step};
use super::given::{Input, NO_DICE};

const DEFAULT_DEPTH: u32 = 2;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,

    /// How many turns to look ahead, this one included. Above 3 it needs --budget, --time or --no-limit [default: as deep as the first two allow; without them 2]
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

    /// Search however long it takes
    #[arg(long, conflicts_with_all = ["budget", "time"])]
    no_limit: bool,

    /// Also value each roll that can follow the best turn, or each of the mover's own if it has no dice
    #[arg(long, conflicts_with_all = ["budget", "time"])]
    divide: bool,

    /// Picks among equals
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    choice: Choice,
    /// What follows the chosen turn.
    line: Vec<Step>,
    #[serde(skip_serializing_if = "Option::is_none")]
    divide: Option<Vec<Step>>,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let (position, depth) = (options.input.position()?, options.depth.unwrap_or(DEFAULT_DEPTH));
    match check_limits(&position, depth, options.is_limited() || options.no_limit) {
        Err(Unsearchable::Unlimited) => bail!("a search so deep needs --budget, --time or --no-limit"),
        checked => checked?,
    }
    if position.dice().is_empty() {
        ensure!(options.divide, "{NO_DICE}; or give --divide, for the best turn with each roll");
        ensure!(options.candidates.is_none(), "--candidates needs dice");
        let rolls = split(&position, &position, depth)?;
        let (numerator, denominator) = (mean(&rolls), 216_i64.pow(depth));
        let answer = json!({ "numerator": numerator, "denominator": denominator, "divide": rolls });
        say_answer(options.input.json, &answer, || {
            [vec![value_line(numerator, denominator)], table(&rolls)].concat()
        })?;
        return Ok(Conclusion::Success);
    }
    ensure!(!options.divide || depth > 1, "--divide needs a depth of 2 or more, since depth 1 has no roll");
    let answer = answer(&position, options)?;
    say_answer(options.input.json, &answer, || in_words(&answer, &position, options))?;
    Ok(Conclusion::Success)
}

impl Options {
    fn is_limited(&self) -> bool {
        self.budget.is_some() || self.time.is_some()
    }
}

fn answer(position: &Position, options: &Options) -> Result<Answer> {
    let choice = progress::showing("searching", |progress| choose(position, options, progress))?;
    let depth = choice.reached.map(|reached| reached.depth).or(options.depth).unwrap_or(DEFAULT_DEPTH);
    let next = position.play_turn(&choice.chosen.parse()?)?.next_position();
    let Some(next) = next.filter(|_| choice.outcome != "fallback") else {
        return Ok(Answer { choice, line: Vec::new(), divide: options.divide.then(Vec::new) });
    };
    // The line may cost a tenth as much again. A pass was not searched, so it has none.
    let mut budget = Budget::new(options.budget.map_or(u64::MAX, |units| units / 10));
    let mut control = limited(&mut budget, options.time.map(|time| time / 10));
    let mut foresight = Foresight { perspective: position.side_to_move(), control: &mut control };
    let turns = if choice.numerator.is_some() { depth - 1 } else { 0 };
    let line = progress::showing("finding the line", |_| foresight.line(next, turns))?;
    Ok(Answer {
        choice,
        line,
        divide: options.divide.then(|| split(position, &next, depth - 1)).transpose()?,
    })
}

fn limited(budget: &mut Budget, time: Option<Duration>) -> Control<'_> {
    let control = Control::new().with_budget(budget);
    if let Some(time) = time { control.with_timeout(&SystemClock, time) } else { control }
}

fn choose(position: &Position, options: &Options, progress: &Progress) -> Result<Choice> {
    let &Options { depth, budget, time, seed, .. } = options;
    let candidates = options.candidates.unwrap_or(NonZeroUsize::MAX);
    let searcher = Searcher::new(&Material).with_candidates(candidates);
    let (began, turns) = (Instant::now(), position.count_turns().min(candidates.get() as u64));
    let watch = |control: &Control| {
        if !progress.set_by_limits(began, time, control.used(), budget) {
            progress.set(control.stats().candidates_valued(), turns);
        }
    };
    let mut budget = Budget::new(budget.unwrap_or(u64::MAX));
    let mut control = limited(&mut budget, time).with_watcher(&watch);
    if depth.is_some() || !options.is_limited() {
        return Ok(Choice::of(
            &searcher.search(position, depth.unwrap_or(DEFAULT_DEPTH), &mut control)?,
            seed,
        ));
    }
    let deepest = Choice::deepened(&searcher.deepen(position, 5, &mut control)?, seed);
    if deepest.cancelled && deepest.reached.is_some_and(|reached| reached.depth == 1) {
        // Too little to look one roll ahead gives the specification's fallback, as it does at any fixed depth.
        let fallback = Choice::of(&searcher.search(position, 2, &mut control)?, seed);
        return Ok(Choice { used: deepest.used, reached: deepest.reached, ..fallback });
    }
    Ok(deepest)
}

/// Each class of the rolls of `position`, valued for the side that moves at `root`.
fn split(root: &Position, position: &Position, depth: u32) -> Result<Vec<Step>> {
    let mut foresight = Foresight { perspective: root.side_to_move(), control: &mut Control::new() };
    let classes = position.roll_classes();
    progress::showing("valuing each roll", |progress| {
        let mut steps = Vec::new();
        for class in classes {
            steps.push(foresight.step(position, *class, depth)?);
            progress.set(steps.len() as u64, classes.len() as u64);
        }
        Ok(steps)
    })
}

/// Over 216 times their denominator.
fn mean(rolls: &[Step]) -> i64 {
    rolls.iter().map(|roll| i64::from(roll.weight) * roll.numerator).sum()
}

fn value_line(numerator: i64, denominator: i64) -> String {
    format!("value: {numerator}/{denominator}, about {:.1}", numerator as f64 / denominator as f64)
}

fn or_else<'a>(text: &'a str, if_empty: &'a str) -> &'a str {
    if text.is_empty() { if_empty } else { text }
}

fn table(rolls: &[Step]) -> Vec<String> {
    let Some(first) = rolls.first() else { return Vec::new() };
    let row = |Step { dice, weight, path, numerator, denominator, .. }: &Step| {
        let value = *numerator as f64 / *denominator as f64;
        format!("  {:4} {weight:3}  {value:13.1}  {}", or_else(dice, "none"), or_else(path, "pass"))
    };
    let heading = format!("{}'s usable dice, their rolls of 216, the value and the best turn:", first.side);
    [heading].into_iter().chain(rolls.iter().map(row)).collect()
}

fn in_words(Answer { choice, line, divide }: &Answer, position: &Position, options: &Options) -> Vec<String> {
    let mut lines = vec![format!("outcome: {}", choice.outcome)];
    lines.extend((!choice.paths.is_empty()).then(|| format!("turn: {}", choice.chosen)));
    if let Some((numerator, denominator)) = choice.numerator.zip(choice.denominator) {
        lines.push(value_line(numerator, denominator));
        lines.push(format!(
            "{} with that value: {}",
            counted(choice.paths.len(), "turn"),
            some_of(&choice.paths, 8)
        ));
    }
    lines.extend(choice.reached.map(|reached| format!("depth: {}", reached.depth)));
    let mut work = match choice.reached.filter(|_| choice.numerator.is_some()) {
        Some(reached) => {
            format!(
                "{} of {} valued at that depth",
                choice.candidates_valued,
                counted(reached.candidates, "candidate")
            )
        }
        None if choice.cancelled => {
            format!(
                "{} valued before the budget or the time ran out",
                counted(choice.candidates_valued, "candidate")
            )
        }
        None => format!("{} valued", counted(choice.candidates_valued, "candidate")),
    };
    work.extend(options.budget.map(|_| format!("; {} in all", counted(choice.used, "unit"))));
    lines.push(work);
    if !line.is_empty() {
        lines.push("line, with a likeliest roll each time:".to_owned());
        let turn = |side: &str, dice: &str, path: &str| {
            format!("  {side} {:4} {}", or_else(dice, "none"), or_else(path, "pass"))
        };
        lines.push(turn(&position.side_to_move().to_string(), &position.dice().to_string(), &choice.chosen));
        lines.extend(line.iter().map(|step| turn(&step.side, &step.dice, &step.path)));
    }
    lines.extend(divide.iter().flat_map(|rolls| table(rolls)));
    lines
}
