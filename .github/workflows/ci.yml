name: CI

on: [push, pull_request]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95" # a newer clippy would bring new warnings

jobs:
  verify:
    name: Verify the tables
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }}
      - run: cargo xtask verify

  test:
    name: Lint and test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --component clippy --component rustfmt
      - run: cargo xtask ci

  wheel:
    name: Build a wheel
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }}
      - run: cargo xtask python
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: target/wheels/*.whl
          if-no-files-found: error
