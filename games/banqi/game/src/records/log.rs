//! A log of MGTP: the referee's commands, the engine's replies, and whatever else was printed.

use std::io;

use crate::mgtp::{Command, read_board, tournament_size};
use banqi_optimized::{Color, PieceSet, Rules, Size, Square, Variant};
use banqi_words::reading::{self, Written};

use super::facts::{Claim, OUTCOMES, Record};
use super::judge::Judge;
use oracle_records::fields::meaning;
use oracle_records::input::Text;

/// No command has half as many.
const MOST_WORDS: usize = 200;

struct Log<'j, 'a, 's> {
    judge: &'j mut Judge<'a, 's>,
    size: Size,
    draw_plies: u16,
    record: Record,
    /// Whether the game has had an action, an answer or an end, whether or not it could be read.
    has_begun: bool,
    has_commands: bool,
    /// How many engines were told to begin. A referee's own log has each action once for each.
    engines: u32,
    /// The last action, and how often it has been told.
    told: Option<(Written, u32)>,
}

pub fn read(text: Text, judge: &mut Judge) -> io::Result<()> {
    let (size, draw_plies, record) = (tournament_size(), Rules::STANDARD.draw_plies, Record::default());
    let mut log = Log {
        judge,
        size,
        draw_plies,
        record,
        has_begun: false,
        has_commands: false,
        engines: 0,
        told: None,
    };
    let read = text.each_line(|number, line| {
        let taken = log.take(number, &Vec::from_iter(line.split_whitespace().take(MOST_WORDS)));
        log.record.add_damage(Some(number), taken);
        Ok(())
    });
    log.close();
    read?;
    if log.has_commands {
        Ok(())
    } else {
        Err(io::Error::other("it is neither JSON nor a log of MGTP, and has no list of actions"))
    }
}

/// The command that a word such as `=12` or `>>12` replies to. A tag may touch it, but not a name, as in `depth=12`.
fn replied_to(word: &str) -> Option<Command> {
    let (tag, id) = word.rsplit_once('=').or_else(|| word.rsplit_once(">>"))?;
    Command::from_repr(id.parse().ok().filter(|_| !tag.ends_with(char::is_alphanumeric))?)
}

/// Whether the words, after any time or tag, are an action with its id or its name wrong or missing.
fn looks_like_an_action(words: &[&str]) -> bool {
    let is_square = |word: &str| word.parse::<Square>().is_ok();
    let after_tags = words.iter().take_while(|word| !word.chars().all(char::is_alphabetic)).count();
    (0..=after_tags).any(|at| match words[at..] {
        ["move" | "flip", square, ..] | ["10" | "11" | "=", square, _] => {
            is_square(&square.chars().take(2).collect::<String>())
        }
        ["10" | "11", _, square, _] => is_square(square),
        _ => false,
    })
}

impl Log<'_, '_, '_> {
    /// A reply may stand on its command's line.
    fn take(&mut self, line: u64, words: &[&str]) -> Result<(), String> {
        let (words, reply) =
            words.split_at(words.iter().position(|word| replied_to(word).is_some()).unwrap_or(words.len()));
        // A time or an engine's name may come first.
        let command = words.windows(2).enumerate().find_map(|(at, pair)| {
            let command: Command = pair[1].to_lowercase().parse().ok()?;
            let id = pair[0].trim_start_matches(['<', '>']).parse::<u8>().ok()?;
            // An engine that is thinking prints `depth 10 move a1 a2`.
            (at == 0 || id == command as u8 && !words[at - 1].to_lowercase().contains("depth"))
                .then(|| (command, &words[at + 2..]))
        });
        match command {
            Some((command, arguments)) => self.obey(command, arguments, line)?,
            None if looks_like_an_action(words) => {
                self.has_begun = true;
                return Err("it looks like an action, which is `10 move FROM TO`, `11 flip SQUARE PIECE` or `=12 FROM TO`"
                    .to_owned());
            }
            None if !words.is_empty() && reply.is_empty() => self.judge.note("lines that are not MGTP"),
            None => {}
        }
        if let [mark, answer @ ..] = reply
            && replied_to(mark) == Some(Command::Genmove)
        {
            self.has_begun = true;
            let action = if answer.concat().eq_ignore_ascii_case("resign") {
                None
            } else {
                Some(self.action(answer)?)
            };
            self.record.add(Some(line), Claim::Answered(action));
        }
        Ok(())
    }

    fn action(&self, words: &[&str]) -> Result<Written, String> {
        let text = oracle_wire::words::shortened(&words.join(" "), 100);
        match reading::actions(&text, self.size).map_err(|cause| cause.0)?[..] {
            [action] => Ok(action),
            _ => Err("expected one action".to_owned()),
        }
    }

    fn obey(&mut self, command: Command, arguments: &[&str], line: u64) -> Result<(), String> {
        self.has_commands = true;
        if matches!(command, Command::ResetBoard | Command::InitBoard | Command::Boardsize) && self.has_begun
        {
            self.close();
        }
        self.has_begun |= matches!(command, Command::Move | Command::Flip | Command::Genmove);
        let (first, line) = (arguments.first().copied().unwrap_or_default(), Some(line));
        match command {
            Command::ResetBoard => (self.engines, self.record.starts) = (self.engines + 1, Vec::new()),
            Command::InitBoard => {
                self.record.start_with_either_side(
                    read_board(arguments, self.size).map_err(|cause| cause.to_string())?,
                );
            }
            Command::Boardsize => {
                let size = reading::size(&arguments.join("x")).map_err(|cause| cause.0)?;
                self.size = if size == Size::STANDARD { tournament_size() } else { size };
            }
            Command::NumMovesToDraw => {
                self.draw_plies = first.parse().map_err(|_| "expected a number of plies")?
            }
            Command::NumRepetition => self.judge.note("num_repetition"),
            Command::Genmove => {
                let colors = [(Some(Color::Red), "red"), (Some(Color::Black), "black"), (None, "unknown")];
                let asked = meaning(first, &colors).ok_or("`genmove` is for red, black or unknown")?;
                asked.into_iter().for_each(|color| self.record.add(line, Claim::Asked(color)));
            }
            Command::GameOver if !arguments.is_empty() => {
                self.has_begun = true;
                let unknown = Claim::Unknown("a `game_over` that names no result");
                self.record.add(line, meaning(first, &OUTCOMES).map_or(unknown, Claim::Outcome));
            }
            Command::Move | Command::Flip => {
                let action = self.action(arguments)?;
                if action.recorded().is_none() || action.action.is_flip() != (command == Command::Flip) {
                    return Err("a move has two squares, and a flip has a square and a piece".to_owned());
                }
                let times = self.told.filter(|(last, times)| *last == action && *times < self.engines);
                self.told = Some((action, times.map_or(1, |(_, times)| times + 1)));
                if times.is_none() {
                    self.record.add(line, Claim::Action(action));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self) {
        let mut record = Record { hides_forfeits: true, ..std::mem::take(&mut self.record) };
        (self.has_begun, self.engines, self.told, record.rules.draw_plies) =
            (false, 0, None, self.draw_plies);
        if record.claims.is_empty() {
            return;
        }
        if record.starts.is_empty() {
            match Variant::new(self.size, PieceSet::STANDARD, Rules::STANDARD) {
                Ok(variant) => record.starts.push(variant.start()),
                Err(cause) => record.claims = vec![(None, Claim::Damaged(cause.to_string()))],
            }
        }
        self.judge.game(record);
    }
}
