// The excuse that every kind of step can have: no changed file can affect it.
import type { Excuse } from '../../model/claim.ts';
import { type Evidence, UPDATE_THE_BRANCH } from '../../model/finding.ts';
import type { Change } from '../../model/change.ts';
import { memoize } from '../../model/memoize.ts';
import { listOf, type Phrase, type Prose, say, trusted } from '../../model/text/prose.ts';
import { RunAgain, theBase, TheChange } from '../../model/text/subject.ts';
import type { BuildStep } from '../facts/build.ts';
import type { Facts } from '../facts/facts.ts';
import { reachOf } from '../reach/reach.ts';

const RERUN_OR_UPDATE = say`${RunAgain} If it fails again, ${theBase} is broken. In that case, update this branch when ${theBase} is fixed.`;

const namesOf = memoize(({ files }: Change) => listOf(files.map((file) => file.path)));

/** Names the changed files, and then says why they do not matter. */
export function changeSummary(facts: Facts, conclusion: Prose): Evidence {
  const { files } = facts.change;
  const names = namesOf(facts.change);
  const [only, another] = files;
  return {
    text: say`${TheChange} changes only ${names}. ${trusted(conclusion)}`,
    file: another || only?.status === 'removed' ? undefined : only?.path,
  };
}

const thoseFiles = ({ change }: Facts): Phrase => trusted(change.files.length === 1 ? 'that file' : 'those files');

/** Without the repository, an excuse rests on an assumption, and the reader is told of it. */
export function assumptions(facts: Facts): Evidence[] {
  const text = say`Only the diff was available, so we assume that the build does not read documentation.`;
  return !facts.repository && facts.filesThatAre('docs').length > 0 ? [{ text }] : [];
}

export function outOfReach<Step extends BuildStep>(facts: Facts, step: Step): Excuse {
  // A compiler or CMake gives the same answer every time. A test, or a link that lacks a symbol, may not.
  const mayPassNextTime =
    step.kind === 'test' || (step.failure.detail.type === 'undefined-symbols' && !facts.build.inputsOf(step));
  const conclusion =
    facts.filesThatAre('docs', 'other').length === facts.files.length
      ? say`This ${trusted(step.kind === 'test' ? 'test' : 'step')} does not use ${thoseFiles(facts)}.`
      : say`This ${trusted(step.kind === 'test' ? 'test' : 'step')} does not use anything that changed there.`;
  return {
    type: 'excuse',
    cause: 'out-of-reach',
    basis: reachOf(facts, step),
    evidence: [changeSummary(facts, conclusion), ...assumptions(facts)],
    nextStep: mayPassNextTime ? RERUN_OR_UPDATE : UPDATE_THE_BRANCH,
  };
}
