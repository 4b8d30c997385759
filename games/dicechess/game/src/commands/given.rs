//! A position or turn on the command line: as text, or as a bot's JSON, which may be in a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dicechess_optimized::{Dice, Move, Position};
use dicechess_words::reading;
use oracle_wire::text::{decoded, without_mark};

use crate::records::webhook;

pub const NO_DICE: &str = "the position has no dice: give them, as in --dice PNB";
const LONGEST_FILE: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Input {
    /// A DFEN, a FEN or an opening-book key, in quotes; a bot's webhook as JSON, a file or -; `start`; or for `show` a case id
    position: String,
    /// The dice, if the position does not have them: letters of PNBRQK or digits from 1 to 6
    #[arg(long)]
    dice: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl Input {
    pub fn position(&self) -> Result<Position> {
        position(&self.position, self.dice.as_deref().map(reading::dice).transpose().context("--dice")?)
    }
}

fn contents(source: impl Read, name: &str) -> Result<String> {
    let text = io::read_to_string(decoded(source).take(LONGEST_FILE))
        .with_context(|| format!("cannot read {name}"))?;
    ensure!((text.len() as u64) < LONGEST_FILE, "{name} is longer than {} MiB", LONGEST_FILE >> 20);
    Ok(text)
}

/// The argument if it is a JSON object, or else the text of the file that it names.
fn json(argument: &str) -> Result<Option<String>> {
    let text = without_mark(argument);
    if text.trim_start().starts_with('{') {
        return Ok(Some(text.to_owned()));
    }
    let path = Path::new(argument);
    if !path.exists() && path.extension().is_none_or(|extension| extension != "json") {
        return Ok(None);
    }
    contents(File::open(path).with_context(|| format!("cannot read {argument}"))?, argument).map(Some)
}

fn position(argument: &str, dice: Option<Dice>) -> Result<Position> {
    let misread = match reading::position(argument, dice) {
        Ok(written) => return Ok(written.position),
        Err(misread) => misread,
    };
    let json = if argument == "-" { Some(contents(io::stdin(), "standard input")?) } else { json(argument)? };
    Ok(webhook::position(&json.ok_or(misread)?, dice)?)
}

pub fn moves(argument: &str) -> Result<Vec<Move>> {
    reading::moves(argument).or_else(|misread| Ok(webhook::reply(&json(argument)?.ok_or(misread)?)?))
}
