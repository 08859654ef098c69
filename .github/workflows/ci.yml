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
  check:
    strategy:
      fail-fast: false
      matrix:
        script: [run, release]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: rust:1.95-bookworm
      # The checks mount small disks, and build the image with buildah.
      # Browsers can crash in Docker's default 64 MB of shared memory.
      options: --init --privileged --shm-size=2g
    steps:
      - uses: actions/checkout@v6
        with:
          # The install from git cannot fetch from a shallow clone.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
      # $HOME belongs to uid 1001, and Firefox will not run as root in the home of another user.
      - run: chown root "$HOME"
      - run: git config --global --add safe.directory '*'
      - run: rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.script }}
      - run: .ci/${{ matrix.script }}

  tag:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: .ci/check-tag "$GITHUB_REF_NAME"

  binaries:
    needs: [check, tag]
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add aarch64-unknown-linux-gnu
      - run: .ci/static x86_64
      - run: .ci/static aarch64
      - uses: actions/upload-artifact@v7
        with:
          name: binaries
          path: target/dist/

  # Each platform's image is built on a machine of its own kind, and `release` joins the two.
  image:
    needs: [check, tag]
    strategy:
      matrix:
        include:
          - { platform: amd64, runner: ubuntu-24.04 }
          - { platform: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v6
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-${{ matrix.platform }}
          docker build --tag "$image" .
          docker push "$image"

  release:
    needs: [binaries, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: binaries
          path: target/dist/
      - run: .ci/publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
