//! Checks that the property tests and the fuzz targets have in common. Each panics on a fault.

pub mod agree;
pub mod banqi;
pub mod extent;
pub mod fuzz;
pub mod promises;
pub mod repository;
pub mod searching;
