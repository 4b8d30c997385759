//! The cases that isolate each rule of play, and the measuring of a turn's length.

mod ask;
mod castling;
mod en_passant;
mod found;
mod list;
mod moves;
mod state;
mod turns;

use dicechess_protocol::Request;
use oracle_harness::{Declared, Measure, Measures, Probe};
use oracle_wire::words::counted;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::part::{Part, look};
use super::protocol::DiceChess;
use list::{Images, List};

fn list<'a>(port: &'a Declared<'a, DiceChess>) -> List<'a> {
    List { port, probes: Vec::new(), rule: "", images: Images::Colors, basics: Vec::new() }
}

pub fn probes(port: &Declared<DiceChess>) -> Vec<Probe<DiceChess>> {
    let mut writers: Vec<fn(&mut List)> = vec![
        moves::pieces,
        moves::pawns,
        moves::promotion,
        castling::castling,
        en_passant::en_passant,
        turns::dice,
        turns::maximum,
        turns::king_capture,
        state::counters,
        state::turn_end,
    ];
    writers.extend(port.ordered.then_some(turns::order as fn(&mut List)));
    let written = |write: fn(&mut List)| {
        let mut list = list(port);
        write(&mut list);
        list.probes
    };
    writers.into_par_iter().flat_map_iter(written).collect()
}

pub fn from_answer(
    port: &Declared<DiceChess>,
    request: &Request,
    answer: &Value,
    is_broken: &dyn Fn(&str) -> bool,
) -> Vec<Probe<DiceChess>> {
    let mut list = list(port);
    found::from_answer(&mut list, request, answer, is_broken);
    list.probes
}

/// How many moves the port plays in a turn.
pub fn measure(
    port: &Declared<DiceChess>,
    is_broken: Option<bool>,
    ask: &mut dyn FnMut(&Request) -> Option<Value>,
) -> Measures {
    let (list, dice) = (list(port), port.abilities.dice());
    let mut see = |kinds: &[u8], part: Part| {
        let fact = list.ways(&turns::turn_of(&kinds[..dice]).about(part)).into_iter().next()?;
        look(&fact.request, &fact.part, &ask(&fact.request)?)
    };
    let mut longest =
        |kinds: &[u8]| (1..=6).find(|moves| see(kinds, Part::AtMost(*moves)) == Some(json!(true)));
    let moves = match is_broken {
        None => None,
        Some(false) => Some(dice),
        Some(true) => longest(b"PNR").max(longest(b"NNN")),
    };
    let Some(moves) = moves else { return Measures::default() };
    let mut found = Measures::default();
    let mut sentence = (moves != dice)
        .then(|| format!("It plays {} in a turn, and its dice allow {dice}.", counted(moves, "move")));
    if moves < dice {
        let firsts = Vec::from_iter(
            b"PNR"[..dice].iter().map(|kind| turns::turn_of(&[*kind]).part.paths()[0].clone()),
        );
        if see(b"PNR", Part::Begins(firsts))
            .is_some_and(|begun| begun.as_array().map(Vec::len) == Some(moves))
        {
            sentence = Some(format!("It looks at only {moves} of its {dice} dice."));
            (found.hello, found.declared) = (vec![("dice", json!(moves))], vec!["dice", "maximum"]);
        }
    }
    found.measures.push(Measure { rule: "dice", number: Some(moves as u64), sentence, table: Vec::new() });
    found
}
