// The build model for C and C++ projects that use CMake. It is all of this folder that triage needs.
import type { ChangedFile } from '../model/change.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import type { BuildModel } from '../triage/build-model.ts';
import { compiledSource } from '../triage/facts/compiled-source.ts';
import { Facts, hasRepository } from '../triage/facts/facts.ts';
import { reachOfBuildFile } from './changes/build-files.ts';
import { inputsOf } from './inputs/step-inputs.ts';
import { withLinkPatches } from './links/patches.ts';
import { projectOf } from './project/project.ts';
import { type CMakeStep, compileStep, configureStep, linkStep } from './project/steps.ts';
import { CPP_RULES } from './rules/all.ts';
import { codeEdit, codeEditOn } from './source/changed-code.ts';
import { declaredTest } from './tests/declared-test.ts';
import { testStep } from './tests/step.ts';

export const cppModel: BuildModel = {
  rules: CPP_RULES,
  withPatches: withLinkPatches,
  read: (facts) => ({
    stepOf: (failure) => stepOf(facts, failure),
    inputsOf: (step: CMakeStep) => (step.build && hasRepository(facts) ? inputsOf(facts, step, step.build) : undefined),
    reachOfBuildFile: (step, file) => reachOfBuildFile(facts, step, file),
    isHarmlessEdit: (step, file) => isCpp(facts, file) && isHarmlessEdit(facts, step, file),
    editedCode: (file) => (isCpp(facts, file) ? (codeEditOn(facts, file, undefined)?.lines ?? []) : undefined),
    testOf: (failure) => declaredTest(facts, failure),
    holdsProject: (folder) => projectOf(facts)?.isTopFolder(folder) ?? false,
  }),
};

const isCpp = (facts: Facts, file: ChangedFile): boolean => ['source', 'header'].includes(facts.roleOf(file));

function stepOf(facts: Facts, failure: Failure): CMakeStep | undefined {
  const kind = kindOf(failure);
  if (kind === 'test') return testStep(facts, failure);
  if (kind === 'configure') return configureStep(facts, failure);
  if (kind === 'link') return linkStep(facts, failure);
  // Any other failure happened in the compile or the link that the log shows, if it shows one.
  if (kind === 'compile' || compiledSource(failure) !== undefined) return compileStep(facts, failure);
  const link = linkStep(facts, failure);
  return link.build?.targetOf(failure)?.type === 'custom' ? undefined : link;
}

/** A linker names the files that use a symbol. Whether their comments matter is for the graph to say. */
function isHarmlessEdit(facts: Facts, { kind, matters }: CMakeStep, file: ChangedFile): boolean {
  const edit = codeEdit(facts, file);
  return edit ? !edit.opaque && matters?.(edit) === false : kind === 'link' || matters !== undefined;
}
