name: Premerge triage
on:
  workflow_run:
    workflows: [CI Checks]
    types: [completed]
permissions:
  actions: write # For rerun; otherwise read.
  checks: read
  contents: read
  issues: write
  pull-requests: write
concurrency: triage-${{ github.event.workflow_run.head_repository.full_name }}-${{ github.event.workflow_run.head_branch }}
jobs:
  triage:
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/premerge-triage@main
        with:
          workflows: CI Checks
          # On LLVM's pull requests, `infrastructure` already means "changes .ci/".
          label-name: premerge-infrastructure
          source-dir: llvm
          suggest: true
          rerun: true
