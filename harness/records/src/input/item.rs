//! What a reader finds in a file.

use std::io;

use crate::fields::Fields;

pub enum Item<'a> {
    /// An object or a row, and its line if it has one to itself.
    Record(Option<u64>, Fields<'a>),
    /// What may have been a record, and why it cannot be read.
    Lost(String),
    Unjudged(String),
}

/// An error ends the reading of the file.
pub type Items<'s> = dyn FnMut(Item<'_>) -> io::Result<()> + 's;
