//! Diagnoses that are easy to get wrong.

use dicechess_faulty::{self as faulty, Fault};
use dicechess_game::DiceChess;
use dicechess_protocol::{Case, Op, Request};
use oracle_fixture_gen::witness::catches;
use oracle_harness::{Faulty, Hello};
use serde_json::Value;

use crate::both::diagnosing::{Names, diagnosis, having, whole};
use crate::both::tested::Tested;
use crate::extent::Extent;

sample_and_whole!(one_case_gives_the_true_name_or_none: one in 25);

fn greetings() -> Vec<Value> {
    [vec![whole::<DiceChess>()], DiceChess::narrow_greetings()].concat()
}

fn one_case_gives_the_true_name_or_none(extent: Extent) {
    for fault in DiceChess::faults().filter(|fault| extent.includes(fault)) {
        let name = DiceChess::row(fault).name;
        for greeting in greetings() {
            let hello = Hello::<DiceChess>::from_json(&greeting).unwrap();
            // A case that is there for another fault is the likeliest to mislead.
            let may_mislead = |case: &&Case| {
                case.faults.iter().any(|other| other != name)
                    && hello.skip(&case.request, &case.expect).is_none()
                    && catches::<DiceChess>(case, &[fault], hello.ordered)
            };
            for case in DiceChess::quick_tier().into_iter().filter(may_mislead).take(2) {
                let names = diagnosis::<DiceChess>(&greeting, vec![case], having::<DiceChess>(&[fault]));
                let is_true = names.named == [name].into() || names.lookalikes.contains(name);
                assert!(is_true, "{name} on {} through {greeting}: {names:?}", case.id);
            }
        }
    }
}

#[test]
fn the_five_faults_of_a_simple_game_are_all_named() {
    use Fault::*;
    let faults = faulty::rows(NoCastling | NoEnPassant | NoPromotion | MaxNotEnforced | DoublePushJumps);
    for greeting in greetings() {
        let cheap =
            DiceChess::quick_tier().into_iter().filter(|case| case.request.op() != Op::Search).collect();
        let names = diagnosis::<DiceChess>(&greeting, cheap, having::<DiceChess>(&faults));
        assert_eq!(names, Names::just::<DiceChess>(&faults), "{greeting}");
    }
}

#[test]
fn a_port_that_has_only_half_of_a_fault_is_not_said_to_have_it() {
    for fault in [Fault::EpLoose, Fault::QueenOnlyPromotion, Fault::ClockWraps] {
        let for_black = move |request: &Request| {
            let is_black = request.dfen().is_some_and(|dfen| dfen.contains(" b "));
            faulty::answer_in_proportion(request, is_black.then_some(fault).into_iter().collect()).0
        };
        let names = diagnosis::<DiceChess>(&whole::<DiceChess>(), DiceChess::quick_tier(), for_black);
        assert!(
            names.named.is_empty() && names.lookalikes.is_empty() && names.unnamed > 0,
            "{fault:?}: {names:?}"
        );
    }
}
