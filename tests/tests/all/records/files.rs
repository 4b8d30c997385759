//! Damage, compression and size.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use oracle_records::audit::Status;

use crate::records::{audits, sample, verdicts};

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

#[test]
fn utf_16_changes_nothing() {
    for name in ["training.csv", "events.ndjson"] {
        let wide =
            Vec::from_iter(format!("\u{feff}{}", sample(name)).encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(audits(wide), audits(sample(name)));
    }
}
