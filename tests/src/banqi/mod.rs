//! Banqi's checks.

pub mod agree;
pub mod choices;
pub mod fuzz;
pub mod shortcuts;
