// A pull request by itself, and which of its commits each job built.
import { cached, once, unique } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import { type Finding, type Report, reportAbout } from '../../model/finding.ts';
import type { BuiltCommit, HistorySource } from '../../model/history.ts';
import { say, shortId } from '../../model/text/prose.ts';
import type { Comparison, Pull } from '../endpoints.ts';
import { readPullChange } from '../read/change.ts';
import { type CheckState, doubtAboutBase } from '../read/check-state.ts';
import { historyOfPull } from '../read/history.ts';
import { commitsOf, NOT_THE_HEAD, orNotKnown } from './built-by.ts';
import { asPerhapsUnmerged, type ChangeInput, type Examination, type Examiner } from './examiner.ts';

const TEST_MERGE = /^Merge ([\da-f]{40,64}) into [\da-f]{40,64}$/;
const NO_CHECKOUT = say`the job shows no checkout, so it may have built this PR alone or merged with newer commits`;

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

/** GitHub builds a pull request of a stack on top of its test merge of the one below. Octokit's types lack the field. */
const isStacked = ({ stack, base }: Pull & { stack?: { base: { ref: string }; position?: number } }): boolean =>
  !!stack && ((stack.position ?? 1) > 1 || stack.base.ref !== base.ref);

/** A job of a pull request builds its head, or GitHub's test merge of that head into the base branch as it then was. */
function builtByPullRequest(examiner: Examiner, state: CheckState): Omit<ChangeInput, 'change'> {
  const { github, snapshots, options } = examiner;
  const { pull, runs } = state;
  const head = pull.head.sha;
  const historyOn = (sha: string, wasBuiltOn: boolean): HistorySource | undefined =>
    options.historySince && historyOfPull(github, options.historySince, state, { sha, wasBuiltOn });
  const opened = new Map<string, BuiltCommit>();
  const open = (base: string, commit: string): BuiltCommit =>
    cached(opened, commit, () => ({
      openRepository: async (failures) => snapshots.between(base, commit, failures, pull.base.ref),
      history: historyOn(base, commit !== head),
      isHead: commit === head,
    }));
  const compareWith = (base: string): Promise<Comparison> =>
    github.call('find the merge base', 'repos.compareCommitsWithBasehead', {
      basehead: `${base}...${head}`,
      per_page: 1,
    });

  /** Undefined for a commit that is neither the head nor a merge of it. */
  async function identify(ref: string): Promise<BuiltCommit | undefined> {
    if (head.startsWith(ref)) return open((await compareWith(pull.base.sha)).merge_base_commit.sha, head);
    // Git cannot fetch a commit by an abbreviation.
    const isShort = ref.length < head.length;
    const found =
      isShort && (await github.call('find the commit that was built', 'repos.getCommit', { ref, per_page: 1 }));
    const merge = found ? found.sha : ref;
    const parent = snapshots.baseOfMerge(merge, head);
    return parent === undefined ? undefined : open(parent, merge);
  }
  const answers = new Map<string, Promise<BuiltCommit | undefined>>();
  const identified = (commit: string): Promise<BuiltCommit | undefined> =>
    cached(answers, commit, () => identify(commit));

  /** If the head has every commit of the base branch, any test merge has the same files as the head. */
  const headIfUpToDate = once(async () => {
    if (isStacked(pull)) return undefined;
    // The pull request's own `base.sha` can be hours old.
    const { merge_base_commit: fork, behind_by: behind } = await compareWith(pull.base.ref);
    if (behind > 0) return undefined;
    const isMerged = fork.sha === head;
    return isMerged ? identified(head) : open(fork.sha, head);
  });

  const history = historyOn(pull.base.sha, false);
  const builtBy = orNotKnown(history, async (own, all) => {
    const commits = commitsOf(own, all, [github.fullName, pull.head.repo?.full_name]);
    const isPush = runs.find(({ id }) => id === own.job?.runId)?.event === 'push';
    const found = commits.length > 0 ? [] : [await (isPush ? identified(head) : headIfUpToDate())];
    // A job may check out the base too, to compare the two.
    for (const commit of commits) found.push(await identified(commit));
    const [only, another] = unique(found).filter(Boolean);
    if (!only) throw new ExplainedError(commits.length > 0 ? NOT_THE_HEAD : NO_CHECKOUT);
    if (another) throw new ExplainedError(say`more than one version of this PR was checked out`);
    return only;
  });
  return { builtBy, history };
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
function forStack(report: Report): Report {
  const findings = report.findings.map(withoutTestMerge).map(asPerhapsUnmerged);
  return reportAbout({ base: say`the stack below this PR` }, { ...report, findings });
}
