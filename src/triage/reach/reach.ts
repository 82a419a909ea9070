// The only answer to "can this file affect this step?". To find no connection is not enough: the default is `unknown`.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { memoize } from '../../model/memoize.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import { checkTime } from '../../model/time-limit.ts';
import type { BuildStep, StepInputs } from '../facts/build.ts';
import { citeFile } from '../facts/evidence.ts';
import { type Facts, hasRepository, type RepositoryFacts } from '../facts/facts.ts';
import { cannot, unknown } from './answers.ts';
import { reachInDiff } from './from-diff.ts';
import { reachInLog } from './from-log.ts';
import { reachThroughCi } from './named.ts';
import { notUnderstood, reachWithoutGraph } from './without-graph.ts';
import { reachOfWorkflow } from './workflow.ts';

export type ReachOf = (file: ChangedFile) => Reach;

const IGNORED = cannot('ignored', say`The project's settings say that this file cannot affect a build.`);
const NOT_USED = cannot('not-used', say`This step does not use this file.`);

/** Each file is judged when it is first asked about, and once. */
export const reachOf =
  <Step extends BuildStep>(facts: Facts, step: Step): ReachOf =>
  (file) =>
    answerFor(facts, step, file);

const answerFor = memoize((facts: Facts, step: BuildStep, file: ChangedFile): Reach => {
  checkTime();
  if (facts.isIgnored(file)) return IGNORED;
  const named = reachInLog(facts, step, file);
  if (named) return named;
  if (!hasRepository(facts)) return reachInDiff(facts, step, file);
  const inputs = facts.build.inputsOf(step);
  const inBuild = inputs ? reachThroughInputs(facts, step, inputs, file) : reachWithoutGraph(facts, step, file);
  if (inBuild.answer === 'reaches') return inBuild;
  const inJob = reachOfWorkflow(step.failure, file, facts.repository.snapshots);
  if (inJob) return inJob.answer === 'cannot' ? inJob : { ...inJob, why: citeFile(file, inJob.why.text) };
  return facts.build.reachOfBuildFile(step, file) ?? inBuild;
});

/** A file is harmless only if the list of inputs is complete, and nothing speaks against the file. */
function reachThroughInputs(facts: RepositoryFacts, step: BuildStep, inputs: StepInputs, file: ChangedFile): Reach {
  const { base, head } = facts.repository.snapshots;
  const isRegular = (path: string): boolean =>
    (base.files.has(path) || head.files.has(path)) && !base.symlinks.has(path) && !head.symlinks.has(path);
  if (!pathsOf(file).every(isRegular))
    return unknown(
      'link-not-followed',
      file,
      say`${TheChange} changes ${file.path}, which is a submodule or a symbolic link that we could not follow.`,
    );
  const use = inputs.useOf(file);
  if (use) return use;
  const gap = inputs.gap();
  if (gap)
    return facts.roleOf(file) === 'docs'
      ? reachWithoutGraph(facts, step, file)
      : { answer: 'unknown', reason: 'inputs-incomplete', why: { text: gap } };
  return (
    inputs.differenceBy(file) ??
    inputs.doubtAbout(file) ??
    (inputs.roleOf(file) ? undefined : reachThroughCi(facts, step, file)) ??
    NOT_USED
  );
}

/** A file cannot affect several steps only if it cannot affect any of them. With no step, nothing is shown. */
export function reachOfAll(facts: Facts, [first, ...others]: BuildStep[]): ReachOf {
  return (file) => {
    let reach = first ? reachOf(facts, first)(file) : notUnderstood(facts, file);
    for (const step of others) if (reach.answer === 'cannot') reach = reachOf(facts, step)(file);
    return reach;
  };
}
