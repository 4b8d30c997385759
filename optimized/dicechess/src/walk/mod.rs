//! Walks over the tree of one turn (sections 4 and 5 of the specification).
//!
//! The walks speak of the dice that a path *leaves*. The **floor** of a turn is the fewest that any path
//! leaves, so the paths that reach it are those that spend the specification's *max*. A path at the floor
//! has stopped, because a further move would leave fewer. The legal turns are therefore the king
//! captures and the other paths at the floor, unless that is the empty path, which means a pass.

pub(crate) mod all_rolls;
pub(crate) mod capture;
pub(crate) mod census;
pub(crate) mod emit;
pub(crate) mod floor;
mod last_die;
mod last_two;
mod pair_table;
mod reach;
pub(crate) mod sink;
#[cfg(test)]
pub(crate) mod tests;
