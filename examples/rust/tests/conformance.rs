use dicechess_conformance::proptest::prelude::*;
use dicechess_conformance::proptest::test_runner::RngSeed;
use dicechess_example_port::{answer, check};

#[test]
fn the_engine_passes_the_published_cases() {
    check().run(answer).unwrap();
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_engine_answers_fresh_requests_as_the_oracle_does(request in check().strategy()) {
        check().compare(&request, &answer(&request))?;
    }
}
