//! The engine's end: our own player as a program.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use banqi_optimized::{Cell, Color, Game, PieceSet, Position, Repetition, Rules, Size, Variant};
use banqi_words::legality::why_illegal;
use banqi_words::{board::draw, reading};
use oracle_arena::{Random, random};
use strum::VariantArray;

use crate::arena::own::{Method, Own};
use crate::mgtp::{self, Command};

/// For an action, with no clock and no limit of the player's own.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// Kept back for the pipes and the scheduler.
const RESERVE: Duration = Duration::from_millis(300);
/// An action gets one part in so many of the time that is left.
const ACTIONS_AHEAD: u32 = 40;

/// The referee alone ends a game, so the engine follows it under rules that draw nothing.
fn endless(mut rules: Rules) -> Rules {
    (rules.draw_plies, rules.max_plies, rules.elimination, rules.repetition) =
        (0, 0, false, Repetition::None);
    rules
}

/// The game under the rules that the engine plans by. Where those would have ended it, it begins afresh.
fn planned(game: &Game, rules: Rules) -> Game {
    let (mut planned, mut position) = (Game::new(*game.start(), rules), *game.start());
    for &recorded in game.history() {
        position = position.play(recorded, &rules).expect("it was played before");
        if planned.play(recorded).is_err() || planned.ending().is_some() {
            planned = Game::new(position, rules);
        }
    }
    if planned.ending().is_some() { game.clone() } else { planned }
}

pub struct Engine {
    player: Own,
    rules: Rules,
    size: Size,
    /// `None` while a board of another size waits for its pieces.
    game: Option<Game>,
    /// `init_board` does not say who is to move; the first move or `genmove` does.
    is_side_open: bool,
    clock: Option<Duration>,
    /// For Red and Black.
    left: [Option<Duration>; 2],
    seed: u64,
    random: Random,
    has_quit: bool,
}

impl Engine {
    pub fn new(player: Own, rules: Rules, seed: u64) -> Engine {
        let (size, random) = (mgtp::tournament_size(), random(seed, 0));
        let mut engine = Engine {
            player,
            rules,
            size,
            game: None,
            is_side_open: false,
            clock: None,
            left: [None; 2],
            seed,
            random,
            has_quit: false,
        };
        engine.reset();
        engine
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The reply to a line, unless that is blank. A command that fails changes nothing.
    pub fn reply(&mut self, line: &str) -> Option<String> {
        let words: Vec<&str> = oracle_wire::text::without_mark(line).split_whitespace().collect();
        let id = words.first()?.parse::<usize>().ok();
        let words = &words[usize::from(id.is_some())..];
        let command = match words.first() {
            Some(name) => name.parse().ok(),
            None => id.and_then(Command::from_repr),
        };
        let reply = command
            .context("unknown command")
            .and_then(|command| self.obey(command, words.get(1..).unwrap_or(&[])));
        let id = id.or(command.map(|command| command as usize)).map(|id| id.to_string()).unwrap_or_default();
        Some(
            reply
                .map_or_else(|error| format!("?{id} {error}"), |text| format!("={id} {text}"))
                .trim_end()
                .to_owned(),
        )
    }

    fn obey(&mut self, command: Command, arguments: &[&str]) -> Result<String> {
        match (command, arguments) {
            (Command::ProtocolVersion, []) => return Ok("1.0.0".to_owned()),
            (Command::Name, []) => return Ok("dicechess-oracle".to_owned()),
            (Command::Version, []) => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            (Command::KnownCommand, [name]) => return Ok(name.parse::<Command>().is_ok().to_string()),
            (Command::ListCommands, []) => {
                return Ok(Command::VARIANTS.iter().map(Command::to_string).collect::<Vec<_>>().join("\n"));
            }
            (Command::Showboard, []) => return Ok(format!("\n{}", draw(self.game()?.position()).join("\n"))),
            (Command::Genmove, [] | [_]) => {
                return self.choose(color(arguments.first().unwrap_or(&"unknown"))?);
            }
            (Command::Quit, _) => self.has_quit = true,
            (Command::Ready | Command::GameOver, _) => {}
            (Command::ResetBoard, []) => self.reset(),
            (Command::Boardsize, [files, ranks]) => {
                // Tournaments name their one board either way round.
                let size = reading::size(&format!("{files}x{ranks}"))?;
                self.size = if size == Size::STANDARD { mgtp::tournament_size() } else { size };
                self.reset();
            }
            (Command::InitBoard, _) => {
                self.begin(mgtp::read_board(arguments, self.size)?);
                self.is_side_open = true;
            }
            // The rules that it plans by say which repetition draws.
            (Command::NumRepetition, [count]) => drop(number(count)?),
            (Command::NumMovesToDraw, [plies]) => {
                self.rules.draw_plies = number(plies)?.try_into().ok().context("that is too many")?;
            }
            (Command::TimeSettings, [time]) => {
                self.clock = Some(Duration::from_millis(number(time)?)).filter(|time| !time.is_zero());
                self.left = [self.clock; 2];
            }
            (Command::TimeLeft, [side, time]) => {
                let left = Some(Duration::from_millis(number(time)?));
                color(side)?
                    .map_or(0..2, |side| side as usize..side as usize + 1)
                    .for_each(|side| self.left[side] = left);
            }
            (Command::Move | Command::Flip, _) => self.play(command, &arguments.join(" "))?,
            _ => bail!("these are not the arguments of {command}"),
        }
        Ok(String::new())
    }

    fn game(&self) -> Result<&Game> {
        self.game.as_ref().context("the standard pieces do not fill this board; send init_board")
    }

    fn begin(&mut self, position: Position) {
        self.game = Some(Game::new(position, endless(self.rules)));
    }

    fn reset(&mut self) {
        let variant = Variant::new(self.size, PieceSet::STANDARD, self.rules).ok();
        self.game = variant.map(|variant| Game::new(variant.start(), endless(self.rules)));
        (self.is_side_open, self.left) = (false, [self.clock; 2]);
        // So that a game does not hang on those that this copy has played.
        self.random = random(self.seed, 0);
    }

    /// The game, with this colour to move if one is given and the colours are decided.
    fn game_for(&self, mover: Option<Color>) -> Result<Game> {
        let game = self.game()?;
        let Some((mover, _)) = mover.zip(game.position().side()).filter(|(mover, side)| mover != side) else {
            return Ok(game.clone());
        };
        Ok(Game::new(game.position().with_side(mover), game.rules()))
    }

    fn play(&mut self, command: Command, text: &str) -> Result<()> {
        let [written] = reading::actions(text, self.size)?[..] else { bail!("expected one action") };
        ensure!(written.action.is_flip() == (command == Command::Flip), "{written} is not a {command}");
        let mover = match self.game()?.position().cell(written.action.from()) {
            Some(Cell::Piece(piece)) if self.is_side_open => Some(piece.color()),
            _ => None,
        };
        let mut game = self.game_for(mover)?;
        if let Some(illegal) = why_illegal(&game, written) {
            bail!("{}", illegal.reason);
        }
        game.play(written.recorded().context("a flip must say what it revealed")?)?;
        self.is_side_open &= mover.is_none();
        self.game = Some(game);
        Ok(())
    }

    fn choose(&mut self, mover: Option<Color>) -> Result<String> {
        let (began, game) = (Instant::now(), self.game_for(mover)?);
        let position = game.position();
        ensure!(position.actions().next().is_some(), "there is no action");
        let side = position.side().map_or(0, |side| side as usize);
        let action = self.within(self.left[side]).action(&planned(&game, self.rules), &mut self.random)?;
        self.left[side] = self.left[side].map(|left| left.saturating_sub(began.elapsed()));
        self.is_side_open &= mover.is_none();
        self.game = Some(game);
        Ok(format!("{} {}", action.from(), action.to()))
    }

    /// The player, held to its share of the time that is left.
    fn within(&self, left: Option<Duration>) -> Own {
        let share = left.map(|left| left.saturating_sub(RESERVE) / ACTIONS_AHEAD);
        let is_unlimited = matches!(
            self.player.method,
            Method::Strong { budget: None }
                | Method::Expectimax { depth: None, .. }
                | Method::Mcts { simulations: None }
        );
        let time = self.player.time.into_iter().chain(share).min().or(is_unlimited.then_some(DEFAULT_TIME));
        Own { time, ..self.player }
    }
}

fn number(text: &str) -> Result<u64> {
    text.parse().ok().context("expected a whole number")
}

fn color(text: &str) -> Result<Option<Color>> {
    Ok(match text.to_lowercase().as_str() {
        "red" => Some(Color::Red),
        "black" => Some(Color::Black),
        "unknown" => None,
        _ => bail!("the colour is red, black or unknown"),
    })
}
