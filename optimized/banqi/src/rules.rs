//! The options of section 4, and their presets.

use std::str::FromStr;

/// How a game ends. Start from a preset, and set the fields that differ.
///
/// ```
/// # use banqi_optimized::Rules;
/// let mut rules: Rules = "ntu".parse()?;
/// rules.draw_plies = 180;
/// assert!(rules.elimination && rules != Rules::NTU);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The clock at which the game is drawn; 0 for no limit.
    pub draw_plies: u16,
    /// The ply at which the game is drawn; 0 for no limit.
    pub max_plies: u16,
    /// Whether a flip sets the clock to 0, as a capture does.
    pub flip_resets_clock: bool,
    /// Whether a mover with no piece on the board or in the pool loses, rather than going on flipping.
    pub elimination: bool,
    /// Whether the clock's draw comes before a loss in the same position.
    pub clock_first: bool,
    /// Which repetition draws.
    pub repetition: Repetition,
}

/// A rule of repetition. Only the moves since the last capture or flip count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Repetition {
    /// No repetition draws.
    None,
    /// The same board with the same side to move has stood three times.
    Position,
    /// The last moves are one sequence three times over.
    Cycle,
}

impl Rules {
    /// The rules of banqi-minimax, and the default.
    pub const STANDARD: Self = Self {
        draw_plies: 60,
        max_plies: 512,
        flip_resets_clock: false,
        elimination: false,
        clock_first: false,
        repetition: Repetition::None,
    };

    /// The rules of the Computer Olympiad.
    pub const OLYMPIAD: Self = Self {
        draw_plies: 180,
        max_plies: 0,
        flip_resets_clock: true,
        elimination: true,
        clock_first: false,
        repetition: Repetition::Position,
    };

    /// The rules of the referee of National Taiwan University's 2021 course.
    pub const NTU: Self = Self { draw_plies: 60, repetition: Repetition::Cycle, ..Self::OLYMPIAD };

    /// The rules of OpenSpiel's `banqi`.
    pub const OPENSPIEL: Self =
        Self { draw_plies: 50, max_plies: 0, flip_resets_clock: true, clock_first: true, ..Self::STANDARD };

    /// The presets, with the names that [`FromStr`] reads.
    pub const PRESETS: [(&'static str, Self); 4] = [
        ("standard", Self::STANDARD),
        ("olympiad", Self::OLYMPIAD),
        ("ntu", Self::NTU),
        ("openspiel", Self::OPENSPIEL),
    ];
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::PRESETS
            .into_iter()
            .find(|&(name, _)| name == text)
            .map(|(_, rules)| rules)
            .ok_or(ParseRulesError)
    }
}

/// The text names no preset of the [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the presets are standard, olympiad, ntu and openspiel")]
#[non_exhaustive]
pub struct ParseRulesError;
