//! A Dice Chess position or turn on the command line: as text, or as a bot's JSON, which may be in a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dicechess_explain::reading;
use dicechess_optimized::{Dice, Move, Position};
use oracle_records::dicechess::webhook;

const LONGEST_FILE: u64 = 16 << 20;

fn contents(source: impl Read, name: &str) -> Result<String> {
    let text =
        io::read_to_string(source.take(LONGEST_FILE)).with_context(|| format!("cannot read {name}"))?;
    ensure!((text.len() as u64) < LONGEST_FILE, "{name} is longer than {} MiB", LONGEST_FILE >> 20);
    Ok(text)
}

/// The argument if it is a JSON object, or else the text of the file that it names.
fn json(argument: &str) -> Result<Option<String>> {
    if argument.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
        return Ok(Some(argument.to_owned()));
    }
    let path = Path::new(argument);
    if !path.exists() && path.extension().is_none_or(|extension| extension != "json") {
        return Ok(None);
    }
    contents(File::open(path).with_context(|| format!("cannot read {argument}"))?, argument).map(Some)
}

pub fn position(argument: &str, dice: Option<Dice>) -> Result<Position> {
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
