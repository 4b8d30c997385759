//! A transposition table whose key leaves something out. It saves no work: it only finds the values that would leak.

use std::collections::HashMap;

use crate::Fault;
use crate::context::Context;
use crate::fraction::Fraction;
use crate::position::{Code, Colour, Position};
use crate::refusal::Result;

#[derive(PartialEq, Eq, Hash)]
struct Key {
    board: [Code; 32],
    side: Option<Colour>,
    pool: Option<[u8; 16]>,
    clock: Option<u32>,
    depth: u64,
}

pub struct Table {
    fault: Fault,
    values: HashMap<Key, Fraction>,
}

impl Table {
    /// The tables whose keys can clash in a search from `root`.
    pub fn all(context: &Context, root: &Position) -> Vec<Table> {
        [
            (Fault::TableWithoutPool, root.letters().count() > 1),
            (Fault::TableWithoutClock, context.clock_matters),
        ]
        .into_iter()
        .filter(|&(_, can_clash)| can_clash)
        .map(|(fault, _)| Table { fault, values: HashMap::new() })
        .collect()
    }

    /// What a port with this table has for a position whose value is `value`.
    pub fn recall(
        &mut self,
        context: &Context,
        position: &Position,
        depth: u64,
        value: Fraction,
    ) -> Result<Fraction> {
        if !context.may_have(self.fault) {
            return Ok(value);
        }
        let key = Key {
            board: position.board,
            side: position.side,
            pool: (self.fault != Fault::TableWithoutPool).then_some(position.pool),
            clock: (self.fault != Fault::TableWithoutClock).then_some(position.clock),
            depth,
        };
        let stored = *self.values.entry(key).or_insert(value);
        Ok(if stored.compare(value)?.is_ne() && context.has(self.fault) { stored } else { value })
    }
}
