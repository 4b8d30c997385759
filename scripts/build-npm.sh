#!/usr/bin/env bash
# Builds the npm package in place, in bindings/wasm/package. It installs the WebAssembly target with rustup, or
# failing that takes a toolchain from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/.."
package=bindings/wasm/package
target=wasm32-unknown-unknown

if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
  if [ -d target/wasm-rust ] || ! timeout 120 rustup target add $target 2>/dev/null; then
    command -v micromamba >/dev/null || { echo "install the Rust target first: rustup target add $target" >&2; exit 2; }
    [ -d target/wasm-rust ] || micromamba create --yes --quiet --prefix "$PWD/target/wasm-rust" \
      --channel conda-forge rust=1.96.0 rust-std-$target=1.96.0
    PATH=$PWD/target/wasm-rust/bin:$PATH
  fi
fi

cargo build --locked --release --config bindings/wasm/profile.toml --manifest-path bindings/wasm/Cargo.toml \
  --target $target --target-dir target/wasm
# It runs for a moment, so optimising it would only waste time.
cargo run --locked --profile quick --manifest-path bindings/wasm/bindgen/Cargo.toml --target-dir target/wasm -- \
  target/wasm/$target/release/dicechess_wasm.wasm $package/pkg
rm -rf $package/suite $package/cjs
mkdir -p $package/suite/banqi
cp fixtures/*.json fixtures/LICENSE $package/suite
cp fixtures/banqi/*.json $package/suite/banqi
cp LICENSE-MIT LICENSE-APACHE $package
node bindings/wasm/hosts/write-bundled.mjs >$package/pkg/bundled-host.js

prepend() { printf '%s\n' "$1" | cat - "$2" >"$2.new" && mv "$2.new" "$2"; }

# The types and the CommonJS modules are written from the ES modules. Node imports those too, so that a program
# that both imports and requires the package has one copy of its classes.
[ -d node_modules ] || npm ci --no-audit --no-fund
prepend '// @ts-nocheck' $package/pkg/dicechess_wasm.js
npx tsc --project bindings/wasm/tsconfig.json
echo '{ "type": "commonjs" }' >$package/cjs/package.json
cp bindings/wasm/hosts/node.cjs $package/cjs/src/host.js
# Jest's jsdom hides these globals.
prepend '"use strict"; const { TextDecoder, TextEncoder } = require("node:util");' $package/cjs/pkg/dicechess_wasm.js
for entry in index banqi; do
  echo "export * from \"./cjs/$entry.js\";" >$package/$entry.d.ts
done
