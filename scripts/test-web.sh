#!/usr/bin/env bash
# Builds the npm package and the explorer, then tests the packed tarball under Node, Jest and Vite, and the page in Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

scripts/explorer.sh --build-only
npx tsc --project bindings/explorer

# The command judges the records, and writes a real report for the page.
[ -x target/debug/dicechess-oracle ] || cargo build -p dicechess-oracle

npm pack --silent --pack-destination "$scratch" ./bindings/wasm/package
cp bindings/wasm/tests/* "$scratch"
(
  cd "$scratch"
  npm install --silent --no-audit --no-fund --prefix . ./*.tgz
  REPOSITORY=$repository node --test ./*.test.mjs
  "$repository/node_modules/.bin/tsc" --strict --noEmit --module nodenext types.mts types.cts
)

node --test bindings/explorer/explorer.test.mjs
