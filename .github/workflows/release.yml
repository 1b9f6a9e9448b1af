# Builds the installers. A tag that begins with "v" also gets a draft release with them.
name: Release

on:
  push:
    tags: ['v*']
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
          # Debian 12 is the oldest system that the .deb runs on.
          - { name: debian, runner: ubuntu-latest, container: 'debian:12', installer: deb/*.deb }
          - { name: windows, runner: windows-latest, container: '', installer: nsis/*.exe }
          - { name: macos, runner: macos-latest, container: '', installer: dmg/*.dmg }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: scripts/package
      - name: The command line prints
        run: target/release/sortie route inspect assets/routes/north-fence.kmz --json | grep waypoints
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/release/bundle/${{ matrix.installer }}
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: installers
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes installers/*
        env:
          GH_TOKEN: ${{ github.token }}
