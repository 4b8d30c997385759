//! The rolls and replies that a search goes through, and what listing them costs.

pub(super) mod move_tree;
pub(super) mod replies;
pub(super) mod threats;
pub(super) mod unpruned_cost;
