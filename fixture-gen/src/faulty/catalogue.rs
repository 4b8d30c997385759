//! The table of faults.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use dicechess_protocol::Request;

/// For which side to move, in the request's first DFEN, a fault can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShowsFor {
    /// With either side to move.
    Both,
    /// Only with White to move.
    White,
    /// Only with Black to move.
    Black,
    /// It only accepts invalid DFENs, which have no side to move.
    Neither,
}

macro_rules! catalogue {
    ($($variant:ident { name: $name:literal, section: $section:literal, summary: $summary:literal,
        hint: $hint:literal, $(shows_for: $side:ident,)? example: $example:literal $(,)? })*) => {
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

            /// For which side to move it can show.
            pub const fn shows_for(self) -> ShowsFor {
                match self { $(Fault::$variant => [$(ShowsFor::$side,)? ShowsFor::Both][0],)* }
            }

            /// A tiny request that it answers wrongly.
            pub fn example(self) -> Request {
                let json = match self { $(Fault::$variant => $example,)* };
                serde_json::from_str(json).expect("every example is a valid request")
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
        example: r#"{"op":"play_turn","dfen":"8/3n4/2P5/3pP3/8/8/8/8 w - d6 0 1 PPP","path":"c6d7 d7d8q e5d6"}"#,
    }
    FullMoveWraps {
        name: "full-move-wraps",
        section: 3,
        summary: "The full-move number wraps as a signed 32-bit integer.",
        hint: "Stop the full-move number at 2147483647.",
        shows_for: Black,
        example: r#"{"op":"end_turn","dfen":"4k3/8/8/8/8/8/8/4K3 b - - 0 2147483647"}"#,
    }
    EpLooseInCaptureRolls {
        name: "ep-loose-in-capture-rolls",
        section: 5,
        summary: "Without a budget, `king_capture_rolls` lets a pawn that is not eligible capture en passant.",
        hint: "Start the walk of every roll from the attacker's initial eligible set, with or without a budget.",
        example: r#"{"op":"king_capture_rolls","dfen":"8/2k5/8/3pn3/5P2/8/8/K7 w - d6 0 1","defender":"black"}"#,
    }
    LeavesUnclamped {
        name: "leaves-unclamped",
        section: 8,
        summary: "A leaf is worth its material even outside [-10000, 10000].",
        hint: "Clamp every leaf value to [-10000, 10000], so that capturing a king is worth more than any leaf.",
        example: r#"{"op":"search","dfen":"k7/8/8/8/8/8/P7/K6K w - - 0 1 P","depth":1}"#,
    }
    RoundingPrunesTie {
        name: "rounding-prunes-tie",
        section: 8,
        summary: "A floating-point pruning bound cuts a root turn that ties the best.",
        hint: "Keep values and bounds as integer numerators, and cut only on strict inequality.",
        example: r#"{"op":"search","dfen":"8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB","depth":3}"#,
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
