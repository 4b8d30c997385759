//! The rules of the scorecard that a request's answer turns on.

use dicechess_optimized::{PieceKind, Position};
use dicechess_protocol::{Op, Request};
use oracle_harness::{NOTATION, ORDER};

use super::protocol::first_dfen;
use super::rules_met::rules_met;
use super::suspects::rule_of;

/// Its own first, and then the rarer ones.
pub fn rules(request: &Request) -> Vec<&'static str> {
    let Some(position) = first_dfen(request).and_then(|dfen| dfen.parse::<Position>().ok()) else {
        return vec![NOTATION];
    };
    let mut rules = Vec::from_iter(rule_of(request));
    let met = rules_met(request).into_iter();
    rules.extend(met.map(|tag| if matches!(tag, "maximal-dice" | "pass") { "maximum" } else { tag }));
    rules.dedup();
    let op = request.op();
    if rule_of(request).is_none() {
        let usable = position.usable_dice(position.dice());
        let moves = op != Op::EndTurn;
        let of_play = [
            ("pawns", moves && usable.contains(PieceKind::Pawn)),
            ("pieces", moves && usable.iter().any(|kind| kind != PieceKind::Pawn)),
            ("dice", moves && usable.len() > 1),
            ("turn-end", matches!(op, Op::EndTurn | Op::TurnStates | Op::PlayTurn | Op::Successors)),
            ("counters", matches!(op, Op::EndTurn | Op::TurnStates | Op::PlayTurn)),
            (ORDER, matches!(op, Op::TurnPaths | Op::TurnStates) && !usable.is_empty()),
            // That no turn captures the king is an answer too.
            ("king-capture", op == Op::KingCapturePath && !rules.contains(&"king-capture")),
        ];
        rules.extend(of_play.into_iter().filter(|(_, is_met)| *is_met).map(|(rule, _)| rule));
    }
    rules
}
