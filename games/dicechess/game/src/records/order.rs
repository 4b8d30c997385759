//! Putting the rows or events of one game in the order of play.

use super::facts::{Claim, Kind, Record};
use super::positions;

type Order<'a> = Vec<&'a Record>;

/// The orders that the records give grounds for, the best founded first, each with whether they state it. `has_id`
/// says that they may have come in any.
pub fn orders(records: &[Record], has_id: bool) -> Vec<(Order<'_>, bool)> {
    let mut orders = Vec::new();
    if records.iter().all(|record| record.version.is_some()) {
        let mut by_version = Vec::from_iter(records);
        by_version.sort_by_key(|record| (record.version, record.kind == Kind::Snapshot));
        orders.push((by_version, true));
    }
    if let Some(by_number) = by_turn(records, |record| Some(record.number()? as i64)) {
        orders.push((by_number, true));
    } else {
        orders.push((records.iter().collect(), false));
        orders.extend(by_turn(records, ply).filter(|_| has_id).map(|by_counters| (by_counters, true)));
        if has_id && !records.iter().any(is_a_bare_turn) {
            orders.push((records.iter().rev().collect(), false));
        }
    }
    // An order that only moved the game's end would hide a turn after it.
    let mut distinct: Vec<(Order, bool)> = Vec::new();
    for (mut order, is_stated) in orders {
        order.dedup_by(|next, last| is_repeat(next, last));
        if !distinct.iter().any(|(earlier, _)| turns(earlier).eq(turns(&order))) {
            distinct.push((order, is_stated));
        }
    }
    distinct
}

fn is_of_a_turn(record: &Record) -> bool {
    let is_part = |claim: &Claim| {
        matches!(claim, Claim::Before(_) | Claim::Dice(_) | Claim::Offers(_) | Claim::Moves(_))
    };
    record.kind != Kind::Snapshot && record.has(is_part)
}

fn is_played(record: &Record) -> bool {
    record.has(|claim| matches!(claim, Claim::Moves(_)))
}

fn turns<'a>(order: &'a Order) -> impl Iterator<Item = *const Record> + 'a {
    order.iter().filter(|record| is_of_a_turn(record)).map(|record| std::ptr::from_ref(*record))
}

fn has_a_position(record: &Record) -> bool {
    record.has(|claim| matches!(claim, Claim::Before(_) | Claim::After(_)))
}

/// Dice and moves with no position, which could be any turn's.
fn is_a_bare_turn(record: &Record) -> bool {
    is_played(record) && !record.needs_a_roll() && !has_a_position(record)
}

/// A row or an event that was delivered twice.
pub fn is_repeat(next: &Record, last: &Record) -> bool {
    next.claims == last.claims && (next.number().is_some() || !is_a_bare_turn(next))
}

/// Snapshots, then each turn's roll and its moves, then the rest; or as they are, if the turns are in order.
/// `None` unless each turn has a place.
fn by_turn(records: &[Record], place: fn(&Record) -> Option<i64>) -> Option<Order<'_>> {
    let mut placed = Vec::new();
    for record in records {
        let place = match record.kind {
            Kind::Snapshot => i64::MIN,
            _ if is_of_a_turn(record) => place(record)?,
            _ => i64::MAX,
        };
        placed.push(((place, is_played(record)), record));
    }
    if !placed.iter().filter(|(_, record)| is_of_a_turn(record)).is_sorted_by_key(|(place, _)| place) {
        placed.sort_by_key(|(place, _)| *place);
    }
    Some(placed.into_iter().map(|(_, record)| record).collect())
}

/// How many turns came before the record's, by the counters of its positions.
fn ply(record: &Record) -> Option<i64> {
    record.claims.iter().find_map(|claim| match claim {
        Claim::Before(stored) => positions::ply(stored.as_ref().as_ref().ok()?),
        Claim::After(stored) => {
            let after = stored.as_ref().as_ref().ok()?;
            // A king capture leaves the same side to move.
            Some(
                positions::ply(after)?
                    - i64::from(!positions::lacks_a_king(&after.position, !after.position.side_to_move())),
            )
        }
        _ => None,
    })
}
