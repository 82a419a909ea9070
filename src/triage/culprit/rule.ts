import type { Claim } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { type Judgement, UPDATE_NOW } from '../../model/finding.ts';
import { count, say, trusted } from '../../model/text/prose.ts';
import { theBase } from '../../model/text/subject.ts';
import type { BaseCommits, Commit } from '../../model/tree.ts';
import { type Facts, hasRepository } from '../facts/facts.ts';
import { comparisonsOf } from '../lean/comparisons.ts';
import { reasonsFor } from '../lean/explain.ts';
import { culpritIn } from '../lean/line-up.ts';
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
          ? commitThatBrokeTest(facts, failure)
          : await commitThatBrokeStep(facts, history, failure, rules(), soFar.cause !== 'undetermined'));
      if (!found) noteShortHistory(facts, history, soFar);
      return found ? claimsAbout(found, mendingCommit(facts, history, failure, found.commit)) : [];
    },
  });

function mayBeBrokenBase({ detail, advisor }: Failure, { cause, leans, rule: decidedBy }: Judgement): boolean {
  if (advisor === 'flaky') return false;
  // No commit of the base has the version of the submodule in which this fails.
  if (decidedBy === 'submodule' && leans === 'related') return false;
  // Some commit wrote the line with the error. That says nothing against a change that points at itself.
  if (leans === 'related' && detail.type !== 'undefined-symbols') return false;
  // The lean of a test has already weighed the base's commits.
  if (cause === 'undetermined') return detail.type !== 'test' || leans === 'infrastructure';
  return cause === 'broken-base' || cause === 'out-of-reach';
}

function alreadyNamed(history: BaseCommits, { culprit }: Judgement): Found | undefined {
  const commit = culprit && history.recent(COMMITS_SEARCHED).commits.find(({ id }) => id === culprit.commit);
  return commit && { commit, evidence: [] };
}

function commitThatBrokeTest(facts: Facts, failure: Failure): Found | undefined {
  const comparison = comparisonsOf(facts).get(failure);
  const rival = comparison && culpritIn(comparison);
  if (!rival) return undefined;
  // Its lines are those of an earlier commit, so they are not linked.
  const who = trusted(say`commit ${rival.commit.id.slice(0, 7)}`);
  const reasons = reasonsFor(rival, 1, who).slice(0, 2);
  return { commit: rival.commit, evidence: reasons.map(({ text }) => ({ text })) };
}

function claimsAbout({ commit, evidence, weight }: Found, mending: Commit | undefined): Claim[] {
  const mendedBy = mending && { commit: mending.id, subject: mending.subject };
  const culprit = { commit: commit.id, subject: commit.subject, mendedBy };
  const nextStep = mending && UPDATE_NOW;
  if (weight === undefined) return [{ type: 'remark', evidence, culprit, nextStep }];
  return [
    { type: 'remark', evidence, culprit, nextStep },
    { type: 'hint', weight, evidence: [] },
  ];
}

function noteShortHistory(facts: Facts, history: BaseCommits, { cause, leans }: Judgement): void {
  const { commits, isCutShort } = history.recent(COMMITS_SEARCHED);
  if (!isCutShort || commits.length >= ENOUGH_COMMITS || (cause === 'undetermined' && leans === 'related')) return;
  facts.notes.add(
    say`The clone is shallow, so only ${count(commits.length, 'commit')} of ${theBase} could be searched for the cause. To search more, run ${`git fetch --deepen=${COMMITS_SEARCHED}`}.`,
  );
}
