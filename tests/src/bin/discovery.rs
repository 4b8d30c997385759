//! Reads a campaign's requests on standard input, and prints for each known fault how many of them it takes, on
//! average, to show it. `scripts/discovery.py` uses it.

use std::io;

use dicechess_faulty::{self as faulty, Fault, Faults};
use dicechess_protocol::Request;

/// A fault that has shown so often is not tried again.
const ENOUGH: u64 = 60;

fn main() -> io::Result<()> {
    let (mut hits, mut tried) = (vec![0; Fault::ALL.len()], vec![0_u64; Fault::ALL.len()]);
    let mut previous = Request::Hello;
    for line in io::stdin().lines() {
        let request: Request = serde_json::from_str(&line?)?;
        let (right, consulted) = faulty::answer_traced(&request, Faults::NONE);
        let stale = faulty::stale_faults(&previous, &request);
        for (index, fault) in Fault::ALL.iter().copied().enumerate() {
            if hits[index] < ENOUGH {
                let asked = if stale.contains(fault) { &previous } else { &request };
                let matters = stale.contains(fault) || consulted.contains(fault);
                tried[index] += 1;
                hits[index] += u64::from(matters && faulty::answer(asked, fault.into()) != right);
            }
        }
        previous = request;
    }
    for (index, fault) in Fault::ALL.iter().enumerate() {
        println!("{fault} {} {}", hits[index], tried[index]);
    }
    Ok(())
}
