//! The two engines, asked the same thing.

use banqi_protocol::{Answer, Engine, Request, compare};

/// Their common answer. The message of a failure ends with a line that `verify` and `generate --append` read.
pub fn on(request: &Request) -> Answer {
    let [reference, optimized] = [Engine::Reference, Engine::Optimized].map(|engine| {
        let mut answer = engine.answer(request);
        answer.message = None;
        answer
    });
    if reference != optimized {
        let keys = compare(&reference, &optimized.to_json(), true);
        let case = banqi_fixture_gen::Case::new(request.clone(), reference).to_line();
        panic!(
            "the optimized engine differs from the reference in {keys:?}: {}\n{case}",
            optimized.to_json()
        );
    }
    reference
}
