# A tag such as v0.1.0 builds the installers, and makes a draft release of them. A run by hand only builds.
name: Release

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
  build:
    strategy:
      fail-fast: false
      matrix:
        # Each on its own system, because npm installs only that system's esbuild.
        include:
          - { os: ubuntu-latest, installer: AppImage }
          - { os: windows-latest, installer: exe }
          - { os: macos-latest, installer: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: The tag names the version in package.json
        if: github.ref_type == 'tag'
        run: |
          version=$(node --print 'require("./package.json").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has $version"
            exit 1
          fi
      - run: npm ci
      - run: npm run dist
      - name: The tarball, which is the same for every system
        if: runner.os == 'Linux'
        run: npm pack --pack-destination release
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.installer }}
          path: |
            release/*.${{ matrix.installer }}
            release/*.tgz
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum sequoia-director-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" sequoia-director-* SHA256SUMS --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
