// Finds the commit that broke a compile, a link or CMake, by putting the rules to the few commits that look relevant.
import { sumOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { memoize } from '../../model/memoize.ts';
import { say, shortId } from '../../model/text/prose.ts';
import { about } from '../../model/text/subject.ts';
import { type BaseCommits, type Commit, isHuge } from '../../model/tree.ts';
import type { Facts, RepositoryFacts } from '../facts/facts.ts';
import { namesInMessageOf } from '../lean/clues.ts';
import { fromReading } from '../lean/odds.ts';
import { type ReadCommit, recentCommits } from '../lean/recent-commits.ts';
import { isTracedIn, nearnessOf, tracesOf } from '../lean/traces.ts';
import type { Rule } from '../rule.ts';
import { CulpritSearch } from './search.ts';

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

export async function commitThatBrokeStep(
  facts: RepositoryFacts,
  history: BaseCommits,
  failure: Failure,
  rules: readonly Rule[],
  isBaseBroken: boolean,
): Promise<Found | undefined> {
  const ranked = relevantCommits(facts, failure).filter(({ age }) => isBaseBroken || age < OLDEST_UNNOTICED);
  // Of two commits that an error needs, such as one that wrote a call and one that removed the function, the later broke it.
  const commits = ranked.sort((a, b) => a.age - b.age).map(({ commit }) => commit);
  for await (const { candidate: commit, judgement, isProved } of searchOf(facts, history, rules).suspectsFor(
    failure,
    commits,
  )) {
    // A commit is not named on a lean. Nor is an older one, if that lean is strong.
    if (!isProved && fromReading(judgement.features ?? []) >= STRONG_LEAN) break;
    if (!isProved) continue;
    if (judgement.rule === 'compile/edited-line' && isNameRemovedSince(commit, facts, failure)) break;
    const name = say`commit ${shortId(commit.id)}`;
    // Its lines are those of an earlier commit, so they are not linked.
    const evidence = judgement.evidence
      .slice(-1)
      .map(({ text }) => ({ text: about({ name, base: say`the commit before` }, text) }));
    return { commit, evidence, isBlamed: true };
  }
  return undefined;
}

/** Then the commit that wrote the failing line may have been right to use that name. */
function isNameRemovedSince(commit: Commit, facts: Facts, failure: Failure): boolean {
  const [read, names] = [recentCommits(facts), namesInMessageOf(failure)];
  const later = read.slice(
    0,
    read.findIndex((each) => each.commit === commit),
  );
  return later.some(({ change }) => names.some((name) => change.removedNames.has(name)));
}

/** One search serves all the failures of a run. */
const searchOf = memoize(
  (facts: RepositoryFacts, history: BaseCommits, rules: readonly Rule[]) =>
    new CulpritSearch<Commit>(facts, rules, {
      of: (failure) => relevantCommits(facts, failure).map(({ commit }) => commit),
      open(commit) {
        if (isHuge(commit)) return history.around(commit, isTracedIn(facts));
        const snapshots = history.around(commit);
        return snapshots.change.gap ? undefined : { ...snapshots, commits: undefined };
      },
      most: MOST_JUDGED_IN_ALL,
      deadline: Date.now() + BUDGET_MS,
      mayPrecedeTheLine: false,
    }),
);

/** The most relevant first. */
const relevantCommits = memoize((facts: Facts, failure: Failure): ReadCommit[] => {
  if (failure.detail.type === 'test') return [];
  const [traces, read] = [tracesOf(facts, failure), recentCommits(facts)];
  const worthOf = (name: string): number => 3 / read.filter(({ change }) => change.names.has(name)).length;
  const scoreOf = ({ change: { touched, names } }: ReadCommit): number =>
    Math.max(...[...touched.keys()].map((path) => nearnessOf(path, traces))) +
    Math.min(
      sumOf(
        traces.names.filter((name) => names.has(name)),
        worthOf,
      ),
      6,
    );
  // Behind a huge commit lies another project, whose build and headers would all have to be read.
  const oldest = read.find(({ commit }) => isHuge(commit))?.age ?? Infinity;
  return read
    .map((each) => ({ ...each, score: scoreOf(each) }))
    .filter(({ age, score }) => age <= oldest && score >= LEAST_RELEVANCE)
    .sort((a, b) => b.score / Math.log2(4 + b.age) - a.score / Math.log2(4 + a.age))
    .slice(0, MOST_JUDGED_FOR_A_FAILURE);
});
