#!/usr/bin/env bash
# Installs the committed binary the two ways that users get it, outside the checkout, and uses each copy.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# To save time, both installs share one build folder and optimise only lightly.
export CARGO_TARGET_DIR=$scratch/target CARGO_PROFILE_RELEASE_OPT_LEVEL=1

use_copy() {
  "$scratch/$1/bin/dicechess-oracle" generate --out "$scratch/$1/suite"
  for file in "$repository"/fixtures/*.json; do cmp "$file" "$scratch/$1/suite/${file##*/}"; done
  "$scratch/$1/bin/dicechess-oracle" check --suite "$scratch/$1/suite/contracts.json" -- \
    python3 "$repository/examples/python/port.py"
}

git clone --quiet . "$scratch/clone"
cd "$scratch"
cargo install --quiet --locked --git "file://$scratch/clone" --root from-git dicechess-oracle
use_copy from-git

(cd clone && cargo package --quiet --workspace --exclude dicechess-tests --exclude dicechess-bench --exclude dicechess-mutation --no-verify)
mkdir crates
patches=()
for crate in target/package/*.crate; do
  tar -xzf "$crate" -C crates
  folder=$(basename "$crate" .crate)
  [[ $folder == dicechess-oracle-* ]] || patches+=(--config "patch.crates-io.${folder%-*}.path='$scratch/crates/$folder'")
done
cargo install --quiet "${patches[@]}" --path crates/dicechess-oracle-* --root from-crates
use_copy from-crates
