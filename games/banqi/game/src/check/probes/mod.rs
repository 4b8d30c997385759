//! The cases that isolate each rule of play, and the measuring of what is a number or a table.

mod asking;
mod cannon;
mod counters;
mod draws;
mod flips;
mod list;
mod loss;
mod measure;
mod script;
mod steps;
mod walks;

use oracle_harness::{Declared, Probe};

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
