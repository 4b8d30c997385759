#!/usr/bin/env bash
# Installs the Python package in a clean virtual environment outside the checkout, and tests it with no Rust on PATH.
#   scripts/test-python.sh          a wheel, barely optimised, which it builds with maturin
#   scripts/test-python.sh sdist    an sdist, which maturin packs and pip compiles
#   scripts/test-python.sh FILE     a wheel that has been built
set -euo pipefail
package=${1:-wheel}
[[ $package == wheel || $package == sdist ]] || package=$(realpath "$package")
cd "$(dirname "$0")/.."
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

manifest=(--manifest-path bindings/python/Cargo.toml --out "$scratch/built")
case $package in
wheel)
  maturin build --locked --profile quick --target-dir "${CARGO_TARGET_DIR:-target}" "${manifest[@]}"
  package=$(echo "$scratch"/built/*.whl)
  ;;
sdist)
  maturin sdist "${manifest[@]}"
  package=$(echo "$scratch"/built/*.tar.gz)
  for file in README.md LICENSE-{APACHE,CC0,MIT}; do
    tar -tzf "$package" "$(basename "$package" .tar.gz)/$file"
  done
  export MATURIN_PEP517_ARGS="--profile quick"
  ;;
esac

cd "$scratch"
python3 -m venv venv
bin=$scratch/venv/bin
"$bin/pip" install --quiet --no-cache-dir --no-deps "$package"
PATH=$bin "$bin/dicechess-oracle" perft start --dice PNB 1
"$bin/pip" install --quiet --no-compile --constraint "$root/.ci/requirements.txt" pytest mypy numpy pettingzoo

# One test needs a shell.
ln -s "$(command -v sh)" "$(command -v tee)" "$bin"
PATH=$bin pytest --quiet "$root/bindings/python/tests"
"$bin/python" -m mypy.stubtest dicechess_oracle
