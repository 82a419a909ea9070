import { type ChangedFile, leavesOldPath } from '../../model/change.ts';
import type { Hint } from '../../model/claim.ts';
import { firstOf, sumOf } from '../../model/collections.ts';
import { kindOf } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import type { Feature, Seen } from '../../model/lean-weights.ts';
import { listOf, say, trusted } from '../../model/text/prose.ts';
import { RunAgain, theBase, theChange, TheChange } from '../../model/text/subject.ts';
import { citeFile } from '../facts/evidence.ts';
import type { Facts } from '../facts/facts.ts';
import { filesInScript } from '../reach/from-log.ts';
import { Mentions } from '../reach/mentions.ts';
import { mentionsOfFiles } from '../reach/named.ts';
import { reachOf } from '../reach/reach.ts';
import { rule } from '../rule.ts';
import { hint } from '../rules/claims.ts';
import { compare, type Comparison } from './compare.ts';
import { reasonsFor } from './feature.ts';
import { weightOf } from './odds.ts';

const MOST_FILES_TRACED = 200;
const DATA = /\.(?:txt|json|csv|xml|in)$/;
/** Once some rule has found a way from the change to the step, it means nothing that words and paths show none. */
const SHOWS_A_WAY: Feature[] = ['editsInput', 'editsCause', 'editsFailingCase'];
const FINDS_NO_WAY: Feature[] = ['missesError', 'editsNoCode'];
/** Beside an exact reason, a rough one about the same file adds nothing. */
const EXACT: Feature[] = ['editsNamedLine', 'editsNamedDependency'];
const ROUGH: Feature[] = ['editsNamedFile', 'editsTestFile', 'editsNameInMessage', 'editsSettings'];
const RERUN_FIRST = say`${RunAgain} If it fails in the same way, check whether ${theBase} does too.`;

export const lean = rule({
  id: 'lean',
  stage: 'lean',
  appliesTo: 'any',
  claims(failure, facts, { features: known = [] }): Hint[] {
    if (facts.files.length === 0 || failure.detail.type === 'unread') return [];
    // The rules for faults of the runner and for dependencies know better which edits matter to each.
    if (kindOf(failure) === 'environment' || (kindOf(failure) === 'dependency' && known.length > 0))
      return facts.change.gap ? [] : [{ type: 'hint', feature: 'isOutsideTheCode', evidence: [] }];
    const comparison = compare(facts, failure);
    const input = firstOf([inputOfTheScript, inputOfTheTest, inputOfTheBuild], (find) => find(facts, comparison));
    const all = [...hintsOn(comparison), ...(input ? [hint('editsInput', input)] : [])];
    const isReached = [...known, ...all].some(({ feature }) => SHOWS_A_WAY.includes(feature));
    const hints = all.filter(({ feature }) => !isReached || !FINDS_NO_WAY.includes(feature));
    // The part of the change that we have not seen may be the cause.
    return (facts.change.gap || comparison.change.isSampled) && sumOf(hints, weightOf) < 0 ? [] : hints;
  },
});

function hintsOn(comparison: Comparison): Hint[] {
  const { own, rivals } = comparison;
  const cited = own.features
    .filter(({ feature }) => EXACT.includes(feature))
    .map(({ reason }) => reason?.(theChange)?.file);
  const hints = own.features.map((found): Hint => {
    const { feature, degree, reason } = found;
    if (feature === 'editsMuchOfProject') return lastResort(found, whatIsEdited(comparison));
    const evidence = reasonsFor(found, theChange).filter(
      ({ file }) => !ROUGH.includes(feature) || !cited.includes(file),
    );
    const nextStep = feature === 'looksLikeFlake' && reason ? RERUN_FIRST : undefined;
    return { type: 'hint', feature, degree, evidence, nextStep };
  });
  const degree = Math.log1p(sumOf(rivals, ({ odds }) => odds));
  return [...hints, lastResort({ feature: 'baseCommits', degree }, whatIsUntied(comparison))];
}

function lastResort({ feature, degree }: Seen, evidence: Evidence | undefined): Hint {
  return { type: 'hint', feature, degree, evidence: evidence ? [evidence] : [], isLastResort: true };
}

function whatIsUntied({ own, clues, change }: Comparison): Evidence | undefined {
  const has = (...features: Feature[]): boolean => own.features.some(({ feature }) => features.includes(feature));
  if (has('editsNamedLine')) return undefined;
  const paths = [...clues.testFiles, ...clues.places.map(({ path }) => path)];
  const named = paths.find((path) => change.touched.has(path));
  if (named !== undefined && clues.places.some(({ path, line }) => path === named && line))
    return { text: say`${TheChange} changes ${named}, but not at the lines that the failure points to.` };
  if (
    named !== undefined ||
    has('editsMentionedFile', 'editsNameInMessage', 'editsNameInOutput', 'editsTestedFunction')
  )
    return { text: say`The failure points to no line that ${theChange} edits.` };
  return {
    text: say`The failure mentions no file that ${theChange} changes, and no name from the lines that it edits.`,
  };
}

/** A place for the reader to start. */
function whatIsEdited({ clues, change: { files } }: Comparison): Evidence | undefined {
  const [first] = files.code;
  if (!first) return undefined;
  const paths = files.code.length > 2 ? say`${first.path} and ${files.code.length - 1} more files` : undefined;
  const edited = paths ? trusted(paths) : listOf(files.code.map(({ path }) => path));
  const calm = trusted(clues.markOfFlake ? '' : ' Nothing in the failure suggests a flake or an outage.');
  return citeFile(first, say`${TheChange} changes code that this job may use: ${edited}.${calm}`);
}

/** A compiler, a linter or a test runner is given many files, and says which of them is at fault. */
function inputOfTheScript(facts: Facts, { clues: { kind, failure, places } }: Comparison): Evidence | undefined {
  const [file] = ['other', 'missing-tool', 'dependency'].includes(kind) ? filesInScript(facts, failure) : [];
  if (!file || places.some(({ path }) => path === file.path)) return undefined;
  return citeFile(file, say`${TheChange} changes ${file.path}, which the step's commands name.`);
}

/** A test that names a document, or picks documents by their extension, probably reads it. */
function inputOfTheTest(facts: Facts, { clues: { testFiles }, change }: Comparison): Evidence | undefined {
  const [test] = testFiles;
  if (test === undefined || change.files.docs.length === 0 || change.files.code.length > 0) return undefined;
  const mentions = new Mentions();
  mentions.add(mentionsOfFiles(facts, [test]).flat());
  const file = change.files.docs.find(({ path }) => mentions.ofFile(path) ?? mentions.ofPattern(path));
  if (!file) return undefined;
  const text = say`${TheChange} changes ${file.path}, and ${test} refers to that document or to all of its kind.`;
  return citeFile(file, text);
}

/** Where the build is understood, it shows which files the failing step uses. Most steps use much of the code. */
function inputOfTheBuild(facts: Facts, { change, clues }: Comparison): Evidence | undefined {
  if (facts.files.length > MOST_FILES_TRACED || clues.kind === 'lint') return undefined;
  const step = facts.build.stepOf(clues.failure);
  if (!step || step.kind === 'configure' || !facts.build.inputsOf(step)) return undefined;
  const reach = reachOf(facts, step);
  const { code, test, docs } = change.files;
  // A header that comes or goes can hide or uncover another of its name.
  const isUnusual = ({ path, status }: ChangedFile): boolean =>
    DATA.test(path) || (step.kind === 'compile' && status !== 'modified');
  const others =
    step.kind === 'test' ? test.filter(({ path }) => !clues.testFiles.includes(path) && !step.isOtherTest?.(path)) : [];
  return firstOf([...others, ...docs, ...code.filter(isUnusual)], (file) => {
    const { answer, reason, why } = reach(file);
    return answer === 'reaches' || (reason === 'mentioned' && leavesOldPath(file)) ? why : undefined;
  });
}
