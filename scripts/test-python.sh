#!/usr/bin/env bash
# Builds the wheel into target/wheels, and tests it in a clean virtual environment. Needs maturin.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

rm -rf target/wheels
maturin build --locked --release --manifest-path bindings/python/Cargo.toml --target-dir target --out target/wheels
python3 -m venv "$scratch"
"$scratch/bin/pip" install --quiet --constraint .ci/requirements.txt target/wheels/*.whl pytest mypy
PYTHONPATH=examples/python "$scratch/bin/pytest" --quiet bindings/python/tests
PYTHONPATH=tests/data/released/python "$scratch/bin/pytest" --quiet tests/data/released/test_documented_calls.py
"$scratch/bin/python" -m mypy.stubtest dicechess_oracle
