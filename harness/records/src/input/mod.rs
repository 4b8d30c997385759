//! From the bytes of a file to its records, one at a time.

mod item;
pub mod json;
mod text;
mod value;

pub use item::{Item, Items};
pub use text::{Text, trim};
pub use value::Json;
