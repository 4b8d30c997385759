//! Banqi as a network sees it.

use banqi_optimized::{self as engine, Action, Cell, Color, Kind, Piece, Position, Rules, Size};
use oracle_bindings::game::Playing;
use oracle_bindings::game::banqi::Game;
use oracle_bindings::{Code, Result, actions};
use pyo3::prelude::*;

use crate::convert::Object;
use crate::learning::{Learning, Planes, Symmetry};

pub fn shape(size: Size) -> [usize; 3] {
    [31, size.ranks().into(), size.files().into()]
}

pub fn action_count(size: Size) -> usize {
    usize::from(size.squares()).pow(2)
}

/// Before the first flip either player has Red's planes first.
pub fn observe(position: &Position, rules: Rules, is_mover: bool, planes: &mut [f32]) {
    let own = position.side().map_or(Color::Red, |mover| if is_mover { mover } else { !mover });
    let pieces = [own, !own].map(|color| Kind::ALL.map(|kind| Piece::new(color, kind)));
    let mut planes = Planes(planes.chunks_exact_mut(position.size().squares().into()));
    for &piece in pieces.as_flattened() {
        planes.marks(position.squares_with(Cell::Piece(piece)).into());
    }
    planes.marks(position.squares_with(Cell::Tile).into());
    for &piece in pieces.as_flattened() {
        planes.share(position.pool_count(piece), position.tiles());
    }
    planes.share(position.clock().into(), rules.draw_plies.into());
    planes.share(position.ply().into(), rules.max_plies.into());
}

pub fn mark_legal(position: &Position, mask: &mut [bool]) {
    let numbers = position.actions().filter_map(|action| action.number(position.size()));
    numbers.for_each(|number| mask[usize::from(number)] = true);
}

fn size(game: &Game) -> Size {
    game.game.position().size()
}

fn action(game: &Game, number: usize) -> Result<Action> {
    let action = u16::try_from(number).ok().and_then(|number| Action::from_number(number, size(game)));
    action.ok_or_else(|| {
        Code::IllegalAction.because(format!("no action on this board has the number {number}"))
    })
}

impl Learning for Game {
    fn shape(&self) -> [usize; 3] {
        shape(size(self))
    }

    fn action_count(&self) -> usize {
        action_count(size(self))
    }

    fn observe(&self, player: usize, planes: &mut [f32]) {
        observe(self.game.position(), self.game.rules(), player == self.player(), planes);
    }

    fn mark_legal(&self, mask: &mut [bool]) {
        if self.game.ending().is_none() {
            mark_legal(self.game.position(), mask);
        }
    }

    fn is_legal(&self, number: usize) -> bool {
        action(self, number).is_ok_and(|action| self.game.position().is_legal(action))
    }

    fn play_number(&mut self, number: usize) -> Result<()> {
        let (action, seed) = (action(self, number)?, self.seed());
        actions::play(&mut self.game, &[action.into()], seed)
    }

    fn action_number(&self, action: &str) -> Result<usize> {
        let action = actions::one(action, size(self))?.action;
        let outside = || Code::IllegalAction.because(format!("{action} is not on this board"));
        action.number(size(self)).map(usize::from).ok_or_else(outside)
    }

    fn action_name(&self, number: usize) -> Result<String> {
        Ok(action(self, number)?.to_string())
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let [_, ranks, files] = self.shape();
        let mut symmetries: Vec<Symmetry> = Vec::new();
        // The bits mirror the files, mirror the ranks, and on a square board swap the two.
        for bits in 0..if files == ranks { 8 } else { 4 } {
            let source = |square: usize| {
                let file = if bits & 1 == 0 { square % files } else { files - 1 - square % files };
                let rank = if bits & 2 == 0 { square / files } else { ranks - 1 - square / files };
                if bits & 4 == 0 { rank * files + file } else { file * files + rank }
            };
            let squares = Vec::from_iter((0..ranks * files).map(source));
            if symmetries.iter().all(|earlier| earlier.squares != squares) {
                let actions =
                    squares.iter().flat_map(|from| squares.iter().map(move |to| from * ranks * files + to));
                symmetries.push(Symmetry { actions: actions.collect(), squares });
            }
        }
        symmetries
    }

    fn has_begun(&self) -> bool {
        !self.game.history().is_empty()
    }

    fn restarted(&self, seed: u64) -> Result<Box<dyn Learning>> {
        Ok(Box::new(Game::new(
            engine::Game::new(*self.game.start(), self.game.rules()),
            Some(self.pieces),
            seed,
        )?))
    }

    fn copied(&self) -> Box<dyn Learning> {
        Box::new(self.clone())
    }

    fn into_object(self: Box<Self>, py: Python<'_>) -> PyResult<Object<'_>> {
        Ok(Bound::new(py, super::game::wrapped(*self))?.into_any())
    }
}
