name: CI
on: pull_request
permissions:
  actions: read
  checks: read
  contents: read
  issues: write
  pull-requests: write
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # The merge commit and its parents, so that nothing more is fetched.
      - name: Build
        shell: bash # Sets pipefail, so that tee does not hide the failure.
        run: |
          cmake -S . -B build -G Ninja 2>&1 | tee build.log
          cmake --build build -- -k 0 2>&1 | tee -a build.log
      - uses: OWNER/premerge-triage@main
        if: ${{ !cancelled() }}
        with:
          log-files: build.log
