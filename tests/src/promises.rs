//! What is promised of every game's published suite.

use std::collections::HashSet;

use dicechess_fixture_gen::witness::{catches, catches_after, suffice};
use dicechess_fixture_gen::{Source, draft};
use oracle_harness::{Case, Fault, Game, Suite};
use oracle_wire::suite::{FOLLOWS, QUICK};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::repository::in_repository;

pub fn every_case_has_an_id_of_its_own_and_a_sentence<G: Game>(suite: &Suite<G>) {
    let ids: HashSet<_> = suite.cases.iter().map(|case| &case.id).collect();
    assert_eq!(ids.len(), suite.cases.len());
    assert!(suite.cases.iter().all(|case| case.why.ends_with('.') && !case.tags.is_empty()));
}

/// The ledger has one line for each suite version: its number, its count of cases, and a hash of their ids and
/// answers.
pub fn no_case_vanishes_or_changes_its_meaning<G: Game>(suite: &Suite<G>, ledger: &str) {
    let fingerprint = |version: u32| {
        let added = suite.cases.iter().filter(|case| case.since == version);
        let mut meanings: Vec<String> = added
            .map(|case| {
                let mut expect = oracle_wire::to_json(&case.expect);
                expect.sort_all_objects();
                format!("{} {expect}\n", case.id)
            })
            .collect();
        meanings.sort();
        format!("{version} {} {}", meanings.len(), hex::encode(Sha256::digest(meanings.concat())))
    };
    assert_eq!(
        (1..=suite.version()).map(fingerprint).collect::<Vec<_>>(),
        std::fs::read_to_string(in_repository(ledger)).unwrap().lines().collect::<Vec<_>>(),
        "a new suite version appends its line to {ledger}; an old line changes only to correct a wrong answer"
    );
}

pub fn every_draft_is_published<G: Source>(suite: &Suite<G>) {
    let missing = draft::appended::<G>(suite, draft::unpublished::<G>(suite)).len() - suite.cases.len();
    assert_eq!(missing, 0, "publish them with `generate --append`");
}

pub fn the_third_implementation_passes<G: Source>(suite: &Suite<G>) {
    let failed = suite.cases.par_iter().find_first(|case| catches::<G>(case, &[], true));
    assert_eq!(failed.map(|case| &case.id), None);
}

pub fn every_fault_is_caught_by_enough_cases_and_by_the_quick_tier<G: Source>(suite: &Suite<G>) {
    let name = |fault: Fault| G::catalogue()[fault.0].name;
    // The witness of a stateful fault is the second case of a pair.
    let is_caught_by = |fault: Fault, case: &Case<G>| {
        if !G::is_stateful(fault) {
            return catches::<G>(case, &[fault], true);
        }
        let pair = suite.cases.windows(2).find(|pair| pair[1].id == case.id).unwrap();
        case.has_tag(FOLLOWS) && catches_after::<G>(&pair[0], case, fault, true)
    };
    let is_guarded = |fault: Fault| {
        let witnesses: Vec<&Case<G>> =
            suite.cases.iter().filter(|case| case.faults.iter().any(|own| own == name(fault))).collect();
        suffice::<G>(fault, &witnesses)
            && witnesses.iter().all(|case| is_caught_by(fault, case))
            && witnesses.iter().any(|case| case.has_tag(QUICK))
    };
    let faults = (0..G::catalogue().len()).into_par_iter().map(Fault);
    let unguarded: Vec<_> = faults.filter(|fault| !is_guarded(*fault)).map(name).collect();
    assert!(unguarded.is_empty(), "{unguarded:?}; add cases with `generate --append`");
}

/// The catalogue as a table in Markdown.
pub fn table_of_faults<G: Game>() -> String {
    let rows = G::catalogue().iter().map(|fault| {
        format!("| `{}` | {} | {} | {} |\n", fault.name, fault.section, fault.summary, fault.hint)
    });
    format!("| fault | section | what goes wrong | the fix |\n|---|---|---|---|\n{}", String::from_iter(rows))
}
