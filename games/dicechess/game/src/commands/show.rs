//! `show`: a position and its turns.

use anyhow::Result;
use dicechess_words::board;
use dicechess_words::overview::{Overview, Threat, overview};
use oracle_wire::words::{counted, some_of};

use oracle_harness::terminal::say_answer;

use super::given::Input;
use crate::records::tree::Tree;
use oracle_harness::Conclusion;
use oracle_harness::terminal::say;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,

    /// How many turns to list [default: 10]
    #[arg(long, value_name = "N", conflicts_with = "all")]
    turns: Option<u64>,

    /// List every turn
    #[arg(long)]
    all: bool,

    /// Also print what listing the turns costs under a budget
    #[arg(long)]
    units: bool,

    /// Print only the legal turns, as the server's tree in JSON
    #[arg(long, conflicts_with_all = ["turns", "all", "units"])]
    tree: bool,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let position = options.input.position()?;
    if options.tree {
        // Without dice the tree would read as a pass.
        anyhow::ensure!(!position.dice().is_empty(), "--tree needs dice, in the position or with --dice");
        say(&serde_json::to_string(&Tree::of(&position)?)?)?;
        return Ok(Conclusion::Success);
    }
    let overview = overview(&position, if options.all { u64::MAX } else { options.turns.unwrap_or(10) })?;
    say_answer(options.input.json, &overview, || {
        [board::draw(&position), in_words(&overview, options.units)].concat()
    })?;
    Ok(Conclusion::Success)
}

fn in_words(overview: &Overview, with_units: bool) -> Vec<String> {
    let threat = |defender: &str, Threat { rolls, dice }: &Threat| {
        let which = if dice.is_empty() { String::new() } else { format!(": {}", some_of(dice, 12)) };
        format!("{rolls} of 216 rolls capture {defender}'s king{which}")
    };
    let mut lines = vec![
        String::new(),
        overview.dfen.clone(),
        threat("White", &overview.king_capture_rolls.white),
        threat("Black", &overview.king_capture_rolls.black),
        match overview.total {
            _ if overview.dice.is_empty() => {
                "No dice yet. For the turns, give them, as in --dice PNB".to_owned()
            }
            0 => "0 turns (a pass)".to_owned(),
            total => counted(total, "turn"),
        },
    ];
    lines.extend(with_units.then(|| counted(overview.units, "budget unit")));
    for turn in &overview.turns {
        lines.push(format!("  {}{}", turn.path, if turn.king_capture { "  captures the king" } else { "" }));
    }
    let unlisted = overview.total - overview.turns.len() as u64;
    lines.extend((unlisted > 0).then(|| format!("  and {unlisted} more; --all lists them")));
    lines
}
