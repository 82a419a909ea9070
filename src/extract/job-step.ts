// What the runner prints about a step before it runs it.
import type { JobStep } from '../model/failure.ts';
import { messageFrom } from './assemble.ts';

const MOST_SCRIPT_LINES = 200;
const ACTION =
  /^Run (?:[\w.-]{1,100}\/[\w./-]{1,200}@\S{1,100}|docker:\/\/\S{1,300}|\.\/\.github\/actions\/\S{1,200})$/;

export const setUpStep = (): JobStep => ({ name: 'Set up job', ordinal: 1, runs: 'runner', script: [] });

export function stepHeadedBy(line: string, ordinal: number, startedAt: string | undefined): JobStep {
  const name = messageFrom(line.replace(/^##\[group\]/, ''));
  const runs = ACTION.test(name) ? 'action' : name.startsWith('Run ') ? 'script' : 'runner';
  return { name, ordinal, startedAt, runs, script: [] };
}

/** The steps whose script has ended. The shell and the environment follow it. */
const complete = new WeakSet<JobStep>();

export function addToScript(step: JobStep, line: string): void {
  if (/^(?:shell: |env:$|##\[endgroup\])/.test(line)) complete.add(step);
  if (!complete.has(step) && line !== 'with:' && step.script.length < MOST_SCRIPT_LINES)
    step.script.push(messageFrom(line));
}
