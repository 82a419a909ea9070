import { leavesOldPath } from '../../../model/change.ts';
import type { Blame, Claim } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Evidence } from '../../../model/finding.ts';
import { baseName, endsWithPath, withoutLeadingDots } from '../../../model/text/paths.ts';
import { type Prose, say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { type FailureOf, rule } from '../../../triage/rule.ts';
import { blameCompile } from '../../../triage/rules/compile-error.ts';
import { targetOwning, targetsInLinkError } from '../../changes/from-diff.ts';
import { lostInterface, lostStep } from '../../changes/lost-links.ts';
import { changedFlag, mayDiffer } from '../../changes/settings.ts';
import { cmakeEditOf } from '../../cmake/hunks.ts';
import { buildOf } from '../../project/build.ts';
import { changeInCMake } from '../../project/places.ts';
import { compileStep } from '../../project/steps.ts';
import { newlyCompiled } from '../compile/edited-line.ts';
import { newInclude } from './new-include.ts';

type Missing = FailureOf<'missing-file'>;

/** A header that was not found, or an input that no rule makes. */
export const takenAway = rule({
  id: 'missing-input/taken-away',
  stage: 'change',
  appliesTo: ['missing-file'],
  claims(failure, facts): Claim[] {
    const { file } = failure.detail;
    const isInclude = failure.locations.length > 0;
    const problem = isInclude ? say`${file} was not found` : say`the build does not know how to make ${file}`;
    const blame =
      removedFile(facts, failure, isInclude) ??
      lostRule(facts, failure, isInclude) ??
      (isInclude ? lostHeader(facts, failure) : undefined);
    return [{ type: 'remark', problem, evidence: [] }, ...(blame ? [blame] : [])];
  },
});

function removedFile(facts: Facts, { detail: { file } }: Missing, isInclude: boolean): Blame | undefined {
  const name = withoutLeadingDots(file);
  const gone = facts.change.files.find(
    (each) => leavesOldPath(each) && (endsWithPath(each.oldPath, name) || endsWithPath(name, each.oldPath)),
  );
  return (
    gone && {
      type: 'blame',
      cause: isInclude ? 'compile-error' : 'missing-build-dependency',
      evidence: [citeFile(gone, say`${TheChange} removes or renames ${gone.oldPath}, which is still needed.`)],
      nextStep: say`Update the code that refers to ${baseName(file)}, or restore that file.`,
    }
  );
}

function lostRule(facts: Facts, failure: Missing, isInclude: boolean): Blame | undefined {
  const { file } = failure.detail;
  const build = buildOf(facts, failure);
  const isGone = build && mayDiffer(facts, build) && build.head.rulesFor(file).length === 0;
  const [former] = isGone ? build.base.rulesFor(file) : [];
  const names = (text: string): boolean => mentions(text, baseName(file));
  const edit = isInclude ? undefined : facts.findEdit('+', ['cmake'], names);
  // A line that is rewritten around the same name adds no need.
  const needed = edit && cmakeEditOf(edit.file).added.some(({ text }) => names(text)) ? edit : undefined;
  const tie =
    (former && changeInCMake(facts, 'base', former.site, say`${TheChange} removes the command that generated it.`)) ??
    (build ? undefined : removedOrdering(facts, failure)) ??
    (needed && citeEdit(needed, say`${TheChange} makes the build need that file.`));
  return tie && { type: 'blame', cause: 'missing-build-dependency', evidence: [tie], nextStep: waitFor(file) };
}

function removedOrdering(facts: Facts, failure: Missing): Evidence | undefined {
  return firstOf(facts.filesThatAre('cmake'), (file) => {
    const word = cmakeEditOf(file).removed.find(
      (each) =>
        each.role === 'ordering' &&
        !each.text.endsWith('()') &&
        each.text !== each.subject &&
        each.text !== 'DEPENDS' &&
        targetOwning(each, file, targetsInLinkError(failure)),
    );
    return word && citeEdit({ file, line: word.line }, say`${TheChange} removes the dependency on ${word.text}.`);
  });
}

/** The include is new, or the folder that held the header has left the search path. */
function lostHeader(facts: Facts, failure: Missing): Blame | undefined {
  const { build, targets = [] } = compileStep(facts, failure);
  const name = withoutLeadingDots(failure.detail.file);
  const copies = facts.repository?.index.endingIn(name) ?? [];
  const heldIt = (word: string, isAdded: boolean): boolean => {
    const folder = word.replace(/^.*:|>+$|^-I|\/$/g, '');
    return (
      !isAdded &&
      folder !== '' &&
      copies.some((path) => endsWithPath(`${folder}/${name}`, path) || endsWithPath(path, `${folder}/${name}`))
    );
  };
  const lostLink = (): Evidence | undefined => {
    const route =
      build && mayDiffer(facts, build) ? firstOf(targets, (target) => lostInterface(build, target)) : undefined;
    return build && route && lostStep(facts, build, route);
  };
  const tie =
    newInclude(facts, failure) ??
    newlyCompiled(facts, failure) ??
    (build && changedFlag(facts, build, targets, heldIt)) ??
    lostLink();
  if (!tie) return undefined;
  return build?.head.rulesFor(name).length
    ? { type: 'blame', cause: 'missing-build-dependency', evidence: [tie], nextStep: waitFor(name) }
    : {
        ...blameCompile(failure, tie),
        nextStep: say`Correct the name of the header, or add its folder to the target's include directories.`,
      };
}

const waitFor = (file: string): Prose =>
  say`Make the failing target depend on the target that produces ${baseName(file)}.`;
