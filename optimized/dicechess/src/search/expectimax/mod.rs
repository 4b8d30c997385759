//! The search below the root.

pub(super) mod alpha_beta;
mod by_leaves;
pub(super) mod context;
mod frontier;
pub(super) mod recursion;
