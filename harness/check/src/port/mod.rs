//! Running a port, and talking to it.

mod answer;
mod breakdown;
mod connection;
mod exchange;
mod family;
mod function;
mod orphans;
mod process;

pub use breakdown::{Breakdown, Symptom};
pub(crate) use breakdown::{BreakdownStreak, Parting};
pub(crate) use connection::Connection;
pub use connection::Port;
pub use exchange::{Launcher, Running};
pub use function::Function;
pub(crate) use orphans::adopt as adopt_orphans;
pub use orphans::end_all as end_orphans;
pub use process::{Output, Process};
