//! What the published cases make of the searchers and their mutants.

use std::collections::BTreeSet;

use banqi_game::Banqi;
use banqi_protocol::Request;
use dicechess_game::DiceChess;
use fast_searchers::{Mutant, Site, Subject};
use oracle_harness::{Case, Protocol, suites};
use oracle_wire::suite::QUICK;
use oracle_wire::to_json;
use rayon::prelude::*;

/// The searches of the quick tier, the full suite and the deep tier.
fn tiers<G: Subject>() -> [Vec<Case<G>>; 3] {
    let mut full = suites::published::<G>().unwrap().cases;
    full.retain(|case| G::SEARCH_OPS.contains(&G::op(&case.request)) && G::refusal(&case.expect).is_none());
    let quick = full.iter().filter(|case| case.has_tag(QUICK)).cloned().collect();
    let deep = [full.clone(), suites::deep::<G>().unwrap()].concat();
    [quick, full, deep]
}

fn the_quick_tier_passes_the_searcher_and_fails_many_mutants<G: Subject>() {
    let [quick, ..] = tiers::<G>();
    assert!(!G::fails(Mutant::NONE, &quick));
    let sample = Vec::from_iter(G::mutants().into_iter().step_by(5));
    let caught = sample.par_iter().filter(|site| G::fails(site.mutant, &quick)).count();
    assert!(5 * caught > 2 * sample.len(), "{caught} of {}", sample.len());

    // A call that the formatter has moved to a line of its own would have no mutant.
    for line in G::FILES.iter().flat_map(|(_, text)| text.lines()) {
        assert!(![" m", ".m", "(m"].iter().any(|end| line.ends_with(end) && !line.contains("//")), "{line}");
    }
}

/// A survivor is tried only on the full suite, since the whole deep tier would take it a minute.
fn the_deep_tier_catches_all_but_the_listed_mutants<G: Subject>() {
    let (tiers, mutants) = (tiers::<G>(), G::mutants());
    assert!(!G::fails(Mutant::NONE, &tiers[2]));
    let first_to_catch = |site: &Site| {
        tiers[..if G::survives(site) { 2 } else { 3 }].iter().position(|cases| G::fails(site.mutant, cases))
    };
    let caught_by: Vec<Option<usize>> = mutants.par_iter().with_max_len(1).map(first_to_catch).collect();
    let caught = [0, 1, 2].map(|tier| caught_by.iter().flatten().filter(|first| **first <= tier).count());
    println!("{}: of {} mutants, the quick, full and deep tiers catch {caught:?}", G::TITLE, mutants.len());
    let found = mutants.iter().zip(caught_by).filter(|(_, tier)| tier.is_none());
    let found = BTreeSet::from_iter(found.map(|(site, _)| site.name.as_str()));
    let listed =
        BTreeSet::from_iter(G::SURVIVORS.lines().filter(|line| !line.is_empty() && !line.starts_with('#')));
    assert!(found == listed, "not listed: {:#?}, caught: {:#?}", &found - &listed, &listed - &found);
}

#[test]
fn quick_dice_chess() {
    the_quick_tier_passes_the_searcher_and_fails_many_mutants::<DiceChess>();
}

#[test]
fn quick_banqi() {
    the_quick_tier_passes_the_searcher_and_fails_many_mutants::<Banqi>();
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn deep_dice_chess() {
    the_deep_tier_catches_all_but_the_listed_mutants::<DiceChess>();
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn deep_banqi() {
    the_deep_tier_catches_all_but_the_listed_mutants::<Banqi>();
}

/// banqi-minimax has such a table from depth 4, and plays only the standard rules on the standard board.
#[test]
fn the_quick_tier_catches_a_table_that_forgets_the_evaluation_or_the_depth() {
    let [quick, ..] = tiers::<Banqi>();
    let is_sent = |case: &&Case<Banqi>| {
        let is_deep = matches!(case.request, Request::Scores { depth: 4.., .. });
        is_deep && case.has_tag("standard") && !case.has_tag("odd-board")
    };
    let sent = Vec::from_iter(quick.iter().filter(is_sent));
    for forgotten in ["evaluation", "depth"] {
        let key = |case: &Case<Banqi>| {
            let mut request = to_json(&case.request);
            request[forgotten].take();
            request
        };
        let is_stale = |pair: &&[&Case<Banqi>]| {
            let stale = to_json(&pair[0].expect);
            key(pair[0]) == key(pair[1])
                && !Banqi::compare(&pair[1].request, &pair[1].expect, &stale, true).is_empty()
        };
        let is_deeper_first = |pair: &&[&Case<Banqi>]| pair[0].request.depth() >= pair[1].request.depth();
        assert!(sent.windows(2).filter(is_deeper_first).any(|pair| is_stale(&pair)), "{forgotten}");
    }
}
