//! Files of the repository that tests read.

use std::path::{Path, PathBuf};

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A generated page has this text. `INSTA_UPDATE=always` writes it.
pub fn page_is_current(path: &str, text: &str) {
    if std::env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always") {
        std::fs::write(in_repository(path), text).unwrap();
    }
    assert!(
        std::fs::read_to_string(in_repository(path)).is_ok_and(|page| page == text),
        "{path} is stale; run this test with INSTA_UPDATE=always"
    );
}
