// Bisects the base's history for the commit that brought a failure.
import { pathsOf } from '../model/change.ts';
import type { Observation } from '../model/observation.ts';
import type { Pass } from './carry-over/missing-check.ts';
import type { Series } from './series.ts';
import type { Job, OutcomeAt } from './trials.ts';

type Commit = NonNullable<Observation['culprit']>;

const MOST_COMMITS = 512;
const MOST_SKIPPED = 6;
const MOST_FILES = 100;
const MOST_MENDS = 6;
const UNDOES = /revert|undo|back ?out|roll ?back/i;
/** A culprit must fail, and its parent pass, this many times. */
const CONFIRMATIONS = 3;

export type State = 'fails' | 'does-not' | 'cannot-tell';
type StateOf<T> = (commit: T) => Promise<State>;

/**
 * The oldest commit of the run of failing ones that begins the list, and the commit before it. The list is newest first,
 * and its first commit fails. The steps double, because a recent commit is likelier and costs less to build.
 */
export async function oldestFailing<T>(history: T[], stateOf: StateOf<T>): Promise<[T, T] | undefined> {
  const commits = [...history];
  let [failing, other] = [0, commits.length];
  while (other - failing > 1 && history.length - commits.length <= MOST_SKIPPED) {
    const at = other === commits.length ? Math.min(2 * failing + 1, other - 1) : (failing + other) >> 1;
    const state = await stateOf(commits[at] as T);
    if (state === 'fails') failing = at;
    else if (state === 'does-not') other = at;
    else {
      commits.splice(at, 1);
      other--;
    }
  }
  const [culprit, parent] = [commits[failing], commits[other]];
  // A commit between them that could not be tried may be the one.
  return culprit && parent && history[history.indexOf(culprit) + 1] === parent ? [culprit, parent] : undefined;
}

/** Tries the commits that `oldestFailing` would try first, so that their runs serve both. */
export async function recentPassIn(
  history: Commit[],
  passAt: (commit: string) => Promise<Pass | undefined>,
): Promise<Pass | undefined> {
  for (const [at, { commit }] of history.entries()) {
    const isTried = Number.isInteger(Math.log2(at + 1)) || at === history.length - 1;
    const pass = at > 0 && isTried && (await passAt(commit));
    if (pass) return pass;
  }
  return undefined;
}

export function historyOf({ checkout, base }: Job): Commit[] {
  const question = ['rev-list', '--first-parent', `--max-count=${MOST_COMMITS}`, '--format= %s', base, '--'];
  const listed = checkout.source.answer(question)?.matchAll(/^commit (\w+)\n? ?(.*)/gm) ?? [];
  return [...listed].map(([, commit = '', subject = '']) => ({ commit, subject }));
}

/** The commits between the base and this one that edit its files, with those that say that they undo something first. */
function mayHaveMended([{ commit }, parent]: [Commit, Commit], history: Commit[], { checkout, base }: Job): Commit[] {
  const files = checkout.repository.change(parent.commit, commit).files.flatMap(pathsOf).slice(0, MOST_FILES);
  const question = [
    'rev-list',
    '--first-parent',
    `${commit}..${base}`,
    '--',
    ...files.map((file) => `:(literal)${file}`),
  ];
  const later = checkout.source.answer(question) ?? '';
  return history
    .slice(1)
    .filter((each) => later.includes(each.commit))
    .sort((a, b) => Number(UNDOES.test(b.subject)) - Number(UNDOES.test(a.subject)))
    .slice(0, MOST_MENDS);
}

/** The steps of a search may pass over the time between a revert and a second landing. */
async function lastToBreak(
  history: Commit[],
  stateOf: StateOf<Commit>,
  job: Job,
): Promise<[Commit, Commit] | undefined> {
  const found = await oldestFailing(history, stateOf);
  for (const later of found ? mayHaveMended(found, history, job) : [])
    if ((await stateOf(later)) === 'does-not')
      return lastToBreak(history.slice(0, history.indexOf(later) + 1), stateOf, job);
  return found;
}

export async function culpritOf(
  series: Series,
  history: Commit[],
  outcomeAt: OutcomeAt,
  job: Job,
): Promise<Commit | undefined> {
  const stateOf = async ({ commit }: Commit): Promise<State> => {
    const outcome = await outcomeAt(series, commit, 0);
    return outcome.type === 'not-run' ? 'cannot-tell' : series.isSameAsHead(outcome) ? 'fails' : 'does-not';
  };
  const [culprit, parent] = (await lastToBreak(history, stateOf, job)) ?? [];
  if (!culprit || !parent) return undefined;
  for (let turn = 0; turn < CONFIRMATIONS; turn++)
    if ((await outcomeAt(series, parent.commit, turn)).type !== 'passed') return undefined;
  // The last runs are the culprit's, so an outage that ended meanwhile cannot pass for it.
  for (let turn = 0; turn < CONFIRMATIONS; turn++)
    if (!series.isSameAsHead(await outcomeAt(series, culprit.commit, turn))) return undefined;
  return culprit;
}

/** The last of the commits, if it is older than the base and fails as the head does. */
export async function oldestIfFailing(
  series: Series,
  history: Commit[],
  outcomeAt: OutcomeAt,
): Promise<string | undefined> {
  const oldest = history.slice(1).at(-1)?.commit;
  return oldest && series.isSameAsHead(await outcomeAt(series, oldest, 0)) ? oldest : undefined;
}
