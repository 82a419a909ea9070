// A pull request in a stack is built on the pull requests below it, so a fault of its base need not be on any branch.
import { type Finding, type Report, reportAbout } from '../../model/finding.ts';
import { say } from '../../model/text/prose.ts';
import { shortId } from './wording.ts';

const TEST_MERGE = /^Merge ([\da-f]{40,64}) into [\da-f]{40,64}$/;

/** GitHub's test merge of a lower pull request is on no branch, and nobody can fix or revert it. */
function withoutTestMerge(finding: Finding): Finding {
  const { culprit, evidence } = finding;
  const head = TEST_MERGE.exec(culprit?.subject ?? '')?.[1];
  if (!culprit || !head) return finding;
  const rest = evidence.filter(({ text }) => !text.includes(shortId(culprit.commit)));
  const text = say`The failure probably comes from the lower pull request whose latest commit was ${shortId(head)}.`;
  return { ...finding, culprit: undefined, evidence: [...rest, { text }] };
}

export const forStack = (report: Report): Report =>
  reportAbout({ base: say`the stack below this PR` }, { ...report, findings: report.findings.map(withoutTestMerge) });
