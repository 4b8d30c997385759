#!/usr/bin/env bash
# Builds a release's files in target/dist: scripts/release.sh TAG [PART...]
#   native      this platform's binary, as an archive and an npm package, and its wheel
#   portable    the fixtures, their export, the sdist, and the npm package with the WebAssembly
#   checksums   SHA256SUMS, of whatever is there
# Needs Rust, Python 3 and Node, and installs the rest.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/common.sh
source scripts/platform.sh
tag=${1:?usage: scripts/release.sh TAG [PART...]}
shift
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)
[ "$tag" = "v$version" ] || { echo "the tag is $tag, and the version $version" >&2; exit 2; }

dist=$PWD/target/dist
[ $# -gt 0 ] || rm -rf "$dist"
mkdir -p "$dist"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

install_tools() {
  local tools=$PWD/target/release-tools
  [ -d "$tools" ] || "$(command -v python3 || command -v python)" -m venv "$tools"
  PATH=$tools/bin:$tools/Scripts:$PATH
  python -m pip install --quiet --requirement .ci/release-requirements.txt --constraint .ci/requirements.txt
}

step_native() {
  local target built=$scratch/native wheel=()
  install_tools
  target=$(rustc --print host-tuple)
  mkdir "$built"
  if [[ $platform == linux-* ]]; then
    # Zig links against an old glibc, so that the files run on old systems too.
    cargo-zigbuild zigbuild --locked --release -p dicechess-oracle --target "$target.2.17"
    wheel=(--zig --compatibility manylinux2014)
  else
    # Windows does not come with Visual C++'s runtime, so that is linked in.
    cargo build --locked --release -p dicechess-oracle --target "$target" \
      --config "target.x86_64-pc-windows-msvc.rustflags=['-Ctarget-feature=+crt-static']"
  fi
  cp "target/$target/release/$binary" README.md LICENSE-MIT LICENSE-APACHE "$built"
  "$built/$binary" verify --engine optimized fixtures
  "$built/$binary" verify --engine optimized --game banqi fixtures/banqi
  (cd "$built" && tar -czf - -- *) >"$dist/dicechess-oracle-$tag-$platform.tar.gz"

  node bindings/npm/manifest.mjs "$built" "$version"
  npm pack --silent --pack-destination "$dist" "$built"
  maturin build --locked --release ${wheel[@]+"${wheel[@]}"} --manifest-path bindings/python/Cargo.toml \
    --target-dir target --out "$dist"
}

step_portable() {
  install_tools
  tar -czf "$dist/dicechess-fixtures-$tag.tar.gz" fixtures/{,deep/,banqi/,banqi/deep/}*.json fixtures/README.md fixtures/LICENSE
  for game in dicechess banqi; do
    cargo run --locked --quiet -p dicechess-oracle -- export --game "$game" "$scratch/cases/$game"
  done
  cp fixtures/LICENSE "$scratch/cases"
  (cd "$scratch" && tar -czf - cases) >"$dist/dicechess-cases-$tag.tar.gz"
  maturin sdist --manifest-path bindings/python/Cargo.toml --out "$dist"
  scripts/build-npm.sh
  grep -qF "\"version\": \"$version\"" bindings/wasm/package/package.json || { echo "the npm package has another version" >&2; exit 2; }
  npm pack --silent --pack-destination "$dist" ./bindings/wasm/package
}

step_checksums() { (cd "$dist" && sha256 -- dicechess* >SHA256SUMS); }

run_steps "native portable checksums" "$@"
