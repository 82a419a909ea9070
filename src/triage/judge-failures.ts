import { fingerprintsOf } from '../logs/fingerprint.ts';
import { ExplainedError, reasonOf, withinLimits } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import type { Finding, Report } from '../model/finding.ts';
import type { BuiltCommit } from '../model/history.ts';
import { type Prose, say } from '../model/text/prose.ts';
import { ifInTime } from '../model/time-limit.ts';
import { rulesWith } from './all-rules.ts';
import type { BuildModel } from './build-model.ts';
import { Facts } from './facts/facts.ts';
import { withCheckedExperiments } from './facts/logged-experiments.ts';
import { openHistory } from './history/open.ts';
import { judge } from './judge.ts';
import { settleCommand } from './settle.ts';
import type { TriageInput } from './triage-input.ts';
import { withoutAllowedSteps } from './workflow/allowed-steps.ts';

export type Judged = Omit<Report, 'verdict'>;

/**
 * Judges the failures of one commit. It falls back on the diff only where git or GitHub cannot give that commit. Any
 * other error is a bug, and is thrown.
 */
export async function judgeFailures(
  logged: Failure[],
  { change, config, settings, model, topFolder }: TriageInput,
  { openRepository, history, isHead }: BuiltCommit,
): Promise<Judged> {
  const notes: Prose[] = [];
  const given = { config, settings, history, topFolder, readBuild: model.read };
  if (openRepository && logged.some(({ detail }) => detail.type !== 'unread')) {
    try {
      const snapshots = await openRepository(logged);
      const counted = withoutAllowedSteps(logged, snapshots.head);
      const { failures, notes: unused } = withCheckedExperiments(counted.failures, snapshots);
      const facts = new Facts({ ...given, failures, change: snapshots.change, snapshots });
      const commits = { base: snapshots.base.commit, head: snapshots.head.commit };
      const judged = await findingsOf(facts, model);
      const patched = (await ifInTime(() => model.withPatches(facts, judged))) ?? judged;
      const findings = patched.map((finding) => ({ ...finding, commits }));
      const examined = await ifInTime(() => examinedIn(facts));
      return { findings, notes: [...counted.notes, ...unused, ...facts.notes], examined, commits };
    } catch (error) {
      if (!(error instanceof ExplainedError)) throw error;
      notes.push(say`The commit that was built could not be read, so only the diff was used: ${reasonOf(error)}.`);
    }
  }
  const { failures, notes: unused } = withCheckedExperiments(logged);
  const facts = new Facts({ ...given, change, failures, isRepositoryLost: openRepository !== undefined });
  const findings = await findingsOf(facts, model, !isHead);
  return { findings, notes: [...notes, ...unused, ...facts.notes], examined: examinedIn(facts) };
}

const examinedIn = ({ change, history, repository }: Facts): Report['examined'] => ({
  changedFiles: change.files.length,
  hasOtherRuns: history !== undefined,
  submodules: [...(repository?.snapshots.head.submodules.keys() ?? [])],
});

async function findingsOf(facts: Facts, model: BuildModel, isCommitUnread = false): Promise<Finding[]> {
  const judgements = await judge(facts, rulesWith(model), isCommitUnread);
  for (const note of (await openHistory(facts.history, facts.config, facts.change))?.notes ?? []) facts.notes.add(note);
  const findings: Finding[] = [];
  for (const [failure, judgement] of judgements) {
    const isOpen = judgement.cause === 'undetermined';
    const settle = isOpen ? await ifInTime(() => withinLimits(() => settleCommand(facts, failure))) : undefined;
    findings.push({ failure, ...judgement, settle, ...fingerprintsOf(failure, judgement.cause) });
  }
  return findings;
}
