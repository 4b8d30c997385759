#!/usr/bin/env bash
# Installs the files of scripts/release.sh outside the checkout, and uses each where there is no Rust.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/platform.sh
repository=$PWD dist=$PWD/target/dist
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)
python=$("$(command -v python3 || command -v python)" -c 'import sys; print(sys.executable)')
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

IFS=: read -ra folders <<<"$PATH"
PATH=$(for folder in "${folders[@]}"; do [ -x "$folder/cargo" ] || printf '%s:' "$folder"; done)
if command -v cargo; then exit 1; fi

# The command passes a right port of each game, and fails a wrong one.
use() {
  "$@" check --tier quick --op turn_paths -- "$python" "$repository/examples/python/port.py"
  "$@" check --tier quick -- "$python" "$repository/examples/banqi/python/port.py"
  local status=0
  "$@" check --tier quick --op actions -- "$@" serve --game banqi --fault edge-wraps >wrong.txt || status=$?
  [ $status = 1 ] && grep edge-wraps wrong.txt
}

echo "== the wheel"
"$python" -m venv wheel
(PATH=$scratch/wheel/bin:$scratch/wheel/Scripts:$PATH
  python -m pip install --quiet --no-index --only-binary :all: --find-links "$dist" dicechess-oracle
  use dicechess-oracle)

# As `npx` is a .cmd on Windows, this also starts a port through a shim.
echo "== npm"
npm install --silent --offline --no-audit --no-fund --prefix . "$dist/dicechess-oracle-$version.tgz" \
  "$dist/dicechess-oracle-$platform-$version.tgz"
use npx --offline dicechess-oracle

echo "== the archive, through the Action"
mkdir -p server/us/oracle/releases/download temp
cp -R "$dist" "server/us/oracle/releases/download/v$version"
action() {
  GITHUB_SERVER_URL=$("$python" -c 'import pathlib; print(pathlib.Path("server").resolve().as_uri())') \
    RUNNER_TEMP=temp GITHUB_PATH=path.txt GITHUB_STEP_SUMMARY=summary.md ORACLE_REPOSITORY=us/oracle ORACLE_REF=v$version \
    ORACLE_ARGUMENTS="check --tier quick" ORACLE_PORT="'$python' '$repository/examples/banqi/python/port.py'" \
    bash "$repository/scripts/action.sh"
}
action
grep "Banqi conformance" summary.md
rm -r temp/*
echo damage >>"server/us/oracle/releases/download/v$version/dicechess-oracle-v$version-$platform.tar.gz"
if action; then exit 1; fi
echo "The packages work, and a damaged download is refused."
