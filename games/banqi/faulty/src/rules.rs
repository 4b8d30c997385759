//! Section 4's options, and the ports that hard-code them.

use serde_json::Value;

use crate::Fault::{self, *};
use crate::position::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repetition {
    None,
    Position,
    Cycle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub draw_plies: u32,
    pub max_plies: u32,
    pub flip_resets_clock: bool,
    pub elimination: bool,
    pub clock_first: bool,
    pub repetition: Repetition,
}

pub const STANDARD: Rules = Rules {
    draw_plies: 60,
    max_plies: 512,
    flip_resets_clock: false,
    elimination: false,
    clock_first: false,
    repetition: Repetition::None,
};
const OLYMPIAD: Rules = Rules {
    draw_plies: 180,
    max_plies: 0,
    flip_resets_clock: true,
    elimination: true,
    clock_first: false,
    repetition: Repetition::Position,
};
const NTU: Rules = Rules { draw_plies: 60, repetition: Repetition::Cycle, ..OLYMPIAD };
const OPENSPIEL: Rules =
    Rules { draw_plies: 50, max_plies: 0, flip_resets_clock: true, clock_first: true, ..STANDARD };

pub const PRESETS: [(&str, Fault, Rules); 4] = [
    ("standard", StandardRules, STANDARD),
    ("olympiad", OlympiadRules, OLYMPIAD),
    ("ntu", NtuRules, NTU),
    ("openspiel", OpenspielRules, OPENSPIEL),
];

impl Rules {
    /// Reads a request's `rules`, which is null if absent.
    pub fn from_json(rules: &Value) -> Option<Rules> {
        let limit =
            |name: &str| rules[name].as_u64().filter(|&limit| limit <= 9999).map(|limit| limit as u32);
        match rules {
            Value::Null => Some(STANDARD),
            Value::String(name) => PRESETS.iter().find(|preset| preset.0 == name).map(|preset| preset.2),
            _ => Some(Rules {
                draw_plies: limit("draw_plies")?,
                max_plies: limit("max_plies")?,
                flip_resets_clock: rules["flip_resets_clock"].as_bool()?,
                elimination: rules["elimination"].as_bool()?,
                clock_first: rules["clock_first"].as_bool()?,
                repetition: match rules["repetition"].as_str()? {
                    "none" => Repetition::None,
                    "position" => Repetition::Position,
                    "cycle" => Repetition::Cycle,
                    _ => return None,
                },
            }),
        }
    }

    /// For how many plies the clock surely stays under its limit, and under any that a fault puts in its place.
    pub fn clock_room(&self, position: &Position) -> u64 {
        room(position.clock, self.draw_plies, OPENSPIEL.draw_plies)
    }

    /// The same for the ply.
    pub fn ply_room(&self, position: &Position) -> u64 {
        room(position.ply, self.max_plies, STANDARD.max_plies)
    }
}

fn room(counter: u32, asked: u32, lowest_hard_coded: u32) -> u64 {
    let limit = if asked == 0 { lowest_hard_coded } else { asked.min(lowest_hard_coded) };
    // One fault draws a ply early, and another searches a ply too deep.
    limit.saturating_sub(counter.saturating_add(2)).into()
}
