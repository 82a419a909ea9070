// The only answer to "can this file affect this step?". To find no connection is not enough: the default is `unknown`.
import { reachInGraph } from '../../cpp/inputs/uses.ts';
import { onOtherProcessor } from '../../cpp/project/other-processor.ts';
import type { Step } from '../../cpp/project/steps.ts';
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { cached } from '../../model/collections.ts';
import { say } from '../../model/text/prose.ts';
import { citeFile } from '../facts/evidence.ts';
import type { Facts } from '../facts/facts.ts';
import { cannot, unknown } from './answers.ts';
import { reachInDiff } from './from-diff.ts';
import { reachInLog } from './from-log.ts';
import { reachOfJobSettings } from './job-settings.ts';
import { hasRepository } from './repository-facts.ts';
import { notUnderstood, reachWithoutGraph } from './without-graph.ts';

export type ReachOf = (file: ChangedFile) => Reach;

const IGNORED = cannot(say`The project's settings say that this file cannot affect a build.`);

/** Each file is judged when it is first asked about, and once. */
export function reachOf(facts: Facts, step: Step): ReachOf {
  const answers = facts.memo(reachOf, step, () => new Map<ChangedFile, Reach>());
  return (file) => cached(answers, file, () => answerFor(facts, step, file));
}

function answerFor(facts: Facts, step: Step, file: ChangedFile): Reach {
  if (facts.isIgnored(file)) return IGNORED;
  const named = reachInLog(facts, step, file);
  if (named) return named;
  if (!hasRepository(facts)) return reachInDiff(facts, step, file);
  const inBuild = step.build ? reachInGraph(facts, step, step.build, file) : reachWithoutGraph(facts, step, file);
  if (inBuild.answer === 'reaches') return inBuild;
  const onArm = inBuild.answer === 'cannot' ? onOtherProcessor(step, file) : undefined;
  if (onArm && answerFor(facts, onArm, file).answer !== 'cannot')
    return unknown(file, say`This PR changes ${file.path}, which this step uses if the runner has an Arm processor.`);
  const inJob = reachOfJobSettings(step.failure, file, facts.project.snapshots);
  if (!inJob) return inBuild;
  return inJob.answer === 'cannot' ? inJob : { ...inJob, why: citeFile(file, inJob.why.text) };
}

/** A file cannot affect several steps only if it cannot affect any of them. With no step, nothing is shown. */
export function reachOfAll(facts: Facts, [first, ...others]: Step[]): ReachOf {
  return (file) => {
    let reach = first ? reachOf(facts, first)(file) : notUnderstood(facts, file);
    for (const step of others) if (reach.answer === 'cannot') reach = reachOf(facts, step)(file);
    return reach;
  };
}
