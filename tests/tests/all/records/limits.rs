//! Files without end are refused, and long ones are read in bounded memory.

use std::io::Read;

use banqi_game::records as banqi;
use dicechess_game::records as dicechess;
use oracle_records::audit::{Audit, Status};

use crate::records::{audits, collected, sample, verdicts};

/// The opening, and then the unit for ever.
fn endless(opening: &str, unit: &str) -> impl Read {
    struct Again(Vec<u8>, usize);
    impl Read for Again {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let length = (&self.0[self.1..]).read(buffer)?;
            self.1 = (self.1 + length) % self.0.len();
            Ok(length)
        }
    }
    std::io::Cursor::new(opening.to_owned()).chain(Again(unit.repeat(1000).into_bytes(), 0))
}

#[test]
fn a_record_without_end_is_refused_in_every_layout() {
    let roll = "{\"type\": \"DiceRolled\", \"gameId\": 1, \"dice\": 154}\n";
    let files = [
        ("", "\0", "no table"),
        ("{\"turns\": [", "{\"a\":0},", "500000 values"),
        ("[{\"id\": \"", "x", "16 MiB"),
        ("{\"games\": [", " ", "16 MiB"),
        ("{\"turns\": []}\n", "x", "line 2 is longer than 16 MiB"),
        ("dice,moves\n", ",", "1 MiB"),
        ("dice,moves\n154,\"", "x\n", "1 MiB"),
        ("dice,moves\n", "333,\n", "a game takes more than"),
        ("", roll, "a game takes more than"),
    ];
    for (opening, unit, words) in files {
        let mut found =
            collected(|sink| dicechess::audit(&mut endless(opening, unit), &Default::default(), sink));
        verdicts(found.split_off(found.len() - 1), &[(Status::Unreadable, words)]);
    }
    let found =
        collected(|sink| banqi::audit(&mut endless("7 reset_board\n", "\0"), &Default::default(), sink));
    verdicts(found, &[(Status::Unreadable, "line 2 is longer than 16 MiB")]);
}

#[test]
fn a_list_of_games_may_be_longer_than_a_record() {
    let game = sample("history.json").replace("g1", &"x".repeat(1 << 20));
    let found = audits(format!("{{\"games\": [{}{game}]}}", format!("{game},").repeat(20)));
    verdicts(found, &[(Status::Ok, ""); 21]);
}

#[test]
fn more_games_than_may_be_open_are_read_if_sorted_and_refused_if_not() {
    let rows: String = (0..100_002).map(|game| format!("{game},1,333,\n")).collect();
    let sorted = audits(format!("game,turn,dice,moves\n{rows}"));
    assert!(sorted.len() == 100_002 && sorted.iter().all(|audit: &Audit| audit.status == Status::Ok));
    let mut unsorted = audits(format!("game,turn,dice,moves\n{rows}0,2,333,\n"));
    verdicts(unsorted.split_off(2), &[(Status::Unreadable, "sort the file by game")]);
}
