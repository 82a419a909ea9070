import { type Finding, type Report, reportAbout } from '../../model/finding.ts';
import { say, shortId } from '../../model/text/prose.ts';
import { readPullChange } from '../read/change.ts';
import type { CheckState } from '../read/check-state.ts';
import { doubtAboutBase } from '../read/standing-runs.ts';
import { builtByPullRequest, isStacked } from './built-by.ts';
import { asPerhapsUnmerged, type Examination, type Examiner } from './examiner.ts';

const TEST_MERGE = /^Merge ([\da-f]{40,64}) into [\da-f]{40,64}$/;

export async function examinePullRequest(examiner: Examiner, state: CheckState): Promise<Examination> {
  const { github } = examiner;
  const { pull, runs } = state;
  const examined = await examiner.examine({
    runs,
    branch: pull.base.ref,
    advisorOn: pull.number,
    doubt: (failed) => doubtAboutBase(github, pull, failed),
    readChange: async () => ({ change: await readPullChange(github, pull), ...builtByPullRequest(examiner, state) }),
  });
  return isStacked(pull) ? { ...examined, report: forStack(examined.report) } : examined;
}

/** GitHub's test merge of a lower pull request is on no branch, and nobody can fix or revert it. */
function withoutTestMerge(finding: Finding): Finding {
  const { culprit, evidence } = finding;
  const head = TEST_MERGE.exec(culprit?.subject ?? '')?.[1];
  if (!culprit || !head) return finding;
  const rest = evidence.filter(({ text }) => !text.includes(shortId(culprit.commit)));
  const text = say`The failure probably comes from the lower pull request whose latest commit was ${shortId(head)}.`;
  return { ...finding, culprit: undefined, evidence: [...rest, { text }] };
}

/** A pull request in a stack is built on those below it, so a fault of its base need not be on any branch. */
const forStack = (report: Report): Report =>
  reportAbout(
    { base: say`the stack below this PR` },
    { ...report, findings: report.findings.map(withoutTestMerge).map(asPerhapsUnmerged) },
  );
