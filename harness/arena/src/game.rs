//! What a match asks of a game.

use anyhow::Result;
use oracle_harness::{Greeting, Hello};
use serde::Serialize;
use serde_json::{Value, json};

use crate::contender::Entrant;
use crate::player::Random;
use crate::record::End;
use crate::spec::Spec;

/// The op whose answer lists the legal moves of a `choose` request.
pub struct Listing {
    pub op: &'static str,
    pub key: &'static str,
    /// The move to answer when the list is empty. Without one, the game is then over.
    pub pass: Option<&'static str>,
}

/// Who takes part, as far as that bears on the rules.
pub struct Lineup<G: Greeting> {
    /// Each port's name in the match, and its greeting.
    pub ports: Vec<(String, Hello<G>)>,
    /// The kinds of the game's own players.
    pub kinds: Vec<String>,
}

/// Two players move in turn. A move is text, as the game's protocol and people write it.
pub trait Arena: Greeting {
    /// The kinds of the game's own players.
    const KINDS: &'static [&'static str];
    /// Those with their options, for `--help`.
    const PLAYERS: &'static str;
    const DEFAULT_PLAYERS: [&'static str; 2];
    /// Whether a match that could be of any game is of this one.
    const IS_DEFAULT: bool = false;
    /// The key that has the move in an answer to `choose`.
    const MOVE_KEY: &'static str;
    /// With one, `serve` plays.
    const LISTING: Option<Listing> = None;

    /// The game's own options of `arena`.
    type Options: clap::Args;
    /// What all the games of a match have in common, as its report and its records have it.
    type Setup: Clone + Serialize + Send + Sync;
    /// A game as its players may know it.
    type Game;
    /// What chance has in store.
    type Luck;

    /// # Errors
    ///
    /// If the options give no game, or one that a port cannot play.
    fn setup(options: &Self::Options, lineup: &Lineup<Self>) -> Result<Self::Setup>;

    /// The rules, for a line of the report.
    fn rules_in_words(setup: &Self::Setup) -> String;

    /// A player of one of the [`Arena::KINDS`].
    fn entrant(spec: &Spec, options: &Self::Options, setup: &Self::Setup) -> Result<Entrant<Self::Game>>;

    /// What a game meets by chance must hang as little as it can on how it is played, so that a pair shares it.
    fn begin(setup: &Self::Setup, random: Random) -> (Self::Game, Self::Luck);

    /// The game's own keys of a `choose` request, for a port with these abilities.
    fn request(setup: &Self::Setup, game: &Self::Game, port: &Self::Abilities) -> Value;

    /// Why a port's move cannot be played, if that is only for a limit that it declares.
    fn excuse(_game: &Self::Game, _port: &Self::Abilities, _text: &str) -> Option<String> {
        None
    }

    /// # Errors
    ///
    /// With the reason why the move is illegal. The game is then unchanged.
    fn play(game: &mut Self::Game, luck: &mut Self::Luck, text: &str) -> Result<(), String>;

    /// How the rules have ended the game, if they have.
    fn end(game: &Self::Game) -> Option<End>;

    /// The keys of a record that tell what was played.
    fn moves(game: &Self::Game) -> Value;

    /// As a record names the winner.
    fn seat(seat: usize) -> Value {
        json!(seat)
    }
}
