name: Build, test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  # Packages are built on the oldest system that they are to run on.
  packages:
    name: ${{ matrix.system }} packages
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init --privileged # The clean roots need mounts of their own.
    env:
      SPRITEPEG_WINDOWS_CACHE: /cache
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl zstd
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - if: matrix.system == 'linux'
        uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x
      - if: matrix.system == 'linux'
        run: .ci/run
      - if: matrix.system == 'windows'
        uses: actions/cache@v4
        with:
          path: |
            /cache/prefix
            /cache/*.done
          key: windows-${{ hashFiles('packaging/windows/build-dependencies', 'packaging/windows/toolchain.cmake') }}
      - run: ./dev package ${{ matrix.system }}
      - run: ./dev test-packages ${{ matrix.system }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/packages/

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p giflib:p libwebp:p zlib:p
            qt6-base:p qt6-imageformats:p qt6-tools:p qt6-translations:p
      - run: ./dev test

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: brew install bash coreutils ninja giflib webp
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtimageformats
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/
