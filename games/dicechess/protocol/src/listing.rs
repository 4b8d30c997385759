//! Lists of turns, in full or as digests.

use std::borrow::Cow;

use oracle_wire::digest::hash_lines;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A legal turn and the position after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct TurnState {
    pub path: String,
    pub dfen: String,
    pub king_capture: bool,
}

impl TurnState {
    /// The turn `path`, after which the position is `dfen`.
    pub fn new(path: impl Into<String>, dfen: impl Into<String>, king_capture: bool) -> TurnState {
        TurnState { path: path.into(), dfen: dfen.into(), king_capture }
    }
}

/// A list of `paths`, `turns` or `positions`. Engines and ports give the items; a fixture may give a digest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a list of turns, or a digest with `count` and `sha256`")]
#[schemars(rename = "ListingOf{T}")]
pub enum Listing<T> {
    /// The whole list.
    Items(Vec<T>),
    /// What stands for a long list.
    Digest(Digest),
}

/// The fingerprint of a list: SHA-256s, in hex, of its items, each followed by a line feed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Digest {
    /// The number of items.
    pub count: u64,
    /// Of the items in canonical order.
    pub sha256: String,
    /// Of the items sorted bytewise, repeats kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sha256_sorted: Option<String>,
}

impl<T> Listing<T> {
    /// The items, unless this is a digest.
    pub fn items(&self) -> Option<&[T]> {
        match self {
            Listing::Items(items) => Some(items),
            Listing::Digest(_) => None,
        }
    }

    /// The length of the list.
    pub fn count(&self) -> u64 {
        match self {
            Listing::Items(items) => items.len() as u64,
            Listing::Digest(digest) => digest.count,
        }
    }

    pub(crate) fn abridged(self) -> Listing<T>
    where
        T: Item,
    {
        self.abridged_past(T::LONGEST_IN_FULL)
    }

    fn abridged_past(self, longest_in_full: usize) -> Listing<T>
    where
        T: Item,
    {
        match self {
            Listing::Items(items) if items.len() > longest_in_full => {
                let mut lines = lines(&items);
                let sha256 = hash_lines(&lines);
                lines.sort_unstable();
                let sha256_sorted = Some(hash_lines(&lines));
                Listing::Digest(Digest { count: items.len() as u64, sha256, sha256_sorted })
            }
            short => short,
        }
    }
}

impl Listing<String> {
    /// Positions have no order of their own, so a fixture sorts them. Each is about as long as a turn's state.
    pub(crate) fn abridged_positions(mut self) -> Listing<String> {
        if let Listing::Items(positions) = &mut self {
            positions.sort_unstable();
        }
        self.abridged_past(TurnState::LONGEST_IN_FULL)
    }
}

/// Something that a digest can stand for.
pub(crate) trait Item {
    /// About a kilobyte of JSON, which can still be read in a diff.
    const LONGEST_IN_FULL: usize;

    fn line(&self) -> Cow<'_, str>;
}

impl Item for String {
    const LONGEST_IN_FULL: usize = 64;

    fn line(&self) -> Cow<'_, str> {
        self.into()
    }
}

impl Item for TurnState {
    const LONGEST_IN_FULL: usize = 16;

    fn line(&self) -> Cow<'_, str> {
        format!("{}|{}|{}", self.path, self.dfen, u8::from(self.king_capture)).into()
    }
}

pub(crate) fn lines<T: Item>(items: &[T]) -> Vec<Cow<'_, str>> {
    items.iter().map(Item::line).collect()
}
