//! Which cases a run takes.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dicechess_fixture_gen::certify::DERIVED_TAGS;
use dicechess_fixture_gen::witness::QUICK;
use dicechess_protocol::{Case, Op, Suite};

use crate::suites;

#[derive(clap::Args)]
pub struct Selection {
    /// A suite's folder, a topic file or JSON Lines of {request, expect} [default: the published suite]
    #[arg(long, value_name = "PATH")]
    suite: Option<PathBuf>,

    /// Only the cases that this suite version had, so that new ones cannot turn your CI red
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    suite_version: Option<u32>,

    /// quick is a few hundred small cases that still catch every known fault
    #[arg(long, value_enum, default_value_t = Tier::Full)]
    tier: Tier,

    /// Only cases of one of these ops
    #[arg(long, value_delimiter = ',', value_parser = op_names(), hide_possible_values = true)]
    op: Vec<Op>,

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
}

fn op_names() -> impl TypedValueParser<Value = Op> {
    PossibleValuesParser::new(Op::ALL.iter().map(|op| op.name())).try_map(|name| name.parse::<Op>())
}

impl Selection {
    pub fn suite(&self) -> Result<Suite> {
        self.suite.as_deref().map_or_else(suites::published, suites::read)
    }

    /// At least one case. A name that matches nothing is an error, since a misspelt one would quietly change
    /// what is checked.
    pub fn apply<'a>(&self, suite: &'a Suite) -> Result<Vec<&'a Case>> {
        let newest = suite.version();
        let version = self.suite_version.unwrap_or(newest);
        ensure!(version <= newest, "there is no suite version {version}: the newest here is {newest}");
        for id in &self.id {
            ensure!(
                suite.cases.iter().any(|case| case.id == *id),
                "the suite has no case with the id {id:?}"
            );
        }
        let has_tag = |suite: &Suite, tag: &str| suite.cases.iter().any(|case| case.has_tag(tag));
        for tag in self.tag.iter().chain(&self.skip_tag) {
            let is_known = DERIVED_TAGS.contains(&tag.as_str())
                || has_tag(suite, tag)
                || has_tag(&suites::published()?, tag);
            ensure!(is_known, "no case has the tag {tag:?}");
        }

        let is_selected = |case: &&Case| {
            case.since <= version
                && (self.tier == Tier::Full || case.has_tag(QUICK))
                && (self.op.is_empty() || self.op.contains(&case.request.op()))
                && (self.tag.is_empty() || self.tag.iter().any(|tag| case.has_tag(tag)))
                && (self.id.is_empty() || self.id.contains(&case.id))
                && !self.skip_tag.iter().any(|tag| case.has_tag(tag))
        };
        let cases: Vec<&Case> = suite.cases.iter().filter(is_selected).collect();
        ensure!(!cases.is_empty(), "no case is selected, and checking nothing is not a success");
        Ok(cases)
    }
}
