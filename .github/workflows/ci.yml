name: CI
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    container:
      # Debian 12, whose packages .ci/run installs, with Node and git.
      image: node:20-bookworm
      # `unshare -n` needs privileges, and the tests that kill processes need an init to reap them.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The container runs as root, and the runner's user owns the folder.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm ci
      # The product's default host is GitHub's. No test may reach it.
      - run: GITHUB_API_URL=http://127.0.0.1:9 GITHUB_SERVER_URL=http://127.0.0.1:9 npm test
