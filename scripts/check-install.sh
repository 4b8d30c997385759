#!/usr/bin/env bash
# Installs the committed binary the two ways that users get it, outside the checkout, and uses each copy.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Both are debug builds, to save time, and the build folder keeps the dependencies for the next run.
export CARGO_TARGET_DIR=$repository/target/install CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
# Cargo would take an earlier build of our own crates, from another clone, for current.
rm -rf "$CARGO_TARGET_DIR"/debug/.fingerprint/{oracle,dicechess,banqi}-*

# The copy loads its own suite, which it checks against the manifest, and judges a port.
use_copy() {
  "$1/bin/dicechess-oracle" check --tier quick -- python3 "$repository/examples/python/port.py"
  "$1/bin/dicechess-oracle" check --tier quick -- python3 "$repository/examples/banqi/python/port.py"
  "$1/bin/dicechess-oracle" verify "$repository/fixtures/contracts.json"
  # A crate's package leaves some files out, which a starter must not lose.
  "$1/bin/dicechess-oracle" init --lang rust "$1/starter"
  [ -f "$1/starter/Cargo.toml" ] && [ -f "$1/starter/src/rules.rs" ]
}

git clone --quiet . "$scratch/clone"
cd "$scratch"
cargo install --quiet --debug --locked --git "file://$scratch/clone" --root from-git dicechess-oracle
use_copy from-git
# Only this copy has the workspace's profile, which makes it fast enough to write the whole suite.
from-git/bin/dicechess-oracle generate --out suite
for file in clone/fixtures/*.json; do cmp "$file" "suite/${file##*/}"; done

unpublished=$(cargo metadata --manifest-path clone/Cargo.toml --no-deps --format-version 1 | python3 -c '
import json, sys
print(*("--exclude=" + crate["name"] for crate in json.load(sys.stdin)["packages"] if crate["publish"] == []))')
read -ra excluded <<<"$unpublished"
cargo package --quiet --manifest-path clone/Cargo.toml --target-dir packed --workspace "${excluded[@]}" --no-verify
mkdir crates
patches=()
for crate in packed/package/*.crate; do
  tar -xzf "$crate" -C crates
  folder=$(basename "$crate" .crate)
  [[ $folder == dicechess-oracle-* ]] || patches+=(--config "patch.crates-io.${folder%-*}.path='$scratch/crates/$folder'")
done
cargo install --quiet --debug "${patches[@]}" --path crates/dicechess-oracle-* --root from-crates
use_copy from-crates
