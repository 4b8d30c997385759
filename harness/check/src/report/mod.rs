//! What a run showed: as data, which is the JSON report, and in the other forms that are written from it.

mod build;
mod campaign;
mod data;
mod junit;
mod markdown;
mod outputs;
mod scorecard;
mod style;
mod text;
mod verdict;

pub(crate) use campaign::{Campaign, Finding};
pub(crate) use data::{Counts, Stop};
pub use data::{Report, schema};
pub use outputs::Outputs;
