#!/usr/bin/env bash
# Mutates the reference engine, with the published suite as the only test. Needs `cargo install cargo-mutants`.
# Further arguments go to cargo-mutants. The results are in mutants.out/.
set -euo pipefail
cd "$(dirname "$0")/.."

# A mutant that allocates without end must fail, not take the machine with it.
ulimit -v 6000000
cargo mutants --package dicechess-reference --test-package dicechess-mutation --profile mutants \
  --baseline skip --timeout 90 "$@" -- -- --ignored reference
