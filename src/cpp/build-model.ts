// The build model for C and C++ projects that use CMake. It is all of this folder that triage needs.
import type { ChangedFile } from '../model/change.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import type { BuildModel } from '../triage/build-model.ts';
import { compiledSource } from '../triage/facts/compiled-source.ts';
import type { Facts } from '../triage/facts/facts.ts';
import { reachOfBuildFile } from './changes/build-files.ts';
import { inputsOf } from './inputs/step-inputs.ts';
import { isTableGenFile } from './llvm/tablegen.ts';
import { type CMakeStep, compileStep, configureStep, isInGraph, linkStep } from './project/build.ts';
import { projectOf } from './project/project.ts';
import { CPP_RULES } from './rules/all.ts';
import { withLinkPatches } from './rules/link/fixes.ts';
import { codeEdit, exactEditedCode, isCpp } from './source/code-edits.ts';
import { declaredTest, testStep } from './tests/step.ts';

export const cppModel: BuildModel = {
  rules: CPP_RULES,
  withPatches: withLinkPatches,
  read: (facts) => ({
    stepOf: (failure) => stepOf(facts, failure),
    inputsOf: (step: CMakeStep) => (isInGraph(step) ? inputsOf(step) : undefined),
    reachOfBuildFile: (step, file) => reachOfBuildFile(facts, step, file),
    isHarmlessEdit: (step, file) => isCpp(facts, file) && isHarmlessEdit(facts, step, file),
    editedCode: (files) => exactEditedCode(facts, files),
    isOwnLanguage: isTableGenFile,
    testOf: (failure) => declaredTest(facts, failure),
    holdsProject: (folder) => projectOf(facts)?.isTopFolder(folder) ?? false,
  }),
};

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
