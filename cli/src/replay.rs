//! `replay`: auditing recorded games.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use oracle_harness::Conclusion;
use oracle_harness::terminal::{excerpt, one_line, say, say_json, warn};
use oracle_records::{Audit, Compared, Entry, Format, Reading, Sink, Status, banqi, dicechess};
use oracle_wire::words::counted;
use serde::Serialize;

use crate::game::{GameName, refuse_flags};

/// The summary names at most so many things that were not judged.
const MOST_UNJUDGED: usize = 60;

#[derive(clap::Args)]
pub struct Options {
    /// JSON, JSON Lines, CSV or TSV, or for Banqi a log of MGTP or a list of actions, gzipped or not; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one line of JSON for every game
    #[arg(long)]
    json: bool,

    /// The files' layout [default: told from their content]
    #[arg(long, value_enum, ignore_case = true, value_name = "LAYOUT")]
    format: Option<Format>,

    /// Leave this key or column unjudged, whatever it looks like. It may be repeated
    #[arg(long, value_name = "KEY", value_delimiter = ',')]
    ignore_key: Vec<String>,

    /// A stored position may be a key: only targets that can be captured on, and the side flipped after a king capture
    #[arg(long, help_heading = "Dice Chess")]
    position_keys: bool,

    /// A game is drawn once the half-move clock has reached this after a turn, and any further turn is a fault
    #[arg(long, help_heading = "Dice Chess", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=127))]
    draw_clock: Option<u32>,

    /// A preset, or the six options as JSON [default: the record's own, or else standard]
    #[arg(long, help_heading = "Banqi", value_parser = banqi_explain::reading::rules)]
    rules: Option<banqi_protocol::Rules>,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    /// Its place in the file, from 1.
    game: u64,
    #[serde(flatten)]
    audit: &'a Audit,
    #[serde(flatten)]
    position: Position<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Position<'a> {
    Dfen(Option<&'a str>),
    Bfen(Option<&'a str>),
}

#[derive(Default)]
struct Tally {
    right: u64,
    unfinished: u64,
    unverified: u64,
    faulty: u64,
    unreadable: u64,
    compared: Compared,
    unjudged: BTreeSet<String>,
}

impl Tally {
    fn add(&mut self, audit: &Audit) {
        *match audit.status {
            Status::Ok => &mut self.right,
            Status::Unfinished => &mut self.unfinished,
            Status::Unverified => &mut self.unverified,
            Status::Unreadable => &mut self.unreadable,
            _ => &mut self.faulty,
        } += 1;
        self.compared.turns += audit.compared.turns;
        self.compared.positions += audit.compared.positions;
        self.compared.trees += audit.compared.trees;
        self.compared.results += audit.compared.results;
        for what in &audit.unjudged {
            self.note(what);
        }
    }

    /// Whether it is new.
    fn note(&mut self, what: &str) -> bool {
        self.unjudged.len() <= MOST_UNJUDGED && self.unjudged.insert(one_line(what))
    }

    fn in_words(&self, game: GameName) -> String {
        let Tally { right, unfinished, unverified, faulty, unreadable, compared, .. } = self;
        let mut parts = vec![
            counted(compared.turns, step(game)),
            counted(compared.positions, "stored position"),
            counted(compared.results, "result"),
        ];
        parts.extend((compared.trees > 0).then(|| counted(compared.trees, "tree")));
        let mut lines = vec![format!("Compared with the rules: {}.", parts.join(", "))];
        if !self.unjudged.is_empty() {
            let names: Vec<&str> = self.unjudged.iter().take(MOST_UNJUDGED).map(String::as_str).collect();
            let more = if self.unjudged.len() > MOST_UNJUDGED { ", and more" } else { "" };
            lines.push(format!("Left unjudged: {}{more}.", names.join(", ")));
        }
        let games = counted(right + unfinished + unverified + faulty + unreadable, "game");
        let unfinished = match game {
            GameName::DiceChess => format!(" {unfinished} with an unfinished last turn,"),
            GameName::Banqi => String::new(),
        };
        let unverified = if *unverified > 0 { format!(" {unverified} unverified,") } else { String::new() };
        lines.push(format!(
            "{games}: {right} right,{unfinished}{unverified} {faulty} with a fault, {unreadable} unreadable"
        ));
        lines.join("\n")
    }
}

fn step(game: GameName) -> &'static str {
    if game == GameName::Banqi { "action" } else { "turn" }
}

pub fn run(game: GameName, options: &Options) -> Result<Conclusion> {
    match game {
        GameName::DiceChess => refuse_flags(game, &[("--rules", options.rules.is_some())])?,
        GameName::Banqi => refuse_flags(
            game,
            &[("--position-keys", options.position_keys), ("--draw-clock", options.draw_clock.is_some())],
        )?,
    }
    let mut tally = Tally::default();
    for file in &options.files {
        audit_file(game, file, options, &mut tally)?;
    }
    if !options.json {
        say(&tally.in_words(game))?;
    }
    if tally.faulty > 0 {
        return Ok(Conclusion::Disagreement);
    }
    ensure!(tally.unreadable == 0, "{} could not be read", counted(tally.unreadable, "record"));
    let Compared { turns, trees, .. } = tally.compared;
    ensure!(turns + trees > 0, "no game has anything played, and checking nothing is not a success");
    Ok(Conclusion::Success)
}

fn audit_file(game: GameName, path: &Path, options: &Options, tally: &mut Tally) -> Result<()> {
    let (file, mut games, mut printed) = (path.display().to_string(), 0, Ok(()));
    let mut report = |audit: &Audit, tally: &mut Tally| {
        games += 1;
        tally.add(audit);
        let position = if game == GameName::Banqi { Position::Bfen } else { Position::Dfen };
        let line = Line { file: &file, game: games, audit, position: position(audit.position.as_deref()) };
        if printed.is_ok() {
            printed = if options.json {
                say_json(&line)
            } else {
                in_words(&line, step(game)).map_or(Ok(()), |text| say(&text))
            };
        }
    };
    let mut has_games = false;
    let read = read(game, path, options, &mut |entry| match entry {
        Entry::Audit(audit) => {
            has_games = true;
            report(&audit, tally);
        }
        // JSON has no summary to name it.
        Entry::Unjudged(what) => {
            if tally.note(&what) && options.json {
                warn(&one_line(&format!("{file}: left unjudged: {what}")));
            }
        }
    });
    let cause =
        read.err().map(|error| error.to_string()).or((!has_games).then(|| "the file has no game".to_owned()));
    if cause.is_some() {
        report(&Audit { status: Status::Unreadable, reason: cause, ..Audit::default() }, tally);
    }
    Ok(printed?)
}

fn read(game: GameName, path: &Path, options: &Options, sink: &mut Sink) -> io::Result<()> {
    let mut source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let &Options { format, position_keys, draw_clock, rules, .. } = options;
    let reading = Reading { format, ignored_keys: options.ignore_key.clone() };
    match game {
        GameName::DiceChess => {
            dicechess::audit(&mut source, &dicechess::Settings { reading, position_keys, draw_clock }, sink)
        }
        GameName::Banqi => {
            banqi::audit(&mut source, &banqi::Settings { reading, rules: rules.map(Into::into) }, sink)
        }
    }
}

fn in_words(Line { file, game, audit, .. }: &Line, step: &str) -> Option<String> {
    // The summary says what was not compared, which in a sampled table is the same for every game.
    let reason = audit.reason.as_ref().filter(|_| audit.status != Status::Unverified)?;
    let id = audit.id.as_ref().map_or(String::new(), |id| format!(" (id {})", excerpt(&id.to_string(), 60)));
    let line = audit.line.map_or(String::new(), |line| format!(", line {line}"));
    let turn = audit.turn.map_or(String::new(), |turn| format!(", {step} {turn}"));
    let when = match (audit.turn.or(audit.line), audit.status) {
        (None, Status::WrongTree) => "in the position".to_owned(),
        (None, _) => "at the end".to_owned(),
        _ => format!("before the {step}"),
    };
    let position =
        audit.position.as_ref().map_or(String::new(), |position| format!("\n  {when}: {position}"));
    Some(one_line(&format!("{file}: game {game}{id}{line}{turn}: {}: {reason}", audit.status)) + &position)
}
