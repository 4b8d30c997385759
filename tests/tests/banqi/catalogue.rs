//! The suite against the catalogue of faults.

use banqi_faulty::Fault;
use dicechess_tests::promises;
use dicechess_tests::repository::page_is_current;
use oracle_games::banqi::Banqi;

use crate::published::SUITE;

#[test]
fn with_no_fault_the_third_implementation_passes_the_suite() {
    promises::the_third_implementation_passes::<Banqi>(&SUITE);
}

#[test]
fn every_fault_is_caught_by_enough_cases_and_by_the_quick_tier() {
    assert!(Fault::ALL.len() >= 70);
    promises::every_fault_is_caught_by_enough_cases_and_by_the_quick_tier::<Banqi>(&SUITE);
}

#[test]
fn the_table_of_faults_is_that_of_the_catalogue() {
    let page = format!(
        "# Known faults in Banqi\n\n\
         The {} ways of being wrong that the suite is proved to catch. `dicechess-oracle serve --game banqi --fault NAME`\n\
         runs one. This page is generated from the catalogue in `banqi/faulty/src/catalogue/`. *Section* is that of the\n\
         [specification](specification.md).\n\n{}",
        Fault::ALL.len(),
        promises::table_of_faults::<Banqi>()
    );
    page_is_current("docs/banqi/faults.md", &page);
}
