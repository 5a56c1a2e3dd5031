name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The semver check needs the release's commit.
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: ~/.cache/mazekit-tools
          key: tools-${{ hashFiles('xtask/src/tools.rs') }}
      - run: .ci/run
