//! The work of a plain implementation.

use banqi_optimized::{Control, Game, Position};

use crate::request::Request;

pub const DEEPEST: u64 = 64;

impl Request {
    /// The positions that an engine with no pruning visits at most, or `None` if they are more than `cap`. The
    /// time that this takes is in proportion to `cap` at worst.
    pub fn positions(&self, cap: u64) -> Option<u64> {
        let played = self.game().map_or(0, |game| game.words().count() as u64);
        let left = cap.checked_sub(played)?;
        let searched = self.depth().and_then(|depth| Some((self.root()?, depth)));
        Some(played + searched.map_or(Some(0), |(root, depth)| tree_size(&root, depth, left))?)
    }

    /// Where its search begins, unless it is refused.
    fn root(&self) -> Option<Position> {
        let Some(game) = self.game() else { return self.bfen()?.parse().ok() };
        Game::try_from(game).ok().filter(|game| game.ending().is_none()).map(|game| *game.position())
    }
}

/// The positions 1 to `depth` plies below `root`, or `None` if they are more than `cap`.
pub fn tree_size(root: &Position, depth: u64, cap: u64) -> Option<u64> {
    let plies = 1..=(depth <= DEEPEST).then_some(depth)? as u32;
    // Counting a ply takes one step for each position above it, and those are within the cap.
    let (mut total, mut last) = (0, 1_u64);
    for ply in plies {
        // Each position above has a flip for every tile that cannot have been flipped yet.
        if last.saturating_mul(root.tiles().saturating_sub(ply - 1).into()) > cap {
            return None;
        }
        last = root.perft_within(ply, &mut Control::new()).ok()?;
        total = Some(total + last).filter(|total| *total <= cap)?;
    }
    Some(total)
}
