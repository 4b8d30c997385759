#!/usr/bin/env bash
# The GitHub Action, which action.yml describes. At a release's tag it downloads the binary, and elsewhere builds it.
set -euo pipefail
source_folder=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/platform.sh
source "$source_folder/scripts/platform.sh"
home=$(cd "$RUNNER_TEMP" && pwd)/dicechess-oracle-$(printf %s "$source_folder" | cksum | tr -d ' ')

# download OWNER/REPOSITORY TAG
download() (
  archive=dicechess-oracle-$2-$platform.tar.gz
  cd "$home"
  for file in "$archive" SHA256SUMS; do
    curl --fail --silent --show-error --location --retry 3 --remote-name "$GITHUB_SERVER_URL/$1/releases/download/$2/$file"
  done
  # Each system's `--check` takes other arguments.
  digest=$(sha256 "$archive")
  grep -qxF -e "${digest%% *}  $archive" -e "${digest%% *} *$archive" SHA256SUMS || { echo "$archive is damaged" >&2; exit 2; }
  tar -xzf "$archive" -C bin
)

if [ ! -x "$home/bin/$binary" ]; then
  mkdir -p "$home/bin"
  # Inside another composite action, GitHub's `action_ref` is the outer one's. The folder is always ours.
  release='/_actions/([^/]+/[^/]+)/(v[0-9]+\.[0-9]+\.[0-9]+[^/]*)$'
  if [[ $source_folder =~ $release ]]; then
    download "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}"
  else
    cargo install --locked --path "$source_folder/cli" --root "$home"
  fi
fi
if command -v cygpath >/dev/null; then cygpath --windows "$home/bin"; else echo "$home/bin"; fi >>"$GITHUB_PATH"

# The inputs are the workflow's own words, to be read as bash reads a `run` step.
arguments=()
eval "arguments=($ORACLE_ARGUMENTS
)"
[ ${#arguments[@]} -gt 0 ] || arguments=(check)
PATH=$home/bin:$PATH exec "$home/bin/$binary" "${arguments[@]}" --markdown "$GITHUB_STEP_SUMMARY" -- "$BASH" -c "$ORACLE_PORT"
