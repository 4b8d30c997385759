use anyhow::Result;
use dicechess_explain::legality::ruling;

use super::{PositionOptions, banqi, given};
use crate::game::GameName;
use oracle_harness::Conclusion;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: PositionOptions,

    /// The turn's moves in UCI, joined by spaces or commas; "" or `pass` for a pass; or a bot's reply as JSON or a file. For Banqi, any number of actions
    path: Vec<String>,
}

pub fn run(game: GameName, options: &Options) -> Result<Conclusion> {
    if game == GameName::Banqi {
        return banqi::explain(&options.input, &options.path.join(" "));
    }
    anyhow::ensure!(!options.path.is_empty(), "give the turn's moves, or `pass`");
    let ruling = ruling(&options.input.position()?, &given::moves(&options.path.join(" "))?);
    options.input.print(&ruling, || match (&ruling.reason, &ruling.dfen) {
        (None, Some(dfen)) => {
            let turn = if ruling.path.is_empty() { "the pass" } else { &ruling.path };
            vec![format!(
                "Legal: {turn} {} {dfen}",
                if ruling.king_capture { "captures the king, leaving" } else { "leads to" }
            )]
        }
        (reason, _) => vec![format!("Illegal: {}.", reason.as_deref().unwrap_or_default())],
    })?;
    Ok(if ruling.legal { Conclusion::Success } else { Conclusion::Disagreement })
}
