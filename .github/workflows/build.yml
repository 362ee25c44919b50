name: Build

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
        # A Linux build runs only on systems at least as new as the one that made it, so this one is not "latest".
        # The Mac is an Apple silicon one, and so is its build.
        include:
          - { os: ubuntu-24.04, installer: "*.deb", archive: "*.tar.gz" }
          - { os: windows-latest, installer: "*-Setup.exe", archive: "*.zip" }
          - { os: macos-latest, installer: "*.dmg", archive: "*.zip" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Install patchelf
        if: runner.os == 'Linux'
        run: sudo apt-get install --yes patchelf
      - name: Test
        run: python tools/check.py
      - name: Build
        run: python tools/build.py --without-kibble
      - name: Play the download
        run: python -m tools.release.trial
      - uses: actions/upload-artifact@v6
        with:
          name: kitty-games-${{ runner.os }}-installer
          path: dist/${{ matrix.installer }}
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: kitty-games-${{ runner.os }}-archive
          path: dist/${{ matrix.archive }}
          if-no-files-found: error
