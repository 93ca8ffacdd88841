name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qqy libegl1 libgl1 libxkbcommon0 libdbus-1-3 libfontconfig1 \
            fonts-dejavu-core libglib2.0-0 libgssapi-krb5-2 libpulse0 libva2 libva-drm2 \
            pulseaudio pulseaudio-utils
      - run: python run.py --test
      - run: python resources/packaging/check_package.py
        if: runner.os == 'Linux'

  linux:
    runs-on: ubuntu-latest
    # The game runs on systems as recent as the one that builds it: this is Debian 12.
    container: python:3.13-slim-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Install the build's tools and Qt's system libraries
        run: |
          apt-get update -qq
          xargs -a resources/packaging/debian-packages.txt apt-get install -qqy --no-install-recommends
      - run: python3 resources/packaging/build_installer.py
      - run: xvfb-run -a python3 resources/packaging/check_installer.py
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: choco install nsis --version 3.11.0 --yes --no-progress
      - run: python resources/packaging/build_installer.py
      - run: python resources/packaging/check_installer.py
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Take up the signing credentials, if there are any
        if: github.ref_type == 'tag'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" \
            -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain-db
          echo "MACOS_SIGNING_IDENTITY=$IDENTITY" >>"$GITHUB_ENV"
          [ -n "$APPLE_ID" ] || exit 0
          xcrun notarytool store-credentials canfield --keychain "$keychain" \
            --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
          printf '%s\n' MACOS_NOTARY_PROFILE=canfield "MACOS_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
      - run: python resources/packaging/build_installer.py
      - run: python resources/packaging/check_installer.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import canfield; print(canfield.__version__)')"
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: pipx run build
      - name: Fetch the sources of the LGPL libraries that the installers hold
        run: |
          python3 resources/packaging/lgpl_sources.py |
            xargs -n 1 curl --fail --location --retry 5 --no-progress-meter --output-dir dist --remote-name
      - run: sha256sum -- * >SHA256SUMS
        working-directory: dist
      - name: Attach the files to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
