// Puts the pull request beside the base's recent commits, and asks which of them explains a failing test.
import type { ChangedFile } from '../../model/change.ts';
import type { BaseCommits, Commit } from '../../model/tree.ts';
import { Background } from './background.ts';
import { ChangeIndex } from './change-index.ts';
import { cluesOf, type FailingTest, topicOf } from './clues.ts';
import { explain, type Explanation } from './explain.ts';
import type { NameIndex } from './name-index.ts';
import { type ReadCommit, readRecentCommits, type RecentCommits } from './recent-commits.ts';
import { partsOfPath, termsOfNames } from './terms.ts';
import { CAUSES, CULPRIT_AT, LEAN_AT } from './weights.ts';

export interface Rival extends Explanation {
  commit: Commit;
  /** How likely it is to be the cause, on the scale where the pull request has e to the power of its score. */
  odds: number;
  /** The same before any sign is seen. */
  prior: number;
}

export interface Comparison {
  test: FailingTest;
  /** The pull request's files that change in more than their comments. */
  changed: ChangeIndex['files'];
  own: Explanation;
  /** The likeliest first. */
  rivals: Rival[];
  /** The log of the odds that the pull request is the cause. */
  logOdds: number;
  /** False where there is too little history to show which words are common in this project. */
  hasHistory: boolean;
  /** The log of how much likelier all the other causes are together than the likeliest of them. */
  spread: number;
}

const SECONDS_A_DAY = 86_400;
const FEWEST_COMMITS_OF_A_HISTORY = 10;

export class LineUp {
  readonly #background: Background;
  readonly #rivals: ReadCommit<ChangeIndex>[];
  readonly #freshness: number[];
  readonly recent: RecentCommits<ChangeIndex> | undefined;

  /** `codeNames` and `history` are absent where there is only a diff. */
  constructor(
    private readonly change: ChangeIndex,
    tests: FailingTest[],
    codeNames: NameIndex | undefined,
    history: BaseCommits | undefined,
    indexOf = (commit: Commit, files: ChangedFile[]): ChangeIndex => new ChangeIndex(files, [commit.subject]),
  ) {
    this.recent = history && readRecentCommits(history, relevanceTo(tests, codeNames), indexOf);
    this.#rivals = this.recent?.read ?? [];
    this.#freshness = freshnessOf(this.recent?.commits ?? []);
    const changes = [change, ...this.#rivals.map((rival) => rival.change)];
    this.#background = new Background(codeNames, this.recent?.commits ?? [], changes);
  }

  compare(test: FailingTest): Comparison {
    const clues = cluesOf(test, this.#background);
    const own = explain(clues, { change: this.change });
    const lastEdit =
      this.recent?.commits.findIndex(({ paths }) => test.files.some((file) => paths.includes(file))) ?? -1;
    const rivals = this.#rivals.map((suspect): Rival => {
      const { score, parts } = explain(clues, suspect);
      const editsTest = test.files.some((file) => suspect.change.byPath.has(file));
      const isOlderThanTest = lastEdit >= 0 && suspect.age > lastEdit;
      const prior =
        (CAUSES.newestCommit / (1 + suspect.age / CAUSES.halvingAge)) *
        (isOlderThanTest ? CAUSES.olderThanTest : 1) *
        (this.#freshness[suspect.age] ?? 1);
      const odds = prior * Math.exp(editsTest ? Math.min(score, CAUSES.mostScoreOfTestEdit) : score);
      return { commit: suspect.commit, score, parts, odds, prior };
    });
    const hasHistory = rivals.length >= FEWEST_COMMITS_OF_A_HISTORY;
    const others = rivals.reduce((sum, { odds }) => sum + odds, hasHistory ? CAUSES.noCommit : CAUSES.unseen);
    rivals.sort((a, b) => b.odds - a.odds);
    const spread = hasHistory ? Math.log(others / ((rivals[0]?.odds ?? 0) + CAUSES.noCommit / 2)) : 0;
    return { test, changed: this.change.files, own, rivals, logOdds: own.score - Math.log(others), hasHistory, spread };
  }
}

/** For each commit, newest first, a factor that falls as the project goes on without noticing a fault in it. */
function freshnessOf(commits: Commit[]): number[] {
  const { daysUnnoticed } = CAUSES;
  let days = 0;
  return commits.map(({ time }, age) => {
    // While nothing is merged, nothing is noticed, so a long pause counts only in part.
    days += Math.min(Math.max(((commits[age - 1]?.time ?? time) - time) / SECONDS_A_DAY, 0), daysUnnoticed / 2);
    return Math.min(1, (daysUnnoticed / days) ** 2);
  });
}

/** A first guess from a commit's paths and subject, to choose the older commits that are worth reading. */
function relevanceTo(tests: FailingTest[], codeNames: NameIndex | undefined): (commit: Commit) => number {
  const files = new Set(tests.flatMap((test) => [...test.files, ...test.configs, ...test.stack]));
  const topics = new Set(tests.flatMap((test) => [...topicOf(test).keys()]));
  return ({ paths, subject }) => {
    const terms = termsOfNames([subject, ...new Set(paths.flatMap(partsOfPath))]);
    const shared = [...terms.keys()].filter((term) => topics.has(term));
    const worth = shared.reduce((sum, term) => sum + (codeNames?.rarityOf(term) ?? 1), 0);
    return (paths.some((path) => files.has(path)) ? 3 : 0) + worth / Math.log2(2 + paths.length / 4);
  };
}

/** The commit that stands out from the others, if one does. */
export function culpritIn({ rivals }: Comparison): Rival | undefined {
  const [likeliest] = rivals;
  const total = rivals.reduce((sum, { odds }) => sum + odds, 0);
  return likeliest && likeliest.odds >= Math.max(CULPRIT_AT.share * total, CULPRIT_AT.odds) ? likeliest : undefined;
}

/** The weight of a hint, which leans at 1 and -1. Many weak rivals are no reason to lean away from the pull request. */
export function leanIn({ logOdds, hasHistory, spread }: Comparison): number {
  if (logOdds < 0 && logOdds + spread > 0) return 0;
  return logOdds / (hasHistory ? LEAN_AT.withHistory : LEAN_AT.withoutHistory);
}
