name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  everything:
    runs-on: ubuntu-latest
    # The Rust and the Debian that docs/figures.md names.
    container:
      image: rust:1.95-bookworm
      options: --security-opt seccomp=unconfined # Docker's default refuses `setarch -R`.
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # .ci/releases needs the history.
      - run: git config --global --add safe.directory '*'
      - run: rustup component add clippy rustfmt
      - run: .ci/run
      - run: |
          cmake -S . -B b -DDWELL_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          cmake --build b --target bundle
      - uses: actions/upload-artifact@v7
        with:
          name: bundle
          path: b/Dwell-*.zip
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-24.04-arm, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - run: |
          cargo test --locked
          cmake -S . -B b -DCMAKE_BUILD_TYPE=Release
          cmake --build b --config Release --target package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: b/dwell-*.tar.gz
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [everything, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - name: Publish, if the tag names the version that was built
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=${GITHUB_REF_NAME#v}
          test -f "files/Dwell-$version.zip"
          awk -v version="$version" '/^## / { inside = $2 == version; next } inside' CHANGELOG.md >notes
          test -s notes
          gh release create "$GITHUB_REF_NAME" files/* --title "Dwell $version" --notes-file notes
