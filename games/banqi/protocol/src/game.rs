//! The keys that name a game: `bfen`, `played` and `rules`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

/// A position, the actions played from it, and the rules. A key is `None` where the request lacks it.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Game {
    /// The position before `played`.
    pub bfen: String,
    /// Recorded actions, joined by single spaces.
    pub played: Option<String>,
    /// The standard ones by default.
    pub rules: Option<Rules>,
}

impl Game {
    /// With nothing played, under the default rules.
    pub fn new(bfen: impl Into<String>) -> Game {
        Game { bfen: bfen.into(), played: None, rules: None }
    }

    /// After these recorded actions.
    #[must_use]
    pub fn with_played(self, played: impl Into<String>) -> Game {
        Game { played: Some(played.into()), ..self }
    }

    /// Under a preset or options.
    #[must_use]
    pub fn with_rules(self, rules: impl Into<Rules>) -> Game {
        Game { rules: Some(rules.into()), ..self }
    }

    /// The words of `played`.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.played.iter().filter(|played| !played.is_empty()).flat_map(|played| played.split(' '))
    }
}

/// The value of `rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Rules {
    /// A preset's name.
    Preset(Preset),
    /// All six options.
    Options(Options),
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::Preset(Preset::Standard)
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Rules {
        Rules::Preset(preset)
    }
}

impl From<Options> for Rules {
    fn from(options: Options) -> Rules {
        Rules::Options(options)
    }
}

/// A named set of rules (section 4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Preset {
    Standard,
    Olympiad,
    Ntu,
    Openspiel,
}

impl Preset {
    /// In the order of the specification.
    pub const ALL: &[Preset] = &[Preset::Standard, Preset::Olympiad, Preset::Ntu, Preset::Openspiel];
}

/// The options of section 4. The default has no limit and nothing switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Options {
    #[schemars(range(max = 9999))]
    pub draw_plies: u16,
    #[schemars(range(max = 9999))]
    pub max_plies: u16,
    pub flip_resets_clock: bool,
    pub elimination: bool,
    pub clock_first: bool,
    pub repetition: Repetition,
}

/// Which repetition is a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Repetition {
    #[default]
    None,
    Position,
    Cycle,
}
