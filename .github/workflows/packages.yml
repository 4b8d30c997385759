name: Packages
on:
  workflow_call:
  # A trial. Only the CI workflow publishes, at a tag.
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  portable:
    runs-on: ubuntu-latest
    outputs:
      tag: ${{ steps.tag.outputs.tag }}
    steps:
      - uses: actions/checkout@v6
      - id: tag
        run: |
          tag=v$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
          [ "$GITHUB_REF_TYPE" != tag ] || tag=$GITHUB_REF_NAME
          echo "tag=$tag" >>"$GITHUB_OUTPUT"
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: scripts/release.sh "$TAG" portable
        env:
          TAG: ${{ steps.tag.outputs.tag }}
      - uses: actions/upload-artifact@v6
        with:
          name: portable
          path: target/dist

  native:
    needs: portable
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    env:
      TAG: ${{ needs.portable.outputs.tag }}
    steps:
      - run: git config --global core.symlinks true && git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: scripts/release.sh "$TAG" native
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: target/dist
      - uses: actions/download-artifact@v7
        with:
          name: portable
          path: target/dist
      - run: scripts/release.sh "$TAG" checksums && scripts/check-packages.sh
