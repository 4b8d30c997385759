name: CI
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        script: [run, full]
    steps:
      - uses: actions/checkout@v6
      # A newer toolchain brings new lints, which should not fail an unrelated change.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.script }}
          workspaces: |
            .
            fuzz
      # That cache keeps only Cargo's own files in target/.
      - if: matrix.script == 'run'
        uses: actions/cache@v5
        with:
          path: target/wasm-bindgen-*
          key: wasm-bindgen-${{ runner.os }}-${{ hashFiles('bindings/wasm/Cargo.toml') }}
      - run: bash .ci/${{ matrix.script }}

  packages:
    if: startsWith(github.ref, 'refs/tags/')
    uses: ./.github/workflows/packages.yml

  release:
    needs: [test, packages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: target/dist
          merge-multiple: true
      - run: scripts/release.sh "$GITHUB_REF_NAME" checksums
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes target/dist/*
