import { type ChangedFile, leavesOldPath } from '../../model/change.ts';
import type { Hint } from '../../model/claim.ts';
import { firstOf, sumOf } from '../../model/collections.ts';
import { type Failure, kindOf } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import type { Feature } from '../../model/lean-weights.ts';
import { listOf, say, trusted } from '../../model/text/prose.ts';
import { RunAgain, theBase, theChange, TheChange } from '../../model/text/subject.ts';
import { citeFile } from '../facts/evidence.ts';
import type { Facts } from '../facts/facts.ts';
import { filesInScript } from '../reach/from-log.ts';
import { Mentions } from '../reach/mentions.ts';
import { mentionsOfFiles } from '../reach/named.ts';
import { reachOf } from '../reach/reach.ts';
import { rule } from '../rule.ts';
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
    const inputs = [
      ...hintsFromTheScript(facts, comparison),
      ...hintsFromTheTest(facts, comparison),
      ...hintsFromTheBuild(facts, failure, comparison),
    ];
    const isReached = [...known, ...inputs, ...comparison.own.features].some(({ feature }) =>
      SHOWS_A_WAY.includes(feature),
    );
    const hints = [...hintsOn(comparison), ...inputs].filter(
      ({ feature }) => !isReached || !FINDS_NO_WAY.includes(feature),
    );
    // The part of the change that we have not seen may be the cause.
    return (facts.change.gap || comparison.change.isSampled) && sumOf(hints, weightOf) < 0 ? [] : hints;
  },
});

function hintsOn(comparison: Comparison): Hint[] {
  const hints = comparison.own.features.map((found): Hint => ({
    type: 'hint',
    feature: found.feature,
    degree: found.degree,
    evidence: reasonsFor(found, theChange),
    nextStep: found.feature === 'looksLikeFlake' ? RERUN_FIRST : undefined,
  }));
  const cited = hints.filter(({ feature }) => EXACT.includes(feature)).map(({ evidence }) => evidence[0]?.file);
  for (const hint of hints.filter(({ feature }) => ROUGH.includes(feature)))
    hint.evidence = hint.evidence.filter(({ file }) => !cited.includes(file));
  const degree = Math.log1p(sumOf(comparison.rivals, ({ odds }) => odds));
  const lastResort = (evidence?: Evidence): Pick<Hint, 'evidence' | 'isLastResort'> => ({
    evidence: evidence ? [evidence] : [],
    isLastResort: true,
  });
  return [
    ...hints.map((hint) =>
      hint.feature === 'editsMuchOfProject' ? { ...hint, ...lastResort(whatIsEdited(comparison)) } : hint,
    ),
    { type: 'hint', feature: 'baseCommits', degree, ...lastResort(whatIsUntied(comparison)) },
  ];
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
function hintsFromTheScript(facts: Facts, { clues: { kind, failure, places } }: Comparison): Hint[] {
  const [file] = ['other', 'missing-tool', 'dependency'].includes(kind) ? filesInScript(facts, failure) : [];
  if (!file || places.some(({ path }) => path === file.path)) return [];
  const evidence = [citeFile(file, say`${TheChange} changes ${file.path}, which the step's commands name.`)];
  return [{ type: 'hint', feature: 'editsInput', evidence }];
}

/** A test that names a document, or picks documents by their extension, probably reads it. */
function hintsFromTheTest(facts: Facts, { clues: { testFiles }, change }: Comparison): Hint[] {
  const [test] = testFiles;
  if (test === undefined || change.files.docs.length === 0 || change.files.code.length > 0) return [];
  const mentions = new Mentions();
  mentions.add(mentionsOfFiles(facts, [test]).flat());
  const file = change.files.docs.find(({ path }) => mentions.ofFile(path) ?? mentions.ofPattern(path));
  if (!file) return [];
  const text = say`${TheChange} changes ${file.path}, and ${test} refers to that document or to all of its kind.`;
  return [{ type: 'hint', feature: 'editsInput', evidence: [citeFile(file, text)] }];
}

/** Where the build is understood, it shows which files the failing step uses. Most steps use much of the code. */
function hintsFromTheBuild(facts: Facts, failure: Failure, { change, clues }: Comparison): Hint[] {
  if (facts.files.length > MOST_FILES_TRACED || clues.kind === 'lint') return [];
  const step = facts.build.stepOf(failure);
  if (!step || step.kind === 'configure' || !facts.build.inputsOf(step)) return [];
  const reach = reachOf(facts, step);
  const { code, test, docs } = change.files;
  // A header that comes or goes can hide or uncover another of its name.
  const isUnusual = ({ path, status }: ChangedFile): boolean =>
    DATA.test(path) || (step.kind === 'compile' && status !== 'modified');
  const others =
    step.kind === 'test' ? test.filter(({ path }) => !clues.testFiles.includes(path) && !step.isOtherTest?.(path)) : [];
  const used = firstOf([...others, ...docs, ...code.filter(isUnusual)], (file) => {
    const { answer, reason, why } = reach(file);
    return answer === 'reaches' || (reason === 'mentioned' && leavesOldPath(file)) ? why : undefined;
  });
  return used ? [{ type: 'hint', feature: 'editsInput', evidence: [used] }] : [];
}
