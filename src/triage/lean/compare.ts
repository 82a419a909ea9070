// Puts the change beside the base's recent commits, and asks which of them explains each failure.
import { HUGE_CHANGE_FILES } from '../../model/change.ts';
import { sumOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { CULPRIT_AT, type Seen } from '../../model/lean-weights.ts';
import { memoize } from '../../model/memoize.ts';
import type { Commit } from '../../model/tree.ts';
import type { Facts } from '../facts/facts.ts';
import { ChangeIndex, sampleOf } from './change-index.ts';
import { type Clues, cluesOf } from './clues.ts';
import { featuresOf, type Finders, type Found } from './feature.ts';
import { FILE_FEATURES } from './file-features.ts';
import { weightOf } from './odds.ts';
import { OWN_FEATURES } from './own-features.ts';
import { Rarity } from './rarity.ts';
import { type ReadCommit, recentCommits } from './recent-commits.ts';
import { WORD_FEATURES } from './word-features.ts';

export interface Suspect {
  features: Found[];
  /** How much likelier it is as the cause than something outside the repository, such as a flake. */
  odds: number;
}

export type Rival = Suspect & { commit: Commit };

export interface Comparison {
  clues: Clues;
  change: ChangeIndex;
  own: Suspect;
  /** Newest first. */
  rivals: Rival[];
}

/** So many failures have few causes. The later ones take the rivals of the last that was compared. */
const MOST_FAILURES_COMPARED = 100;

const SHARED = { ...FILE_FEATURES, ...WORD_FEATURES };
const { editsNamedFile, editsNameInMessage, editsNoCode, looksLikeFlake } = SHARED;

/** Packages and tools are fetched before the project's code is read, so what that code says does not matter. */
const findersFor = ({ kind }: Clues): Finders =>
  kind === 'dependency' || kind === 'missing-tool'
    ? { editsNamedFile, editsNameInMessage, editsNoCode, looksLikeFlake }
    : SHARED;

const suspectOf = (features: Found[]): Suspect => ({ features, odds: Math.exp(sumOf(features, weightOf)) });

/** A broken base is soon mended, so the commits behind the newest count for less and less. */
export const ageOf = (commitsSince: number): Seen => ({ feature: 'isOlder', degree: Math.log(1 + commitsSince / 4) });

export const compare = memoize((facts: Facts, failure: Failure): Comparison => {
  const { cluesByFailure, change, history, rarity, compared } = prepare(facts);
  const clues = (cluesByFailure.get(failure) as () => Clues)();
  if (compared.length < MOST_FAILURES_COMPARED) compared.push(rivalsFor(clues, history, rarity));
  const own = suspectOf([
    ...featuresOf({ ...findersFor(clues), ...OWN_FEATURES }, clues, change, rarity),
    ...(history.length === 0 ? [{ feature: 'lacksHistory' } as const] : []),
  ]);
  return { clues, change, own, rivals: compared.at(-1) ?? [] };
});

/** The commit that wrote the failing code always resembles the failure. It also shows that the code worked then. */
function rivalsFor(clues: Clues, history: ReadCommit[], rarity: Rarity): Rival[] {
  // A test is run before it is merged, but a line that fails to build is often new itself.
  const degree = clues.mayBeTest ? 1 : 0.3;
  return history.map(({ commit, age, change }) => {
    const features: Found[] = [
      ...featuresOf(findersFor(clues), clues, change, rarity),
      ageOf(age),
      { feature: 'isMerged' },
    ];
    if (wroteFailingCode(clues, change)) features.push({ feature: 'wroteFailingCode', degree });
    return { commit, ...suspectOf(features) };
  });
}

const wroteFailingCode = ({ places, testFiles }: Clues, { byPath }: ChangeIndex): boolean =>
  testFiles.some((path) => byPath.has(path)) ||
  places.some(
    ({ path, text = '' }) =>
      text.trim().length > 8 && byPath.get(path)?.hunks?.some(({ lines }) => lines.some((line) => line.text === text)),
  );

/** Of a huge change, only a sample is read. */
function indexOfTheChange(facts: Facts): ChangeIndex {
  const { files, failures, change } = facts;
  if (!change.readHunks || files.length <= HUGE_CHANGE_FILES) return new ChangeIndex(files);
  const named = failures.flatMap(({ locations }) => locations.flatMap(({ file }) => facts.changedFile(file) ?? []));
  const sample = sampleOf(files, named);
  change.readHunks(sample);
  return new ChangeIndex(files, new Set(sample));
}

/** Each change is read and indexed once for all the failures of a run. */
const prepare = memoize((facts: Facts) => {
  const [change, history] = [indexOfTheChange(facts), recentCommits(facts)];
  const paths = facts.repository?.snapshots.head.files.keys();
  const rarity = new Rarity([change, ...history.map((each) => each.change)], paths);
  return { cluesByFailure: cluesOf(facts), change, history, rarity, compared: [] as Rival[][] };
});

/** The commit of the base that almost surely caused the failure. `own` are the odds of the change. */
export function culpritIn<T extends Pick<Suspect, 'odds'>>(own: number, rivals: T[]): T | undefined {
  const total = 1 + own + sumOf(rivals, ({ odds }) => odds);
  return rivals.find(({ odds }) => odds >= CULPRIT_AT * total);
}
