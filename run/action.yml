name: premerge-triage run
description: Runs a command as a `run` step does. If it fails, repeats what failed with and without the change.
branding:
  icon: git-pull-request
  color: blue

inputs:
  run:
    description: The script to run, as in a `run` step.
    required: true
  build:
    description: A script that runs first, and again whenever the files are switched. Put the build or the install here.
  shell:
    description: The shell of both scripts, as in a `run` step.
  working-directory:
    description: The folder in which both scripts run.
  budget:
    description: The most time that the experiment may take, such as `90s` or `20m`. `0` turns it off.
    default: 10m
  base:
    description: The commit to compare with. By default it follows from the event.
  token:
    description: The token for fetching the base, if the checkout stored none. The scripts are not given it.
    default: ${{ github.token }}

outputs:
  verdict:
    description: '`passed`, `related`, `infrastructure` or `unknown`.'
  leans:
    description: For an `unknown` verdict, `related`, `infrastructure` or nothing.
  next-action:
    description: If the script failed, `fix`, `rerun`, `update-branch`, `wait` or `investigate`.
  report-path:
    description: The path of the JSON report, if the script failed.

runs:
  using: node24
  main: ../dist/run.js
