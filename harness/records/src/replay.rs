//! `replay`: auditing recorded games.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use oracle_harness::Conclusion;
use oracle_harness::terminal::{excerpt, one_line, say, say_json, warn};
use oracle_wire::words::counted;
use serde::Serialize;

use crate::audit::{Audit, Compared, Entry, Sink, Status};

/// The summary names at most so many things that were not judged.
const MOST_UNJUDGED: usize = 60;

#[derive(clap::Args)]
pub struct Files {
    /// Recorded games, in any layout of --format, gzipped or not; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one line of JSON for every game
    #[arg(long)]
    json: bool,

    /// Leave this key or column unjudged, whatever it looks like. It may be repeated
    #[arg(long, value_name = "KEY", value_delimiter = ',')]
    pub ignore_key: Vec<String>,
}

/// How a game speaks of its records.
#[derive(Clone, Copy)]
pub struct Wording {
    /// What a player plays at a time.
    pub step: &'static str,
    pub position_key: &'static str,
    /// Whether a game can end in the middle of a step.
    pub can_be_unfinished: bool,
}

/// Audits each game of a file. It fails if the rest of the file cannot be read.
pub type Auditor<'a> = dyn Fn(&mut dyn Read, &mut Sink) -> io::Result<()> + 'a;

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    /// Its place in the file, from 1.
    game: u64,
    #[serde(flatten)]
    audit: &'a Audit,
    #[serde(flatten)]
    position: BTreeMap<&'a str, Option<&'a str>>,
}

#[derive(Default)]
struct Totals {
    right: u64,
    unfinished: u64,
    unverified: u64,
    faulty: u64,
    unreadable: u64,
    compared: Compared,
    unjudged: BTreeSet<String>,
}

impl Totals {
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

    fn in_words(&self, wording: Wording) -> String {
        let Totals { right, unfinished, unverified, faulty, unreadable, compared, .. } = self;
        let mut parts = vec![
            counted(compared.turns, wording.step),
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
        let unfinished = if wording.can_be_unfinished {
            format!(" {unfinished} with an unfinished last turn,")
        } else {
            String::new()
        };
        let unverified = if *unverified > 0 { format!(" {unverified} unverified,") } else { String::new() };
        lines.push(format!(
            "{games}: {right} right,{unfinished}{unverified} {faulty} with a fault, {unreadable} unreadable"
        ));
        lines.join("\n")
    }
}

impl Files {
    pub fn replay(&self, wording: Wording, auditor: &Auditor) -> Result<Conclusion> {
        let mut totals = Totals::default();
        for file in &self.files {
            self.audit_file(file, wording, auditor, &mut totals)?;
        }
        if !self.json {
            say(&totals.in_words(wording))?;
        }
        if totals.faulty > 0 {
            return Ok(Conclusion::Disagreement);
        }
        ensure!(totals.unreadable == 0, "{} could not be read", counted(totals.unreadable, "record"));
        let Compared { turns, trees, .. } = totals.compared;
        ensure!(turns + trees > 0, "no game has anything played, and checking nothing is not a success");
        Ok(Conclusion::Success)
    }

    fn audit_file(
        &self,
        path: &Path,
        wording: Wording,
        auditor: &Auditor,
        totals: &mut Totals,
    ) -> Result<()> {
        let (file, mut games, mut printed) = (path.display().to_string(), 0, Ok(()));
        let mut report = |audit: &Audit, totals: &mut Totals| {
            games += 1;
            totals.add(audit);
            let position = BTreeMap::from([(wording.position_key, audit.position.as_deref())]);
            let line = Line { file: &file, game: games, audit, position };
            if printed.is_ok() {
                printed = if self.json {
                    say_json(&line)
                } else {
                    in_words(&line, wording.step).map_or(Ok(()), |text| say(&text))
                };
            }
        };
        let mut has_games = false;
        let read = read(path, auditor, &mut |entry| match entry {
            Entry::Audit(audit) => {
                has_games = true;
                report(&audit, totals);
            }
            // JSON has no summary to name it.
            Entry::Unjudged(what) => {
                if totals.note(&what) && self.json {
                    warn(&one_line(&format!("{file}: left unjudged: {what}")));
                }
            }
        });
        let cause = read
            .err()
            .map(|error| error.to_string())
            .or((!has_games).then(|| "the file has no game".to_owned()));
        if cause.is_some() {
            report(&Audit { status: Status::Unreadable, reason: cause, ..Audit::default() }, totals);
        }
        Ok(printed?)
    }
}

fn read(path: &Path, auditor: &Auditor, sink: &mut Sink) -> io::Result<()> {
    if path == Path::new("-") {
        auditor(&mut io::stdin(), sink)
    } else {
        auditor(&mut File::open(path)?, sink)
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
