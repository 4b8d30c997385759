//! Conformance cases, and the files that hold them.

mod case;
mod expectation;
mod folders;
mod format;
mod read;
mod selection;
mod write;

pub use case::{Case, FOLLOWS, QUICK, SLOW, Suite, case_id};
pub use expectation::check_expectation;
pub use folders::{SuiteError, files_at, unlisted};
pub use selection::{Label, Selection};
