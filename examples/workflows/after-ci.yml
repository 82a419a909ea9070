name: Triage
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
permissions:
  actions: read
  checks: read
  contents: read
  issues: write
  pull-requests: write
concurrency: triage-${{ github.event.workflow_run.head_repository.full_name }}-${{ github.event.workflow_run.head_branch }}
jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/premerge-triage@main
        with:
          workflows: CI
