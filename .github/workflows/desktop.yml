name: Desktop app

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install the libraries that the app carries
        if: runner.os == 'Linux'
        run: >-
          sudo apt-get update && sudo apt-get install -y libegl1 libxcb-cursor0 libxcb-icccm4
          libxcb-keysyms1 libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0 libxkbfile1
      - run: python tools/launch.py standalone
      # An archive keeps the links and file modes that an artifact would lose.
      - run: tar -czf Ridgeline-${{ runner.os }}.tar.gz -C dist Ridgeline
      - uses: actions/upload-artifact@v7
        with:
          name: Ridgeline-${{ runner.os }}
          path: Ridgeline-${{ runner.os }}.tar.gz
