// A file that the build needed and lacked: the change took it away, or it is generated too late, or it is none of these.
import { editedLines, leavesOldPath } from '../../model/change.ts';
import type { Blame, Claim } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import type { Evidence, Fix } from '../../model/finding.ts';
import { baseName, endsWithPath, withoutLeadingDots } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';
import { RunAgain, TheBase, theBase, TheChange } from '../../model/text/subject.ts';
import { addedLineAt, citeEdit, citeFile } from '../../triage/facts/evidence.ts';
import { type EditedLine, type Facts, mentions } from '../../triage/facts/facts.ts';
import { reachOf } from '../../triage/reach/reach.ts';
import { type FailureOf, rule } from '../../triage/rule.ts';
import { blame, hint } from '../../triage/rules/claims.ts';
import { blameCompile } from '../../triage/rules/compile-error.ts';
import { outOfReach } from '../../triage/rules/out-of-reach.ts';
import { editedWordOf } from '../changes/build-files.ts';
import { changedFlag, type FlagTest, lostInterface, lostStep, mayDiffer } from '../changes/targets.ts';
import type { EditedWord } from '../cmake/edits.ts';
import { addDependency } from '../cmake/fix/add-link.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { BuildRule, Target } from '../cmake/graph/model.ts';
import { type Build, buildOf, compileStep, memoizeByGraph } from '../project/build.ts';
import { additionOfSource, changeInCMake, newLineInCMake, placeOf } from '../project/places.ts';
import { projectOf } from '../project/project.ts';
import type { CodeEdit } from '../source/code-edits.ts';
import { includeChain, type IncludeGraph, includesIn } from '../source/includes.ts';
import { newlyCompiled } from './compile/edited-line.ts';
import { includedAtBase } from './compile/edits.ts';

type MissingFile = FailureOf<'missing-file'>;

/** A header that was not found, or an input that no rule makes. */
export const takenAway = rule({
  id: 'missing-input/taken-away',
  stage: 'change',
  appliesTo: ['missing-file'],
  claims(failure, facts): Claim[] {
    const { file } = failure.detail;
    const isInclude = failure.locations.length > 0;
    const problem = isInclude ? say`${file} was not found` : say`the build does not know how to make ${file}`;
    const cause =
      removedFile(facts, failure, isInclude) ??
      lostRule(facts, failure, isInclude) ??
      (isInclude ? lostHeader(facts, failure) : undefined);
    return [{ type: 'remark', problem, evidence: [] }, ...(cause ? [cause] : [])];
  },
});

function removedFile(facts: Facts, { detail: { file } }: MissingFile, isInclude: boolean): Blame | undefined {
  const name = withoutLeadingDots(file);
  const gone = facts.change.files.find((each) => leavesOldPath(each) && mayBeSameFile(each.oldPath, name));
  if (!gone) return undefined;
  const tie = citeFile(gone, say`${TheChange} removes or renames ${gone.oldPath}, which is still needed.`);
  const nextStep = say`Update the code that refers to ${baseName(file)}, or restore that file.`;
  return blame(isInclude ? 'compile-error' : 'missing-build-dependency', tie, nextStep);
}

function lostRule(facts: Facts, failure: MissingFile, isInclude: boolean): Blame | undefined {
  const { file } = failure.detail;
  const build = buildOf(facts, failure);
  const isGone = build && mayDiffer(build) && build.head.rulesFor(file).length === 0;
  const [former] = isGone ? build.base.rulesFor(file) : [];
  const needed = isInclude ? undefined : newLineInCMake(facts, (text) => mentions(text, baseName(file)));
  const tie =
    (former && changeInCMake(facts, 'base', former.site, say`${TheChange} removes the command that generated it.`)) ??
    (build ? undefined : removedOrdering(facts, failure)) ??
    (needed && citeEdit(needed, say`${TheChange} makes the build need that file.`));
  return tie && blameOrdering(tie, file);
}

function removedOrdering(facts: Facts, failure: MissingFile): Evidence | undefined {
  const isLostDependency = ({ role, text, subject }: EditedWord, isAdded: boolean): boolean =>
    !isAdded && role === 'ordering' && !text.endsWith('()') && text !== subject && text !== 'DEPENDS';
  const word = editedWordOf(facts, failure, isLostDependency);
  return word && citeEdit(word, say`${TheChange} removes the dependency on ${word.text}.`);
}

/** The include is new, or the folder that held the header has left the search path. */
function lostHeader(facts: Facts, failure: MissingFile): Blame | undefined {
  const { build, targets = [] } = compileStep(facts, failure);
  const name = withoutLeadingDots(failure.detail.file);
  const copies = facts.repository?.index.endingIn(name) ?? [];
  const heldIt: FlagTest = (word, isAdded) => {
    const folder = word.replace(/^.*:|>+$|^-I|\/$/g, '');
    return !isAdded && folder !== '' && copies.some((path) => mayBeSameFile(path, `${folder}/${name}`));
  };
  const lostLink = (each: Build): Evidence | undefined => {
    const route = mayDiffer(each) ? firstOf(targets, (target) => lostInterface(each, target)) : undefined;
    return route && lostStep(each, route);
  };
  const tie =
    newInclude(facts, failure) ??
    newlyCompiled(facts, failure) ??
    (build && (changedFlag(build, targets, heldIt) ?? lostLink(build)));
  if (!tie) return undefined;
  const nextStep = say`Correct the name of the header, or add its folder to the target's include directories.`;
  return build?.head.rulesFor(name).length ? blameOrdering(tie, name) : { ...blameCompile(failure, tie), nextStep };
}

const mayBeSameFile = (one: string, other: string): boolean => endsWithPath(one, other) || endsWithPath(other, one);

function blameOrdering(tie: Evidence, file: string): Blame {
  const nextStep = say`Make the failing target depend on the target that produces ${baseName(file)}.`;
  return blame('missing-build-dependency', tie, nextStep);
}

/** The added `#include` by which a compile now asks for a file that it did not ask for at the base. */
function newInclude(facts: Facts, failure: MissingFile): Evidence | undefined {
  const project = projectOf(facts);
  const { file } = failure.detail;
  const { sources } = compileStep(facts, failure);
  const cite = (edit: EditedLine | undefined): Evidence | undefined =>
    edit && citeEdit(edit, say`${TheChange} adds an include that needs ${baseName(file)}.`);
  const inLog = firstOf(failure.locations, (place) => addedLineAt(facts, place));
  if (!project || !sources) return cite(inLog);

  const asksForIt = (graph: IncludeGraph, path: string): boolean =>
    graph.includesOf(path).some(({ name }) => name === file);
  const before = includedAtBase(facts, failure);
  if ([...before.keys()].some((path) => asksForIt(project.baseIncludes, path))) return undefined;
  const now = project.includes.reach(sources);
  const asker = [...now.keys()].find((path) => asksForIt(project.includes, path));
  const chain = asker === undefined ? [] : [...includeChain(now, asker), file];
  const added = firstOf(chain.entries(), ([index, path]) => {
    const changed = facts.changedAt(path);
    const next = baseName(chain[index + 1] ?? '');
    const includesNext = (text: string): boolean => includesIn(text).some((name) => baseName(name) === next);
    const line = changed && editedLines(changed).find(({ kind, text }) => kind === '+' && includesNext(text));
    return changed && line && { file: changed, line };
  });
  return cite(added ?? inLog);
}

const RERUN_OR_MEND = say`${RunAgain} It may pass by chance. For a lasting fix, ${theBase} needs the missing dependency.`;

interface Race {
  build: Build;
  command: BuildRule;
  /** The target that needs the file. */
  target: Target;
}

/** A generated file that the failing target does not wait for. */
export const race = rule({
  id: 'missing-input/race',
  stage: 'change',
  appliesTo: ['missing-file'],
  claims(failure, facts): Claim[] {
    const found = raceFor(facts, failure);
    if (!found) return [];
    const { build, command, target } = found;
    const [generator] = build.head.generatorsOf(command);
    const name = baseName(failure.detail.file);
    const problem = generator
      ? say`${target.name} does not wait for ${generator.name}, which generates ${name}`
      : say`no target generates ${name}`;
    const nextStep = generator
      ? say`Add ${`add_dependencies(${target.name} ${generator.name})`}.`
      : say`Add a custom target that depends on ${name}, and make ${target.name} depend on it.`;
    const generated = { text: say`${name} is generated during the build.`, ...placeOf(command.site) };
    const fix = generator && orderingFix(build, target.name, generator.name);
    const remark: Claim = { type: 'remark', problem, evidence: [generated], fix, nextStep };
    const tie = causeOfRace(failure, found);
    if (tie) return [remark, blame('missing-build-dependency', tie, nextStep)];
    const text = say`${TheBase} lacks that dependency too, so its builds pass or fail by chance.`;
    // The includes were compared at both commits, and no other edit of code can bring a race.
    const basis = reachOf(facts, { ...compileStep(facts, failure), matters: () => false });
    const excuse = { type: 'excuse', cause: 'broken-base', nextStep: RERUN_OR_MEND } as const;
    return [remark, { ...excuse, basis, evidence: [{ text }] }, hint('sameAtBase', { text })];
  },
});

/** Undefined where nothing generates the file, or where the failing target does wait for it. */
function raceFor(facts: Facts, failure: MissingFile): Race | undefined {
  const build = buildOf(facts, failure);
  const [command] = build?.head.rulesFor(failure.detail.file) ?? [];
  if (!build || !command) return undefined;
  const consumer = build.head.rulesFor(failure.target ?? '')[0];
  const target =
    build.head.find(compileStep(facts, failure).targets?.[0] ?? '') ??
    build.targetOf(failure) ??
    (consumer && build.head.generatorsOf(consumer)[0]);
  return target && !generatorWaitedFor(build.head, target, failure) ? { build, command, target } : undefined;
}

function generatorWaitedFor(graph: BuildGraph, target: Target, { detail }: MissingFile): Target | undefined {
  const before = graph.prerequisitesOf(target.name);
  const generators = graph.rulesFor(detail.file).flatMap((command) => graph.generatorsOf(command));
  return generators.find(({ name }) => before.has(name));
}

const orderingFix = memoizeByGraph((build: Build, target: string, generator: string): Fix => {
  const patcher = build.newPatcher();
  addDependency(patcher, target, generator);
  return { target, ...patcher.result() };
});

function causeOfRace(failure: MissingFile, { build, target, command }: Race): Evidence | undefined {
  const { facts, base } = build;
  const before = base.find(target.name);
  if (!before) return changeInCMake(facts, 'head', target.site, say`${TheChange} adds ${target.name}.`);
  const waited = generatorWaitedFor(base, before, failure);
  if (waited) {
    const edge = before.dependencies.find((dependency) => dependency.name === waited.name);
    const text = say`${TheChange} removes the dependency that made ${target.name} wait for ${waited.name}.`;
    return changeInCMake(facts, 'base', edge?.origin ?? before.site, text);
  }
  const [source = ''] = compileStep(facts, failure).sources ?? [];
  const listed = target.sources.find(({ path }) => path === source);
  if (listed && !before.sources.some(({ path }) => path === (facts.changedAt(source)?.oldPath ?? source)))
    return additionOfSource(facts, listed, target.name);
  const include = newInclude(facts, failure);
  if (include || base.rulesFor(failure.detail.file).length > 0) return include;
  return changeInCMake(facts, 'head', command.site, say`${TheChange} adds the command that generates it.`);
}

const LOOKS_GENERATED = /\.(?:inc|gen|pb\.h|moc)$|generated/i;

/** Only a directive can change which files a compile asks for. */
const changesDirectives = ({ lines }: CodeEdit): boolean => lines.some(({ text }) => text.startsWith('#'));

export const untouchedInput = rule({
  id: 'missing-input/untouched',
  stage: 'change',
  appliesTo: ['missing-file'],
  claims(failure, facts): Claim[] {
    const { file } = failure.detail;
    if (raceFor(facts, failure)) return [];
    const excuse = outOfReach(facts, { ...compileStep(facts, failure), matters: changesDirectives });
    if (!LOOKS_GENERATED.test(file) && failure.locations.length > 0) return [excuse];
    const nextStep = say`If ${baseName(file)} is generated, make the failing target depend on the target that generates it.`;
    const remark: Claim = { type: 'remark', evidence: [], nextStep };
    return [{ ...excuse, nextStep }, remark];
  },
});
