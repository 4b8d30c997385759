//! The kinds of request.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The name of a kind of request.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Op {
    Hello,
    Parse,
    PackFlags,
    EndTurn,
    TurnPaths,
    TurnStates,
    NextMoves,
    PlayTurn,
    KingCapturePath,
    KingCaptureRolls,
    SharedBudget,
    RollClasses,
    Perft,
    AttackerTypes,
    Features,
    Chance,
    Search,
    Successors,
}

impl Op {
    /// Every op, in the order of the specification.
    pub const ALL: &[Op] = Op::VARIANTS;

    /// The value of the `op` key.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
