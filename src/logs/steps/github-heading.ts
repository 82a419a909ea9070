// What GitHub's runner prints about a step before it runs it.
import type { JobStep } from '../../model/failure.ts';
import { isRunStep, RUN_STEP_INPUTS } from '../../model/run-step.ts';
import { messageFrom } from '../quote.ts';

const MOST_SCRIPT_LINES = 200;
const MOST_ECHOED_LINES = 2000;
const ACTION =
  /^Run (?:[\w.-]{1,100}\/[\w./-]{1,200}@\S{1,100}|docker:\/\/\S{1,300}|\.\/\.github\/actions\/\S{1,200})$/;
const RUN_STEP_INPUT = new RegExp(`^ {2}(${RUN_STEP_INPUTS.join('|')}): ?`);

/** A container hook runs each step, and the runner gives it a heading of its own under the step's. */
export const isHookHeading = (line: string): boolean => /^##\[group\]Run '[^']{1,300}\.js'$/.test(line);

/** Reads the group in which the runner prints a step's script or inputs, then its shell and its environment. */
export class StepHeading {
  readonly step: JobStep;
  readonly environment: string[] = [];
  #linesLeft: number;
  #isPastScript = false;
  /** For a step of the `run` action: the input that is being printed, and how many lines `build` has. */
  #wrapped: { input?: string; buildLines: number } | undefined;

  constructor(line: string, ordinal: number, startedAt?: string) {
    const name = messageFrom(line.replace(/^##\[group\]/, ''));
    if (ACTION.test(name) && isRunStep(name)) this.#wrapped = { buildLines: 0 };
    const runs = ACTION.test(name) && !this.#wrapped ? 'action' : name.startsWith('Run ') ? 'script' : 'runner';
    this.step = { name, ordinal, startedAt, runs, script: [] };
    this.#linesLeft = runs === 'runner' ? 0 : MOST_ECHOED_LINES;
  }

  get isOpen(): boolean {
    return this.#linesLeft > 0;
  }

  close(): void {
    this.#linesLeft = 0;
  }

  /** Returns whether the line belongs to the heading. */
  read(line: string): boolean {
    if (!this.isOpen) return false;
    const isLast = line.trim() === '##[endgroup]';
    this.#linesLeft = isLast ? 0 : this.#linesLeft - 1;
    this.#isPastScript ||= /^(?:shell: |env:$)/.test(line);
    if (line.startsWith('shell: ')) this.step.shell = messageFrom(line.slice('shell: '.length));
    const lines = this.#isPastScript ? this.environment : this.step.script;
    if (isLast || line === 'with:' || lines.length >= MOST_SCRIPT_LINES) return true;
    if (this.#wrapped && !this.#isPastScript) this.#readWrapped(line, this.#wrapped);
    else lines.push(messageFrom(line));
    return true;
  }

  /** Such a step stands for a script: its `build`, and then its `run`. */
  #readWrapped(line: string, wrapped: { input?: string; buildLines: number }): void {
    const [label = '', input = wrapped.input] = RUN_STEP_INPUT.exec(line) ?? [];
    const text = messageFrom(line.slice(label.length));
    wrapped.input = input;
    if (input === 'build') this.step.script.splice(wrapped.buildLines++, 0, text);
    else if (input === 'run') this.step.script.push(text);
  }
}
