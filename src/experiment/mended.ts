// The ways to get the base's fault out of the way, tried in turn until one shows whether the change has a fault too.
import { editedLines, textsOfKind } from '../model/change.ts';
import { unique } from '../model/collections.ts';
import type { BaseCheck } from './base-check.ts';
import { isTestFile } from './carry-over/file-kinds.ts';
import { CHECK } from './check-site.ts';
import { historyOf } from './culprit.ts';
import type { Series } from './series.ts';
import type { Trials } from './trials.ts';
import { type Edits, editsBetween, editsOf, undone, withoutChecks } from './undo.ts';
import { type Ending, endingWithout } from './without-fault.ts';

export interface MendedTrial {
  all: Series[];
  /** Whether the whole command is to run, and not only the tests that the base always fails. */
  isWhole: boolean;
  /** Whether the command prints a line only with the change. */
  isSuspect: boolean;
}

/** `keepsTests` is false where a pass may only come from the checks that were undone too. */
interface Attempt {
  ending?: Ending;
  keepsTests?: boolean;
}

const brokenAmong = (all: Series[]): Series[] => all.filter((series) => series.isBrokenAtBase);

function addChecksTo(broken: Series[], edits: Edits[]): boolean {
  const tests = new Set(broken.map(({ site }) => site?.file));
  // A failure that is in no one test may keep any of them from running.
  const edited = edits.flatMap(({ files }) =>
    files.filter(({ path }) => tests.has(path) || (tests.has(undefined) && isTestFile(path))),
  );
  return textsOfKind(edited.flatMap(editedLines), '+').some((text) => CHECK.test(text));
}

async function withoutCulprits({ all, isWhole }: MendedTrial, base: BaseCheck, trials: Trials): Promise<Attempt> {
  const broken = brokenAmong(all);
  await base.bisect(broken);
  const culprits = unique(broken.flatMap((series) => base.breakers.get(series) ?? []));
  if (culprits.length === 0 && broken.length > 0) return {};
  const edits = culprits.map((culprit) => editsOf(culprit, trials.job.checkout));
  const ending = await endingWithout(undone(edits, trials.job), isWhole ? all : broken, isWhole, trials);
  return { ending, keepsTests: !addChecksTo(broken, edits) };
}

/** Several commits may have a part in the fault, so the change is moved onto one from before them all. */
async function atAPass({ all, isWhole, isSuspect }: MendedTrial, base: BaseCheck, trials: Trials): Promise<Attempt> {
  const [{ job, isWholeCheap }, broken] = [trials, brokenAmong(all)];
  const passes = [...(await base.recentPasses(broken)).values()];
  const oldest = historyOf(job).findLast(({ commit }) => passes.some((pass) => pass.commit === commit));
  const hasRunAll = passes.every(({ ranTheTest }) => ranTheTest);
  if (!oldest || passes.length < broken.length || !(hasRunAll || isWhole || isWholeCheap)) return {};
  const since = [editsBetween(oldest.commit, job.base, job.checkout)];
  const needsWhole = isWhole || !hasRunAll;
  const ending = await endingWithout(undone(since, job), needsWhole ? all : broken, needsWhole, trials);
  // That commit may lack the check that prints the suspect line.
  return { ending, keepsTests: hasRunAll && !isSuspect && !addChecksTo(broken, since) };
}

export async function endingOnceMended(
  trial: MendedTrial,
  base: BaseCheck,
  trials: Trials,
): Promise<Ending | undefined> {
  const { all, isWhole, isSuspect } = trial;
  const broken = brokenAmong(all);
  const first = await withoutCulprits(trial, base, trials);
  if (broken.length === 0) return first.ending;
  const { ending, keepsTests } = first.ending ? first : await atAPass(trial, base, trials);
  if (ending && (ending.type !== 'passes' || keepsTests)) return ending;
  const rest = await endingWithout(withoutChecks(broken, trials.job), isWhole ? all : broken, isWhole, trials);
  return rest ?? (ending && !isSuspect && broken.some(({ site }) => !site) ? { type: 'later-checks' } : undefined);
}
