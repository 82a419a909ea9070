name: CI
on: [pull_request, merge_group, push]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/premerge-triage/run@main
        with:
          build: |
            cmake -S . -B build -G Ninja
            cmake --build build
          run: ctest --test-dir build --output-on-failure
