//! The op `successors`.

use std::collections::BTreeSet;

use dicechess_protocol::{Op, Order, Request, compare};
use dicechess_tests::agree;
use serde_json::{Value, json};

use crate::dicechess::published::SUITE;

fn is_right(dfen: &str, actual: &Value) -> bool {
    let request = Request::successors(dfen);
    compare(&request, &agree::on(&request).abridged(), actual, Order::Canonical).is_empty()
}

fn listing(positions: &[impl serde::Serialize]) -> Value {
    json!({"king_capture": false, "positions": positions})
}

#[test]
fn a_capture_a_pass_and_a_transposition() {
    let answer = |dfen| agree::on(&Request::successors(dfen)).to_json();
    assert_eq!(answer("k7/8/8/8/8/8/8/R6K w - - 0 1 R"), json!({"king_capture": true}));
    assert_eq!(answer("r3k3/8/8/8/8/8/8/7K b q - 3 9 p"), listing(&["r3k3/8/8/8/8/8/8/7K w q"]));
    let pushed = ["7k/8/1P6/8/4P3/8/8/K7 b -", "7k/8/4P3/8/1P6/8/8/K7 b -", "7k/8/8/1P2P3/8/8/8/K7 b -"];
    assert_eq!(answer("7k/8/8/8/1P2P3/8/8/K7 w - - 0 1 PP"), listing(&pushed));
}

#[test]
fn any_order_is_right_and_a_repeat_is_wrong_in_a_list_or_a_digest() {
    for dfen in ["7k/8/8/8/8/8/8/K7 w - - 0 1 K", "7k/8/8/8/8/8/1R6/K7 w - - 0 1 RK"] {
        let mut positions =
            agree::on(&Request::successors(dfen)).positions.unwrap().items().unwrap().to_vec();
        positions.reverse();
        assert!(is_right(dfen, &listing(&positions)));
        positions.push(positions[0].clone());
        assert!(!is_right(dfen, &listing(&positions)));
        positions.remove(1);
        assert!(!is_right(dfen, &listing(&positions)));
    }
}

#[test]
fn the_published_cases_are_mostly_ordinary_and_bring_no_tag_of_their_own() {
    let of = |op| SUITE.cases.iter().filter(move |case| case.request.op() == op);
    let tags = |op| of(op).flat_map(|case| &case.tags).collect::<BTreeSet<_>>();
    assert_eq!(tags(Op::Successors).difference(&tags(Op::TurnStates)).next(), None);
    assert!(of(Op::Successors).filter(|case| !case.has_tag("odd-board")).count() > 450);
}
