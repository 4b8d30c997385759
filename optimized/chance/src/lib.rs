#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod bounds;
mod budget;
mod clock;
mod control;
mod error;
mod node;
mod policy;
mod score;
mod stats;

pub use bounds::NodeBounds;
pub use budget::{Budget, Outcome};
pub use clock::Clock;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub use clock::SystemClock;
pub use control::{Cancelled, Control};
pub use error::ChanceError;
pub use node::ChanceNode;
pub use policy::Policy;
pub use score::{Goal, Report, Score, Window};
pub use stats::{Counter, Stats};
