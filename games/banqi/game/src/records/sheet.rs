//! Games as people write them down: a list of actions, or the tournament platform's record, in which each line
//! begins with `*`, and the set and the upright board come first.

use std::io;

use crate::mgtp::{read_board, tournament_size};
use banqi_optimized::{Piece, Size};
use banqi_words::reading;

use super::facts::Record;
use super::judge::Judge;
use oracle_records::input::Text;

pub fn is_of_the_platform(text: &Text) -> bool {
    text.head().any(|line| line.starts_with('*') && line.split_whitespace().nth(1).is_some_and(is_a_number))
}

pub fn is_actions(text: &Text) -> bool {
    // A number alone is an action too, but more likely the id of a command.
    let first = text.head().next().filter(|line| line.contains(char::is_alphabetic));
    first.is_some_and(|line| Record::default().add_actions(None, line).is_ok())
}

/// A blank line, or the number 1, ends a game.
pub fn read_actions(text: Text, judge: &mut Judge) -> io::Result<()> {
    let mut record = Record::default();
    let read = text.each_line(|number, line| {
        if (line.is_empty() || line.starts_with("1.")) && !record.claims.is_empty() {
            judge.game(std::mem::take(&mut record));
        }
        let added = record.add_actions(Some(number), line);
        record.add_damage(Some(number), added);
        Ok(())
    });
    if !record.claims.is_empty() {
        judge.game(record);
    }
    read
}

pub fn read_platform(text: Text, judge: &mut Judge) -> io::Result<()> {
    let (mut record, mut set, mut cells) = (Record::default(), Vec::<u8>::new(), Vec::<String>::new());
    let read = text.each_line(|number, line| {
        let line = line.trim_start_matches('*').trim_start();
        let words = Vec::from_iter(line.split_whitespace().take(20));
        let counts = Vec::from_iter(words.iter().map_while(|word| word.parse::<u8>().ok()));
        let has_an_action =
            |word: &&str| word.contains(['-', '(']) && reading::actions(word, Size::STANDARD).is_ok();
        let taken = if counts.len() == Piece::ALL.len() {
            if !(record.claims.is_empty() && record.starts.is_empty()) {
                judge.game(std::mem::take(&mut record));
            }
            (set, cells) = (counts, Vec::new());
            Ok(())
        } else if words.len() == 4 && words.iter().all(|word| word.len() == 1) && cells.len() <= 32 {
            cells.extend(words.into_iter().map(str::to_owned));
            if cells.len() < 32 { Ok(()) } else { begin(&mut record, &set, &cells) }
        } else if words.iter().any(has_an_action) || words.first().is_some_and(|word| is_a_number(word)) {
            let has_no_board = || Err("the set and the eight ranks of the board must come first".to_owned());
            if record.starts.is_empty() { has_no_board() } else { record.add_actions(Some(number), line) }
        } else {
            words.first().inspect(|_| judge.note("lines that are not the set, the board or actions"));
            Ok(())
        };
        record.add_damage(Some(number), taken);
        Ok(())
    });
    if !(record.claims.is_empty() && record.starts.is_empty()) {
        judge.game(record);
    }
    read
}

fn is_a_number(word: &str) -> bool {
    word.strip_suffix('.').is_some_and(|number| number.parse::<u64>().is_ok())
}

/// The set counts the pieces that are face up too.
fn begin(record: &mut Record, set: &[u8], cells: &[String]) -> Result<(), String> {
    let mut words = cells.to_vec();
    for (piece, count) in Piece::ALL.into_iter().zip(set) {
        let face_up = cells.iter().filter(|cell| **cell == piece.to_string()).count();
        words.push(
            usize::from(*count)
                .checked_sub(face_up)
                .ok_or("the board has a piece that the set lacks")?
                .to_string(),
        );
    }
    let words = Vec::from_iter(words.iter().map(String::as_str));
    record.start_with_either_side(read_board(&words, tournament_size()).map_err(|cause| cause.to_string())?);
    Ok(())
}
