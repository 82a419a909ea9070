name: CI Checks
on: pull_request
permissions:
  contents: read
jobs:
  premerge-checks-linux:
    runs-on: ubuntu-latest
    timeout-minutes: 180 # The job's usual limit, and the budget.
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Install strace, which proves a change innocent
        run: command -v strace || (sudo apt-get update && sudo apt-get install -y strace)
      - name: Build and test
        uses: OWNER/premerge-triage/run@main
        with:
          shell: bash
          build: |
            cmake -S llvm -B build -G Ninja -D CMAKE_BUILD_TYPE=Release \
              -D LLVM_ENABLE_PROJECTS=clang -D LLVM_ENABLE_ASSERTIONS=ON -D LLVM_LIT_ARGS=-v \
              -D LLVM_APPEND_VC_REV=OFF
            ninja -C build llvm-test-depends clang-test-depends
          run: ninja -C build -k 0 check-llvm check-clang
          budget: 30m # An edit to a common header rebuilds most of LLVM at each switch.
