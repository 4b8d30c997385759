//! Hashes that stand for lists, files and JSON values.

use serde_json::Value;
use sha2::{Digest, Sha256};

/// The SHA-256, in hex, of the lines, each followed by a line feed.
pub fn hash_lines<L: AsRef<str>>(lines: impl IntoIterator<Item = L>) -> String {
    let mut hasher = Sha256::new();
    for line in lines {
        hasher.update(line.as_ref());
        hasher.update("\n");
    }
    hex::encode(hasher.finalize())
}

/// 48 bits, in hex, of the SHA-256 of the value as compact JSON with sorted keys.
pub fn short_hash(mut json: Value) -> String {
    json.sort_all_objects();
    hex::encode(&Sha256::digest(json.to_string())[..6])
}
