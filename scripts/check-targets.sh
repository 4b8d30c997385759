#!/usr/bin/env bash
# Compiles the binary for Windows and macOS, short of linking. The targets come from rustup, or else from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/.."
targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)

if [ -d target/cross-rust ] || ! timeout 60 rustup target add "${targets[@]}" 2>/dev/null; then
  packages=("${targets[@]/#/rust-std-}")
  [ -d target/cross-rust ] || micromamba create --yes --quiet --prefix "$PWD/target/cross-rust" \
    --channel conda-forge rust=1.96.0 "${packages[@]/%/=1.96.0}"
  PATH=$PWD/target/cross-rust/bin:$PATH
fi
for target in "${targets[@]}"; do
  # The setting stands in for mimalloc's build script, which needs the target's C compiler.
  RUSTFLAGS="-D warnings" cargo check --locked -p dicechess-oracle --target "$target" --target-dir target/cross \
    --config "target.$target.mimalloc.rustc-link-lib=[]"
done
