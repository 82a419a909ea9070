// One run of what failed, at one commit, within the time that is left.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { mergeFailures } from '../logs/merge.ts';
import { masked } from '../logs/redact.ts';
import { readUnit } from '../logs/units.ts';
import { bytesOf } from '../model/bytes.ts';
import { groupBy } from '../model/collections.ts';
import type { FaultPattern } from '../model/config.ts';
import { orNothing } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import { say } from '../model/text/prose.ts';
import { CheckSites } from './check-site.ts';
import { byCommand, narrowCommand, type NarrowCommand, runnerOf, type Setting } from './narrow/narrow.ts';
import { testOf } from './narrow/runner.ts';
import type { Network } from './network.ts';
import { counterpartOf, failedIn, type Outcome } from './outcome.ts';
import { Outputs } from './outputs.ts';
import { type Command, type Run, runCommand } from './process.ts';
import type { Scope, Series } from './series.ts';
import { type Trace, traceIn, tracerWritingTo } from './trace.ts';
import type { Checkout } from './work-tree/checkout.ts';

/** The budget is spent, or the user has interrupted. */
export class OutOfTime extends Error {}

export interface Job {
  /** The command that failed. */
  command: Command;
  /** What runs before it, after each switch of the work tree. */
  build?: Command;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The first run of the command. `startedAt` is in milliseconds since the epoch. */
  first: { output: string; startedAt: number; milliseconds: number; network: [before: Network, after: Network] };
  /** When the first run began, its build included. */
  since: number;
  extraFaults: readonly FaultPattern[];
}

export interface Limits {
  /** In milliseconds since the epoch. */
  deadline: number;
  signal: AbortSignal;
}

/** A run of the command with the change or without it, or a build of any commit. */
type Writer = 'change' | 'other' | 'build';

const NOT_RUN: Outcome = { type: 'not-run', others: [] };
/** A tool that repeats an earlier result has not run the test. */
const REPLAYED =
  /\(cached\) PASSED|:\w*[tT]est (?:UP-TO-DATE|FROM-CACHE)|cache hit, (?:replaying|suppressing)|\[local cache\]/;
/** What runners print when nothing was chosen. */
const RAN_NO_TESTS =
  /\bno tests? (?:(?:were |files )?found|ran|to run)\b|^Ran 0 tests|^\W tests 0$|^1\.\.0\b|^ *0 (?:passing|examples)/im;
const CHOOSES_BY_DIFF = /\bgit diff\b|\baffected\b|--(?:only-?changed|changed|since|testmon|picked)/i;
const SLOW_SWITCH_MS = 3000;
const SHORTEST_LIMIT_MS = 20_000;

export const plainText = (output: Buffer): string =>
  masked(stripVTControlCharacters(output.toString())).replaceAll('\r\n', '\n');

export const textOfCommands = ({ build, command }: Job): string => [build ?? [], command].flat().join(' ');

export class Trials {
  readonly outputs: Outputs;
  /** Set aside before every build, because no build makes them again while they are there. */
  staleOutputs: (() => string[]) | undefined;
  readonly #setting: Setting;
  readonly #sites: CheckSites;
  /** A file that one run made is a run's whenever it comes back. */
  readonly #leftOvers = new Set<string>();
  readonly #spans: { writer: Writer; start: number; end: number }[];
  /** While this is set, each run of the command is traced. */
  #traces: Map<Failure, Trace | undefined> | undefined;
  #commit: string;
  #isBuilt = true;
  /** What is written after this belongs to a run of the command, and not to the build. */
  #builtAt: number;
  #longestSwitch = 0;
  #lastRun = 0;

  constructor(
    readonly job: Job,
    readonly checkout: Checkout,
    private readonly limits: Limits,
    private readonly scratch: string,
    changedFiles: string[],
  ) {
    const changed = new Set(changedFiles.map((file) => path.join(checkout.top, file)));
    this.#setting = {
      cwd: job.cwd,
      env: job.env,
      log: job.first.output,
      scratch,
      isChanged: (file) => changed.has(file),
    };
    [this.#commit, this.#builtAt] = [checkout.head, job.first.startedAt];
    this.#spans = [{ writer: 'change', start: job.first.startedAt, end: job.first.startedAt + job.first.milliseconds }];
    this.#sites = new CheckSites(checkout);
    this.outputs = new Outputs(checkout.top);
  }

  /** Less what the last build of the user's own files will take. */
  get millisecondsLeft(): number {
    return this.limits.deadline - Date.now() - (this.job.build ? 1.5 * this.#longestSwitch : 0);
  }

  get isSwitchSlow(): boolean {
    return this.#longestSwitch > Math.max(SLOW_SWITCH_MS, 2 * this.#lastRun);
  }

  writerAt(time = 0): Writer | undefined {
    return this.#spans.find(({ start, end }) => time >= start && time <= end)?.writer;
  }

  canNarrow(failure: Failure): boolean {
    return narrowCommand(this.job.command, [failure], this.#setting) !== undefined;
  }

  /** One outcome for each failure. `aside` are outputs to build without. */
  async run(commit: string, failures: Failure[], scope: Scope, aside?: string[]): Promise<Outcome[]> {
    this.#checkTime();
    const written = this.checkout.written(this.#builtAt).filter((file) => file.isNew || this.#leftOvers.has(file.path));
    const leftOvers = this.outputs.leftOversAmong(written.map((file) => file.path));
    for (const file of leftOvers) this.#leftOvers.add(file);
    this.#setAside(leftOvers);
    if (commit !== this.#commit || aside) await this.#switchTo(commit, aside);
    if (!this.#isBuilt) return failures.map(() => NOT_RUN);
    const outcomes = new Map<Failure, Outcome>();
    const start = Date.now();
    for (const group of scope === 'whole' ? [failures] : byCommand(failures))
      await this.#repeat(group, scope, outcomes);
    this.#spans.push({ writer: commit === this.checkout.head ? 'change' : 'other', start, end: Date.now() });
    return failures.map((failure) => outcomes.get(failure) ?? NOT_RUN);
  }

  /** One outcome for each series, each from a run in its own scope. */
  async runEach(commit: string, all: Series[], aside?: string[]): Promise<Outcome[]> {
    const outcomes = new Map<Series, Outcome | undefined>();
    for (const [scope, together] of groupBy(all, (series) => series.scope)) {
      const own = await this.run(
        commit,
        together.map(({ failure }) => failure),
        scope,
        aside,
      );
      for (const [at, series] of together.entries()) outcomes.set(series, own[at]);
    }
    return all.map((series) => outcomes.get(series) ?? NOT_RUN);
  }

  /** Like `runEach`, with the trace of each run where one can be had. */
  async traceEach(commit: string, all: Series[]): Promise<{ outcome: Outcome; trace?: Trace }[]> {
    const traces = (this.#traces = new Map<Failure, Trace | undefined>());
    // The build may reset a file that each run adds to.
    const aside = all.some((series) => series.isBrokenAtBase) ? [] : undefined;
    const outcomes = await this.runEach(commit, all, aside).finally(() => (this.#traces = undefined));
    return all.map(({ failure }, at) => ({ outcome: outcomes[at] ?? NOT_RUN, trace: traces.get(failure) }));
  }

  /** The last build was not of the user's files. */
  get owesBuild(): boolean {
    return this.#lastingBuild !== undefined && !(this.#commit === this.checkout.head && this.#isBuilt);
  }

  /** The work tree's outputs are restored from a copy, but a build may also write or install elsewhere. */
  async rebuildHead(): Promise<void> {
    const { signal, deadline } = this.limits;
    if (!this.owesBuild || !this.#lastingBuild || signal.aborted) return;
    await this.checkout.put(this.checkout.head, signal);
    const { cwd, env } = this.job;
    const run = await runCommand(this.#lastingBuild, {
      cwd,
      env,
      signal,
      timeoutMs: Math.max(1, deadline - Date.now()),
    });
    [this.#commit, this.#isBuilt] = [this.checkout.head, !run.hasTimedOut && !run.isAborted];
  }

  get #lastingBuild(): Command | undefined {
    return this.job.build ?? (/\b(?:install|sync)\b/.test(textOfCommands(this.job)) ? this.job.command : undefined);
  }

  /** Brings back outputs that were set aside. */
  restore(files: string[]): void {
    const wanted = new Set(files);
    this.checkout.resetOutputs((file) => wanted.has(file));
    this.#commit = '';
  }

  async #switchTo(commit: string, aside: string[] = []): Promise<void> {
    const start = Date.now();
    [this.#commit, this.#isBuilt] = [commit, false];
    await this.checkout.put(commit, this.limits.signal);
    this.#setAside([...aside, ...(this.staleOutputs?.() ?? [])]);
    const { build, cwd } = this.job;
    // The change may add the very folder in which the commands run.
    this.#isBuilt = existsSync(cwd) && (!build || (await this.#start({ command: build }, Infinity)).status === 0);
    this.#builtAt = Date.now();
    this.#spans.push({ writer: 'build', start, end: this.#builtAt });
    if (aside.length === 0) this.#longestSwitch = Math.max(this.#longestSwitch, this.#builtAt - start);
  }

  async #repeat(failures: Failure[], scope: Scope, outcomes: Map<Failure, Outcome>): Promise<void> {
    const { command, env, first, extraFaults } = this.job;
    // Go would repeat a pass from its cache.
    const hasGo = failures.some((failure) => testOf(failure)?.framework === 'go');
    const whole = { command, variables: hasGo ? { GOFLAGS: `${env.GOFLAGS ?? ''} -count=1` } : undefined };
    const chosen = scope === 'whole' ? whole : narrowCommand(command, failures, this.#setting);
    if (!chosen) return;
    const traceFile = path.join(this.scratch, 'trace');
    rmSync(traceFile, { force: true });
    // A run that hangs must leave time for others.
    const limit = Math.max(SHORTEST_LIMIT_MS, 5 * first.milliseconds, this.millisecondsLeft / 4);
    const run = await this.#start(chosen, limit, this.#traces && tracerWritingTo(traceFile));
    const trace = traceIn(orNothing(() => readFileSync(traceFile, 'latin1')) ?? '', this.job.cwd);
    for (const failure of failures) this.#traces?.set(failure, trace);
    this.#lastRun = run.milliseconds;
    const printed = { output: plainText(run.output), hasSucceeded: run.status === 0 };
    const log = { name: say`the output`, format: 'log' as const, open: async () => bytesOf(printed.output) };
    const unit = { log, attachments: [], outcome: printed.hasSucceeded ? undefined : ('failed' as const) };
    // A narrow command may hide its status in a pipe.
    const isRead = !printed.hasSucceeded || scope === 'narrow';
    const others = isRead ? mergeFailures((await readUnit(unit, { extraFaults })).failures) : [];
    const outcomeOf = (failure: Failure): Outcome => {
      if (run.hasTimedOut) return NOT_RUN;
      const found = counterpartOf(failure, others);
      if (found) return failedIn(found, printed.output, this.#sites.of(found));
      const hasPassed =
        runnerOf(failure)?.showsPass(printed, failure, failures) ||
        (scope === 'whole' && printed.hasSucceeded && !this.#mayHaveSkipped(failure, printed.output));
      return hasPassed && !(scope === 'whole' && REPLAYED.test(printed.output))
        ? { type: 'passed' }
        : { type: 'not-run', others };
    };
    for (const failure of failures) outcomes.set(failure, outcomeOf(failure));

    const ranNone = failures.every((failure) => outcomes.get(failure)?.type === 'not-run') && !run.hasTimedOut;
    if (scope === 'narrow' && ranNone && failures.length > 1 && runnerOf(failures[0] as Failure)?.stopsAtUnknownName) {
      const half = Math.ceil(failures.length / 2);
      for (const part of [failures.slice(0, half), failures.slice(half)]) await this.#repeat(part, scope, outcomes);
    }
  }

  /** The whole command also succeeds where it runs no tests, or only those near the files that differ. */
  #mayHaveSkipped(failure: Failure, output: string): boolean {
    if (!testOf(failure) || output.includes(failure.target ?? '\0')) return false;
    const ranNone = RAN_NO_TESTS.test(output) && !RAN_NO_TESTS.test(this.job.first.output);
    return ranNone || CHOOSES_BY_DIFF.test(textOfCommands(this.job));
  }

  async #start({ command, variables }: NarrowCommand, limit: number, through?: string[]): Promise<Run> {
    this.#checkTime();
    // No run finds the temporary files of another.
    const temporary = path.join(this.scratch, 't');
    rmSync(temporary, { recursive: true, force: true, maxRetries: 3 });
    mkdirSync(temporary);
    const folders = { TMPDIR: temporary, ...(process.platform === 'win32' && { TEMP: temporary, TMP: temporary }) };
    const env = { ...this.job.env, ...folders, CTEST_OUTPUT_ON_FAILURE: '1', ...variables };
    const left = this.millisecondsLeft;
    const timeoutMs = Math.max(1, Math.ceil(Math.min(limit, left)));
    const run = await runCommand(command, { cwd: this.job.cwd, env, timeoutMs, signal: this.limits.signal, through });
    if (run.isAborted || (run.hasTimedOut && left <= limit)) throw new OutOfTime();
    return run;
  }

  #setAside(files: string[]): void {
    if (files.length === 0) return;
    this.checkout.setAside(files);
    // A command may take its own folder as a sign that its work is done.
    const folders = this.outputs.emptyFoldersAbove(files, this.job.since);
    if (folders.length > 0) this.checkout.setAside(folders);
  }

  #checkTime(): void {
    if (this.limits.signal.aborted || this.millisecondsLeft <= 0) throw new OutOfTime();
  }
}
