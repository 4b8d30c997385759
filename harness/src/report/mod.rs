//! What a run showed: as data, which is the JSON report, and in the other forms that are written from it.

mod build;
mod data;
mod junit;
mod markdown;
mod outputs;
mod text;

pub(crate) use data::Stop;
pub use data::{Report, schema};
pub use outputs::Outputs;
