#!/usr/bin/env bash
# Fails if an offered crate breaks what it had in the release. Needs cargo-semver-checks and the git history.
set -euo pipefail
cd "$(dirname "$0")/.."
release=d362c8e
frozen=tests/data/released/api

# cargo-semver-checks calls an item missing when it has moved to another crate and is re-exported. This test names
# every released item, so once it compiles, such reports are false. The tool is blind to types; the test is not.
cargo test --quiet --workspace --test released

# Reads the tool's report. Succeeds if it has failures, and each is a missing item that the file $1 imports.
only_moved_items() {
  awk '
    FILENAME != "-" { if ($1 == "use") { count = split($2, path, /::|;/); imported[path[count - 1]] }; next }
    /^--- / { lint = $2 == "failure" ? $3 : ""; listing = 0 }
    lint && lint !~ /^(struct|enum|trait|function|pub_module_level_const)_missing:$/ { broken = 1 }
    listing && !NF { listing = 0 }
    lint && listing {
      count = split(lint ~ /const/ ? $1 : $2, path, /::|,/)
      if (path[count - (path[count] == "")] in imported) moved = 1; else broken = 1
    }
    /^Failed in:/ { listing = 1 }
    END { exit broken || !moved }
  ' "$1" -
}

for file in "$frozen"/*.rs; do
  crate=dicechess-$(basename "$file" .rs)
  # With the release type given, no version number can excuse a break.
  report=$(cargo semver-checks --color never --package "$crate" --baseline-rev $release --release-type minor) && continue
  if only_moved_items "$file" <<<"$report"; then
    echo "$crate: the items reported missing are re-exported, so nothing is broken"
  else
    echo "$report"
    exit 1
  fi
done
