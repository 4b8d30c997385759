//! What a position is worth where the search stops.

pub(super) mod best_material;
pub(super) mod bounds;
pub(super) mod evaluator;
pub(super) mod price_list;
