//! A request's values as those of the optimized engine.

use dicechess_optimized::{self as rules, Position};

use crate::{Color, Request};

/// `None` if the request has no position of its own, or an invalid one.
pub(crate) fn position_of(request: &Request) -> Option<Position> {
    request.dfen()?.parse().ok()
}

pub(crate) fn color(color: Color) -> rules::Color {
    match color {
        Color::White => rules::Color::White,
        Color::Black => rules::Color::Black,
    }
}
