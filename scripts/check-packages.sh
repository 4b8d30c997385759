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
# The next install must work too, and ask no registry for a name.
if grep '"dicechess-oracle-' package-lock.json | grep -v "$platform"; then exit 1; fi
npm ci --silent --offline --no-audit --no-fund
use npx --offline dicechess-oracle
installed=node_modules/dicechess-oracle-$platform/$binary
if [[ $platform == win32-* ]]; then
  if grep -qi 'vcruntime140\.dll' "$installed"; then exit 1; fi
else
  # With nothing in between, signals and `nohup` act on the program itself.
  [ node_modules/.bin/dicechess-oracle -ef "$installed" ]
fi

echo "== the archive, through the Action"
action=_actions/us/oracle/v$version
mkdir -p server/us/oracle/releases/download temp "$action"
cp -R "$dist" "server/us/oracle/releases/download/v$version"
cp -R "$repository/scripts" "$action"
GITHUB_SERVER_URL=$("$python" -c 'import pathlib; print(pathlib.Path("server").resolve().as_uri())') \
  RUNNER_TEMP=temp GITHUB_PATH=path.txt GITHUB_STEP_SUMMARY=summary.md \
  ORACLE_ARGUMENTS="check --tier quick" ORACLE_PORT="'$python' '$repository/examples/banqi/python/port.py'" \
  bash "$action/scripts/action.sh"
grep "Banqi conformance" summary.md
echo "The packages work."
