//! Banqi's engines, suite and words.

mod coverage;
mod differential;
mod families;
mod faulty;
mod laws;
mod limits;
mod people;
mod published;
mod recorded;
mod repetition;
mod scorecard;
mod scores;
mod shortcuts;
mod strategies;
mod symmetries;
