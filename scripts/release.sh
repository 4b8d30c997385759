#!/usr/bin/env bash
# Builds the binary and an archive of the fixtures, with checksums, in target/dist: scripts/release.sh TAG
set -euo pipefail
cd "$(dirname "$0")/.."
tag=${1:?usage: scripts/release.sh TAG}

cargo build --locked --release -p dicechess-oracle
target/release/dicechess-oracle verify fixtures

rm -rf target/dist
mkdir target/dist
tar -czf "target/dist/dicechess-oracle-$tag-$(rustc --print host-tuple).tar.gz" \
  README.md LICENSE-MIT LICENSE-APACHE -C target/release dicechess-oracle
tar -czf "target/dist/dicechess-fixtures-$tag.tar.gz" fixtures/*.json fixtures/README.md fixtures/LICENSE
(cd target/dist && sha256sum -- *.tar.gz >SHA256SUMS)
