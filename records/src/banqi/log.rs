//! A log of MGTP: the referee's commands, the engine's replies, and whatever else was printed.

use std::io::{self, BufRead};

use banqi_arena::mgtp::{Command, read_board, tournament_size};
use banqi_explain::reading::{self, Written};
use banqi_optimized::{Color, PieceSet, Position, Rules, Size, Variant};

use super::Settings;
use super::game::{Record, Step};
use super::record::outcome;
use crate::audit::{Audit, Entry, Sink, Status, Stop};
use crate::fields::keyword;
use crate::input::each_line;

pub fn audit(input: &mut dyn BufRead, settings: &Settings, sink: &mut Sink) -> io::Result<()> {
    let mut log = Log {
        settings,
        size: tournament_size(),
        draw_plies: None,
        open: Open::default(),
        has_commands: false,
    };
    let read = each_line(input, |number, line| match line {
        Ok(line) => String::from_utf8_lossy(line).split('\r').for_each(|line| log.take(number, line, sink)),
        Err(cause) => sink(Stop::unreadable(cause).into()),
    });
    log.close(sink);
    read?;
    if log.has_commands {
        Ok(())
    } else {
        Err(io::Error::other("it is neither JSON nor a log of MGTP commands"))
    }
}

#[derive(Default)]
struct Open {
    /// The position of `init_board`, which does not say who is to move.
    board: Option<Position>,
    steps: Vec<Step>,
    outcomes: Vec<super::game::Outcome>,
    /// How many engines were told to begin. A referee's own log has each action once for each.
    engines: u32,
    /// How often the last action has been told.
    times_told: u32,
    asked: Option<Color>,
    /// The reply to the last `genmove`, and its line.
    answer: Option<(Written, u64)>,
    damage: Option<(Stop, u64)>,
}

struct Log<'s> {
    settings: &'s Settings,
    size: Size,
    draw_plies: Option<u16>,
    open: Open,
    has_commands: bool,
}

impl Log<'_> {
    fn take(&mut self, number: u64, line: &str, sink: &mut Sink) {
        let words: Vec<&str> = line.split_whitespace().collect();
        // A time or an engine's name may come first.
        let command = words.windows(2).enumerate().find_map(|(at, pair)| {
            let command: Command = pair[1].parse().ok()?;
            let id = pair[0].trim_start_matches(['<', '>']).parse::<u8>().ok()?;
            (at == 0 || id == command as u8).then(|| (command, &words[at + 2..]))
        });
        let reply = words.iter().enumerate().find_map(|(at, word)| {
            let id: usize =
                word.strip_prefix(">>").or(word.strip_prefix('='))?.trim_start_matches('=').parse().ok()?;
            Some((Command::from_repr(id)?, &words[at + 1..]))
        });
        let read = match (command, reply) {
            (_, Some((Command::Genmove, answer))) if !answer.join("").eq_ignore_ascii_case("resign") => {
                self.action(answer).map(|action| self.open.answer = Some((action, number)))
            }
            (_, Some(_)) => Ok(()),
            (Some((command, arguments)), _) => self.obey(command, arguments, number, sink),
            _ if matches!(words[..], ["10" | "11", ..] | ["move" | "flip", _, _]) => {
                Err("it looks like an action, which is `10 move FROM TO` or `11 flip SQUARE PIECE`"
                    .to_owned())
            }
            _ if words.is_empty() => Ok(()),
            _ => return sink(Entry::Unjudged("lines that are not MGTP".to_owned())),
        };
        if let Err(cause) = read {
            self.open.damage.get_or_insert((Stop::unreadable(cause), number));
        }
    }

    fn action(&self, words: &[&str]) -> Result<Written, String> {
        match reading::actions(&words.join(" "), self.size).map_err(|cause| cause.0)?[..] {
            [action] => Ok(action),
            _ => Err("expected one action".to_owned()),
        }
    }

    fn obey(
        &mut self,
        command: Command,
        arguments: &[&str],
        line: u64,
        sink: &mut Sink,
    ) -> Result<(), String> {
        self.has_commands = true;
        if matches!(command, Command::ResetBoard | Command::InitBoard | Command::Boardsize)
            && !self.open.steps.is_empty()
        {
            self.close(sink);
        }
        let first = || arguments.first().copied().unwrap_or_default();
        match command {
            Command::ResetBoard => self.open = Open { engines: self.open.engines + 1, ..Open::default() },
            Command::InitBoard => {
                self.open.board = Some(read_board(arguments, self.size).map_err(|cause| cause.to_string())?)
            }
            Command::Boardsize => {
                let size = reading::size(&arguments.join("x")).map_err(|cause| cause.0)?;
                self.size = if size == Size::STANDARD { tournament_size() } else { size };
            }
            Command::NumMovesToDraw => {
                self.draw_plies = Some(first().parse().map_err(|_| "expected a number of plies")?)
            }
            Command::NumRepetition => sink(Entry::Unjudged("num_repetition".to_owned())),
            Command::Genmove => {
                let colors = [(Some(Color::Red), "red"), (Some(Color::Black), "black"), (None, "unknown")];
                self.open.asked = keyword(&first().into(), &colors)?;
            }
            Command::GameOver => match outcome(&first().into()) {
                Ok(outcome) => self.open.outcomes = vec![outcome],
                Err(_) => sink(Entry::Unjudged("game_over".to_owned())),
            },
            Command::Move | Command::Flip => {
                let action = self.action(arguments)?;
                if action.recorded().is_none() || action.action.is_flip() != (command == Command::Flip) {
                    return Err("a move has two squares, and a flip has a square and a piece".to_owned());
                }
                self.open.add(action, line);
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, sink: &mut Sink) {
        let mut open = std::mem::take(&mut self.open);
        // An answer that the referee did not play may be why the game ended.
        if let Some((action, line)) = open.answer.take() {
            open.steps.push(Step { action, line: Some(line), asked: open.asked, answered: None });
        }
        let mut rules = self.settings.rules.unwrap_or_default();
        if let (None, Some(plies)) = (self.settings.rules, self.draw_plies) {
            rules.draw_plies = plies;
        }
        let audit = match (open.damage.take(), self.starts(open.board)) {
            (Some((stop, line)), _) => Audit { line: Some(line), ..Audit::default() }.stopped(stop),
            _ if open.steps.is_empty() => return,
            (_, Err(stop)) => Audit::default().stopped(stop),
            (_, Ok(starts)) => {
                let judge = |start| {
                    let record = Record {
                        steps: open.steps.clone(),
                        outcomes: open.outcomes.clone(),
                        hides_forfeits: true,
                        ..Record::new(start)
                    };
                    record.judge(rules, Audit::default())
                };
                let progress = |audit: &Audit| (audit.status == Status::Ok, audit.compared.turns);
                starts.into_iter().map(judge).max_by_key(progress).expect("there is a start")
            }
        };
        sink(Entry::Audit(audit));
    }

    /// The positions that the game may have begun from.
    fn starts(&self, board: Option<Position>) -> Result<Vec<Position>, Stop> {
        let Some(board) = board else {
            let variant =
                Variant::new(self.size, PieceSet::STANDARD, Rules::STANDARD).map_err(Stop::unreadable)?;
            return Ok(vec![variant.start()]);
        };
        let for_black = board.to_string().replacen(" r ", " b ", 1).parse().map_err(Stop::unreadable)?;
        Ok(vec![for_black, board])
    }
}

impl Open {
    fn add(&mut self, action: Written, line: u64) {
        if self.times_told < self.engines && self.steps.last().is_some_and(|last| last.action == action) {
            self.times_told += 1;
            return;
        }
        let (asked, answered) = (self.asked.take(), self.answer.take().map(|(answer, _)| answer.action));
        self.steps.push(Step { action, line: Some(line), asked, answered });
        self.times_told = 1;
    }
}
