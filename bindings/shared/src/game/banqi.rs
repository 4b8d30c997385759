//! A game of Banqi.

use banqi_optimized::{self as engine, Kind, Piece, PieceSet, Position, Recorded, Rules};
use banqi_protocol::{Options, Preset, Repetition};
use banqi_words::{ending, reading};
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::record::{self, Keys};
use super::{Playing, checked_seed, nothing_to_undo, over, stream};
use crate::actions;
use crate::error::{Code, Result, invalid};

const NAME: &str = "banqi";

#[derive(Clone)]
pub struct Game {
    pub game: engine::Game,
    /// The set that it came from.
    pub pieces: PieceSet,
    seed: u64,
    random: ChaCha8Rng,
}

#[derive(Serialize)]
struct Record {
    rules: banqi_protocol::Rules,
    initial_bfen: String,
    /// Only if the start does not give them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<[u8; 7]>,
    actions: String,
}

impl Game {
    pub fn new(game: engine::Game, pieces: Option<PieceSet>, seed: u64) -> Result<Game> {
        let pieces = pieces.unwrap_or_else(|| usual_pieces(game.start()));
        Ok(Game { game, pieces, seed: checked_seed(seed)?, random: stream(seed, 0) })
    }

    /// It also takes a game as a request names it. `any_seed` is for a game that is given none.
    pub fn from_record(json: &str, seed: Option<u64>, any_seed: u64) -> Result<Game> {
        let mut keys = Keys::of(NAME, json)?;
        let mut either = |key, other| match keys.take::<String>(key)? {
            None => keys.take::<String>(other),
            given => Ok(given),
        };
        let (start, played) = (either("initial_bfen", "bfen")?, either("actions", "played")?);
        let rules: banqi_protocol::Rules = keys.take("rules")?.unwrap_or_default();
        let pieces = keys.take("pieces")?.map(PieceSet::new).transpose().map_err(invalid)?;
        let (seed, claim) = (keys.seed(seed, any_seed)?, keys.finish()?);
        if start.is_none() && played.is_none() {
            return Err(record::lacking("actions"));
        }
        let start = start.map_or(Ok(Position::start()), |bfen| bfen.parse());
        let start = start.map_err(|error| Code::InvalidBfen.because(error))?;
        let mut game = Game::new(engine::Game::new(start, rules.into()), pieces, seed)?;
        let played = actions::several(&played.unwrap_or_default(), start.size())?;
        played.iter().try_for_each(|written| actions::recorded(*written).map(drop))?;
        actions::play(&mut game.game, &played, seed)?;
        claim.check(&game).map(|()| game)
    }

    /// The actions played, each flip with what it revealed.
    pub fn history(&self) -> Vec<String> {
        self.game.history().iter().map(Recorded::to_string).collect()
    }
}

/// A board full of tiles gives the set, and any other has the standard one.
fn usual_pieces(start: &Position) -> PieceSet {
    let of_tiles = PieceSet::new(std::array::from_fn(|kind| start.pool_count(Piece::ALL[kind]) as u8));
    of_tiles.ok().filter(|_| start.tiles() == u32::from(start.size().squares())).unwrap_or(PieceSet::STANDARD)
}

/// By a preset's name, if they have one.
pub fn named(rules: Rules) -> banqi_protocol::Rules {
    let mut options = Options::default();
    (options.draw_plies, options.max_plies) = (rules.draw_plies, rules.max_plies);
    (options.flip_resets_clock, options.elimination) = (rules.flip_resets_clock, rules.elimination);
    options.clock_first = rules.clock_first;
    options.repetition = match rules.repetition {
        engine::Repetition::Position => Repetition::Position,
        engine::Repetition::Cycle => Repetition::Cycle,
        _ => Repetition::None,
    };
    let mut presets = Preset::ALL.iter().map(|preset| banqi_protocol::Rules::from(*preset));
    presets.find(|preset| Rules::from(*preset) == rules).unwrap_or(options.into())
}

impl Playing for Game {
    fn seed(&self) -> u64 {
        self.seed
    }

    fn player(&self) -> usize {
        (usize::from(self.game.start().ply()) + self.game.history().len()) % 2
    }

    /// Whoever loses is to move.
    fn result(&self) -> Option<Option<usize>> {
        self.game.ending().map(|ending| ending.winner().map(|_| 1 - self.player()))
    }

    fn outcome(&self) -> String {
        ending::outcome(&self.game)
    }

    fn ending(&self) -> Option<String> {
        ending::why_ended(&self.game)
    }

    fn board(&self) -> Vec<(String, String)> {
        let position = self.game.position();
        let squares = (0..).map_while(|number| position.size().square(number));
        let filled =
            |square| Some((format!("{square}"), crate::banqi::letter(position.cell(square)?)?.to_string()));
        squares.filter_map(filled).collect()
    }

    fn actions(&self) -> Vec<String> {
        self.game.actions().map(|action| action.to_string()).collect()
    }

    fn play(&mut self, text: &str) -> Result<()> {
        let written = reading::actions_to_play(text, self.game.position().size());
        let written = written.map_err(|error| Code::IllegalAction.because(error))?;
        actions::play(&mut self.game, &written, self.seed)
    }

    fn random_turn(&mut self) -> Result<String> {
        Ok(self.game.actions().choose(&mut self.random).ok_or_else(|| over(self))?.to_string())
    }

    fn undo(&mut self) -> Result<()> {
        self.game.undo().map(drop).ok_or_else(nothing_to_undo)
    }

    fn record(&self) -> String {
        let (rules, initial_bfen) = (named(self.game.rules()), self.game.start().to_string());
        let pieces = Some(self.pieces).filter(|pieces| *pieces != usual_pieces(self.game.start()));
        let pieces = pieces.map(|pieces| Kind::ALL.map(|kind| pieces.count(kind)));
        record::write(NAME, self, Record { rules, initial_bfen, pieces, actions: self.history().join(" ") })
    }

    fn unrecorded(&self) -> String {
        self.random.get_word_pos().to_string()
    }

    fn restore(&mut self, unrecorded: &str) -> Result<()> {
        unrecorded.parse().map(|drawn| self.random.set_word_pos(drawn)).map_err(invalid)
    }
}
