//! The two engines, asked the same thing.

use dicechess_fixture_gen::questions::with_budget;
use dicechess_fixture_gen::setup::Setup;
use dicechess_optimized::Budget;
use dicechess_optimized::search::{Control, Searcher, Window};
use dicechess_protocol::{Answer, Color, Engine, Order, Request, compare};

use crate::searching::{Leaves, as_reference};

/// Their common answer. The message of a failure ends with a line that `verify` and `generate --append` read.
pub fn on(request: &Request) -> Answer {
    let [reference, optimized] = [Engine::Reference, Engine::Optimized].map(|engine| {
        let mut answer = engine.answer(request);
        answer.message = None;
        answer
    });
    if reference != optimized {
        let differences = compare(request, &reference, &optimized.to_json(), Order::Canonical);
        let differences: Vec<String> = differences.iter().map(ToString::to_string).collect();
        let case = serde_json::json!({"request": request, "expect": reference.abridged()});
        panic!("the optimized engine differs from the reference: {}\n{case}", differences.join("; "));
    }
    reference
}

/// Every query of section 5 on a position.
pub fn walks(setup: &Setup) -> [Request; 5] {
    let dfen = || setup.to_string();
    [
        Request::TurnPaths { dfen: dfen(), budget: None },
        Request::TurnStates { dfen: dfen(), stop_after: None, budget: None },
        Request::KingCapturePath { dfen: dfen(), budget: None },
        Request::KingCaptureRolls { dfen: dfen(), defender: Color::White, budget: None },
        Request::KingCaptureRolls { dfen: dfen(), defender: Color::Black, budget: None },
    ]
}

/// The queries over all 56 rolls, which have the most shortcuts, as far as they cost at most `most_units`: the
/// capturing rolls with and without units, `chance` at depth 1, and a root search at depth 2.
pub fn over_all_rolls(setup: &Setup, leaves: Leaves, most_units: u64) {
    let (dfen, position) = (setup.to_string(), setup.position());
    let is_affordable = |request: &Request| request.units(most_units).is_some();
    for rolls in walks(setup).iter().skip(3).filter(|rolls| is_affordable(rolls)) {
        let counted = on(&with_budget(rolls, most_units));
        assert_eq!(Engine::Optimized.answer(rolls).rolls, counted.rolls, "{}", rolls.to_json());
    }
    let searcher = Searcher::new(leaves.evaluator());
    if is_affordable(&Request::Chance {
        dfen: dfen.clone(),
        perspective: Color::White,
        depth: 1,
        budget: None,
    }) {
        let perspective =
            if setup.clock.is_multiple_of(2) { position.side_to_move() } else { !position.side_to_move() };
        let report = searcher.chance(&position, perspective, 1, Window::FULL, &mut Control::new());
        let value = report.ok().and_then(|report| report.score().exact());
        assert_eq!(
            value,
            leaves.true_chance(&position, perspective, 1),
            "{dfen} for {perspective} with {leaves:?}"
        );
    }
    if is_affordable(&Request::Search { dfen: dfen.clone(), depth: 2, candidates: None, budget: None }) {
        let result = searcher.search(&position, 2, &mut Control::new()).ok();
        assert_eq!(
            result.as_ref().map(as_reference),
            leaves.true_root(&position, 2, None),
            "{dfen} with {leaves:?}"
        );
    }
}

/// Threads share a candidate's classes only from depth 3, which the reference can seldom afford. So they are
/// held to one thread, where that needs at most `most_units`.
pub fn on_threads(setup: &Setup, leaves: Leaves, most_units: u64) {
    let (position, searcher) = (setup.position(), Searcher::new(leaves.evaluator()));
    let alone = searcher.search(&position, 3, &mut Control::new().with_budget(&mut Budget::new(most_units)));
    if let Some(alone) = alone.ok().filter(|alone| !alone.was_cancelled()) {
        let shared = searcher.search_parallel(&position, 3).unwrap();
        assert!(!shared.was_cancelled(), "{position} with {leaves:?}");
        assert_eq!(as_reference(&shared), as_reference(&alone), "{position} with {leaves:?}");
    }
}

/// A query with no budget, with its exact cost and a unit less, and with `share` 256ths of that cost. If it
/// costs more than `most_units`, only with that budget.
pub fn under_budgets(query: &Request, share: u8, most_units: u64) {
    let Some(exact) = query.units(most_units) else {
        on(&with_budget(query, most_units));
        return;
    };
    on(query);
    for budget in [exact, exact.saturating_sub(1), exact * u64::from(share) / 256] {
        on(&with_budget(query, budget));
    }
}
