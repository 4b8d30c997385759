//! Remembering positions, so that none is valued twice.

pub(super) mod duplicates;
pub(super) mod eval_cache;
pub(super) mod transposition;
