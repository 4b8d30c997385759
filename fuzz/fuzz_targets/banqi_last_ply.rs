#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| dicechess_tests::banqi::shortcuts::LAST_PLY.check(data));
