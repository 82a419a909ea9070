name: CI
on: [pull_request, merge_group, push]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Install strace, which proves a change innocent
        run: command -v strace || (sudo apt-get update && sudo apt-get install -y strace)
      - uses: OWNER/premerge-triage/run@main
        with:
          build: |
            cmake -S . -B build -G Ninja
            cmake --build build
          run: ctest --test-dir build --output-on-failure
