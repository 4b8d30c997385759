//! Replaying `played`.

use crate::Fault::*;
use crate::actions::is_legal;
use crate::context::Context;
use crate::ending::{Ending, Place, ending};
use crate::position::{Action, EMPTY, Position};
use crate::refusal::{Refusal, Result};
use crate::repetition::History;
use crate::{play, read};

pub struct Game {
    pub position: Position,
    history: History,
}

pub fn words(played: &str) -> impl Iterator<Item = &str> {
    (!played.is_empty()).then(|| played.split(' ')).into_iter().flatten()
}

impl Game {
    pub fn replay(context: &Context, start: Position, played: &str) -> Result<Game> {
        let mut game = Game { position: start, history: History::new(start) };
        words(played).try_for_each(|word| game.play(context, word))?;
        Ok(game)
    }

    pub fn ending(&self, context: &Context) -> Option<Ending> {
        ending(context, &self.position, Place::Game)
            .or_else(|| self.history.is_drawn(context).then_some(Ending::Drawn))
    }

    fn play(&mut self, context: &Context, word: &str) -> Result<()> {
        let position = &self.position;
        let (action, revealed) =
            read::action(position, word).ok_or(Refusal::IllegalAction("no recorded action"))?;
        if !is_legal(context, position, action) && !is_let_through(context, position, action) {
            return Err(Refusal::IllegalAction("the rules do not allow it"));
        }
        if revealed.is_some_and(|piece| position.hidden(piece) == 0 && !context.has(RevealedPieceUnchecked)) {
            return Err(Refusal::IllegalAction("the piece is not in the pool"));
        }
        if self.ending(context).is_some() && !context.has(PlayAfterEnd) {
            return Err(Refusal::IllegalAction("the game has ended"));
        }
        context.visit(1)?;
        let next = match revealed {
            Some(piece) => play::after_flip(context, position, action.from, piece),
            None => play::after_move(context, position, action),
        };
        self.history.record(position, action, next);
        self.position = next;
        Ok(())
    }
}

/// Whether a port that checks `played` apart from its generator accepts an illegal action.
fn is_let_through(context: &Context, position: &Position, action: Action) -> bool {
    let Some(side) = position.side else { return false };
    let is_from = |colour| position.held_by(colour) >> action.from & 1 == 1;
    if action.is_flip() {
        position.at(action.from) != EMPTY && context.has(FaceUpPieceFlipped)
    } else if is_from(side) {
        context.has(PlayedMovesUnchecked)
    } else {
        let mut theirs = *position;
        theirs.side = Some(side.other());
        is_from(side.other()) && context.has_if(EnemyPieceMoved, || is_legal(context, &theirs, action))
    }
}
