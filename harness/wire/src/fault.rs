//! The table of a game's known faults.

/// A known fault, by its row in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fault(pub usize);

pub struct Row {
    pub name: &'static str,
    /// The section of the specification whose rule it breaks.
    pub section: u8,
    /// The rules of the scorecard that it can break. A stateful fault has none, since it can break any.
    pub rules: &'static [&'static str],
    /// What goes wrong.
    pub summary: &'static str,
    /// How to fix it.
    pub hint: &'static str,
    /// A tiny request, as JSON, that it answers wrongly; if it is stateful, after a twin of that request.
    pub example: &'static str,
    /// The tags of the sides to move for which it can show, unless it can for both. An invalid position has none.
    pub only_for: Option<&'static [&'static str]>,
    /// Whether it shows only after another request.
    pub is_stateful: bool,
    /// Whether no case that can be checked by eye shows it.
    pub needs_a_large_case: bool,
}

impl Row {
    pub const BLANK: Row = Row {
        name: "",
        section: 0,
        rules: &[],
        summary: "",
        hint: "",
        example: "",
        only_for: None,
        is_stateful: false,
        needs_a_large_case: false,
    };
}

/// Declares the enum `Fault`, the set `Faults` and the `CATALOGUE`, in a crate that depends on `enumset`.
///
/// A row has the variant, the fault's name, its section, its rules (`rule "draw-clock" "ply-limit"`), any other
/// fields of [`Row`] in their order, and after `=>` the summary, the hint and the example.
#[macro_export]
macro_rules! faults {
    ($($fault:ident $name:literal, section $section:literal $(, rule $($rule:literal)+)?
        $(, only_for = $only_for:expr)? $(, is_stateful = $is_stateful:expr)?
        $(, needs_a_large_case = $needs_a_large_case:expr)? =>
        $summary:literal $hint:literal $example:literal)*) => {
        /// One way of being wrong.
        #[derive(Debug, Hash, PartialOrd, Ord, enumset::EnumSetType)]
        pub enum Fault {
            $($fault,)*
        }

        pub type Faults = enumset::EnumSet<Fault>;

        pub static CATALOGUE: &[$crate::fault::Row] = &[$($crate::fault::Row {
            name: $name,
            section: $section,
            $(rules: &[$($rule),+],)?
            summary: $summary,
            hint: $hint,
            example: $example,
            $(only_for: $only_for,)?
            $(is_stateful: $is_stateful,)?
            $(needs_a_large_case: $needs_a_large_case,)?
            ..$crate::fault::Row::BLANK
        },)*];

        impl Fault {
            pub const ALL: &[Fault] = &[$(Fault::$fault,)*];

            pub fn row(self) -> &'static $crate::fault::Row {
                &CATALOGUE[self as usize]
            }
        }

        /// The set of the faults in these rows.
        pub fn switches(rows: &[$crate::fault::Fault]) -> Faults {
            rows.iter().map(|row| Fault::ALL[row.0]).collect()
        }

        /// The rows of these faults, in ascending order.
        pub fn rows(faults: Faults) -> Vec<$crate::fault::Fault> {
            faults.iter().map(|fault| $crate::fault::Fault(fault as usize)).collect()
        }
    };
}
