// LLVM's component `native` is the backend for the machine that builds it, which the log seldom shows.
import type { ChangedFile } from '../../model/change.ts';
import type { CMakeStep } from './steps.ts';

/** The step as an Arm runner builds it, where the job may have run on one and the file may matter only there. */
export function onOtherProcessor(step: CMakeStep, file: ChangedFile): CMakeStep | undefined {
  const { build, failure } = step;
  if (!build || !/aarch64/i.test(file.path) || !build.head.find('LLVMSupport')) return undefined;
  const { options } = build.configuration;
  const isIntel = failure.jobs.length > 0 && failure.jobs.every(({ name }) => /x86|x64|amd64/i.test(name));
  if (options.CMAKE_SYSTEM_PROCESSOR !== undefined || isIntel) return undefined;
  return { ...step, build: build.with({ options: { ...options, CMAKE_SYSTEM_PROCESSOR: 'aarch64' } }) };
}
