name: premerge-triage
description: Says whether a pull request caused its CI failure, with the proof and the fix.
branding:
  icon: git-pull-request
  color: blue

inputs:
  token:
    description: The token for the API and for fetching commits.
    default: ${{ github.token }}
  mode:
    description: '`triage` examines one change. `report` ranks recurring failures. `replay` grades past failed runs.'
    default: triage
  pr-number:
    description: The number of the pull request, if the event does not name one.
  workflows:
    description: The workflows to examine, by name or file name; one per line. By default, all.
  log-files:
    description: Globs of logs or JUnit reports of the running job; one per line.
  job-status:
    description: The status of the running job. Leave it as it is.
    default: ${{ job.status }}
  artifacts:
    description: The artifacts that hold JUnit reports or build logs, as globs; one per line.
  source-dir:
    description: The folder of the top `CMakeLists.txt`. By default it is found from the log and the tree.
  cmake-options:
    description: The build's `-D` options, if the log does not show them.
  config:
    description: The path of the config file on the base branch.
    default: .github/premerge-triage.yml
  comment:
    description: Whether to write the result as a comment on the pull request.
    default: 'true'
  label:
    description: Whether to label a pull request when it caused none of its failures.
    default: 'true'
  label-name:
    description: The label for such pull requests.
    default: infrastructure
  check:
    description: Whether to add a check run with the verdict, and annotations on the lines that caused the failure.
    default: 'false'
  culprit-comment:
    description: Whether to tell a merged pull request, once, that it broke the branch.
    default: 'false'
  suggest:
    description: Whether to offer a fix as a review suggestion, if its line is in the diff.
    default: 'false'
  history:
    description: Whether to consult other runs, pull requests and issues.
    default: 'true'
  since:
    description: How far back history, the report and a replay go, such as `12h`, `7d` or `2w`.
    default: 7d
  tracking-issue:
    description: Whether to file an issue for an `infrastructure` failure, if no issue tracks it yet.
    default: 'false'
  issue-label:
    description: The label of tracking issues.
    default: infrastructure
  rerun:
    description: Whether to re-run the failed jobs when every failure may pass on a re-run.
    default: 'false'
  max-attempts:
    description: How many times one run may be re-run, by people too. More than 1 needs an app's token.
    default: '1'
  bot-login:
    description: The account that the token writes as.
    default: github-actions[bot]
  advisor-login:
    description: The account that posts the comments of LLVM's premerge advisor.
    default: github-actions[bot]
  dry-run:
    description: Whether to write only the job summary, annotations and outputs.
    default: 'false'
  fail-on:
    description: The verdicts that fail this step, separated by commas, or `never`.
    default: never
  timeout:
    description: How long the action may read and analyse, such as `90s` or `5m`. It then publishes what it knows.
    default: 5m

outputs:
  verdict:
    description: '`related`, `infrastructure`, `unknown` or `passed`.'
  leans:
    description: For the verdict `unknown`, the likelier side. It is `related`, `infrastructure` or empty.
  next-action:
    description: What to do next. It is `fix`, `rerun`, `update-branch`, `wait` or `investigate`, and empty after a pass.
  culprit:
    description: The full ids of the commits that explain the failures; one per line.
  culprit-pr:
    description: The numbers of those commits' pull requests; one per line.
  pr-number:
    description: The pull request that was examined. It is empty for a push.
  failing-targets:
    description: The targets and tests that failed; one per line.
  undefined-symbols:
    description: The undefined symbols, demangled; one per line.
  missing-libraries:
    description: The libraries that the change needs but does not link; one per line.
  report-path:
    description: The path of the JSON report.
  comments-path:
    description: For a replay, the path of a Markdown file with the comments that would have been written.

runs:
  using: node24
  main: dist/index.js
