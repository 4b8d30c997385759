//! The table of faults tells the truth, and the suite catches every row.

use std::collections::HashMap;

use oracle_fixture_gen::witness::{catches, catches_after, suffice};
use oracle_harness::{Case, Fault, game_flag};
use oracle_wire::suite::{FOLLOWS, QUICK};
use rayon::prelude::*;
use serde_json::Value;

use super::tested::Tested;
use crate::repository::page_is_current;

for_each_game!(
    with_no_fault_the_third_implementation_passes_the_suite,
    every_fault_is_caught_by_enough_cases_and_by_the_quick_tier,
    every_row_is_well_formed_and_its_example_shows_its_fault,
    the_page_of_faults_is_the_table,
);

fn with_no_fault_the_third_implementation_passes_the_suite<G: Tested>() {
    let failed = G::suite().cases.par_iter().find_first(|case| catches::<G>(case, &[], true));
    assert_eq!(failed.map(|case| &case.id), None);
}

fn every_fault_is_caught_by_enough_cases_and_by_the_quick_tier<G: Tested>() {
    let cases = &G::suite().cases;
    // The witness of a stateful fault is the second case of a pair.
    let is_caught_by = |fault: Fault, case: &Case<G>| {
        if !G::row(fault).is_stateful {
            return catches::<G>(case, &[fault], true);
        }
        let pair = cases.windows(2).find(|pair| pair[1].id == case.id).unwrap();
        case.has_tag(FOLLOWS) && catches_after::<G>(&pair[0], case, fault, true)
    };
    let mut witnesses: HashMap<&str, Vec<&Case<G>>> = HashMap::new();
    for case in cases {
        case.faults.iter().for_each(|name| witnesses.entry(name).or_default().push(case));
    }
    for fault in G::faults() {
        let own = witnesses.remove(G::row(fault).name).unwrap_or_default();
        let is_guarded = suffice::<G>(fault, &own)
            && own.iter().all(|case| is_caught_by(fault, case))
            && own.iter().any(|case| case.has_tag(QUICK));
        assert!(is_guarded, "{}: add cases with `generate --append`", G::row(fault).name);
    }
    assert!(witnesses.is_empty(), "a published fault keeps its name: {:?}", witnesses.keys());
}

fn every_row_is_well_formed_and_its_example_shows_its_fault<G: Tested>() {
    let without_message = |mut answer: Value| {
        answer.as_object_mut().unwrap().remove("message");
        answer
    };
    for fault in G::faults() {
        let (row, example) = (G::row(fault), G::example(fault));
        assert_eq!(G::fault_named(row.name), Some(fault));
        assert!(
            row.name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')),
            "{}",
            row.name
        );
        assert!(row.summary.ends_with('.') && row.hint.ends_with('.'), "{}", row.name);
        assert!((1..=G::PROTOCOL_SECTION).contains(&row.section), "{}", row.name);
        let is_a_rule = |name: &&str| G::SCORECARD.iter().any(|rule| rule.name == *name);
        assert!(row.rules.iter().all(is_a_rule) && row.rules.is_empty() == row.is_stateful, "{}", row.name);
        let ((right, consulted), (wrong, _)) =
            (G::faulty_answer(&example, &[]), G::faulty_answer(&example, &[fault]));
        assert!(right["error"] != "invalid_request" && right["error"] != "too_large", "{}", row.name);
        let is_shown = consulted.contains(&fault) && without_message(wrong) != without_message(right);
        assert_eq!(is_shown, !row.is_stateful, "{}", row.name);
    }
}

fn the_page_of_faults_is_the_table<G: Tested>() {
    let mut page = format!(
        "# Known faults in {}\n\n\
         These are the {} ways of being wrong that the suite is proved to catch. `dicechess-oracle serve{} --fault NAME`\n\
         runs one. *Rule* is its line of the scorecard, and *section* that of the [specification](specification.md). The page is generated from\n\
         `games/{}/faulty/src/catalogue.rs`.\n\n\
         | fault | rule | section | what goes wrong | the fix |\n|---|---|---|---|---|\n",
        G::TITLE,
        G::catalogue().len(),
        game_flag::<G>(),
        G::NAME
    );
    for row in G::catalogue() {
        let rules = if row.is_stateful { "any".to_owned() } else { row.rules.join(", ") };
        page += &format!("| `{}` | {rules} | {} | {} | {} |\n", row.name, row.section, row.summary, row.hint);
    }
    page_is_current(G::FAULTS_PAGE, &page);
}
