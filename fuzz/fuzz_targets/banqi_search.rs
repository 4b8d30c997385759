#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| dicechess_tests::banqi::fuzz::search(data));
