// A change to build code matters where the two commits build the step differently, or where it was not evaluated.
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { reaches } from '../../triage/reach/answers.ts';
import { differenceIn, hasChangedCommands, unseenCommandIn } from '../changes/cmake-changes.ts';
import { cmakeEditOf } from '../cmake/hunks.ts';
import type { Build } from '../project/build.ts';
import type { CMakeStep } from '../project/steps.ts';
import { partsOf } from './parts.ts';

export function reachThroughGraph(facts: Facts, step: CMakeStep, build: Build): Reach | undefined {
  const { kind, programs, targets, sources, scripts, areLinksJudged, entry } = step;
  if (kind === 'configure')
    return {
      answer: 'unknown',
      reason: 'looked-for-by-cmake',
      why: { text: say`${TheChange} adds or removes a file that CMake looks for.` },
    };
  const key = JSON.stringify([kind, step.failure.detail.type, programs, targets, sources, scripts, areLinksJudged]);
  const why = facts.memo(build.head, `difference ${key}`, () =>
    differenceIn(facts, step, build, [...partsOf(facts, step, build)]),
  );
  if (why) return { answer: 'reaches', reason: 'built-differently', why };
  return entry && entry(build.base) !== entry(build.head)
    ? {
        answer: 'reaches',
        reason: 'run-differently',
        why: { text: say`${TheChange} changes how CMake runs this step.` },
      }
    : undefined;
}

export function reachOfCMakeCode(facts: Facts, step: CMakeStep, build: Build, file: ChangedFile): Reach | undefined {
  if (step.kind === 'configure') {
    const isEdited = cmakeEditOf(file).differs || hasChangedCommands(build, file, true) || !file.hunks;
    return isEdited
      ? reaches('cmake-code-changed', file, say`${TheChange} changes the CMake code in ${file.path}.`)
      : undefined;
  }
  const difference = reachThroughGraph(facts, step, build);
  if (difference) return difference;
  const targets = [...partsOf(facts, step, build)].flatMap((part) => [...part.targets]);
  const why = unseenCommandIn(facts, build, file, targets);
  return why && { answer: 'unknown', reason: 'command-not-evaluated', why };
}
