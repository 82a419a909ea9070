import { readPullChange } from '../gather/change.ts';
import type { CheckState } from '../gather/check-state.ts';
import { GitHubHistory } from '../gather/history.ts';
import { doubtAboutBase } from '../gather/standing-runs.ts';
import type { Examination, Examiner } from './examiner.ts';

export function examinePullRequest(examiner: Examiner, state: CheckState): Promise<Examination> {
  const { github, options, snapshots } = examiner;
  const { pull, runs } = state;
  let builtOn: string | undefined;
  return examiner.examine({
    runs,
    branch: pull.base.ref,
    advisorOn: pull.number,
    doubt: (failed) => doubtAboutBase(github, pull, failed),
    readChange: async () => ({
      change: await readPullChange(github, pull),
      async openRepository(builtCommit, failures) {
        const opened = await snapshots.ofPull(pull, [options.own?.commit, builtCommit], failures);
        if (opened.head.commit !== pull.head.sha) builtOn = opened.base.commit;
        return opened;
      },
      history: options.historySince && new GitHubHistory(github, state, options, options.historySince, () => builtOn),
    }),
  });
}
