#!/usr/bin/env bash
# Runs fuzz targets on stable Rust: scripts/fuzz.sh SECONDS [TARGET...]
# New inputs go to fuzz/target/corpus, so the committed corpus stays as it is.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:?usage: scripts/fuzz.sh SECONDS [TARGET...]}
shift
targets=("$@")
[ $# -gt 0 ] || mapfile -t targets < <(cargo fuzz list)

for target in "${targets[@]}"; do
  grown=fuzz/target/corpus/$target
  mkdir -p "$grown"
  dictionary=fuzz/words.dict
  [[ $target != banqi_* ]] || dictionary=fuzz/banqi.dict
  cargo fuzz run --sanitizer none --codegen-units 16 "$target" "$grown" "fuzz/corpus/$target" -- \
    -max_total_time="$seconds" -seed="${FUZZ_SEED:-1}" -max_len=400 -timeout=60 -dict="$dictionary" \
    -verbosity=0 -print_final_stats=1 -print_funcs=0
done
