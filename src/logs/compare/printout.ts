// A kept log as lines and steps, with what it says of its job.
import { firstOf } from '../../model/collections.ts';
import type { Failure, KeptLog } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { type Platform, platformNamed } from '../../model/platform.ts';
import { CheckoutReader } from '../checkouts.ts';
import { logLine, stampOf } from '../input/clean-line.ts';
import type { Line } from '../ranking/transcript.ts';
import { markOf } from '../steps/ci-systems.ts';
import { StepHeading } from '../steps/github-heading.ts';

export interface PrintedStep {
  /** The command or action, where the log has steps. */
  title?: string;
  script: string[];
  /** With the CI system's line about its exit status. */
  lines: Line[];
  /** Undefined where no CI system says. */
  result?: 'passed' | 'failed';
}

export interface Printout {
  steps: PrintedStep[];
  result?: 'passed' | 'failed';
  /** It stops before the job's end. */
  isCutShort: boolean;
  /** Only its start was kept. */
  isTooLarge: boolean;
  size: number;
  jobName?: string;
  platform?: Platform;
  /** What it checked out last. Perhaps abbreviated. */
  commit?: string;
  /** The pull request whose test merge it built, and the base of that merge. */
  pullRequest?: string;
  mergedInto?: string;
  startedAt?: string;
}

const LONGEST_LINE = 2000;
/** CI systems say what the job is and fetch its code within this many lines. */
const OPENING_LINES = 1500;

const FACTS = {
  jobName: /^Complete job name: (.{1,300})$/,
  platform: /^(?:Image: |ProductName:\s|Distributor ID:\s)(.{1,100})$/,
  commit: /^\$ git checkout -qf ([\da-f]{40})$|^Checking out (?:Revision )?([\da-f]{8,40}) (?:as |\()/,
  pullRequest: /\bgit\b.{0,300} fetch .{0,300}\brefs\/(?:remotes\/)?pull\/(\d{1,9})\/merge/,
  mergedInto: /^HEAD is now at [\da-f]{7,64} Merge [\da-f]{40,64} into ([\da-f]{40,64})$/,
};

export const printoutOf = memoize((log: KeptLog): Printout => {
  const raw = Buffer.concat(log.chunks)
    .toString()
    .split(/\r\n|[\r\n]/);
  const checkouts = new CheckoutReader();
  const opening: string[] = [];
  let step: PrintedStep = { script: [], lines: [] };
  const steps = [step];
  let heading: StepHeading | undefined;
  let result: Printout['result'];
  let [isCleaningUp, isAfterBlank] = [false, true];
  for (const [position, each] of raw.entries()) {
    const { line, text, isAnnotation } = logLine(each);
    const mark = markOf(isAnnotation ? `##[error]${text}` : line.trimStart().slice(0, 16_000));
    checkouts.read(text);
    if (position < OPENING_LINES) opening.push(text.slice(0, LONGEST_LINE));
    if (mark === 'step starts') {
      step.result ??= 'passed';
      heading = new StepHeading(text, steps.length);
      const title = text.startsWith('##[') ? heading.step.name : undefined;
      steps.push((step = { title, script: heading.step.script, lines: [] }));
      isCleaningUp = false;
      continue;
    }
    if (isAnnotation) heading?.close();
    if (heading?.read(line)) continue;
    const hasFailed = mark?.startsWith('job') && steps.some(({ result }) => result === 'failed');
    if (mark === 'step failed' || isAnnotation || (mark === 'job failed' && !hasFailed)) step.result = 'failed';
    if (mark?.startsWith('job')) {
      result = hasFailed || mark === 'job failed' ? 'failed' : 'passed';
      step.result ??= 'passed';
    }
    if (mark && mark !== 'noise') isCleaningUp = mark !== 'step failed' && mark !== 'parallel steps';
    if (text !== '' && !isCleaningUp && (!mark || mark === 'step failed')) {
      if (step.lines.length === 0 && steps.length > 1 && text.startsWith('$ ')) step.title ??= text;
      const kept = text.slice(0, LONGEST_LINE);
      step.lines.push({ text: kept, indent: line.search(/\S/), position, isAnnotation, startsParagraph: isAfterBlank });
    }
    isAfterBlank = text === '';
  }
  const fact = (name: keyof typeof FACTS): string | undefined =>
    firstOf(opening, (text) => FACTS[name].exec(text)?.slice(1).find(Boolean));
  if (steps.some((each) => each.result === 'failed')) result = 'failed';
  return {
    steps,
    result,
    isCutShort: !log.isWhole || (steps.length > 1 && !step.result),
    isTooLarge: !log.isWhole,
    size: raw.length,
    jobName: fact('jobName'),
    platform: platformNamed(fact('platform') ?? ''),
    commit: checkouts.checkouts[0]?.commit ?? fact('commit'),
    pullRequest: fact('pullRequest'),
    mergedInto: fact('mergedInto'),
    startedAt: stampOf(raw[0] ?? ''),
  };
});

/** The steps that failed. In a log that does not say, any may have. */
export function failingSteps({ steps }: Printout): PrintedStep[] {
  const failed = steps.filter(({ result }) => result === 'failed');
  return failed.length > 0 ? failed : steps.filter(({ result }) => result === undefined);
}

/** The line that a failure's message quotes, or starts with. */
export const lineOfMessage = ({ lines }: PrintedStep, { message }: Failure): Line | undefined =>
  lines.findLast(({ text }) => text === message) ??
  lines.findLast(({ text }) => text.length > 8 && (message.startsWith(text) || text.includes(message.slice(0, 200))));

export const stepOf = memoize((printout: Printout, failure: Failure): PrintedStep | undefined => {
  const failing = failingSteps(printout);
  if (failing.length === 1 && failure.detail.type === 'test' && !failure.step) return failing[0];
  const steps = [...new Set([...failing, ...printout.steps])];
  const named = steps.filter(({ title }) => title !== undefined && title === failure.step?.name);
  const candidates = named.length > 0 ? named : steps;
  if (candidates.length === 1) return candidates[0];
  return candidates.find((step) => lineOfMessage(step, failure)) ?? named[0] ?? failing[0];
});
