//! The referee's end: another program as a player.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use banqi_optimized::{Action, Game, PieceSet, Size, Square, Variant};
use banqi_words::reading;
use oracle_arena::{Loss, Player, Random, Termination};
use oracle_harness::interrupt;
use oracle_harness::port::{Output, Process};
use oracle_harness::terminal::excerpt;

use crate::mgtp::{self, Command};

/// For a program to end by itself.
const GRACE: Duration = Duration::from_millis(500);

/// The text after `=<id>`, or that after `?<id>`.
type Reply = Result<String, String>;

pub struct Program {
    command: Vec<OsString>,
    variant: Variant,
    process: Option<Process>,
    left: Duration,
    timeout: Duration,
    /// Whether it has accepted any command.
    has_answered: bool,
}

impl Player<Game> for Program {
    fn begin(&mut self, _: &Game, clock: Duration, timeout: Duration) -> Result<()> {
        (self.left, self.timeout) = (clock, timeout);
        // One that plays only a single game is started again, and loses nothing by it.
        if self.process.is_some() && self.prepare().is_ok() {
            return Ok(());
        }
        self.process = None;
        self.process = Some(Process::spawn(&self.command)?);
        self.suggest(Command::Name, "")?;
        self.suggest(Command::Version, "")?;
        Ok(self.prepare()?)
    }

    fn choose(&mut self, game: &Game, _: &mut Random) -> Result<String> {
        let side = game.position().side();
        if let Some(color) = side {
            self.suggest(Command::TimeLeft, &format!("{color} {}", self.left.as_millis()))?;
        }
        let color = side.map_or("unknown".to_owned(), |color| color.to_string());
        let asked = Instant::now();
        let reply = self.order(Command::Genmove, &color, self.left)?;
        self.left = self.left.saturating_sub(asked.elapsed());
        if reply.eq_ignore_ascii_case("resign") {
            bail!(Loss::new(Termination::Resign, "it resigned"));
        }
        match reading::actions(&reply, self.size()).as_deref() {
            Ok([written]) => {
                Ok(Action::new(self.turned(written.action.from()), self.turned(written.action.to()))
                    .to_string())
            }
            _ => bail!(Loss::forfeit(format!(
                "its reply to `genmove`, \"{}\", is not one action",
                excerpt(&reply, 60)
            ))),
        }
    }

    fn see(&mut self, game: &Game) -> Result<()> {
        let last = game.history().last().expect("an action has been played");
        let (from, to) = (self.turned(last.action().from()), self.turned(last.action().to()));
        match last.revealed() {
            Some(piece) => self.order(Command::Flip, &format!("{from} {piece}"), self.timeout)?,
            None => self.order(Command::Move, &format!("{from} {to}"), self.timeout)?,
        };
        Ok(())
    }

    fn restart(&mut self) {
        self.process = None;
    }

    fn has_answered(&self) -> bool {
        self.has_answered
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            send(process, Command::Quit, "");
            process.close_input();
            process.status(GRACE);
        }
    }
}

impl Program {
    pub fn new(command: Vec<OsString>, variant: Variant) -> Program {
        Program {
            command,
            variant,
            process: None,
            left: Duration::ZERO,
            timeout: Duration::ZERO,
            has_answered: false,
        }
    }

    /// The board as the program sees it.
    fn size(&self) -> Size {
        if self.variant.size() == Size::STANDARD { mgtp::tournament_size() } else { self.variant.size() }
    }

    /// From the match's board to the program's, or back.
    fn turned(&self, square: Square) -> Square {
        Square::new(square.rank(), square.file())
            .filter(|_| self.size() != self.variant.size())
            .unwrap_or(square)
    }

    fn prepare(&mut self) -> Result<(), Loss> {
        let size = self.size();
        if size != mgtp::tournament_size() {
            self.order(Command::Boardsize, &format!("{} {}", size.files(), size.ranks()), self.timeout)?;
        }
        self.order(Command::ResetBoard, "", self.timeout)?;
        // Some programs crash on `init_board`, so it is sent only where nothing else will do.
        if self.variant.pieces() != PieceSet::STANDARD {
            self.order(Command::InitBoard, &mgtp::write_start(&self.variant.start()), self.timeout)?;
        }
        self.suggest(Command::TimeSettings, &self.left.as_millis().to_string())?;
        self.suggest(Command::Ready, "")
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

    /// Lines that are not the reply are logs.
    fn ask(&mut self, command: Command, arguments: &str, patience: Duration) -> Result<Reply, Loss> {
        let (process, deadline) =
            (self.process.as_mut().expect("it has been started"), Instant::now() + patience);
        send(process, command, arguments);
        while Instant::now() < deadline && !interrupt::requested() {
            match process.next_output(deadline) {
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
                    let how = process.ending(GRACE);
                    let said = process.kill_and_read_stderr().pop().map(|line| format!(": {line}"));
                    return Err(Loss::forfeit(format!("at `{command}`, {how}{}", said.unwrap_or_default())));
                }
            }
        }
        let seconds = patience.as_secs_f64();
        Err(match command {
            Command::Genmove => Loss::on_time(),
            _ => Loss::new(
                Termination::Timeout,
                format!("no reply `={}` to `{command}` within {seconds} s", command as u8),
            ),
        })
    }
}

fn send(process: &Process, command: Command, arguments: &str) {
    process.send(format!("{} {command} {arguments}", command as u8).trim_end().to_owned() + "\n");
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
