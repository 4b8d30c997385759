//! The referee's end: another program as a player, for one game.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use anyhow::Result;
use banqi_optimized::{Action, PieceSet, Position, Recorded, Variant};
use banqi_words::reading;
use oracle_harness::interrupt;
use oracle_harness::port::{Output, Process};
use oracle_harness::terminal::excerpt;

use crate::mgtp::{self, Command};
use oracle_arena::Termination;

/// For a program to end by itself.
const GRACE: Duration = Duration::from_millis(500);

/// How a player lost a game that the rules had not ended.
pub struct Loss {
    pub termination: Termination,
    pub reason: String,
}

impl Loss {
    pub fn forfeit(reason: String) -> Loss {
        Loss { termination: Termination::Forfeit, reason }
    }
}

/// The text after `=<id>`, or that after `?<id>`.
type Reply = Result<String, String>;

pub struct Program {
    process: Process,
    left: Duration,
    timeout: Duration,
    /// Whether it has accepted any command.
    pub has_answered: bool,
}

impl Program {
    pub fn start(command: &[OsString], clock: Duration, timeout: Duration) -> Result<Program> {
        Ok(Program { process: Process::spawn(command)?, left: clock, timeout, has_answered: false })
    }

    pub fn prepare(&mut self, variant: &Variant) -> Result<(), Loss> {
        self.suggest(Command::Name, "")?;
        self.suggest(Command::Version, "")?;
        let size = variant.size();
        if size != mgtp::tournament_size() {
            self.order(Command::Boardsize, &format!("{} {}", size.files(), size.ranks()), self.timeout)?;
        }
        self.order(Command::ResetBoard, "", self.timeout)?;
        // Some programs crash on `init_board`, so it is sent only where nothing else will do.
        if variant.pieces() != PieceSet::STANDARD {
            self.order(Command::InitBoard, &mgtp::write_start(&variant.start()), self.timeout)?;
        }
        self.suggest(Command::TimeSettings, &self.left.as_millis().to_string())?;
        self.suggest(Command::Ready, "")
    }

    /// What it answers, legal or not.
    pub fn choose(&mut self, position: &Position) -> Result<Action, Loss> {
        if let Some(color) = position.side() {
            self.suggest(Command::TimeLeft, &format!("{color} {}", self.left.as_millis()))?;
        }
        let color = position.side().map_or("unknown".to_owned(), |color| color.to_string());
        let asked = Instant::now();
        let reply = self.order(Command::Genmove, &color, self.left)?;
        self.left = self.left.saturating_sub(asked.elapsed());
        if reply.eq_ignore_ascii_case("resign") {
            return Err(Loss { termination: Termination::Resign, reason: "it resigned".to_owned() });
        }
        match reading::actions(&reply, position.size()).as_deref() {
            Ok([written]) => Ok(written.action),
            _ => Err(Loss::forfeit(format!(
                "its reply to `genmove`, \"{}\", is not one action",
                excerpt(&reply, 60)
            ))),
        }
    }

    pub fn tell(&mut self, recorded: Recorded) -> Result<(), Loss> {
        let (from, to) = (recorded.action().from(), recorded.action().to());
        match recorded.revealed() {
            Some(piece) => self.order(Command::Flip, &format!("{from} {piece}"), self.timeout),
            None => self.order(Command::Move, &format!("{from} {to}"), self.timeout),
        }
        .map(drop)
    }

    pub fn quit(mut self) {
        self.send(Command::Quit, "");
        self.process.close_input();
        self.process.status(GRACE);
    }

    /// A command that the game can do without, so that a refusal costs nothing.
    fn suggest(&mut self, command: Command, arguments: &str) -> Result<(), Loss> {
        self.ask(command, arguments, self.timeout).map(drop)
    }

    fn order(&mut self, command: Command, arguments: &str, patience: Duration) -> Result<String, Loss> {
        self.ask(command, arguments, patience)?.map_err(|text| {
            let request = format!("{command} {}", excerpt(arguments, 20));
            Loss::forfeit(format!("it refused `{}`: \"{}\"", request.trim_end(), excerpt(&text, 100)))
        })
    }

    fn send(&self, command: Command, arguments: &str) {
        self.process.send(format!("{} {command} {arguments}", command as u8).trim_end().to_owned() + "\n");
    }

    /// Lines that are not the reply are logs.
    fn ask(&mut self, command: Command, arguments: &str, patience: Duration) -> Result<Reply, Loss> {
        let deadline = Instant::now() + patience;
        self.send(command, arguments);
        while Instant::now() < deadline && !interrupt::requested() {
            match self.process.next_output(deadline) {
                Output::Line(line) => match reply_to(command, &String::from_utf8_lossy(&line)) {
                    Some(reply) => {
                        self.has_answered |= reply.is_ok();
                        return Ok(reply);
                    }
                    None => continue,
                },
                Output::Silence => break,
                Output::EndlessLine => return Err(Loss::forfeit("it wrote a line without end".to_owned())),
                Output::Ended => {
                    let how = self.process.ending(GRACE);
                    let said = self.process.kill_and_read_stderr().pop().map(|line| format!(": {line}"));
                    return Err(Loss::forfeit(format!("at `{command}`, {how}{}", said.unwrap_or_default())));
                }
            }
        }
        let reason = match command {
            Command::Genmove => "its clock ran out".to_owned(),
            _ => format!("no reply `={}` to `{command}` within {} s", command as u8, patience.as_secs_f64()),
        };
        Err(Loss { termination: Termination::Timeout, reason })
    }
}

fn reply_to(command: Command, line: &str) -> Option<Reply> {
    let line = line.trim();
    let (head, text) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (mark, id) = head.split_at_checked(1)?;
    match mark {
        _ if id.parse() != Ok(command as u8) => None,
        "=" => Some(Ok(text.trim().to_owned())),
        "?" => Some(Err(text.trim().to_owned())),
        _ => None,
    }
}
