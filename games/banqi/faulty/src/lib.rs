//! A Banqi engine with known faults as switches. Internal: nothing here is a stable API.
//!
//! It is written from the specification alone and shares no code with the other engines. With no switch set it is
//! right. A port's bug is named by finding the switches under which this engine gives the port's answers.

mod actions;
mod catalogue;
mod context;
mod ending;
mod evaluation;
mod fraction;
mod game;
mod ops;
mod options;
mod perft;
mod play;
mod position;
mod ranks;
mod read;
mod refusal;
mod repetition;
mod rules;
mod search;
mod seeded;
mod stale;
mod state;
mod table;
mod targets;
mod write;

use serde_json::Value;

pub use catalogue::{CATALOGUE, Fault, Faults, rows, switches};
pub use stale::stale_faults;

/// The protocol's answer, without `id`, of a port with these faults, and the switches that were consulted for it.
///
/// Setting or clearing a switch that was not consulted cannot change the answer.
pub fn answer(request: &Value, faults: Faults) -> (Value, Faults) {
    answer_within(request, faults, context::MAX_POSITIONS)
}

/// The same, but refused as `too_large` once it has visited so many positions.
pub fn answer_within(request: &Value, faults: Faults, most_positions: u64) -> (Value, Faults) {
    let mut context = context::Context::within(faults, most_positions);
    let answer = ops::answer(&mut context, request).unwrap_or_else(refusal::Refusal::to_json);
    (answer, context.consulted())
}
