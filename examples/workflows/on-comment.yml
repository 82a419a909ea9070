name: Triage on request
on:
  issue_comment:
    types: [created]
permissions: {}
jobs:
  triage:
    # For the pull request's author and the project's members. Nothing of the pull request is checked out or run.
    if: >-
      github.event.issue.pull_request &&
      startsWith(github.event.comment.body, '/triage') &&
      (github.event.comment.user.id == github.event.issue.user.id ||
      contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association))
    concurrency: triage-on-request-${{ github.event.issue.number }}
    permissions:
      actions: read
      checks: write
      contents: read
      issues: write
      pull-requests: write
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/premerge-triage@main
        with:
          # Give the same inputs as in the workflow that runs after CI.
          workflows: CI
          check: true
