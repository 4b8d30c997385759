//! The kinds of bug that only a fast engine has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Bounds,
    StaleTable,
    Symmetry,
    LossyKey,
    SearchShortcut,
    LargeTree,
}

impl Hazard {
    pub const ALL: [Hazard; 6] = {
        use Hazard::*;
        [Bounds, StaleTable, Symmetry, LossyKey, SearchShortcut, LargeTree]
    };

    /// Of the cases that are drawn for it.
    pub fn tag(self) -> &'static str {
        match self {
            Hazard::Bounds => "bounds",
            Hazard::StaleTable => "stale-table",
            Hazard::Symmetry => "symmetry",
            Hazard::LossyKey => "lossy-key",
            Hazard::SearchShortcut => "search-shortcut",
            Hazard::LargeTree => "large-tree",
        }
    }
}
