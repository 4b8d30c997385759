//! Which cases a run takes.

use super::case::{FOLLOWS, QUICK};

/// Every part must hold, and an empty list holds for any case.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Selection {
    pub suite_version: Option<u32>,
    pub is_quick: bool,
    /// Whether the cases of the deep tier, which are a suite apart, are offered too.
    #[serde(skip)]
    pub is_deep: bool,
    pub ops: Vec<String>,
    pub tags: Vec<String>,
    pub skip_tags: Vec<String>,
    pub ids: Vec<String>,
}

/// What a selection looks at in a case.
pub struct Label<'a> {
    pub id: &'a str,
    pub op: &'a str,
    pub since: u32,
    pub tags: &'a [String],
    /// For a reason of the caller's own.
    pub is_ruled_out: bool,
}

impl Label<'_> {
    fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }
}

impl Selection {
    /// The indices of the cases that it takes. A sequence is taken or left whole: one case that is asked for brings
    /// it, and one that is ruled out, as a port may need it to be, leaves it.
    pub fn indices(&self, cases: &[Label]) -> Vec<usize> {
        let newest = self.suite_version.unwrap_or(u32::MAX);
        let of_the_version: Vec<usize> =
            (0..cases.len()).filter(|index| cases[*index].since <= newest).collect();
        let mut taken = Vec::new();
        for sequence in of_the_version.chunk_by(|_, next| cases[*next].has_tag(FOLLOWS)) {
            let members = || sequence.iter().map(|index| &cases[*index]);
            if members().any(|case| self.asks_for(case)) && members().all(|case| self.allows(case)) {
                taken.extend(sequence);
            }
        }
        taken
    }

    fn asks_for(&self, case: &Label) -> bool {
        (!self.is_quick || case.has_tag(QUICK))
            && (self.tags.is_empty() || self.tags.iter().any(|tag| case.has_tag(tag)))
            && (self.ids.is_empty() || self.ids.iter().any(|id| id == case.id))
    }

    fn allows(&self, case: &Label) -> bool {
        !case.is_ruled_out
            && (self.ops.is_empty() || self.ops.iter().any(|op| op == case.op))
            && !self.skip_tags.iter().any(|tag| case.has_tag(tag))
    }
}
