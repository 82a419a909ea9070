export const USAGE = `premerge-triage: did my PR do this?

Usage:
  premerge-triage [--comment FILE]... [--log FILE]... [--diff FILE] [--repo DIR [--base REV] [--head REV]] [--worktree]
  premerge-triage OWNER/REPO#N | PR-URL
  premerge-triage which SYMBOL... --repo DIR [--head REV]
  premerge-triage links TARGET... --repo DIR [--head REV]
  premerge-triage report OWNER/REPO [--since 7d]

Input ("-" is standard input):
  --log FILE            a build or job log, or a JUnit report; plain, gzip or zip
  --comment FILE        a comment of LLVM's premerge advisor
  --diff FILE           the change, as a unified diff or a mailed patch
  --repo DIR            a clone, bare or not; its commits are read, not its work tree
  --base REV            the commit before the change (default: the merge base with the default branch)
  --head REV            the commit after it (default: HEAD)
  --source-dir DIR      the folder of the top CMakeLists.txt, within the repository
  --cmake-options TEXT  the build's -D options, where the log does not show them
  --config FILE         a config file (default: .github/premerge-triage.yml at the base)

From GitHub (nothing is written; the token comes from GITHUB_TOKEN or GH_TOKEN):
  --workflow NAME       look only at this workflow; may be repeated
  --artifact GLOB       read the test reports in these artifacts; may be repeated
  --since PERIOD        how far back history goes, such as 12h, 7d or 2w (default: 7d)
  --timeout TIME        how long to read, such as 90s or 5m; what is unread by then is unknown (default: 5m)
  --bot-login NAME      the account that the action writes as (default: github-actions[bot])
  --issue-label NAME    the label of tracking issues (default: infrastructure)

Output:
  --format FORMAT       text (default), markdown or json
  --fail-on VERDICT     exit with 1 on related, unknown, infrastructure or passed; may be repeated
  -h, --help            show this text
  -v, --version         show the version

Exit status: 0 for any verdict, 1 as --fail-on says, 2 for a bad call or unreadable input.
`;
