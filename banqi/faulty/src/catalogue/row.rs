//! What the catalogue says of one fault.

use crate::Fault;

pub struct Row {
    pub fault: Fault,
    pub section: u8,
    pub summary: &'static str,
    pub hint: &'static str,
    pub shows_for: ShowsFor,
    /// A request, as JSON.
    pub example: &'static str,
}

/// For which side to move, in the request's `bfen`, a fault can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShowsFor {
    Both,
    Red,
    Black,
    /// It shows only for the side `-`, or for invalid BFENs.
    Neither,
}
