// What speaks for or against the pull request alone. The base's commits are not asked this, because it needs their graphs.
import { type ChangedFile, leavesOldPath } from '../../../model/change.ts';
import { best } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { hasCases, isScript } from '../../../model/test-cases.ts';
import { folderOf, isWithin, stemOf } from '../../../model/text/paths.ts';
import { listOf, say } from '../../../model/text/prose.ts';
import { theChange, TheChange } from '../../../model/text/subject.ts';
import { citeFile } from '../../../triage/facts/evidence.ts';
import { type Facts, hasRepository } from '../../../triage/facts/facts.ts';
import { comparisonsOf } from '../../../triage/lean/comparisons.ts';
import { kindOfFile } from '../../../triage/lean/file-kinds.ts';
import type { Comparison } from '../../../triage/lean/line-up.ts';
import { KINSHIP, OUTSIDE_THE_PROGRAMS, SUPPORT, SWEEP } from '../../../triage/lean/weights.ts';
import { reachOf } from '../../../triage/reach/reach.ts';
import { reachThroughPrograms } from '../../inputs/use-of-file.ts';
import { codeEditsIn } from '../../source/changed-code.ts';
import { fileThatMayAffect } from '../../tests/obstacle.ts';
import { testStep, wholeTestStep } from '../../tests/step.ts';
import { kinshipWith } from './component.ts';

const FEWEST_TESTS_OF_A_CLUSTER = 4;
const SHARE_OF_A_CLUSTER = 0.7;
const MOST_FILES_OF_A_TOPIC = 200;

export interface Pull {
  logOdds: number;
  evidence: Evidence[];
}

/** Raises the change's own score to `floor`, and leaves a higher score as it is. */
const raisedTo = (floor: number, { own }: Comparison, evidence: Evidence[]): Pull => ({
  logOdds: Math.max(floor - own.score, 0),
  evidence,
});

/** The change edits a helper that is compiled into the test, or data that lies with it. */
export function supportPulls(facts: Facts, failure: Failure, comparison: Comparison): Pull[] {
  const { test, changed } = comparison;
  const [own] = test.files;
  if (own === undefined) return [];
  const step = testStep(facts, failure);
  const words = (text: string): string => ` ${text.replace(/[^A-Za-z\d]+/g, ' ')} `;
  const pullOf = (file: ChangedFile): Pull[] => {
    const { path } = file;
    if (test.files.includes(path) || step.isOtherTest?.(path) || file.status === 'added') return [];
    const isData = !hasCases(path) && !isScript(path);
    if (isData && !isWithin(path, folderOf(own))) return [];
    const { answer, why } = reachOf(facts, step)(file);
    if (!isData) return answer === 'reaches' ? [{ logOdds: SUPPORT.used, evidence: [why] }] : [];
    if (answer === 'cannot') return [];
    const isNamed = words(`${test.name} ${failure.message}`).includes(words(stemOf(path)));
    const text = isNamed
      ? say`The failure mentions ${stemOf(path)}, and ${theChange} changes ${path}.`
      : say`${TheChange} changes ${path}, which is in or under the test's folder. The test may read it.`;
    return [{ logOdds: isNamed ? SUPPORT.used : SUPPORT.beside, evidence: [citeFile(file, text)] }];
  };
  // A lit test names its inputs in its commands, and the files beside it are other tests.
  const files = test.name.includes(' :: ') ? [] : changed.test.slice(0, MOST_FILES_OF_A_TOPIC);
  return best(files.flatMap(pullOf), ({ logOdds }) => logOdds)
    .slice(0, 1)
    .map(({ logOdds, evidence }) => raisedTo(logOdds, comparison, evidence));
}

/** A change with no code has no words to match, so it counts that the test is known to use one of its files. */
export function dataPulls(facts: Facts, failure: Failure, comparison: Comparison): Pull[] {
  if (codeEditsIn(facts, 'source', 'header').length > 0 || facts.files.some(({ path }) => path.endsWith('.td')))
    return [];
  const step = testStep(facts, failure);
  const reach = reachOf(facts, step);
  const isMissed = (file: ChangedFile): boolean =>
    leavesOldPath(file) &&
    hasRepository(facts) &&
    step.build !== undefined &&
    reachThroughPrograms(facts, step, step.build, file) !== undefined;
  const used = facts
    .filesThatAre('other', 'docs', 'ci')
    .slice(0, MOST_FILES_OF_A_TOPIC)
    .find((file) => kindOfFile(file.path) !== 'test' && (reach(file).answer === 'reaches' || isMissed(file)));
  return used ? [raisedTo(SUPPORT.beside, comparison, [reach(used).why])] : [];
}

/** A sweep over the project has no topic, and only a sample of it is read, so few shared words say nothing for it. */
export function sweepPulls(facts: Facts, failure: Failure, comparison: Comparison): Pull[] {
  const { code } = comparison.changed;
  if (code.length <= MOST_FILES_OF_A_TOPIC || !fileThatMayAffect(facts, testStep(facts, failure), code)) return [];
  const text = say`${TheChange} changes ${code.length} code files, so it can affect tests of any kind.`;
  return [raisedTo(SWEEP, comparison, [{ text }])];
}

/** Tests that fail together mostly have one cause. Among hundreds, a few would otherwise match a change by chance. */
export const clusterPulls = memoize((facts: Facts): Pull[] => {
  const all = [...comparisonsOf(facts).values()].map(({ logOdds }) => logOdds).sort((a, b) => a - b);
  const median = all[all.length >> 1] ?? 0;
  const agreeing = all.filter((logOdds) => Math.sign(logOdds) === Math.sign(median)).length;
  if (agreeing < FEWEST_TESTS_OF_A_CLUSTER || agreeing < SHARE_OF_A_CLUSTER * all.length) return [];
  const text =
    median > 0
      ? say`${agreeing} of the ${all.length} failing tests seem related to what ${theChange} edits.`
      : say`${agreeing} of the ${all.length} failing tests seem unrelated to what ${theChange} edits.`;
  return [{ logOdds: Math.sign(median) * Math.min(1.5 * Math.abs(median), Math.log(agreeing)), evidence: [{ text }] }];
});

/** With history, the base's commits show whether such nearness sets this change apart, so this is for when there is none. */
export function componentPulls(
  facts: Facts,
  failure: Failure,
  { test, changed, rivals, hasHistory }: Comparison,
): Pull[] {
  if (hasHistory) return [];
  const kinshipOf = kinshipWith(test);
  const isInside = (path: string): boolean => kindOfFile(path) === 'code' && kinshipOf(path)?.degree === 'inside';
  if (rivals.some(({ commit }) => commit.paths.slice(0, MOST_FILES_OF_A_TOPIC).some(isInside))) return [];
  const kin = changed.code.slice(0, MOST_FILES_OF_A_TOPIC).flatMap((file) => {
    const kinship = kinshipOf(file.path);
    return kinship ? [{ file, name: kinship.name, logOdds: KINSHIP[kinship.degree] }] : [];
  });
  const closest = kin
    .sort((a, b) => b.logOdds - a.logOdds)
    .find(({ file }) => reachOf(facts, testStep(facts, failure))(file).answer !== 'cannot');
  if (!closest) return [];
  const { file, name, logOdds } = closest;
  const text = say`The test's name or command points to ${name}, and ${theChange} edits ${file.path}.`;
  return [{ logOdds, evidence: [citeFile(file, text)] }];
}

/** This is no proof, because the test may run more than its commands name, and other changed files may matter. */
export function graphPulls(facts: Facts, failure: Failure): Pull[] {
  const code = facts.filesThatAre('source', 'header');
  const step = testStep(facts, failure);
  const { programs = [] } = step;
  const others = otherCode(facts);
  if (
    code.length === 0 ||
    programs.length === 0 ||
    [code, others].some((files) => fileThatMayAffect(facts, step, files))
  )
    return [];
  const reachAtRunTime = reachOf(facts, wholeTestStep(facts, failure));
  if (code.some((file) => reachAtRunTime(file).answer === 'reaches')) return [];
  const text = say`The edited code does not seem to be built into ${listOf(programs)}, which the test's command runs.`;
  return [{ logOdds: OUTSIDE_THE_PROGRAMS, evidence: [{ text }] }];
}

const otherCode = memoize((facts: Facts) =>
  facts.filesThatAre('other').filter(({ path }) => kindOfFile(path) === 'code'),
);
