//! The cases that isolate each rule of play, and the measuring of what is a number or a table.

mod asking;
mod cannon;
mod counters;
mod draws;
mod flips;
mod found;
mod list;
mod loss;
mod measure;
mod script;
mod steps;
mod walks;

use banqi_protocol::Request;
use oracle_harness::{Declared, Probe};
use serde_json::Value;

use super::protocol::Banqi;
use asking::Asking;
use list::List;
pub use measure::measure;

/// What no option changes is asked only under the port's first set of rules.
pub fn probes(port: &Declared<Banqi>) -> Vec<Probe<Banqi>> {
    let mut probes = Vec::new();
    for (nth, asking) in Asking::all(port).into_iter().enumerate() {
        let mut list = List::new(asking);
        flips::basics(&mut list);
        if nth == 0 {
            steps::steps(&mut list);
            steps::ranks(&mut list);
            cannon::cannon(&mut list);
            flips::flips(&mut list);
            if port.ordered {
                steps::order(&mut list);
            }
        }
        counters::counters(&mut list, nth == 0);
        draws::draw_clock(&mut list);
        draws::ply_limit(&mut list);
        draws::repetition(&mut list);
        loss::loss(&mut list);
        probes.extend(list.probes);
    }
    probes
}

pub fn from_answer(port: &Declared<Banqi>, request: &Request, answer: &Value) -> Vec<Probe<Banqi>> {
    let Some(game) = request.game() else { return Vec::new() };
    let mut list = List::new(Asking {
        ops: port.ops,
        rules: game.rules.unwrap_or_default(),
        can_load: port.abilities.can_load(),
    });
    found::from_answer(&mut list, request, answer);
    list.probes
}
