//! `explain`: whether a turn is legal.

use anyhow::Result;
use dicechess_words::legality::ruling;

use oracle_harness::terminal::{say_answer, warn};

use super::given::{self, Input, NO_DICE};
use oracle_harness::Conclusion;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,

    /// The turn's moves in UCI, joined by spaces or commas; "" or `pass` for a pass; or a bot's reply as JSON or a file
    path: Vec<String>,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    anyhow::ensure!(!options.path.is_empty(), "give the turn's moves, or `pass`");
    let position = options.input.position()?;
    let ruling = ruling(&position, &given::moves(&options.path.join(" "))?);
    if position.dice().is_empty() {
        warn(&format!("warning: {NO_DICE}"));
    }
    say_answer(options.input.json, &ruling, || match (&ruling.reason, &ruling.dfen) {
        (None, Some(dfen)) => {
            let turn = if ruling.path.is_empty() { "the pass" } else { &ruling.path };
            vec![format!(
                "Legal: {turn} {} {dfen}",
                if ruling.king_capture { "captures the king, leaving" } else { "leads to" }
            )]
        }
        (reason, _) => vec![format!("Illegal: {}.", reason.as_deref().unwrap_or_default())],
    })?;
    Ok(Conclusion::of(ruling.legal))
}
