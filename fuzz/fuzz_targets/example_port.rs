//! Sets an engine against the oracle. Copy it, and use your own adapter.

#![no_main]

use dicechess_conformance::arbitrary::Unstructured;
use dicechess_example_port::{answer, check};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(request) = check().arbitrary(&mut Unstructured::new(data)) {
        check().compare(&request, &answer(&request)).unwrap();
    }
});
