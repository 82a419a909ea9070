// Edits to CMake code and presets whose effect on a step shows without the step's inputs.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { listOf, say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { citeFile } from '../../triage/facts/evidence.ts';
import { Facts } from '../../triage/facts/facts.ts';
import { cannot } from '../../triage/reach/answers.ts';
import { answerOf, differsIn, mayReadAnyFile, type Trees } from '../../triage/reach/workflow.ts';
import type { UsedParts } from '../../triage/workflow/documents.ts';
import { callsOf } from '../project/job-settings.ts';
import { presetsIn } from '../project/presets.ts';
import type { CMakeStep } from '../project/steps.ts';
import { leavesLinksAlone, onlyReorders } from './from-diff.ts';

export function reachOfBuildFile(facts: Facts, step: CMakeStep, file: ChangedFile): Reach | undefined {
  const { failure, kind, build } = step;
  if (facts.roleOf(file) === 'cmake') {
    // Where the step is in a graph, comparing the two graphs says more.
    if (build || kind === 'configure') return undefined;
    if (onlyReorders(failure, file)) return cannot('same-commands', say`The CMake commands stay the same.`);
    const isHarmless = kind === 'link' && leavesLinksAlone(facts, failure, file);
    return isHarmless ? cannot('same-links', say`These CMake commands cannot change what is linked.`) : undefined;
  }
  const mayBePreset = pathsOf(file).every((path) => path.endsWith('.json'));
  const reach = mayBePreset && facts.repository ? reachOfPresets(failure, file, facts.repository.snapshots) : undefined;
  return reach && reach.answer !== 'cannot' ? { ...reach, why: citeFile(file, reach.why.text) } : reach;
}

export function reachOfPresets(failure: Failure, file: ChangedFile, { base, head }: Trees): Reach | undefined {
  if (mayReadAnyFile(failure)) return undefined;
  const paths = pathsOf(file);
  const holder = [...presetsIn(head), ...presetsIn(base)].find(({ files }) => paths.some((path) => files.has(path)));
  if (!holder) return undefined;
  const [before, after] = [base, head].map((tree) => presetsIn(tree).find(({ folder }) => folder === holder.folder));
  const names = callsOf(failure, head).presets;
  if (!names || names.some((name) => /[$%]/.test(name)))
    return answerOf(
      'unknown',
      'preset-not-logged',
      say`${TheChange} changes CMake presets, and the log does not show which ones the job uses.`,
    );
  if (after?.isSound === false || /preset/i.test(failure.message))
    return answerOf(
      'unknown',
      'presets-unreadable',
      say`${TheChange} changes CMake presets, and CMake may not have been able to read them.`,
    );
  if (names.length === 0) return answerOf('cannot', 'no-preset', say`This job does not use a CMake preset.`);
  const [was, is] = [before, after].map((presets) => presets?.partsUsedBy(names) ?? new Map()) as [
    UsedParts,
    UsedParts,
  ];
  if (differsIn(paths, was, is))
    return answerOf(
      'reaches',
      'preset-changed',
      say`${TheChange} changes the CMake preset ${listOf(names)}, which this job uses.`,
    );
  if (differsIn([...was.keys(), ...is.keys()], was, is))
    return answerOf(
      'unknown',
      'preset-may-use-file',
      say`This file may be used by the CMake preset ${listOf(names)}, which ${theChange} changes.`,
    );
  return answerOf(
    'cannot',
    'preset-unchanged',
    say`This job uses the CMake preset ${listOf(names)}, which stays the same.`,
  );
}
