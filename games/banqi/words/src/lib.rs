//! Words for Banqi's positions, illegal actions, endings and wrong answers. Internal: nothing here is a stable API.

#![forbid(unsafe_code)]

pub mod board;
pub mod difference;
pub mod ending;
pub mod legality;
pub mod reading;
