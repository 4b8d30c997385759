//! Which moves bring a position back.

use banqi_optimized::{Action, Cell, Color, Ending, Game, Position, Recorded, Rules};

/// A position without its counters. Moves that capture nothing leave the pool alone.
type Board = (Option<Color>, [Option<Cell>; 32]);

fn board(position: &Position) -> Board {
    let cell = |number| position.size().square(number as u8).and_then(|square| position.cell(square));
    (position.side(), std::array::from_fn(cell))
}

/// The position after a move that captures nothing.
fn after_quiet(position: &Position, action: Action) -> Option<Position> {
    let quiet = Recorded::of_move(action).filter(|_| position.cell(action.to()) == Some(Cell::Empty))?;
    position.play(quiet, &Rules::STANDARD).ok()
}

/// A game's positions since its last capture or flip.
pub struct Past<'a> {
    game: &'a Game,
    boards: Vec<Board>,
}

impl<'a> Past<'a> {
    pub fn of(game: &'a Game) -> Past<'a> {
        let mut positions = vec![*game.start()];
        for recorded in game.history() {
            let last = positions[positions.len() - 1];
            if last.cell(recorded.action().to()) != Some(Cell::Empty) {
                positions.clear();
            }
            positions.push(last.play(*recorded, &game.rules()).expect("it was played before"));
        }
        Past { game, boards: positions.iter().map(board).collect() }
    }

    fn times(&self, position: &Position) -> usize {
        let now = board(position);
        self.boards.iter().filter(|before| **before == now).count()
    }

    /// Whether the action leads to a position that has stood before.
    pub fn repeats(&self, action: Action) -> bool {
        after_quiet(self.game.position(), action).is_some_and(|next| self.times(&next) > 0)
    }

    /// Whether the action, or a reply to it, makes a position stand a third time or completes a cycle.
    pub fn risks_a_draw(&self, action: Action) -> bool {
        let Some(next) = after_quiet(self.game.position(), action).filter(|_| self.boards.len() > 6) else {
            return false;
        };
        let mut replies = next.actions().filter_map(|reply| after_quiet(&next, reply));
        self.times(&next) > 1 || replies.any(|after| self.times(&after) > 1) || self.is_drawn_by(action)
    }

    /// Pieces that change places make a cycle of moves without a third position.
    fn is_drawn_by(&self, action: Action) -> bool {
        let mut game = self.game.clone();
        game.play_seeded(action, 0).is_ok() && game.ending() == Some(Ending::Repetition)
    }
}
