//! Flips, and how the port reads its squares.

use banqi_fixture_gen::setup::{LETTERS, TILE, other_color};
use banqi_protocol::Op;
use oracle_harness::{NOTATION, Ways};

use super::list::{List, cells};
use super::script::{Script, action};
use crate::check::part::{Field, Part};
use crate::check::protocol::Banqi;

/// What every other probe needs: that the port's squares are ours, and that Red moves after Red's first flip.
pub fn basics(list: &mut List) {
    let asking = list.asking;
    if asking.can_load {
        // No mirror or turn of the board takes any of these actions to another.
        let position = asking.loaded("5k2/8/2X5/1XK5 r Pp 1 81");
        let ways: Ways<Banqi> = ["b1b1", "c2c2", "c1d1"]
            .iter()
            .flat_map(|word| asking.offers(&position, &[(*word).to_owned()]))
            .collect();
        list.add(
            NOTATION,
            "Its squares are not those of the BFEN, whose last rank begins with a1.",
            ways.clone(),
            Vec::new(),
        );
        list.basics.push(ways);
    } else if !asking.has(Op::Play) {
        let ways = who_moves(list, "a1=G b1=g c3=M c4=m");
        list.add("flips", "The wrong side is to move after the first flip.", ways.clone(), Vec::new());
        list.basics.push(ways);
    }
}

/// The side by `play`, or else by whose captures are listed.
fn who_moves(list: &List, flips: &str) -> Ways<Banqi> {
    let script = Script::keeping(&[], &[]).then(flips);
    let question = list.asking.under_its_rules(script.question());
    if list.asking.has(Op::Play) {
        list.asking.field(&question, Field::Side)
    } else {
        list.asking.lists(&question, Part::Mover(script.cells))
    }
}

pub fn flips(list: &mut List) {
    let asking = list.asking;
    let start = Script::keeping(&[], &[]);
    let mut nearly_over = Script::scene(&cells("d2G e2. a1X"));
    while nearly_over.has_spare_tiles() {
        nearly_over.wait();
    }
    let scenes = ["d2G e2p", "d2g e2. d3N", "a1P a2g b1g"].map(|scene| Script::scene(&cells(scene)));
    for script in [start.clone(), start.then("c3=K"), start.then("c3=K f2=N"), nearly_over.clone()]
        .iter()
        .chain(&scenes)
    {
        let question = asking.at(script);
        let flips = |is_tile: bool| {
            Vec::from_iter(
                (0..32).filter(|at| (script.cells[*at] == TILE) == is_tile).map(|at| action(at, at)),
            )
        };
        list.add_actions("flips", "A tile cannot be flipped.", &question, &flips(true), Vec::new());
        if !script.words.is_empty() {
            list.add_actions(
                "flips",
                "It offers to flip what is not a tile.",
                &question,
                &flips(false),
                Vec::new(),
            );
        }
    }

    let later = [start.then("h4=G g4=g"), start.then("h4=G g4=g h1=M")];
    for (nth, letter) in LETTERS.iter().enumerate() {
        let word = format!("{}={}", super::script::name(nth * 9 % 28 / 7 * 8 + nth % 7), char::from(*letter));
        for (script, which) in [(&start, "the first flip"), (&later[0], "a flip"), (&later[1], "a flip")] {
            let before = asking.at(script);
            for (field, habit) in [
                (Field::Side, format!("The wrong side is to move after {which}.")),
                (Field::Board, "The board is wrong after a flip.".to_owned()),
                (Field::Pool, "The pool is wrong after a flip.".to_owned()),
            ] {
                // The start looks the same however it is written.
                let written = if asking.can_load { asking.at(&later[1]) } else { before.clone() };
                list.add(
                    "flips",
                    habit,
                    asking.field(&before.then(&word), field),
                    vec![asking.field(&before, field), asking.field(&written, field)],
                );
            }
            let controls = vec![
                asking.stands(&before),
                asking.field(&before, Field::Pool),
                asking.accepts(&asking.at(&start), "e4=P"),
            ];
            list.add("flips", "It refuses a flip.", asking.accepts(&before, &word), controls);
        }
    }
    let (before, last) =
        (asking.at(&nearly_over), nearly_over.clone().take(LETTERS).expect("one piece is left"));
    for (field, what) in [
        (Field::Side, "The wrong side is to move"),
        (Field::Board, "The board is wrong"),
        (Field::Pool, "The pool is wrong"),
    ] {
        let after = before.then(format!("a1={}", char::from(last)));
        let controls = vec![asking.field(&before, field), asking.field(&asking.at(&later[1]), field)];
        list.add("flips", format!("{what} after the last flip."), asking.field(&after, field), controls);
    }
    if !asking.has(Op::Play) {
        for first in *b"Gg" {
            let (own, other) = (char::from(first), char::from(other_color(first)));
            let habit = "The wrong side is to move after the first flip.";
            list.add("flips", habit, who_moves(list, &format!("a1={own} b1={other}")), Vec::new());
            let flips = format!("a1={own} h4={own} b1={other}");
            list.add("flips", "The wrong side is to move after a flip.", who_moves(list, &flips), Vec::new());
        }
    }
    let question = asking.at(&start.then("c3=K f2=k"));
    for (what, word) in [
        ("a piece that is already face up", "c3=P"),
        ("a piece that is not in the pool", "a1=K"),
        ("a piece that is not in the pool", "a1=k"),
    ] {
        let controls = [asking.arrives(&question), vec![list.checks_moves.clone()]].concat();
        list.add(
            "flips",
            format!("In `played`, it accepts the flip of {what}."),
            asking.accepts(&question, word),
            controls,
        );
    }
}
