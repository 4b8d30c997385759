//! Who has lost, and when.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::{EMPTY, Setup, TILE};
use banqi_fixture_gen::symmetry::Symmetry;
use banqi_optimized::Ending;
use oracle_harness::Ways;

use super::asking::{Asking, ending};
use super::draws::add_standing;
use super::list::{List, cells};
use super::script::{Script, action, square};
use crate::check::part::Field;
use crate::check::protocol::Banqi;

const BLOCKED: &str = "A mover that has pieces and no action does not lose.";
const GONE: &str = "A mover with no piece and no tile does not lose.";
const OUT_OF_TURN: &str = "A side loses though it is not to move.";
const CAN_ACT: &str = "A mover loses though it has an action.";
const FEW_PIECES: &str = "It ends a game with few pieces, in which the mover can act.";

/// Red captures every black piece but so many pawns, which are left among the tiles with Black to move.
fn massacre(pawns_left: usize) -> Script {
    let mut script =
        Script::keeping(&[b"GGMPk", &b"pp"[..pawns_left]].concat(), &["a1", "a2", "b1", "b2"].map(square));
    script = script.then("h4=P h3=k h4h3");
    let path = "h2 h1 g1 g2 g3 g4 f4 f3 f2 f1 e1 e2 e3 e4 d4 d3".split(' ').map(square);
    // Black flips the hunter, and Red an elephant, so that no black piece is left over.
    let path = Vec::from_iter(path.take(16 - pawns_left));
    script.flip(path[0], b'G');
    script.flip(square("b2"), b'M');
    for step in path.windows(2) {
        let victim = script.take(b"pnrmcg").expect("there are so many");
        script.flip(step[1], victim);
        script.go(step[0], step[1]);
    }
    script
}

/// With no black piece alive, tiles left, and Black to move.
pub fn eliminated(asking: &Asking) -> Question {
    asking.before_last(&massacre(0), 1)
}

fn elimination_habit(asking: &Asking) -> &'static str {
    if asking.options().elimination {
        "A colour with no piece alive does not lose while there are tiles."
    } else {
        "A colour with no piece alive loses, though it can still flip."
    }
}

/// Every other tile is flipped, and then these.
fn flipped_out(mut script: Script, last: &str) -> Script {
    while script.has_spare_tiles() {
        script.wait();
    }
    script.then(last)
}

pub fn loss(list: &mut List) {
    let asking = list.asking;
    let start = Script::keeping(&[], &[]);
    let mut questions: Vec<(&str, Question)> = Vec::new();
    let in_the_pool = "A side with no face-up piece loses, though it has some in the pool.";
    for (habit, script) in [
        (CAN_ACT, start.clone()),
        (in_the_pool, start.then("c3=K")),
        (in_the_pool, start.then("c3=K f2=N")),
        (in_the_pool, start.then("c2=G d2=p c2d2")),
        (in_the_pool, start.then("c2=G d2=p c2d2 h4=N")),
        ("A mover that can only flip loses.", start.then("c3=K f2=n")),
        ("A mover that can only flip loses.", Script::scene(&cells("a1P a2g b1g"))),
        ("Capturing a king ends the game.", start.then("c2=P d2=k h1=K a4=g c2d2")),
        ("Capturing a king ends the game.", start.then("c2=K d2=k h1=P a4=g c2d2 h4=n")),
        ("Capturing a king ends the game.", start.then("c2=C e2=k h1=K a4=g c2e2")),
    ] {
        questions.push((habit, asking.at(&script)));
        questions.push((habit, asking.before_last(&script, script.words.len().min(2))));
    }
    questions.push((elimination_habit(&asking), eliminated(&asking)));
    if asking.can_load {
        for (habit, bfen, played) in [
            (elimination_habit(&asking), "X7/8/8/1G6 b P 0 91", ""),
            (in_the_pool, "X7/8/8/1G6 b p 0 91", ""),
            (in_the_pool, "XX6/8/8/1G6 r Pp 1 92", ""),
            (GONE, "8/8/8/1G6 b - 0 91", ""),
            (GONE, "8/8/8/pG6 r - 3 90", "b1a1"),
            (BLOCKED, "8/8/GM6/pG6 b - 1 91", ""),
            (BLOCKED, "8/G7/1M6/pG6 r - 1 90", "a3a2"),
            (BLOCKED, "8/8/PN6/kP6 b - 1 91", ""),
            (BLOCKED, "8/8/PN6/cP6 b - 1 91", ""),
            (BLOCKED, "8/GM6/nRR5/ppG5 b - 1 91", ""),
            (OUT_OF_TURN, "8/8/GM6/pG6 r - 1 92", ""),
            (OUT_OF_TURN, "8/8/G7/1pG5 b - 1 91", "b1a1 c1b1"),
            (CAN_ACT, "8/8/GM6/pP6 b - 1 91", ""),
            (CAN_ACT, "8/8/GM6/pK6 b - 1 91", ""),
            (CAN_ACT, "8/8/GM6/cG1N4 b - 1 91", ""),
            (CAN_ACT, "8/8/G7/p1G5 b - 1 91", ""),
            (CAN_ACT, "8/8/GM4n1/pG6 b - 1 91", ""),
            (CAN_ACT, "2X5/8/GM6/pG6 b N 1 91", ""),
            (FEW_PIECES, "8/5p2/2G5/8 b - 1 91", ""),
            (FEW_PIECES, "8/5k2/2K5/8 b - 1 91", ""),
            (FEW_PIECES, "8/5c2/2C5/8 b - 1 91", ""),
            (FEW_PIECES, "8/5k2/2P5/8 b - 1 91", ""),
            (FEW_PIECES, "KGG5/MM3p2/8/RR6 b - 1 91", ""),
            (FEW_PIECES, "kgg5/mm3P2/8/rr6 b - 1 91", ""),
        ] {
            questions.push((
                habit,
                Question {
                    played: played.split_whitespace().map(str::to_owned).collect(),
                    ..asking.loaded(bfen)
                },
            ));
        }
    } else {
        let gone = flipped_out(massacre(0), "a2=G");
        let cornered = flipped_out(massacre(1), "a2=G a1=p");
        // One of the two orders leaves Black to move.
        for (script, last) in [(&gone, ["a1", "b1"].as_slice()), (&cornered, &["b1"])] {
            let mut script = script.clone();
            for tile in last {
                let letter = script.take(b"MRNCPK").expect("a piece is left for each tile");
                script.flip(square(tile), letter);
            }
            let habit = if script.cells.contains(&b'p') { BLOCKED } else { GONE };
            if script.is_turn_of(b'K') {
                questions.push((OUT_OF_TURN, asking.at(&script)));
                script.go(square("h3"), square("h4"));
            }
            questions.push((habit, asking.at(&script)));
        }
    }

    for (habit, question) in questions {
        for question in [question.clone(), Symmetry::Colors.of(&question)] {
            if !matches!(ending(&question), Some(Some(Ending::Clock | Ending::PlyLimit))) {
                let mut controls = vec![movers_moves(&asking, &question)];
                if !question.played.is_empty() {
                    controls.push(asking.field(&question, Field::Pool));
                }
                if habit == BLOCKED && !asking.can_load {
                    controls.push(list.may_go(&[cells("d2p g4P")]));
                }
                add_standing(list, "loss", habit, &question, controls);
            }
        }
    }
}

/// That the port has the mover's moves right in a position with no tile, asked with a tile added to keep it going.
pub fn movers_moves(asking: &Asking, question: &Question) -> Ways<Banqi> {
    let Some(game) = question.game().filter(|game| game.position().tiles() == 0) else { return Vec::new() };
    let mut setup = Setup::from(game.position());
    let own = Vec::from_iter((0..32).filter(|at| {
        setup.cells[*at] != EMPTY && setup.cells[*at].is_ascii_uppercase() == (setup.side == b'r')
    }));
    if own.len() != 1 && !asking.can_load || own.is_empty() {
        return Vec::new();
    }
    let legal = Vec::from_iter(game.position().actions().map(|action| action.to_string()));
    let all =
        own.iter().flat_map(|from| (0..32).filter(move |to| to != from).map(move |to| action(*from, to)));
    // A mover that has moves needs only one of them.
    let asked = if legal.is_empty() { Vec::from_iter(all) } else { legal[..1].to_vec() };
    if asking.can_load {
        let places = ["e4", "d4", "e1", "d1", "f3", "c3"].map(square);
        let Some((place, letter)) =
            places.into_iter().find(|at| setup.cells[*at] == EMPTY).zip(setup.captured().pop())
        else {
            return Vec::new();
        };
        setup.hide(place, letter);
        return asking.offers(&Question { setup, played: Vec::new(), ..question.clone() }, &asked);
    }
    let near = ["a1", "a2", "b1", "b2"].map(|name| (square(name), setup.cells[square(name)]));
    let is_scene = own == [square("a1")] && near.iter().all(|(_, cell)| ![EMPTY, TILE].contains(cell));
    if is_scene { asking.offers(&asking.at(&Script::scene(&near)), &asked) } else { Vec::new() }
}
