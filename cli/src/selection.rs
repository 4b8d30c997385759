//! The arguments that select cases.

use std::path::PathBuf;

use oracle_harness::files::Guard;
use oracle_wire::suite::{Selection, files_at};

#[derive(clap::Args)]
pub struct SelectionOptions {
    /// A suite's folder, a topic file, JSON Lines of {request, expect}, or a folder of those. It may be repeated [default: the published suite]
    #[arg(long, value_name = "PATH")]
    pub suite: Vec<PathBuf>,

    /// Only the cases that this suite version had, so that new ones cannot turn your CI red
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    suite_version: Option<u32>,

    /// quick is small cases that still catch every known fault which the port's ops can show; deep adds large searches to full
    #[arg(long, value_enum, default_value_t = Tier::Full)]
    tier: Tier,

    /// Only cases of one of these ops
    #[arg(long, value_delimiter = ',', hide_possible_values = true)]
    op: Vec<String>,

    /// Only cases with one of these tags
    #[arg(long, value_delimiter = ',')]
    tag: Vec<String>,

    /// Leave out cases with any of these tags
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    skip_tag: Vec<String>,

    /// Only the cases with these ids
    #[arg(long, value_delimiter = ',')]
    id: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Tier {
    Quick,
    Full,
    Deep,
}

impl SelectionOptions {
    pub fn selection(&self) -> Selection {
        Selection {
            suite_version: self.suite_version,
            is_quick: self.tier == Tier::Quick,
            is_deep: self.tier == Tier::Deep,
            ops: self.op.clone(),
            tags: self.tag.clone(),
            skip_tags: self.skip_tag.clone(),
            ids: self.id.clone(),
        }
    }

    /// A folder that cannot be read is reported when the suite is.
    pub fn guard(&self, guard: Guard) -> Guard {
        guard
            .reading(&self.suite)
            .reading(self.suite.iter().flat_map(|path| files_at(path).unwrap_or_default()))
    }
}
