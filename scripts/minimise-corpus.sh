#!/usr/bin/env bash
# Replaces the committed fuzz corpus with a small set of inputs that reaches the same edges as it and as
# what scripts/fuzz.sh has found since.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fuzz build --sanitizer none --codegen-units 16
host=$(rustc --print host-tuple)
for target in $(cargo fuzz list); do
  kept=$(mktemp -d)
  mkdir -p "fuzz/target/corpus/$target"
  "fuzz/target/$host/release/$target" -set_cover_merge=1 -use_counters=0 "$kept" \
    "fuzz/corpus/$target" "fuzz/target/corpus/$target"
  rm -r "fuzz/corpus/$target"
  mv "$kept" "fuzz/corpus/$target"
done
