//! Running a port, and talking to it.

mod breakdown;
mod connection;
mod exchange;
mod orphans;
mod process;

pub(crate) use breakdown::{Breakdown, BreakdownStreak, Symptom};
pub(crate) use connection::Connection;
pub use exchange::Launcher;
pub use orphans::end_all as end_orphans;
