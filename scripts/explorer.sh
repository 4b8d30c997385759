#!/usr/bin/env bash
# Builds the explorer, a folder of static files, in target/explorer, and opens it to this machine only:
# scripts/explorer.sh [PORT | --build-only | --page-only]
# --page-only is --build-only with the npm package as it was last built.
set -euo pipefail
cd "$(dirname "$0")/.."

[ "${1:-}" = --page-only ] || scripts/build-npm.sh
rm -rf target/explorer
mkdir -p target/explorer/oracle
cp -r bindings/explorer/{*.html,*.css,*.js,banqi,dicechess} target/explorer
cp -r bindings/wasm/package/{*.js,LICENSE-*,src,pkg,suite} target/explorer/oracle

# Browsers load modules only over HTTP. Any static file server will do.
[[ ${1:-} == --*-only ]] || exec python3 -m http.server --bind 127.0.0.1 --directory target/explorer "${1:-8000}"
