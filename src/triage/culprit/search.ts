// The search for a culprit: it judges other changes as the cause of a failure, with the rules that judged this one.
import { best, cached } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { Failure, LogLocation } from '../../model/failure.ts';
import { type Evidence, type Judgement, verdictOf } from '../../model/finding.ts';
import { decodeText } from '../../model/text/encoding.ts';
import { baseName, withSlashes } from '../../model/text/paths.ts';
import { checkTime } from '../../model/time-limit.ts';
import type { Snapshots, Tree } from '../../model/tree.ts';
import type { RepositoryFacts } from '../facts/facts.ts';
import type { RepositoryFiles } from '../facts/repository.ts';
import { judge } from '../judge.ts';
import type { Rule } from '../rule.ts';

const MOST_LOCATIONS = 10;

/** The changes that may be the culprit: commits of the base, commits of a push, or entries of a merge queue. */
export interface Candidates<T> {
  /** Those to judge for a failure, in order. */
  of(failure: Failure): T[];
  /** Undefined if it cannot be read. */
  open(candidate: T): Snapshots | undefined;
  /** How many may be judged in all, and until when. */
  most: number;
  deadline: number;
  /** Whether one can be the culprit although the line that fails was written after it. */
  mayPrecedeTheLine: boolean;
}

/** A change that is to blame for a failure, or probably is. */
export interface Suspect<T> {
  candidate: T;
  judgement: Judgement;
  isProved: boolean;
}

export class CulpritSearch<T> {
  /** False once a candidate went unjudged, because of a limit or because it could not be read. */
  isComplete = true;
  readonly #judged = new Map<T, Promise<Map<Failure, Judgement>>>();

  constructor(
    /** The facts of the commit that failed. */
    private readonly facts: RepositoryFacts,
    private readonly rules: readonly Rule[],
    private readonly candidates: Candidates<T>,
  ) {}

  /** Each candidate is judged only when the caller asks for another suspect. */
  async *suspectsFor(failure: Failure, among = this.candidates.of(failure)): AsyncGenerator<Suspect<T>> {
    for (const candidate of among) {
      const judgement = await this.judgementOf(candidate, failure);
      const isProved = judgement !== undefined && verdictOf(judgement) === 'related';
      if (judgement && (isProved || judgement.leans === 'related')) yield { candidate, judgement, isProved };
    }
  }

  async judgementOf(candidate: T, failure: Failure): Promise<Judgement | undefined> {
    const { most, deadline } = this.candidates;
    if (this.#judged.has(candidate) || (this.#judged.size < most && Date.now() < deadline))
      return (await cached(this.#judged, candidate, () => this.#judge(candidate))).get(failure);
    this.isComplete = false;
    return undefined;
  }

  /** A candidate is judged for all its failures at once, so that its build graph need not be kept. */
  async #judge(candidate: T): Promise<Map<Failure, Judgement>> {
    const judgements = new Map<Failure, Judgement>();
    try {
      const snapshots = this.candidates.open(candidate);
      if (!snapshots) this.isComplete = false;
      else {
        const pairs = this.facts.failures
          .filter((failure) => this.candidates.of(failure).includes(candidate))
          .map((now) => ({ now, earlier: asItWas(now, this.facts.repository, snapshots.head) }))
          .filter(({ now, earlier }) => this.candidates.mayPrecedeTheLine || hasLine(earlier) === hasLine(now));
        const facts = this.facts.about(
          snapshots,
          pairs.map(({ earlier }) => earlier),
        );
        const judged = await judge(facts, this.rules);
        // A candidate whose judgement was cut short must not count as cleared.
        checkTime();
        for (const { now, earlier } of pairs) {
          const judgement = judged.get(earlier) as Judgement;
          if (!blamesOnlyMovedLines(judgement, now, earlier)) judgements.set(now, judgement);
        }
      }
    } catch (error) {
      // The clone may lack that commit's files.
      if (!(error instanceof ExplainedError)) throw error;
      this.isComplete = false;
    }
    return judgements;
  }
}

const hasLine = ({ locations }: Failure): boolean => locations[0]?.line !== undefined;

/** The failure with the line numbers of an earlier commit. A line that had not been written yet loses its number. */
function asItWas(failure: Failure, repository: RepositoryFiles, earlier: Tree): Failure {
  const moved = (location: LogLocation): LogLocation => {
    const path = repository.fileNamed(location.file);
    const { line } = location;
    if (!path || line === undefined || earlier.files.get(path) === repository.snapshots.head.files.get(path))
      return location;
    const text = repository.text('head', path)?.split('\n')[line - 1];
    const [[, content] = []] = earlier.read([path]);
    const same = (content ? decodeText(content) : '')
      .split('\n')
      .flatMap((each, index) => (each === text ? [index + 1] : []));
    return { ...location, line: best(same, (other) => -Math.abs(other - line))[0] };
  };
  // An experiment and the advisor speak of the change that was built, and of no other.
  const locations = failure.locations.slice(0, MOST_LOCATIONS).map(moved);
  return { ...failure, locations, observation: undefined, advisor: undefined };
}

/** A rule may take a line number from the log's text, and at an earlier commit that number is another line. */
function blamesOnlyMovedLines({ evidence }: Judgement, now: Failure, earlier: Failure): boolean {
  const isIn = ({ locations }: Failure, { file = '', line }: Evidence): boolean =>
    locations.some((place) => place.line === line && baseName(withSlashes(place.file)) === baseName(file));
  const blamed = evidence.filter(({ guiltyLine }) => guiltyLine !== undefined);
  return blamed.length > 0 && blamed.every((each) => isIn(now, each) && !isIn(earlier, each));
}
