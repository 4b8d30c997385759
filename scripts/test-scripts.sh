#!/usr/bin/env bash
# Tests the GitHub Action and what CI installs, against stand-ins for a release and for other systems' tools.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/common.sh
source scripts/platform.sh
repository=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# stand_in NAME SCRIPT
stand_in() {
  mkdir -p "$(dirname "$1")"
  printf '#!/bin/sh\n%s\n' "$2" >"$1"
  chmod +x "$1"
}

echo "== the Action"
action=_actions/us/oracle/v1.2.3 release=server/us/oracle/releases/download/v1.2.3
archive=dicechess-oracle-v1.2.3-$platform.tar.gz
mkdir -p "$action" "$release" temp
cp -R "$repository/scripts" "$action"
stand_in "packed/$binary" "exec '$repository/target/debug/$binary' \"\$@\""
tar -czf "$release/$archive" -C packed "$binary"
(cd "$release" && sha256 "$archive" >SHA256SUMS)
# As on macOS, `--check` does not read standard input.
stand_in tools/sha256sum "[ \"\$1\" != --check ] && exec $(command -v sha256sum || echo shasum -a 256) \"\$@\""
stand_in engine/port "exec dicechess-oracle serve --game \$GAME"

# act ARGUMENTS PORT, within another repository's composite action
act() {
  PATH=$scratch/tools:$PATH GITHUB_SERVER_URL=file://$scratch/server GITHUB_ACTION_REF=v9.9.9 GITHUB_ACTION_REPOSITORY=them/outer \
    RUNNER_TEMP=temp GITHUB_PATH=path.txt GITHUB_STEP_SUMMARY=summary.md ORACLE_ARGUMENTS=$1 ORACLE_PORT=$2 \
    bash "$action/scripts/action.sh" >said.txt 2>&1
}
for port in 'cd engine && GAME=banqi ./port' 'GAME=banqi engine/port 2>/dev/null'; do
  act $'check --tier quick\n--op "actions" # the least' "$port"
  grep "^banqi-optimized: [0-9]* passed, 0 failed" said.txt
done
act '' 'GAME=banqi engine/port'
grep -q "Banqi conformance" summary.md
if act 'check --tier quick' 'dicechess-oracle serve --fault edge-wraps'; then exit 1; fi
grep -m1 edge-wraps said.txt
if act 'campaign --cases 9' ''; then exit 1; fi
rm -r temp/*
echo damage >>"$release/$archive"
if act check engine/port; then exit 1; fi
grep "is damaged" said.txt

echo "== installing a program"
stand_in system/id 'echo 1001'
stand_in system/sudo "echo \"\$*\" >>'$scratch/installed.txt'"
stand_in system/firefox true
PATH=$scratch/system need_package firefox-esr firefox-esr firefox
[ ! -e installed.txt ]
PATH=$scratch/system need_package checkstyle checkstyle
grep "^apt-get install.* checkstyle" installed.txt
