//! The ports that can be asked least: one preset, and only the ops of a referee.

use banqi_protocol::{Op, Preset, Request};

use super::question::Question;
use super::tags::{is_from_start, is_on_standard_board};
use oracle_fixture_gen::{NarrowPort, Plainness};

const OPS: [Op; 3] = [Op::Actions, Op::Outcome, Op::Play];

pub static PORTS: [NarrowPort<Request>; 4] = [port::<0>(), port::<1>(), port::<2>(), port::<3>()];

/// For the preset at this place in [`Preset::ALL`].
const fn port<const PRESET: usize>() -> NarrowPort<Request> {
    NarrowPort {
        takes: |request| {
            let rules = request.game().map(|game| game.rules.unwrap_or_default());
            OPS.contains(&request.op()) && rules == Some(Preset::ALL[PRESET].into())
        },
        plainness: |request| match (is_from_start(request), is_on_standard_board(request)) {
            (true, _) => Plainness::Plain,
            (_, true) => Plainness::Ordinary,
            _ => Plainness::Odd,
        },
        recast: |request| {
            let question = Question::of(request).filter(|_| request.game().is_some());
            question
                .iter()
                .flat_map(|asked| OPS.map(|op| asked.asking(op).under(Preset::ALL[PRESET]).request()))
                .collect()
        },
    }
}
