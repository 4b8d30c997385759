//! Which requests a campaign draws.

use std::cell::LazyCell;

use anyhow::{Result, ensure};
use oracle_wire::words::did_you_mean;

use crate::game::{Engine, Game};
use crate::hello::Hello;

/// Every part must hold, and an empty list holds for any request.
#[derive(Default)]
pub struct Aim {
    pub op: Vec<String>,
    pub tag: Vec<String>,
    pub skip_tag: Vec<String>,
}

/// The tags by which a campaign can be aimed.
pub fn tags<G: Game>() -> Vec<&'static str> {
    [G::RULES, G::COMPUTED_TAGS].concat()
}

impl Aim {
    /// The ops to draw, of which there is at least one.
    pub(super) fn ops<G: Game>(&self, hello: Option<&Hello<G>>) -> Result<Vec<&'static str>> {
        let known = tags::<G>();
        for tag in self.tag.iter().chain(&self.skip_tag) {
            ensure!(
                known.contains(&tag.as_str()),
                "a campaign cannot compute the tag {tag:?}; it has {}",
                known.join(", ")
            );
        }
        let mut ops = G::ops();
        ops.retain(|op| *op != "hello");
        for op in &self.op {
            ensure!(ops.contains(&op.as_str()), "a campaign has no op {op:?}{}", did_you_mean(op, ops));
            ensure!(
                hello.is_none_or(|hello| hello.ops.contains(&op.as_str())),
                "the port does not declare `{op}`"
            );
        }
        ops.retain(|op| hello.is_none_or(|hello| hello.ops.contains(op)));
        ops.retain(|op| self.op.is_empty() || self.op.iter().any(|wanted| wanted == op));
        ensure!(!ops.is_empty(), "the port declares no op, and checking nothing is not a success");
        Ok(ops)
    }

    /// Whether a request may be drawn.
    pub(super) fn wants<G: Game>(&self, request: &G::Request, hello: Option<&Hello<G>>) -> bool {
        let answer = LazyCell::new(|| G::answer(Engine::Optimized, request));
        (self.tag.is_empty() || has_any::<G>(&self.tag, request, &answer))
            && !has_any::<G>(&self.skip_tag, request, &answer)
            && hello.is_none_or(|hello| {
                hello.skip_op(request).is_none() && hello.skip(request, &answer).is_none()
            })
    }

    /// Whether shrinking may go to a request. It may leave the ops and tags that were aimed at, for plainer ones.
    pub(super) fn allows<G: Game>(&self, request: &G::Request) -> bool {
        !has_any::<G>(&self.skip_tag, request, &LazyCell::new(|| G::answer(Engine::Optimized, request)))
    }

    /// The options that repeat this aim.
    pub(super) fn flags(&self) -> String {
        let lists = [("op", &self.op), ("tag", &self.tag), ("skip-tag", &self.skip_tag)];
        let given = lists.into_iter().filter(|(_, values)| !values.is_empty());
        given.map(|(flag, values)| format!(" --{flag} {}", values.join(","))).collect()
    }
}

fn has_any<G: Game>(
    tags: &[String],
    request: &G::Request,
    answer: &LazyCell<G::Answer, impl FnOnce() -> G::Answer>,
) -> bool {
    let rules = LazyCell::new(|| G::rules_met(request));
    let has = |tag: &str| {
        if G::RULES.contains(&tag) { rules.contains(&tag) } else { G::has_tag(tag, request, answer) }
    };
    tags.iter().any(|tag| has(tag))
}
