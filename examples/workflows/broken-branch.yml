name: Find the commit that broke main
on:
  workflow_run:
    workflows: [CI]
    branches: [main]
    types: [completed]
permissions:
  actions: read
  checks: read
  contents: read
  pull-requests: write # For culprit-comment; otherwise read.
jobs:
  triage:
    if: github.event.workflow_run.event == 'push' && github.event.workflow_run.conclusion == 'failure'
    runs-on: ubuntu-latest
    steps:
      - id: triage
        uses: OWNER/premerge-triage@main
        with:
          workflows: CI
          culprit-comment: true
      - if: steps.triage.outputs.culprit != ''
        env:
          CULPRIT: ${{ steps.triage.outputs.culprit }}
        run: echo "Look at $CULPRIT"
