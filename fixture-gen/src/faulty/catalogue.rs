//! The table of faults.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

macro_rules! catalogue {
    ($($variant:ident { name: $name:literal, section: $section:literal, summary: $summary:literal,
        hint: $hint:literal $(,)? })*) => {
        /// One way of being wrong.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Fault {
            $(#[doc = $summary] $variant,)*
        }

        impl Fault {
            /// Every fault, in ascending order.
            pub const ALL: &[Fault] = &[$(Fault::$variant),*];

            /// Its name, in kebab case.
            pub const fn name(self) -> &'static str {
                match self { $(Fault::$variant => $name,)* }
            }

            /// The section of the specification whose rule it breaks.
            pub const fn section(self) -> u8 {
                match self { $(Fault::$variant => $section,)* }
            }

            /// What goes wrong, in one sentence.
            pub const fn summary(self) -> &'static str {
                match self { $(Fault::$variant => $summary,)* }
            }

            /// How to fix it.
            pub const fn hint(self) -> &'static str {
                match self { $(Fault::$variant => $hint,)* }
            }
        }
    };
}

catalogue! {
    EpErasedByPromotion {
        name: "ep-erased-by-promotion",
        section: 3,
        summary: "A pawn leaving its seventh rank erases the en-passant target behind it.",
        hint: "Remove the target behind a moving pawn only when the pawn leaves its fourth rank.",
    }
    FullMoveWraps {
        name: "full-move-wraps",
        section: 3,
        summary: "The full-move number wraps as a signed 32-bit integer.",
        hint: "Stop the full-move number at 2147483647.",
    }
    EpLooseInCaptureRolls {
        name: "ep-loose-in-capture-rolls",
        section: 5,
        summary: "Without a budget, `king_capture_rolls` lets a pawn that is not eligible capture en passant.",
        hint: "Start the walk of every roll from the attacker's initial eligible set, with or without a budget.",
    }
    LeavesUnclamped {
        name: "leaves-unclamped",
        section: 8,
        summary: "A leaf is worth its material even outside [-10000, 10000].",
        hint: "Clamp every leaf value to [-10000, 10000], so that capturing a king is worth more than any leaf.",
    }
    RoundingPrunesTie {
        name: "rounding-prunes-tie",
        section: 8,
        summary: "A floating-point pruning bound cuts a root turn that ties the best.",
        hint: "Keep values and bounds as integer numerators, and cut only on strict inequality.",
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Fault {
    type Err = UnknownFault;

    fn from_str(name: &str) -> Result<Fault, UnknownFault> {
        let known = Fault::ALL.iter().copied().find(|fault| fault.name() == name);
        known.ok_or_else(|| UnknownFault(name.to_owned()))
    }
}

/// A name that no [`Fault`] has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownFault(String);

impl fmt::Display for UnknownFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown fault {:?}", self.0)
    }
}

impl Error for UnknownFault {}
