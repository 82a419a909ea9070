name: CI
on:
  pull_request:
  merge_group:
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: cmake -S . -B build -G Ninja
      - run: cmake --build build -- -k 0
  triage:
    needs: build
    if: ${{ !cancelled() }}
    permissions:
      actions: read
      checks: read
      contents: read
      issues: write
      pull-requests: write
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/premerge-triage@main
