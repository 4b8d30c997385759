//! The fuzz corpus as regression tests.

use dicechess_tests::{banqi, fuzz};

use crate::repository::in_repository;

macro_rules! corpora {
    ($($target:ident => $check:path,)*) => {$(
        #[test]
        fn $target() {
            let files = std::fs::read_dir(in_repository("fuzz/corpus").join(stringify!($target))).unwrap();
            assert!(files.map(|file| $check(&std::fs::read(file.unwrap().path()).unwrap())).count() > 0);
        }
    )*};
}

corpora! {
    parsers => fuzz::parsers,
    protocol_line => fuzz::protocol_line,
    differential => fuzz::differential,
    all_rolls => fuzz::all_rolls,
    banqi_parsers => banqi::fuzz::parsers,
    banqi_protocol_line => banqi::fuzz::protocol_line,
    banqi_differential => banqi::fuzz::differential,
    banqi_search => banqi::fuzz::search,
}
