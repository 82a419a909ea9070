import type { ChangedFile } from '../../model/change.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { reachOf } from '../../triage/reach/reach.ts';
import { Build, memoizeByGraph } from '../project/build.ts';
import { type CMakeStep, sourcesBehind } from '../project/steps.ts';

/** A file that may affect the test. Sources of its programs are tried first, because they need no header to be read. */
export function fileThatMayAffect(facts: Facts, step: CMakeStep, files: ChangedFile[]): ChangedFile | undefined {
  const { build, programs = [] } = step;
  const compiled = build ? programs.flatMap((name) => changedSourcesOf(facts, build, name)) : [];
  const mayAffect = (file: ChangedFile): boolean => reachOf(facts, step)(file).answer !== 'cannot';
  return compiled.find((file) => files.includes(file) && mayAffect(file)) ?? files.find(mayAffect);
}

const changedSourcesOf = memoizeByGraph((facts: Facts, build: Build, program: string): ChangedFile[] =>
  sourcesBehind(build, program).sources.flatMap((path) => facts.changedAt(path) ?? []),
);
