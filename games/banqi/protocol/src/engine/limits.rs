//! What each engine refuses as `too_large`. `docs/commands.md` states these limits.

use banqi_optimized::Position;

use super::cost::{DEEPEST, tree_size};
use crate::answer::{ErrorCode, Refusal};
use crate::request::{Op, Request};

const MOST_PLAYED: usize = 20_000;
const REFERENCE_POSITIONS: u64 = 3_000_000;
/// It counts twenty times as fast as it searches.
const REFERENCE_PERFT_POSITIONS: u64 = 60_000_000;
/// Above the last ply, which is counted in bulk.
const PERFT_POSITIONS: u64 = 100_000_000;
/// What a search may cost in a request, and in the command and the bindings when the caller sets no limit.
/// Twice what depth 5 takes at the start, the costliest test position.
pub const SEARCH_UNITS: u64 = 25_000_000;

pub fn too_large(cause: impl ToString) -> Refusal {
    Refusal::new(ErrorCode::TooLarge, cause)
}

pub fn admit_played(request: &Request) -> Result<(), Refusal> {
    match request.game().and_then(|game| game.words().nth(MOST_PLAYED)) {
        Some(_) => Err(too_large(format!("`played` has more than {MOST_PLAYED} actions"))),
        None => Ok(()),
    }
}

fn depth(depth: u64) -> Result<u32, Refusal> {
    if depth <= DEEPEST { Ok(depth as u32) } else { Err(too_large(format!("the depth is above {DEEPEST}"))) }
}

pub fn admit_to_reference(request: &Request) -> Result<(), Refusal> {
    depth(request.depth().unwrap_or(0))?;
    let most = if request.op() == Op::Perft { REFERENCE_PERFT_POSITIONS } else { REFERENCE_POSITIONS };
    let refusal = || too_large(format!("the reference engine visits at most {most} positions"));
    request.positions(most).map(drop).ok_or_else(refusal)
}

pub fn perft(position: &Position, plies: u64) -> Result<u64, Refusal> {
    let depth = depth(plies)?;
    let count = is_countable(position, depth).then(|| position.perft(depth).ok()).flatten();
    count.ok_or_else(|| {
        too_large(format!("there are more than {PERFT_POSITIONS} positions above the last ply"))
    })
}

/// Whether a perft of this depth, which is at least 1, is within the limit.
pub fn is_countable(position: &Position, depth: u32) -> bool {
    tree_size(position, u64::from(depth) - 1, PERFT_POSITIONS).is_some()
}

/// The depth, unless it is hopeless: with many tiles that is known without spending the budget.
pub fn search_depth(position: &Position, plies: u64) -> Result<u32, Refusal> {
    const DEEPEST_WITH_TILES: [(u32, u64); 2] = [(26, 5), (12, 6)];
    match DEEPEST_WITH_TILES
        .into_iter()
        .find(|&(tiles, deepest)| position.tiles() >= tiles && plies > deepest)
    {
        Some((tiles, deepest)) => {
            Err(too_large(format!("with {tiles} tiles or more, the depth is at most {deepest}")))
        }
        None => depth(plies),
    }
}
