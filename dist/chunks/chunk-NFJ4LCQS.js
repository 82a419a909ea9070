import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var USAGE=`premerge-triage: did my PR do this?

It reads the log of a failed build or test run, and tells you whether your change caused the failure.

Usage:
  premerge-triage run [--build COMMAND] [--base REV] [--budget TIME] [--output FILE] -- COMMAND [ARG]...
  ninja 2>&1 | premerge-triage --log - --worktree
  premerge-triage [--comment FILE]... [--log FILE]... [--base-log FILE]... [--diff FILE]... [--repo DIR [--base REV] [--head REV]] [--worktree]
  premerge-triage [OWNER/REPO#N | PR-URL]                     Triage a pull request (default: the current branch's).
  premerge-triage replay OWNER/REPO [--since 30d]             Try it on the failed runs of a repository.
  premerge-triage which SYMBOL... --repo DIR [--head REV]     Find the library that defines each symbol.
  premerge-triage links TARGET... --repo DIR [--head REV]     List the libraries that each target links.
  premerge-triage report OWNER/REPO [--since 7d]              List the failures that many pull requests had.

"run" runs the command and exits as it did. If it fails, it repeats what failed with and without your change:
  --build COMMAND       A shell command that builds or installs. It runs first, and after each switch of the files.
  --budget TIME         How long the experiment may take, such as 90s or 1h (default: 10m). 0 turns it off.
  --output FILE         Write the report to this file, in --format.

What failed (write "-" as FILE to read standard input):
  --log FILE            A build log, a job log or a JUnit report. It may be packed with gzip or zip.
  --base-log FILE       The log of the same job on the base, whether it passed or failed. You can repeat this flag.
  --comment FILE        A comment from LLVM's premerge advisor.

What changed:
  --repo DIR            A git clone. Only its commits are read, unless you add --worktree.
  --worktree            Include your staged, unstaged and new files. Without --repo, it uses the current folder.
  --base REV            The branch or commit that your change is based on (default: the upstream or default branch).
  --head REV            The last commit of your change (default: HEAD).
  --diff FILE           The change as a unified diff or a mailed patch, if you have no clone. You can repeat this flag.

How the project is built:
  --source-dir DIR      The folder of the top CMakeLists.txt, relative to the repository.
  --cmake-options TEXT  The -D options of the build, if the log does not show them.
  --config FILE         A config file (default: .github/premerge-triage.yml in the base commit).

For a pull request on GitHub (nothing is written; the token comes from GITHUB_TOKEN, GH_TOKEN or gh):
  --workflow NAME       Look only at this workflow. You can repeat this flag.
  --artifact GLOB       Read the test reports in these artifacts. You can repeat this flag.
  --since PERIOD        How far back to look for the same failure, such as 12h, 7d or 2w (default: 7d).
  --bot-login NAME      The account that the action writes as (default: github-actions[bot]).
  --issue-label NAME    The label of the issues that track failures (default: infrastructure).

"replay" takes the flags for a pull request too, and writes nothing to GitHub. Ctrl-C reports what it has so far:
  --since PERIOD        How far back to replay (default: 30d).
  --timeout TIME        When to stop the whole replay (default: never).
  --output FILE         Write the comments that the action would have written to this file.

Output:
  --format FORMAT       text (default), markdown or json.
  --timeout TIME        When to stop and report what is decided, such as 90s or 1h (default: 5m). The rest is unknown.
  --fail-on VERDICT     Exit with 1 if the verdict is related, unknown, infrastructure or passed. You can repeat this flag.
  -h, --help            Show this text.
  -v, --version         Show the version.

The exit status is 0 for any verdict, 1 for a verdict that --fail-on names, and 2 for a wrong call or unreadable input.
`;export{USAGE};
