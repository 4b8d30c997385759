#!/usr/bin/env bash
# The GitHub Action, which action.yml describes. At a release's tag it downloads the binary, and elsewhere builds it.
set -euo pipefail
source_folder=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/platform.sh
source "$source_folder/scripts/platform.sh"
home=$(cd "$RUNNER_TEMP" && pwd)/dicechess-oracle-${ORACLE_REF//\//-}

download() (
  archive=dicechess-oracle-$ORACLE_REF-$platform.tar.gz
  cd "$home"
  for file in "$archive" SHA256SUMS; do
    curl --fail --silent --show-error --location --retry 3 --remote-name \
      "$GITHUB_SERVER_URL/$ORACLE_REPOSITORY/releases/download/$ORACLE_REF/$file"
  done
  grep -F "$archive" SHA256SUMS | sha256 --check >/dev/null || { echo "$archive is damaged" >&2; exit 2; }
  tar -xzf "$archive" -C bin
)

if [ ! -x "$home/bin/$binary" ]; then
  mkdir -p "$home/bin"
  if [[ $ORACLE_REF =~ ^v[0-9]+\.[0-9]+\.[0-9]+ ]]; then
    download
  else
    cargo install --locked --path "$source_folder/cli" --root "$home"
  fi
fi
if command -v cygpath >/dev/null; then cygpath --windows "$home/bin"; else echo "$home/bin"; fi >>"$GITHUB_PATH"

# The inputs are the workflow's own words, to be read as bash reads a `run` step.
arguments=() port=()
eval "arguments=($ORACLE_ARGUMENTS) port=($ORACLE_PORT)"
exec "$home/bin/$binary" "${arguments[@]}" --markdown "$GITHUB_STEP_SUMMARY" -- "${port[@]}"
