//! Lists of turns, in full or as digests.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::TurnState;

/// A list of `paths` or `turns`. Engines and ports give the items; a fixture may give a digest.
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
        match self {
            Listing::Items(items) if items.len() > T::LONGEST_IN_FULL => {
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

/// The SHA-256, in hex, of the lines, each followed by a line feed.
pub(crate) fn hash_lines<L: AsRef<str>>(lines: impl IntoIterator<Item = L>) -> String {
    let mut hasher = Sha256::new();
    for line in lines {
        hasher.update(line.as_ref());
        hasher.update("\n");
    }
    hex::encode(hasher.finalize())
}
