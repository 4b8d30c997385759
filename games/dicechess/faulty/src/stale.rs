//! Faults that need memory, modelled as a cache of one entry whose key leaves something out.

use dicechess_protocol::Request;
use serde_json::Value;

use crate::{Fault, Faults};

/// The faults under which a port gives the answer of `previous` again, because `request` differs from it only in
/// what their key forgets.
pub fn stale_faults(previous: &Request, request: &Request) -> Faults {
    let board = |request: &Request| request.dfen().and_then(|dfen| dfen.split(' ').next().map(str::to_owned));
    if previous == request || previous.op() != request.op() || board(previous) != board(request) {
        return Faults::empty();
    }
    let stateful = Faults::all().iter().filter(|fault| fault.row().is_stateful);
    stateful.filter(|fault| key(*fault, previous) == key(*fault, request)).collect()
}

fn key(fault: Fault, request: &Request) -> Value {
    let mut key = request.to_json();
    let mut forget = |name: &str| key.as_object_mut().and_then(|keys| keys.remove(name));
    let mut fields: Vec<String> = request.dfen().unwrap_or_default().split(' ').map(str::to_owned).collect();
    match (fault, &mut fields[..]) {
        (Fault::CacheForgetsPerspective, _) => drop(forget("perspective")),
        (Fault::CacheForgetsBudget, _) => drop(forget("budget")),
        (Fault::CacheForgetsRights, [_, _, rights, ..]) => rights.clear(),
        (Fault::CacheForgetsClock, [_, _, _, _, clock, ..]) => clock.clear(),
        (Fault::CacheForgetsTargetRank, [_, _, _, targets, ..]) => {
            *targets = ('a'..='h').filter(|file| targets.contains(*file)).collect();
        }
        _ => {}
    }
    key["dfen"] = fields.into();
    key
}
