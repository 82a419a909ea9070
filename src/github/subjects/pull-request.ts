import { isStacked } from '../read/built-commit.ts';
import { readPullChange } from '../read/change.ts';
import type { CheckState } from '../read/check-state.ts';
import { doubtAboutBase } from '../read/standing-runs.ts';
import { builtByPullRequest } from './built-by.ts';
import type { Examination, Examiner } from './examiner.ts';
import { forStack } from './stack-wording.ts';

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
