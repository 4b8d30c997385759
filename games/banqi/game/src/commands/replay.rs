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
    /// A preset, or the six options as JSON [default: the record's own, or else standard]
    #[arg(long, value_parser = banqi_words::reading::rules)]
    rules: Option<banqi_protocol::Rules>,
}

pub fn run(Options { files, format, rules }: Options) -> Result<Conclusion> {
    let settings = Settings { format, ignored_keys: files.ignore_key.clone(), rules: rules.map(Into::into) };
    let wording = Wording { step: "action", position_key: "bfen", can_be_unfinished: false };
    files.replay(wording, &|source, sink| records::audit(source, &settings, sink))
}
