import type { Claim } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { type Judgement, UPDATE_NOW } from '../../model/finding.ts';
import type { Feature } from '../../model/lean-weights.ts';
import { count, say, shortId, trusted } from '../../model/text/prose.ts';
import { theBase } from '../../model/text/subject.ts';
import type { BaseCommits, Commit } from '../../model/tree.ts';
import { type Facts, hasRepository } from '../facts/facts.ts';
import { compare, culpritIn } from '../lean/compare.ts';
import { reasonsFor } from '../lean/feature.ts';
import { leanOf, weightOf } from '../lean/odds.ts';
import { COMMITS_SEARCHED } from '../lean/recent-commits.ts';
import { rule, type Rule } from '../rule.ts';
import { commitThatBrokeStep, type Found } from './build-step.ts';
import { mendingCommit } from './mended.ts';

/** A history with fewer commits than this is worth a note, if the clone is what cuts it short. */
const ENOUGH_COMMITS = 100;

/** `rules` are put to the base's commits, as they were to the change. */
export const culpritRule = (rules: () => readonly Rule[]): Rule =>
  rule({
    id: 'culprit',
    stage: 'base',
    appliesTo: [
      'test',
      'compile-error',
      'missing-file',
      'missing-tool',
      'cmake-error',
      'undefined-symbols',
      'duplicate-symbols',
      'library-not-found',
      'link-error',
    ],
    async claims(failure, facts, soFar): Promise<Claim[]> {
      const history = facts.repository?.snapshots.commits;
      if (!hasRepository(facts) || !history || !mayBeBrokenBase(failure, soFar)) return [];
      const found =
        alreadyNamed(history, soFar) ??
        (failure.detail.type === 'test'
          ? commitThatBrokeTest(facts, failure, soFar)
          : await commitThatBrokeStep(facts, history, failure, rules(), soFar.cause !== 'undetermined'));
      if (!found) noteShortHistory(facts, history, soFar);
      // Where the base's commits could be run, a guess from reading must not name another than the bisection.
      const { comparison, culprit } = failure.observation ?? {};
      if (comparison === 'as-often' && found?.commit.id !== culprit?.commit) return [];
      return found ? claimsAbout(found, mendingCommit(facts, history, failure, found.commit)) : [];
    },
  });

function mayBeBrokenBase({ detail, advisor }: Failure, { cause, leans, features = [] }: Judgement): boolean {
  if (advisor === 'flaky') return false;
  // No commit is to blame where the base passed, or where a new version of a tool may be.
  if (features.some(({ feature }) => feature === 'passedOnBase' || feature === 'versionMoved')) return false;
  const has = (name: Feature): boolean => features.some(({ feature }) => feature === name);
  if (cause === 'undetermined') {
    // Some commit wrote every line. That says nothing against a change of tools or options, which can break any of them.
    if (detail.type !== 'test' && has('editsSettings')) return false;
    // Or against a change to a name in the error, unless a rule has found the same fault at the base.
    if (detail.type !== 'test' && has('editsNameInMessage') && !has('sameAtBase') && !has('missesError')) return false;
    // A commit is named only under "probably not this PR". The lean of a test has already weighed the base's commits.
    if (detail.type === 'test' || (leans === 'related' && detail.type !== 'undefined-symbols'))
      return leans === 'infrastructure';
    return leanOf([...features, { feature: 'baseCommitIsBlamed' }]) === 'infrastructure';
  }
  return cause === 'broken-base' || cause === 'out-of-reach';
}

function alreadyNamed(history: BaseCommits, { culprit }: Judgement): Found | undefined {
  const commit = culprit && history.recent(COMMITS_SEARCHED).commits.find(({ id }) => id === culprit.commit);
  return commit && { commit, evidence: [] };
}

function commitThatBrokeTest(facts: Facts, failure: Failure, { cause }: Judgement): Found | undefined {
  const { own, rivals } = compare(facts, failure);
  const rival = culpritIn(cause === 'undetermined' ? own.odds : 0, rivals);
  if (!rival) return undefined;
  const who = trusted(say`commit ${shortId(rival.commit.id)}`);
  const shown = rival.features.filter((found) => weightOf(found) > 0);
  // Its lines are those of an earlier commit, so they are not linked.
  const evidence = shown
    .sort((a, b) => weightOf(b) - weightOf(a))
    .flatMap((found) => reasonsFor(found, who).map(({ text }) => ({ text })));
  return evidence.length > 0 ? { commit: rival.commit, evidence: evidence.slice(0, 2) } : undefined;
}

function claimsAbout({ commit, evidence, isBlamed }: Found, mending: Commit | undefined): Claim[] {
  const mendedBy = mending && { commit: mending.id, subject: mending.subject };
  const culprit = { commit: commit.id, subject: commit.subject, mendedBy };
  const nextStep = mending && UPDATE_NOW;
  if (!isBlamed) return [{ type: 'remark', evidence, culprit, nextStep }];
  return [
    { type: 'remark', evidence, culprit, nextStep },
    { type: 'hint', feature: 'baseCommitIsBlamed', evidence: [] },
  ];
}

function noteShortHistory(facts: Facts, history: BaseCommits, { cause, leans }: Judgement): void {
  const { commits, isCutShort } = history.recent(COMMITS_SEARCHED);
  if (!isCutShort || commits.length >= ENOUGH_COMMITS || (cause === 'undetermined' && leans === 'related')) return;
  facts.notes.add(
    say`The clone is shallow, so only ${count(commits.length, 'commit')} of ${theBase} could be searched for the cause. To search more, run ${`git fetch --deepen=${COMMITS_SEARCHED}`}.`,
  );
}
