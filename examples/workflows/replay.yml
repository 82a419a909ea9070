name: Try premerge-triage on past failures
on: workflow_dispatch
permissions:
  actions: read
  checks: read
  contents: read
  pull-requests: read
jobs:
  replay:
    runs-on: ubuntu-latest
    steps:
      - id: replay
        uses: OWNER/premerge-triage@main
        with:
          mode: replay
          since: 30d
          timeout: 30m
      - uses: actions/upload-artifact@v4
        with:
          name: comments
          path: ${{ steps.replay.outputs.comments-path }}
