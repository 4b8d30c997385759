//! Banqi records. `object`, `log` and `sheet` make claims of each layout, and `referee` judges.

mod facts;
mod judge;
mod log;
mod object;
mod referee;
mod sheet;

use std::io::{self, Read};

use banqi_optimized::Rules;

use self::judge::Judge;
use oracle_records::audit::Sink;
use oracle_records::input::{Text, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// JSON or JSON Lines, where each object's keys say what it is
    #[value(aliases = ["jsonl", "ndjson"])]
    Json,
    /// Each JSON object is a whole game
    Games,
    /// A log of MGTP, for Banqi
    Mgtp,
    /// Banqi's actions, numbered or not, and a blank line after each game
    Actions,
    /// The record of Banqi's tournament platform
    Platform,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub format: Option<Format>,
    pub ignored_keys: Vec<String>,
    /// They take the place of a record's own.
    pub rules: Option<Rules>,
}

/// Audits each game of a file, as soon as it is whole.
///
/// # Errors
///
/// If the rest of the file cannot be read.
pub fn audit(source: &mut dyn Read, settings: &Settings, sink: &mut Sink) -> io::Result<()> {
    let (text, judge) = (Text::open(source)?, &mut Judge { rules: settings.rules, sink });
    let format = settings.format.unwrap_or_else(|| match &text {
        text if json::is_json(text) => Format::Json,
        text if sheet::is_of_the_platform(text) => Format::Platform,
        text if sheet::is_actions(text) => Format::Actions,
        _ => Format::Mgtp,
    });
    match format {
        Format::Json | Format::Games => json::read(text, &settings.ignored_keys, &mut |item| {
            judge.item(item);
            Ok(())
        }),
        Format::Mgtp => log::read(text, judge),
        Format::Actions => sheet::read_actions(text, judge),
        Format::Platform => sheet::read_platform(text, judge),
    }
}
