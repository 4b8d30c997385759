//! Dice Chess as a network sees it. Black sees the ranks in reverse, in its observations and its actions alike.
//!
//! A micro-move's number is 64 times its origin plus its destination, and a promotion is then to a queen. Other
//! promotions follow, by file, direction and piece, and the pass is last.

use dicechess_optimized::{CastlingRights, CastlingSide, Color, Move, PieceKind, Square, SquareSet};
use dicechess_words::reading;
use oracle_bindings::game::Playing;
use oracle_bindings::game::dicechess::{Game, PASS};
use oracle_bindings::{Code, Result};
use pyo3::prelude::*;

use crate::convert::Object;
use crate::learning::{Learning, Planes, Symmetry};

const MINOR_PROMOTIONS: [PieceKind; 3] = [PieceKind::Knight, PieceKind::Bishop, PieceKind::Rook];
const FIRST_MINOR: usize = 64 * 64;
const PASS_NUMBER: usize = FIRST_MINOR + 8 * 3 * 3;
/// The first square of the seventh rank.
const SEVENTH: usize = 48;

/// From a square's index to that which the mover sees, or back.
fn seen(game: &Game, index: usize) -> usize {
    index ^ (56 * game.player())
}

fn number_of(game: &Game, one: Move) -> Option<usize> {
    let (from, to) = (seen(game, one.from().index()), seen(game, one.to().index()));
    let Some(kind) = MINOR_PROMOTIONS.iter().position(|kind| Some(*kind) == one.promotion()) else {
        return Some(64 * from + to);
    };
    let direction = (to % 8 + 1)
        .checked_sub(from % 8)
        .filter(|direction| *direction < 3 && (from / 8, to / 8) == (6, 7))?;
    Some(FIRST_MINOR + 9 * (from % 8) + 3 * direction + kind)
}

fn move_of(game: &Game, number: usize) -> Option<Move> {
    let square = |index| Square::from_index(seen(game, index));
    if let Some(minor) = number.checked_sub(FIRST_MINOR) {
        let (file, direction, kind) = (minor / 9, minor / 3 % 3, MINOR_PROMOTIONS[minor % 3]);
        let to_file = (file + direction).checked_sub(1).filter(|to_file| file < 8 && *to_file < 8)?;
        return Move::new(square(SEVENTH + file)?, square(SEVENTH + 8 + to_file)?).with_promotion(kind);
    }
    let (plain, now) = (Move::new(square(number / 64)?, square(number % 64)?), game.turn().position());
    let stands = |square, kind| now.piece_on(square).is_some_and(|(_, standing)| standing == kind);
    // A pawn that captures the king stays a pawn.
    let promotes = number % 64 >= SEVENTH + 8
        && stands(plain.from(), PieceKind::Pawn)
        && !stands(plain.to(), PieceKind::King);
    if promotes { plain.with_promotion(PieceKind::Queen) } else { Some(plain) }
}

/// None for the pass.
fn moves_of(game: &Game, number: usize) -> Result<Option<Move>> {
    let unknown = || Code::IllegalTurn.because(format!("no action has the number {number}"));
    if number == PASS_NUMBER { Ok(None) } else { move_of(game, number).map(Some).ok_or_else(unknown) }
}

impl Learning for Game {
    fn shape(&self) -> [usize; 3] {
        [26, 8, 8]
    }

    fn action_count(&self) -> usize {
        PASS_NUMBER + 1
    }

    fn observe(&self, player: usize, planes: &mut [f32]) {
        let (turn, now, own) = (self.turn(), self.turn().position(), Color::ALL[player]);
        let bits =
            |squares: SquareSet| if player == 0 { squares.bits() } else { squares.bits().swap_bytes() };
        let mut planes = Planes(planes.chunks_exact_mut(64));
        for color in [own, !own] {
            PieceKind::ALL.into_iter().for_each(|kind| planes.marks(bits(now.pieces(color, kind))));
        }
        for kind in PieceKind::ALL {
            planes.share(now.dice().iter().filter(|die| *die == kind).count() as u32, 3);
        }
        let spent = self.position().dice().len() - now.dice().len();
        planes.share((turn.max_dice() - spent) as u32, 3);
        for color in [own, !own] {
            for side in [CastlingSide::Short, CastlingSide::Long] {
                planes.share(now.castling_rights().contains(color, side).into(), 1);
            }
        }
        planes.marks(bits(now.targets()));
        planes.marks(bits(turn.eligible_pawns()));
        planes.share(now.half_move_clock(), self.draw_clock().map_or(0, |limit| limit.get().into()));
    }

    fn mark_legal(&self, mask: &mut [bool]) {
        if self.result().is_none() {
            mask[PASS_NUMBER] = self.turn().is_complete();
            let numbers = self.turn().next_moves().into_iter().filter_map(|next| number_of(self, next));
            numbers.for_each(|number| mask[number] = true);
        }
    }

    fn is_legal(&self, number: usize) -> bool {
        let allows = |next: Option<Move>| {
            next.map_or(self.turn().is_complete(), |next| self.turn().clone().play(next).is_ok())
        };
        moves_of(self, number).is_ok_and(allows)
    }

    fn play_number(&mut self, number: usize) -> Result<()> {
        self.play_moves(moves_of(self, number)?.as_slice())
    }

    fn action_number(&self, action: &str) -> Result<usize> {
        let number = match reading::moves(action).map_err(|error| Code::IllegalTurn.because(error))?[..] {
            [] => Some(PASS_NUMBER),
            [one] => number_of(self, one),
            _ => None,
        };
        number.ok_or_else(|| {
            Code::IllegalTurn.because(format!("{action:?} is not one micro-move that the mover could make"))
        })
    }

    fn action_name(&self, number: usize) -> Result<String> {
        Ok(moves_of(self, number)?.map_or(PASS.to_owned(), |one| one.to_string()))
    }

    /// Castling is not the same on both wings.
    fn symmetries(&self) -> Vec<Symmetry> {
        let mut symmetries =
            vec![Symmetry { squares: (0..64).collect(), actions: (0..=PASS_NUMBER).collect() }];
        if self.turn().position().castling_rights() == CastlingRights::NONE {
            let plain = (0..FIRST_MINOR).map(|number| number ^ (7 * 64 + 7));
            let minor = (0..24).rev().flat_map(|step| (0..3).map(move |kind| FIRST_MINOR + 3 * step + kind));
            let actions = plain.chain(minor).chain([PASS_NUMBER]).collect();
            symmetries.push(Symmetry { squares: (0..64).map(|square| square ^ 7).collect(), actions });
        }
        symmetries
    }

    fn play_if_partial(&mut self, action: &str) -> bool {
        let Ok(&[one]) = reading::moves(action).as_deref() else { return false };
        let mut turn = self.turn().clone();
        turn.play(one).is_ok() && !turn.is_complete() && self.play_moves(&[one]).is_ok()
    }

    fn has_begun(&self) -> bool {
        Game::has_begun(self)
    }

    fn restarted(&self, seed: u64) -> Result<Box<dyn Learning>> {
        Ok(Box::new(Game::restarted(self, seed)?))
    }

    fn copied(&self) -> Box<dyn Learning> {
        Box::new(self.clone())
    }

    fn into_object(self: Box<Self>, py: Python<'_>) -> PyResult<Object<'_>> {
        Ok(Bound::new(py, super::game::wrapped(*self))?.into_any())
    }
}
