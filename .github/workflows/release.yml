name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, features: "parsers,service" }
          - { system: ubuntu-24.04-arm, features: "parsers,service" }
          - { system: macos-14, features: "client,parsers" }
          - { system: windows-2022, features: "client,parsers" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Run the learner's tests
        run: cargo test --locked --no-default-features --features "${{ matrix.features }}" --test all -- learner::commands learner::hidden learner::progress
      - run: scripts/package
      - name: Grade with the installed wheel
        run: |
          python -m pip install target/dist/*.whl
          grader check nim-winner problems/nim-winner/solutions/accepted/xor.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
