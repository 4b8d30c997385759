//! The two engines, asked the same thing.

use dicechess_fixture_gen::questions::with_budget;
use dicechess_fixture_gen::sketch::Sketch;
use dicechess_protocol::{Answer, Color, Engine, Order, Request, compare};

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
pub fn walks(sketch: &Sketch) -> [Request; 5] {
    let dfen = || sketch.to_string();
    [
        Request::TurnPaths { dfen: dfen(), budget: None },
        Request::TurnStates { dfen: dfen(), stop_after: None, budget: None },
        Request::KingCapturePath { dfen: dfen(), budget: None },
        Request::KingCaptureRolls { dfen: dfen(), defender: Color::White, budget: None },
        Request::KingCaptureRolls { dfen: dfen(), defender: Color::Black, budget: None },
    ]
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
