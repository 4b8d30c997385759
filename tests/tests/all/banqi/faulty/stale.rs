//! Caches whose key forgets one thing.

use banqi_faulty::{Fault, Faults, stale_faults};
use serde_json::{Value, json};

use super::right;

fn with(mut request: Value, key: &str, value: Value) -> Value {
    request[key] = value;
    request
}

#[test]
fn each_stateful_example_has_a_twin_that_spoils_it() {
    let twins = [
        (Fault::CacheForgetsShape, "bfen", json!("1gG1 r - 0 0")),
        (Fault::CacheForgetsSide, "bfen", json!("G2g b - 0 0")),
        (Fault::CacheForgetsPool, "bfen", json!("G1X r K 0 0")),
        (Fault::CacheForgetsClock, "bfen", json!("G2g r - 0 60")),
        (Fault::CacheForgetsPly, "bfen", json!("G2g r -")),
        (Fault::CacheForgetsRules, "rules", Value::Null),
        (Fault::CacheForgetsPlayed, "played", json!("")),
        (Fault::CacheForgetsEvaluation, "evaluation", json!("static")),
        (Fault::CacheForgetsDepth, "depth", json!(1)),
        (Fault::CacheForgetsSeed, "seed", json!(2)),
    ];
    assert!(
        twins
            .iter()
            .map(|twin| twin.0)
            .eq(Fault::ALL.iter().copied().filter(|fault| fault.row().is_stateful))
    );
    for (fault, key, value) in twins {
        let twin = with(super::example(fault.to_owned()), key, value);
        assert_eq!(stale_faults(&twin, &super::example(fault.to_owned())), Faults::only(fault));
        assert_ne!(right(&twin), right(&super::example(fault.to_owned())), "{fault:?}");
    }
}

#[test]
fn other_pairs_are_not_stale() {
    let request = json!({ "op": "actions", "bfen": "G2g r - 0 0" });
    for (key, value) in [
        ("id", json!(7)),
        ("op", json!("play")),
        ("rules", json!("standard")),
        ("played", json!("")),
        ("bfen", json!("G1g1 r - 0 0")),
        ("bfen", json!("G2g b - 1 0")),
    ] {
        assert_eq!(stale_faults(&request, &with(request.clone(), key, value)), Faults::empty(), "{key}");
    }
}
