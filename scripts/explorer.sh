#!/usr/bin/env bash
# Builds the explorer, a folder of static files, in target/explorer, and opens it to this machine only:
# scripts/explorer.sh [PORT | --build-only]
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build-npm.sh
rm -rf target/explorer
mkdir target/explorer
cp bindings/explorer/*.{html,css,js} target/explorer
cp -r bindings/wasm/package target/explorer/oracle

# Browsers load modules only over HTTP. Any static file server will do.
[ "${1:-}" = --build-only ] || exec python3 -m http.server --bind 127.0.0.1 --directory target/explorer "${1:-8000}"
