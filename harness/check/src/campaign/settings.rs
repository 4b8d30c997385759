//! What a campaign is asked to do, and which case numbers that makes its own.

use std::fmt;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use super::aim::Aim;
use crate::files::Guard;
use crate::port::Launcher;
use crate::report::Outputs;

pub struct Settings {
    /// With an empty command, our two engines are set against each other.
    pub launcher: Launcher,
    pub jobs: NonZeroUsize,
    pub seed: u64,
    /// Of all the shards together. With none, the campaign lasts for `seconds`.
    pub cases: Option<NonZeroU64>,
    pub seconds: Duration,
    /// The most that a search may cost.
    pub units: Option<u64>,
    pub from: u64,
    pub shard: Shard,
    pub out: Option<PathBuf>,
    /// For the findings, whose names are not known yet.
    pub guard: Guard,
    pub aim: Aim,
    pub max_failures: NonZeroU64,
    pub house_rules: Vec<String>,
    pub set_aside: Vec<String>,
    pub known_failures: Option<PathBuf>,
    pub outputs: Outputs,
}

#[derive(Clone, Copy)]
pub struct Shard {
    nth: u64,
    of: u64,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let numbers = text.split_once('/').and_then(|(nth, of)| nth.parse().ok().zip(of.parse().ok()));
        let shard = numbers.filter(|(nth, of)| (1..=*of).contains(nth)).map(|(nth, of)| Shard { nth, of });
        shard.ok_or("expected I/N with I from 1 to N, such as 1/4")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.nth, self.of)
    }
}

impl Settings {
    pub(super) fn folder(&self) -> PathBuf {
        self.out.clone().unwrap_or("findings".into())
    }

    /// The `from` of a campaign that goes on after so many cases of our share.
    pub(super) fn next_case(&self, done: u64) -> u64 {
        self.from.saturating_add(done.saturating_mul(self.shard.of))
    }

    /// The number of the case at this place in our share, if there is one.
    pub(super) fn case_number(&self, place: u64) -> Option<u64> {
        let offset = place.checked_mul(self.shard.of)?.checked_add(self.shard.nth - 1)?;
        self.from.checked_add(offset).filter(|_| self.cases.is_none_or(|cases| offset < cases.get()))
    }
}
