//! The table of faults.
//!
//! One enum needs all its rows in one macro call, so each file holds a macro that appends its rows and hands
//! them on to the next.

#[macro_use]
mod notation;
#[macro_use]
mod moves;
#[macro_use]
mod en_passant;
#[macro_use]
mod turns;
#[macro_use]
mod budgets;
#[macro_use]
mod evaluation;
#[macro_use]
mod protocol;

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
    ([] $($variant:ident { name: $name:literal, section: $section:literal, summary: $summary:literal,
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

notation! { [moves en_passant turns budgets evaluation protocol catalogue] }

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
