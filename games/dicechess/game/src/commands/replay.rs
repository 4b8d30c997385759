//! `replay`: auditing recorded games.

use anyhow::Result;
use oracle_harness::Conclusion;
use oracle_records::replay::{Files, Wording};

use crate::records::{self, Format, Settings};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    files: Files,
    /// The files' layout [default: told from their content]
    #[arg(long, value_enum, ignore_case = true, value_name = "LAYOUT")]
    format: Option<Format>,
    /// A stored position may be a key: only targets that can be captured on, and the side flipped after a king capture
    #[arg(long)]
    position_keys: bool,
    /// A game is drawn once the half-move clock has reached this after a turn, and any further turn is a fault
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=127))]
    draw_clock: Option<u32>,
}

pub fn run(Options { files, format, position_keys, draw_clock }: Options) -> Result<Conclusion> {
    let settings = Settings { format, ignored_keys: files.ignore_key.clone(), position_keys, draw_clock };
    let wording = Wording { step: "turn", position_key: "dfen", can_be_unfinished: true };
    files.replay(wording, &|source, sink| records::audit(source, &settings, sink))
}
