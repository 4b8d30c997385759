//! `replay`: auditing recorded games.

mod records;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use dicechess_explain::game::{Audit, Status, audit};
use oracle_wire::words::counted;
use serde::Serialize;
use serde_json::Value;

use oracle_harness::Conclusion;
use oracle_harness::terminal::{excerpt, say};

#[derive(clap::Args)]
pub struct Options {
    /// JSON or JSON Lines files of games, {initial_fen, turns: [{dice, moves, fen_after}]}; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one line of JSON for every game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    file: String,
    /// Its place in the file, from 1.
    game: u64,
    /// The record's own `id`, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    #[serde(flatten)]
    audit: Audit,
}

#[derive(Default)]
struct Tally {
    right: u64,
    unfinished: u64,
    faulty: u64,
    unreadable: u64,
}

pub fn run(game: crate::game::GameName, options: &Options) -> Result<Conclusion> {
    ensure!(game == crate::game::GameName::DiceChess, "`replay` reads only Dice Chess games");
    let mut tally = Tally::default();
    for file in &options.files {
        audit_file(file, options.json, &mut tally)?;
    }
    let Tally { right, unfinished, faulty, unreadable } = tally;
    if !options.json {
        let games = counted(right + unfinished + faulty + unreadable, "game");
        say(&format!(
            "{games}: {right} right, {unfinished} with an unfinished last turn, {faulty} with a fault, {unreadable} unreadable"
        ))?;
    }
    if faulty > 0 {
        return Ok(Conclusion::Disagreement);
    }
    ensure!(unreadable == 0, "{} could not be read", counted(unreadable, "record"));
    Ok(Conclusion::Success)
}

fn audit_file(file: &Path, as_json: bool, tally: &mut Tally) -> Result<()> {
    let (mut game, mut printed) = (0, Ok(()));
    records::each(file, &mut |record| {
        game += 1;
        let audit = record.as_ref().map_or_else(|cause| Audit::unreadable(cause.clone()), audit);
        *match audit.status {
            Status::Ok => &mut tally.right,
            Status::Unfinished => &mut tally.unfinished,
            Status::IllegalTurn | Status::WrongPosition => &mut tally.faulty,
            Status::Unreadable => &mut tally.unreadable,
        } += 1;
        let id = record.as_ref().ok().and_then(|record| record.get("id"));
        let entry = Entry { file: file.display().to_string(), game, id, audit };
        let text = if as_json { Some(as_line(&entry)) } else { in_words(&entry) };
        if let Some(text) = text.filter(|_| printed.is_ok()) {
            printed = say(&text);
        }
    });
    Ok(printed?)
}

/// In ASCII, so that a record's text stays text on a terminal and the line stays JSON.
fn as_line(entry: &Entry) -> String {
    let json = serde_json::to_string(entry).expect("plain data");
    json.encode_utf16()
        .map(|unit| if unit < 0x7f { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") })
        .collect()
}

fn in_words(Entry { file, game, id, audit }: &Entry) -> Option<String> {
    let finding = match audit.status {
        Status::Ok => return None,
        Status::Unfinished => "unfinished last turn",
        Status::IllegalTurn => "illegal turn",
        Status::WrongPosition => "wrong stored position",
        Status::Unreadable => "unreadable",
    };
    let id = id.map_or(String::new(), |id| format!(" (id {})", excerpt(&id.to_string(), 60)));
    let turn = audit.turn.map_or(String::new(), |turn| format!(", turn {turn}"));
    let before = audit.dfen.as_ref().map_or(String::new(), |dfen| format!("\n  before the turn: {dfen}"));
    Some(format!(
        "{file}: game {game}{id}{turn}: {finding}: {}{before}",
        audit.reason.as_deref().unwrap_or_default()
    ))
}
