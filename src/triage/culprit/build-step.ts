// Finds the commit that broke a compile, a link or CMake, by putting the rules to the few commits that look relevant.
import { editedLines } from '../../model/change.ts';
import { best, cached } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import { listOf, say } from '../../model/text/prose.ts';
import { theBase } from '../../model/text/subject.ts';
import type { BaseCommits, Commit } from '../../model/tree.ts';
import type { Facts } from '../facts/facts.ts';
import { readRecentCommits } from '../lean/recent-commits.ts';
import type { Rule } from '../rule.ts';
import { type Answer, answersOf } from './ask.ts';
import type { Found } from './rule.ts';
import { nearnessOf, type Traces, tracesOf } from './traces.ts';

const MOST_ASKED_FOR_A_FAILURE = 4;
/** Each may need the build graph of two more commits. */
const MOST_ASKED_IN_ALL = 8;
const BUDGET_MS = 30_000;
const LEAST_RELEVANCE = 1;
/** Some commit wrote every line. Unless the base is known to be broken, an older one than this is no explanation. */
const OLDEST_UNNOTICED = 25;
const WEIGHTS = { blamed: -2.4, suspected: -1 };

interface Candidate {
  commit: Commit;
  age: number;
  relevance: number;
  /** What it touches of the things that the error names. */
  touches: string[];
}

export async function commitThatBrokeStep(
  facts: Facts,
  history: BaseCommits,
  failure: Failure,
  rules: readonly Rule[],
  isBaseBroken: boolean,
): Promise<Found | undefined> {
  const inquiry = facts.memo(Inquiry, undefined, () => new Inquiry(facts, history, rules));
  const suspected: Candidate[] = [];
  for (const candidate of inquiry.candidatesFor(failure).filter(({ age }) => isBaseBroken || age < OLDEST_UNNOTICED)) {
    const answer = await inquiry.ask(candidate.commit, failure);
    if (answer === 'blamed') return foundIn(candidate, WEIGHTS.blamed);
    if (answer === 'suspected') suspected.push(candidate);
  }
  const [first, second] = suspected;
  return first && first.relevance > 1.5 * (second?.relevance ?? 0) ? foundIn(first, WEIGHTS.suspected) : undefined;
}

function foundIn({ commit, touches }: Candidate, weight: number): Found {
  const text = say`Commit ${commit.id.slice(0, 7)} of ${theBase} may explain this error, because it edits ${listOf(touches)}.`;
  return { commit, evidence: [{ text }], weight };
}

/** One search for all the failures of a run. */
class Inquiry {
  readonly #traces = new Map<Failure, Traces>();
  /** For each commit that was read, the files in which it edits a line with a name from some error. */
  readonly #read: { commit: Commit; age: number; change: Map<string, string> }[];
  readonly #candidates = new Map<Failure, Candidate[]>();
  readonly #answers = new Map<Commit, Map<Failure, Answer>>();
  readonly #deadline = Date.now() + BUDGET_MS;

  constructor(
    private readonly facts: Facts,
    private readonly history: BaseCommits,
    private readonly rules: readonly Rule[],
  ) {
    for (const failure of facts.failures.filter(({ detail }) => detail.type !== 'test'))
      this.#traces.set(failure, tracesOf(facts, failure));
    const all = [...this.#traces.values()];
    const together: Traces = {
      files: [...new Set(all.flatMap(({ files }) => files))],
      folders: [...new Set(all.flatMap(({ folders }) => folders))],
      stems: new Set(all.flatMap(({ stems }) => [...stems])),
      names: new Set(all.flatMap(({ names }) => [...names])),
    };
    this.#read = readRecentCommits(
      history,
      ({ paths }) => paths.reduce((most, path) => Math.max(most, nearnessOf(path, together)), 0) ** 2,
      (_, files) => {
        const named = new Map<string, string>();
        for (const file of files) {
          for (const name of editedLines(file).flatMap(({ text }) => identifiersIn(text)))
            if (together.names.has(name)) named.set(name, file.path);
        }
        return named;
      },
    ).read;
  }

  /** The most relevant first. */
  candidatesFor(failure: Failure): Candidate[] {
    return cached(this.#candidates, failure, () => this.#rank(failure));
  }

  #rank(failure: Failure): Candidate[] {
    const traces = this.#traces.get(failure);
    if (!traces) return [];
    const worthOf = (name: string): number => 3 / this.#read.filter(({ change }) => change.has(name)).length;
    return this.#read
      .map(({ commit, age, change }) => {
        const names = [...traces.names].filter((name) => change.has(name));
        const nearest = best(commit.paths, (path) => nearnessOf(path, traces));
        const nearness = nearnessOf(nearest[0] ?? '', traces);
        const byNames = Math.min(
          names.reduce((sum, name) => sum + worthOf(name), 0),
          6,
        );
        const touches = [...names.flatMap((name) => change.get(name) ?? []), ...(nearness > 0 ? nearest : [])];
        return {
          commit,
          age,
          touches,
          isRelevant: nearness + byNames >= LEAST_RELEVANCE,
          relevance: (nearness + byNames) / Math.log2(4 + age),
        };
      })
      .filter(({ isRelevant }) => isRelevant)
      .sort((a, b) => b.relevance - a.relevance)
      .slice(0, MOST_ASKED_FOR_A_FAILURE);
  }

  /** A commit is asked about all the failures that it may explain at once, so that its build graph is not kept. */
  async ask(commit: Commit, failure: Failure): Promise<Answer> {
    if (!this.#answers.has(commit) && this.#answers.size < MOST_ASKED_IN_ALL && Date.now() < this.#deadline) {
      const failures = [...this.#traces.keys()].filter((each) =>
        this.candidatesFor(each).some((candidate) => candidate.commit === commit),
      );
      this.#answers.set(commit, await answersOf(this.facts, this.history.around(commit), failures, this.rules));
    }
    return this.#answers.get(commit)?.get(failure);
  }
}
