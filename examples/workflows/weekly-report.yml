name: Recurring CI failures
on:
  schedule:
    - cron: '0 6 * * 1'
permissions:
  issues: read
  pull-requests: read
jobs:
  report:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/premerge-triage@main
        with:
          mode: report
          since: 7d
