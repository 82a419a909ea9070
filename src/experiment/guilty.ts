// Narrows a change to the fewest hunks that still fail.
import type { Failure } from '../model/failure.ts';
import { baseName, stemOf } from '../model/text/paths.ts';
import { isInert } from './carry-over/file-kinds.ts';
import { asGuilty, commitOf, type Hunk, hunksOf } from './hunks.ts';
import { isAgain } from './outcome.ts';
import type { Series } from './series.ts';
import type { OutcomeAt, Trials } from './trials.ts';

const MOST_REPEATS = 20;
/** A longer list of hunks tells the author nothing, and takes long to find. */
const MOST_NEEDED = 16;
/** A large change can fail many tests, each by other hunks. */
const MOST_SETS = 4;
/** How often a flaky failure may be missed in all the repeats of one set of hunks. */
const MISSED = 0.01;

/**
 * A set that fails, and that no longer does without any one of its members. `all` must fail, and none must not. Each
 * round finds the shortest start of the list that fails, whose last member is needed. A good order makes that short.
 * It is empty if too many are needed.
 */
export async function fewestThatFail<T>(all: T[], fails: (some: T[]) => Promise<boolean>): Promise<T[]> {
  let needed: T[] = [];
  for (let rest = all; rest.length > 0 && !(needed.length > 0 && (await fails(needed)));) {
    let [passing, failing] = [0, rest.length];
    while (failing - passing > 1) {
      const length = Math.min(2 * passing + 1, (passing + failing) >> 1);
      if (await fails([...needed, ...rest.slice(0, length)])) failing = length;
      else passing = length;
    }
    const member = rest.slice(failing - 1, failing);
    // The others may have been needed only to let the hunks before it build.
    if (needed.length > 0 && (await fails(member))) return member;
    if (needed.length === MOST_NEEDED) return [];
    [needed, rest] = [[...needed, ...member], rest.slice(0, failing - 1)];
  }
  for (const member of needed.slice(0, -1)) {
    const others = needed.filter((each) => each !== member);
    if (others.length > 0 && (await fails(others))) needed = others;
  }
  return needed;
}

const wordsIn = (text: string): Set<string> =>
  new Set(
    text
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]{3,}/g),
  );

/** The edits to the `rewritten` files may be the command's own. */
function likeliestFirst(hunks: Hunk[], failure: Failure, rewritten: string[]): Hunk[] {
  const said = wordsIn([failure.target, failure.message, ...failure.excerpt].join(' '));
  const stack = failure.detail.type === 'test' ? (failure.detail.stack ?? []) : [];
  const scoreOf = ({ file, lines }: Hunk): number => {
    const places = [...failure.locations, ...stack].filter(
      (place) => baseName(place.file ?? '') === baseName(file.path),
    );
    const isNear = places.some(({ line = -Infinity }) => lines.some(({ newLine }) => Math.abs(newLine - line) < 10));
    const around = file.hunks?.find((hunk) => hunk.lines.includes(lines[0] as never));
    const context = around?.lines.filter(({ newLine }) => Math.abs(newLine - (lines[0]?.newLine ?? 0)) <= 3) ?? [];
    const own = wordsIn(
      [stemOf(file.path), around?.heading, ...[...context, ...lines].map(({ text }) => text)].join(' '),
    );
    const shared = [...own].filter((word) => said.has(word)).length / Math.sqrt(own.size + 1);
    return (
      shared +
      Number(places.length > 0) +
      2 * Number(isNear) -
      10 * Number(isInert(file.path) || rewritten.includes(file.path))
    );
  };
  const scores = new Map(hunks.map((hunk) => [hunk, scoreOf(hunk)]));
  return hunks.toSorted((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
}

/** Runs until the outcomes fit one side's rate of failure far better than the other's. */
async function failsAt(series: Series, commit: string, outcomeAt: OutcomeAt): Promise<boolean> {
  const [head, base] = [series.tallyOf('head'), series.tallyOf('base')];
  const isSteady = head.failed === head.runs && base.failed === 0;
  const [high, low] = [(head.failed + 0.5) / (head.runs + 1), base.failed && base.failed / base.runs];
  let odds = 1;
  for (let turn = 0; turn < MOST_REPEATS && odds > MISSED && odds < 1 / MISSED; turn++) {
    const outcome = await outcomeAt(series, commit, turn);
    const hasFailed = base.failed > 0 ? outcome.type === 'failed' : isAgain(outcome, series.failure);
    if (isSteady || outcome.type === 'not-run') return hasFailed;
    odds *= hasFailed ? high / low : (1 - high) / (1 - low);
  }
  return odds > 1;
}

/** Gives each series its guilty hunks as soon as they are known, because the time may end. */
export async function findGuilty(all: Series[], trials: Trials): Promise<void> {
  const { files, base, checkout } = trials.job;
  const [hunks, outcomeAt] = [files.flatMap(hunksOf), trials.sharedBy(all)];
  // The hunks that explain one failure often explain the next.
  let guilty: Hunk[] = [];
  const sets = new Set<string>();
  for (const series of all) {
    const ranked = [...new Set([...guilty, ...likeliestFirst(hunks, series.failure, checkout.rewrittenAtFirst)])];
    guilty = await fewestThatFail(ranked, (some) => failsAt(series, commitOf(some, base, checkout), outcomeAt));
    if (guilty.length === 0) return;
    series.found.guilty = hunks.filter((hunk) => guilty.includes(hunk)).map(asGuilty);
    if (sets.add(JSON.stringify(series.found.guilty)).size === MOST_SETS) return;
  }
}
