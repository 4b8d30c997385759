#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| dicechess_tests::fuzz::all_rolls(data));
