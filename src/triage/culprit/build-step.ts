// Finds the commit that broke a compile, a link or CMake, by putting the rules to the few commits that look relevant.
import { editedLines } from '../../model/change.ts';
import type { Failure } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import { say } from '../../model/text/prose.ts';
import { about } from '../../model/text/subject.ts';
import { type BaseCommits, type Commit, isHuge } from '../../model/tree.ts';
import type { Facts, RepositoryFacts } from '../facts/facts.ts';
import { fromReading } from '../lean/odds.ts';
import { readRecentCommits } from '../lean/recent-commits.ts';
import type { Rule } from '../rule.ts';
import { CulpritSearch } from './search.ts';
import { isNamedBy, nearnessOf, nearestPaths, tracesOf, tracesOfAll } from './traces.ts';

const MOST_JUDGED_FOR_A_FAILURE = 4;
/** Each may need the build graph of two more commits. */
const MOST_JUDGED_IN_ALL = 8;
const BUDGET_MS = 30_000;
const LEAST_RELEVANCE = 1;
/** In log odds. */
const STRONG_LEAN = 3;
/** Some commit wrote every line. Unless the base is known to be broken, an older one than this is no explanation. */
const OLDEST_UNNOTICED = 25;

export interface Found {
  commit: Commit;
  evidence: Evidence[];
  /** A rule blames it. That speaks for the change, and the lean has not counted it. */
  isBlamed?: boolean;
}

interface RankedCommit {
  commit: Commit;
  age: number;
  relevance: number;
}

export async function commitThatBrokeStep(
  facts: RepositoryFacts,
  history: BaseCommits,
  failure: Failure,
  rules: readonly Rule[],
  isBaseBroken: boolean,
): Promise<Found | undefined> {
  const ranked = relevantCommits(facts, history, failure).filter(({ age }) => isBaseBroken || age < OLDEST_UNNOTICED);
  // Of two commits that an error needs, such as one that wrote a call and one that removed the function, the later broke it.
  const commits = ranked.sort((a, b) => a.age - b.age).map(({ commit }) => commit);
  for await (const { candidate: commit, judgement, isProved } of searchOf(facts, history, rules).suspectsFor(
    failure,
    commits,
  )) {
    // A commit is not named on a lean. Nor is an older one, if that lean is strong.
    if (!isProved && fromReading(judgement.features ?? []) >= STRONG_LEAN) break;
    if (!isProved) continue;
    const name = say`commit ${commit.id.slice(0, 7)}`;
    // Its lines are those of an earlier commit, so they are not linked.
    const evidence = judgement.evidence
      .slice(-1)
      .map(({ text }) => ({ text: about({ name, base: say`the commit before` }, text) }));
    return { commit, evidence, isBlamed: true };
  }
  return undefined;
}

/** One search serves all the failures of a run. */
const searchOf = memoize(
  (facts: RepositoryFacts, history: BaseCommits, rules: readonly Rule[]) =>
    new CulpritSearch<Commit>(facts, rules, {
      of: (failure) => relevantCommits(facts, history, failure).map(({ commit }) => commit),
      open(commit) {
        if (isHuge(commit)) return history.around(commit, (path) => isNamedBy(path, tracesOfAll(facts)));
        const snapshots = history.around(commit);
        return snapshots.change.gap ? undefined : { ...snapshots, commits: undefined };
      },
      most: MOST_JUDGED_IN_ALL,
      deadline: Date.now() + BUDGET_MS,
      mayPrecedeTheLine: false,
    }),
);

/** The recent commits, each with the errors' names that it edits. */
const namesEdited = memoize((facts: Facts, history: BaseCommits) => {
  const together = tracesOfAll(facts);
  return readRecentCommits(
    history,
    (commit) => nearnessOf(nearestPaths(commit, together)[0] ?? '', together) ** 2,
    (_, files) => {
      const names = files.flatMap(editedLines).flatMap(({ text }) => identifiersIn(text));
      return new Set(names.filter((name) => together.names.has(name)));
    },
  ).read;
});

/** The most relevant first. */
const relevantCommits = memoize((facts: Facts, history: BaseCommits, failure: Failure): RankedCommit[] => {
  if (failure.detail.type === 'test') return [];
  const [traces, read] = [tracesOf(facts, failure), namesEdited(facts, history)];
  const worthOf = (name: string): number => 3 / read.filter(({ change }) => change.has(name)).length;
  // Behind a huge commit lies another project, whose build and headers would all have to be read.
  const oldest = read.find(({ commit }) => isHuge(commit))?.age ?? Infinity;
  return read
    .filter(({ age }) => age <= oldest)
    .flatMap(({ commit, age, change }) => {
      const names = [...traces.names].filter((name) => change.has(name));
      const nearness = nearnessOf(nearestPaths(commit, traces)[0] ?? '', traces);
      const byNames = names.reduce((sum, name) => sum + worthOf(name), 0);
      const score = nearness + Math.min(byNames, 6);
      return score >= LEAST_RELEVANCE ? [{ commit, age, relevance: score / Math.log2(4 + age) }] : [];
    })
    .sort((a, b) => b.relevance - a.relevance)
    .slice(0, MOST_JUDGED_FOR_A_FAILURE);
});
