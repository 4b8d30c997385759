//! Checks that the property tests and the fuzz targets have in common. Each panics on a fault.

pub mod agree;
pub mod banqi;
pub mod fuzz;
#[cfg(doctest)]
mod manual;
pub mod searching;
