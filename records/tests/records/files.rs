//! Damage, compression and size.

use std::cell::Cell;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use oracle_records::Status;
use oracle_records::dicechess::{Settings, audit};

use crate::{audits, sample, verdicts};

const OK: (Status, &str) = (Status::Ok, "");

#[test]
fn a_first_line_that_is_damaged_or_a_log_costs_only_itself() {
    let game = sample("history.json");
    let cuts = (1..game.trim().len()).map(|length| game[..length].to_owned());
    for first in
        cuts.chain(["[INFO] exporting", "[12:00] go", "exporting 2 games", "```json"].map(String::from))
    {
        verdicts(audits(format!("{first}\n{game}")), &[(Status::Unreadable, "line 1"), OK]);
        verdicts(audits(format!("{first}\n{game}{game}")), &[(Status::Unreadable, "line 1"), OK, OK]);
    }
}

#[test]
fn a_document_with_a_game_on_each_line_is_still_one_document() {
    let game = sample("history.json").trim().to_owned();
    for (open, close) in [("[", "]"), ("{\"games\": [", "]}")] {
        verdicts(audits(format!("{open}\n{game},\n{game}\n{close}")), &[OK, OK]);
    }
}

#[test]
fn gzip_changes_nothing_and_a_cut_is_named() {
    for name in ["training.csv", "events.ndjson", "browser.json"] {
        let mut zipped = GzEncoder::new(Vec::new(), Compression::default());
        zipped.write_all(sample(name).as_bytes()).unwrap();
        let zipped = zipped.finish().unwrap();
        assert_eq!(audits(&zipped), audits(sample(name)));
        assert_eq!(audits(&zipped[..zipped.len() - 20]).last().unwrap().status, Status::Unreadable);
    }
}

/// Text without end, which counts the bytes that are read of it.
struct Endless<'a>(std::iter::Cycle<std::vec::IntoIter<u8>>, &'a Cell<usize>);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        self.1.set(self.1.get() + buffer.len());
        Ok(buffer.len())
    }
}

#[test]
fn a_game_is_judged_before_much_more_is_read() {
    let (table, game) = (sample("training.csv"), sample("browser.json"));
    let (header, rows) = table.split_once('\n').unwrap();
    let layouts = [
        (String::new(), game.clone()),
        (String::new(), sample("events.ndjson")),
        ("{\"games\": [\n".to_owned(), format!("{game},")),
        (format!("{header}\n"), rows.to_owned() + &rows.replace("g9", "g8")),
    ];
    for (opening, unit) in layouts {
        let (read, mut lead, mut games) = (Cell::new(0), 0, 0);
        let endless = Endless(unit.clone().into_bytes().into_iter().cycle(), &read);
        let bytes_a_game = unit.len()
            / audits(format!("{opening}{unit}")).iter().filter(|audit| audit.status == Status::Ok).count();
        audit(&mut opening.as_bytes().chain(endless.take(1_000_000)), &Settings::default(), &mut |_| {
            games += 1;
            lead = lead.max(read.get().saturating_sub(games * bytes_a_game));
        });
        assert!(games > 800 && lead < 300_000, "{games} {lead}");
    }
}
