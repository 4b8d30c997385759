//! Conformance cases, and the files that hold them.

mod case;
mod expectation;
mod format;
mod read;
mod write;

pub use case::{Case, Suite, case_id};
pub use expectation::check_expectation;
pub use read::{SuiteError, files_at, unlisted};

/// The tag of the quick tier.
pub const QUICK: &str = "quick";
/// The tag of a case that gets ten times as long.
pub const SLOW: &str = "slow";
/// The tag of a case that is sent right after the one before it in its file, to the same copy of the port.
pub const FOLLOWS: &str = "follows";
