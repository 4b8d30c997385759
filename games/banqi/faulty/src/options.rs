//! The options as a faulty port sees them.

use crate::Fault::{self, *};
use crate::context::Context;
use crate::rules::{PRESETS, Rules};

/// Answers a question about one option, given the answer under the rules that were asked for.
///
/// A hard-coded preset overrides the request, and one of `hard_coded` overrides both. Each is consulted only if it
/// would change the answer to this question.
pub fn decide<T: Copy>(
    context: &Context,
    asked: bool,
    option: impl Fn(&Rules) -> T,
    hard_coded: &[(Fault, T)],
    question: impl Fn(T) -> bool,
) -> bool {
    let presets = PRESETS.iter().map(|(_, fault, rules)| (*fault, option(rules)));
    presets
        .chain(hard_coded.iter().copied())
        .fold(asked, |answer, (fault, value)| answer != context.has_if(fault, || question(value) != answer))
}

fn flag(context: &Context, option: impl Fn(&Rules) -> bool, always: Fault, never: Fault) -> bool {
    decide(context, option(&context.rules), option, &[(always, true), (never, false)], |value| value)
}

pub fn flip_resets_clock(context: &Context) -> bool {
    flag(context, |rules| rules.flip_resets_clock, FlipResetsClock, FlipKeepsClock)
}

pub fn elimination(context: &Context) -> bool {
    flag(context, |rules| rules.elimination, AlwaysElimination, NoElimination)
}

pub fn clock_first(context: &Context) -> bool {
    flag(context, |rules| rules.clock_first, ClockFirst, ClockLast)
}
