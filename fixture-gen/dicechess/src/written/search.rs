//! Written cases for sections 7 and 8.

use dicechess_protocol::{Color, Request};

use super::positions::CONTRACTS;
use crate::case::{Case, draft};
use crate::questions::budget_ladder;
use crate::symmetry::symmetric;

const COLORS: [Color; 2] = [Color::White, Color::Black];

/// A position, the square that White attacks or not, and what that guards.
#[rustfmt::skip]
const ATTACKERS: &[(&str, &str, &str)] = &[
    ("7k/8/8/8/8/2P2N2/8/K7 w - -", "d4", "Every attacking type sets its bit, not only the first."),
    ("7k/8/8/8/8/8/8/K2Q4 w - -", "d4", "A queen on a file sets only its own bit."),
    ("7k/8/8/8/8/8/8/Q6K w - -", "d4", "A queen on a diagonal sets only its own bit."),
    ("7k/B7/8/4K3/R7/2P2N2/8/3Q4 w - -", "d4", "With all six types attacking, every roll shows one."),
    ("7k/8/8/8/3N4/8/8/K2R4 w - -", "d4", "A square is attacked whatever stands there."),
    ("7k/8/8/8/8/3Q4/8/K2R4 w - -", "d4", "There are no x-rays."),
    ("7k/8/8/2P5/8/3P4/8/K7 w - -", "d4", "A pawn attacks neither ahead of it nor backwards."),
    ("7k/8/8/8/8/7P/8/K7 w - -", "a5", "A pawn's attack does not wrap round the board."),
    ("7k/8/8/8/8/8/8/K1P5 w - -", "d2", "A pawn on its first rank attacks like any other."),
    ("7k/8/8/3pP3/8/8/8/K7 w - d6", "d5", "En passant is no attack on the pawn."),
    ("7k/8/8/8/8/2N2N2/8/K7 b - - 0 1 q", "e5", "The side to move and the dice do not matter."),
    ("7k/8/8/8/8/1N3N2/8/K7 w - -", "d4", "Two attackers of one type are one bit."),
];

#[rustfmt::skip]
const FEATURES: &[(&str, &str)] = &[
    ("7k/8/8/8/8/8/8/KQRBNP2 w - -", "Each type has its price, and a pawn on its back rank has rank 0."),
    ("8/8/8/8/8/8/8/KK6 w - -", "A king is worth 10,000, and material is not clamped."),
    ("7k/8/8/3P4/8/3P4/8/K7 w - -", "Doubled pawns are each passed."),
    ("7k/4p3/8/8/8/3P4/8/K7 w - -", "An enemy pawn ahead on an adjacent file stops a passed pawn."),
    ("7k/3p4/8/8/8/3P4/8/K7 w - -", "An enemy pawn ahead on the same file stops a passed pawn."),
    ("7k/8/8/3Pp3/2p5/8/8/K7 w - -", "An enemy pawn beside or behind does not stop a passed pawn."),
    ("7k/3n1p2/8/8/8/3P4/8/K7 w - -", "Neither a piece nor a pawn two files away stops a passed pawn."),
    ("6k1/7p/8/8/8/P7/8/K7 w - -", "Adjacent files do not wrap round the board."),
    ("P6k/8/8/8/8/8/7P/K7 w - -", "Passed pawns ascend by rank, and one on its last rank has rank 7."),
    ("3r3k/8/8/8/3N4/8/8/K7 w - -", "An attacked piece with no defender hangs."),
    ("3r3k/8/8/8/3Q4/2K5/8/8 w - -", "Any defender will do, even a king, whatever the prices."),
    ("r6k/8/8/8/8/8/8/K7 w - -", "A king never hangs."),
    ("3r3k/8/8/3N4/8/3B4/8/K2R4 w - -", "A defender behind another piece does not count."),
    ("8/8/8/3k4/3P4/8/8/K7 w - -", "A pawn hangs too, even to a king."),
    ("7k/8/8/3pP3/8/8/8/K7 w - d6", "En passant makes no pawn hang."),
    ("7k/8/8/8/8/8/8/K7 w - -", "With no passed pawn the highest rank is 0."),
];

/// A position, a depth, and what it guards. Each is asked from both perspectives.
#[rustfmt::skip]
const CHANCES: &[(&str, u64, &str)] = &[
    ("6PP/6PP/6PP/6PP/6PP/6PP/pp1p2PP/kp4PK w - - 0 1", 2, "The last level promotes to every piece."),
    ("8/8/8/2p5/3p4/1K6/2P3pp/6pk w - - 0 1", 2, "Two rolls reach the same board, with a target and without."),
    ("8/8/8/8/8/8/1k6/K7 w - - 0 1", 1, "Capturing a king is worth 10,001, and losing one -1,000,000,000."),
    ("8/8/8/8/8/8/1k6/K7 w - - 0 1", 2, "A capture at the first level is scaled like a leaf at the second."),
    ("7k/8/8/8/8/1n6/P7/K7 w - - 0 1", 1, "The mover takes its best turn for each roll."),
    ("7k/8/8/8/8/p7/P7/K7 w - - 0 1", 2, "A pass keeps its weight and uses up a level."),
    ("7k/8/8/8/8/8/8/K7 w - - 0 1 QQ", 2, "Dice in the DFEN are ignored."),
    ("7k/8/8/8/8/8/8/K7 w - - 127 1", 1, "There are no draws."),
    ("5r1k/P7/8/8/8/8/8/K7 w - - 0 1", 1, "Dice that only a promotion can use are not dropped."),
    ("7k/8/8/3pP3/8/8/8/K7 w - d6 0 1", 1, "En passant is open to every roll."),
    ("n6k/8/3P4/P7/8/8/8/7K b - - 0 1", 1, "A roll with a legal turn may not pass."),
    ("7k/8/8/1p6/8/P7/8/7K w - - 0 1", 2, "The value of passing is no bound when every move loses a pawn."),
    ("7k/8/8/8/8/8/PP6/KK6 w - - 0 1", 1, "A leaf is clamped to 10,000 either way."),
    ("8/8/8/8/8/8/1k6/K6k w - - 0 1", 1, "Capturing one of two kings wins."),
    ("8/8/8/8/8/8/P7/K7 w - - 0 1", 1, "Without a king on each side the game is over."),
];

/// A position, a depth, a candidate limit, and what it guards.
#[rustfmt::skip]
const SEARCHES: &[(&str, u64, Option<u64>, &str)] = &[
    ("7k/7b/8/8/3p4/8/P3P3/1K6 w - - 0 1 PPP", 2, None, "Turns that leave the same board with other targets have other values."),
    ("7k/8/8/8/8/8/8/K7 w - - 0 1 Q", 2, None, "With no legal turn the outcome is a pass."),
    ("7k/8/8/8/8/8/8/K7 w - - 0 1", 1, None, "With no dice the outcome is a pass."),
    ("8/8/8/8/8/8/1k6/K7 w - - 0 1 KKK", 2, None, "The capture of fewest moves is chosen, not the first."),
    ("8/8/8/8/8/k7/8/K7 w - - 0 1 KK", 3, Some(1), "Among the shortest captures the first is chosen."),
    ("5k2/8/8/8/8/8/7P/4K2R w K - 0 1 RRK", 2, None, "Captures are compared by moves, not by dice."),
    ("7k/8/8/8/8/8/8/K7 w - - 0 1 K", 2, None, "Every turn that ties is best."),
    ("7k/8/8/8/8/P6P/8/K7 w - - 0 1 PP", 1, None, "Best paths that transpose stay separate."),
    ("7k/8/8/8/8/8/8/K7 w - - 0 1 K", 2, Some(2), "The sort is stable, so equals are kept in canonical order."),
    ("7k/8/8/8/8/8/1p6/K7 w - - 0 1 K", 1, Some(1), "Candidates are kept by leaf value, greatest first."),
    ("7k/8/8/8/2p5/1p6/P7/7K w - - 0 1 P", 2, None, "The reply decides whether a capture is worth it."),
    ("8/8/8/1k6/8/1p6/K7/8 w - - 0 1 K", 2, None, "The greatest leaf need not be the best turn."),
    ("8/8/8/1k6/8/1p6/K7/8 w - - 0 1 K", 2, Some(1), "A candidate limit can keep the best turn out."),
    ("8/8/8/8/8/k7/8/K7 w - - 0 1 K", 2, None, "When every turn risks the king, the least risk is best."),
    ("7k/8/8/8/8/1n6/P7/KK6 w - - 0 1 P", 1, None, "Leaves tie once they are clamped."),
    ("7k/8/8/8/8/1n6/P7/KK6 w - - 0 1 P", 2, Some(1), "Candidates are sorted by the clamped leaf."),
    ("7k/8/8/8/8/P7/8/K7 w - - 0 1 P", 3, None, "At depth 3 the denominator is 216 squared."),
    ("8/8/8/8/8/8/P7/K7 w - - 0 1 Q", 1, None, "Without the enemy's king the game is over, even for a pass."),
    ("8/8/8/8/8/1k6/P7/8 w - - 0 1 P", 2, None, "Without the mover's king the game is over, even for a capture."),
];

/// The two searches of section 9. They are costly, so they have no images.
#[rustfmt::skip]
const SECTION_9: [(&str, u64, &str); 2] = [
    ("8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB", 3, "A tie survives pruning: floating-point bounds lose one here."),
    ("1N2QR2/QB1QK1Q1/8/5RN1/2Q3QQ/QQ6/8/2B1k3 w - - 0 1 PPN", 2, "Pruning relies on clamped leaves."),
];

pub fn positions() -> impl Iterator<Item = &'static str> {
    let chances = CHANCES.iter().map(|entry| entry.0);
    FEATURES.iter().map(|entry| entry.0).chain(chances).chain(SEARCHES.iter().map(|entry| entry.0))
}

pub fn drafts() -> Vec<Case> {
    [features(), chances(), searches()].concat()
}

fn features() -> Vec<Case> {
    let mut requests = Vec::new();
    for (dfen, square, why) in ATTACKERS {
        let (dfen, square) = ((*dfen).to_owned(), (*square).to_owned());
        requests.push((Request::AttackerTypes { dfen, square, attacker: Color::White }, why));
    }
    for (dfen, why) in FEATURES {
        requests.extend(COLORS.map(|color| (Request::Features { dfen: (*dfen).to_owned(), color }, why)));
    }
    requests.iter().flat_map(|(request, why)| symmetric("features", &["features"], why, request)).collect()
}

fn chances() -> Vec<Case> {
    let chance = |dfen: &str, perspective, depth| Request::Chance {
        dfen: dfen.to_owned(),
        perspective,
        depth,
        budget: None,
    };
    let mut drafts = Vec::new();
    for (dfen, depth, why) in CHANCES {
        let [for_white, for_black] = COLORS.map(|perspective| chance(dfen, perspective, *depth));
        let ladder = budget_ladder(&for_white).unwrap_or_default();
        drafts.extend(
            ladder
                .into_iter()
                .map(|(rung, shows)| draft("search", &["search"], format!("For `chance`, {shows}."), rung)),
        );
        for request in [for_white, for_black] {
            let images = symmetric("search", &["search"], why, &request);
            drafts.extend(images.into_iter().take(if *depth == 1 { 4 } else { 2 }));
        }
    }
    for (number, (dfen, about)) in (1..).zip(CONTRACTS) {
        let name = format!("F{number}");
        let ladder = budget_ladder(&chance(dfen, Color::White, 1)).expect("a contract position is cheap");
        for (rung, shows) in ladder {
            let why = format!("Contract position {name}, {about}: for `chance`, {shows}.");
            drafts.push(draft("contracts", &["contract", &name, "search"], why, rung));
        }
    }
    drafts
}

fn searches() -> Vec<Case> {
    let mut drafts = Vec::new();
    for (dfen, depth, candidates, why) in SEARCHES {
        let search = |budget| Request::Search {
            dfen: (*dfen).to_owned(),
            depth: *depth,
            candidates: *candidates,
            budget,
        };
        drafts.extend(symmetric("search", &["search"], why, &search(None)));
        for budget in [0, 1] {
            let why =
                "A spent budget still gives a pass, a king capture or depth 1, and otherwise the fallback.";
            drafts.extend(symmetric("search", &["search"], why, &search(Some(budget))).into_iter().take(2));
        }
    }
    for (dfen, depth, why) in SECTION_9 {
        let search = Request::Search { dfen: dfen.to_owned(), depth, candidates: None, budget: None };
        drafts.push(draft("search", &["search"], why, search));
    }
    drafts
}
