import { editedLines, leavesOldPath } from '../../../model/change.ts';
import type { Blame, Claim } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Evidence } from '../../../model/finding.ts';
import { baseName, endsWithPath, withoutLeadingDots } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { addedLineAt, citeEdit, citeFile } from '../../../triage/facts/evidence.ts';
import { type EditedLine, type Facts, mentions } from '../../../triage/facts/facts.ts';
import { type FailureOf, rule } from '../../../triage/rule.ts';
import { blame } from '../../../triage/rules/claims.ts';
import { blameCompile } from '../../../triage/rules/compile-error.ts';
import { editedWordOf } from '../../changes/from-diff.ts';
import { lostInterface, lostStep } from '../../changes/lost-links.ts';
import { changedFlag, type FlagTest, mayDiffer } from '../../changes/settings.ts';
import type { EditedWord } from '../../cmake/hunks.ts';
import { type Build, buildOf } from '../../project/build.ts';
import { changeInCMake, newLineInCMake } from '../../project/places.ts';
import { projectOf } from '../../project/project.ts';
import { compileStep } from '../../project/steps.ts';
import { includeChain, type IncludeGraph, includesIn } from '../../source/includes.ts';
import { newlyCompiled } from '../compile/edited-line.ts';
import { includedAtBase } from '../compile/edits.ts';

export type MissingFile = FailureOf<'missing-file'>;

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
export function newInclude(facts: Facts, failure: MissingFile): Evidence | undefined {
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
