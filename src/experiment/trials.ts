// One run of what failed, at one commit, within the time that is left.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { readJob } from '../logs/extract.ts';
import { mergeFailures } from '../logs/merge.ts';
import { masked } from '../logs/redact.ts';
import { bytesOf } from '../model/bytes.ts';
import { type ChangedFile, pathsOf } from '../model/change.ts';
import { addTo, groupBy, once } from '../model/collections.ts';
import type { Config } from '../model/config.ts';
import type { Failure } from '../model/failure.ts';
import type { Observation } from '../model/observation.ts';
import { type Prose, say } from '../model/text/prose.ts';
import { CheckSites } from './check-site.ts';
import type { SwitchCost } from './compare.ts';
import { commandKeyOf, narrowCommand, type NarrowCommand, runnerOf, type Setting } from './narrow/narrow.ts';
import { testOf } from './narrow/runner.ts';
import type { Network } from './network.ts';
import { counterpartOf, failedIn, isAmongPassed, type Outcome, passedTitlesIn } from './outcome.ts';
import { isInstalledPackage, OutputKinds } from './output-kinds.ts';
import { type Command, type Run, runCommand } from './process.ts';
import { checksForEdits, startedBy } from './scripts.ts';
import type { Series } from './series.ts';
import { joined, readTrace, type Trace, traced } from './trace.ts';
import type { Checkout } from './work-tree/checkout.ts';

/** The budget is spent, or the user has interrupted. */
export class OutOfTime extends Error {}

/** All that an experiment starts from. */
export interface Job {
  /** The command that failed. */
  command: Command;
  /** What runs before it, after each switch of the work tree. */
  build?: Command;
  /** Where the command is the user's build: the command that it kept from running. */
  afterwards?: Command;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The first run of the command. Times are in milliseconds since the epoch. */
  first: { output: string; startedAt: number; milliseconds: number; network: [before: Network, after: Network] };
  /** When the first run began, its build included. */
  since: number;
  checkout: Checkout;
  base: string;
  files: ChangedFile[];
  config: Config;
  deadline: number;
  signal: AbortSignal;
  progress(sentence: Prose): void;
  /** Gets what is known before the search for the guilty edits or the culprit begins. */
  onAnswers(observations: Map<Failure, Observation>): Promise<void>;
}

interface RunSettings {
  /** Outputs to build without. Even an empty list makes it build. */
  aside?: string[];
  trace?: 'build' | 'build and run';
  /** The whole command is to print no more than it did in the first run, with which it is compared. */
  isLikeFirst?: boolean;
  /** If the whole command succeeds, the job's next one runs too. */
  goesOn?: boolean;
}

/** The outcome of a series at a commit. Each `turn` is a run of its own. */
export type OutcomeAt = (series: Series, commit: string, turn: number) => Promise<Outcome>;

/** A run of the command with the change or without it, or a build of any commit. */
type Writer = 'change' | 'other' | 'build';

interface Span {
  writer: Writer;
  commit: string;
  start: number;
  end: number;
}

const NOT_RUN: Outcome = { type: 'not-run' };
/** A tool that repeats an earlier result has not run the test. */
const REPLAYED =
  /\(cached\) PASSED|\t\(cached\)|:\w*[tT]est (?:UP-TO-DATE|FROM-CACHE)|cache hit, (?:replaying|suppressing)|\[local cache\]/;
/** What runners print when nothing was chosen. */
const RAN_NO_TESTS =
  /\bno tests? (?:(?:were |files )?found|ran|to run)\b|^Ran 0 tests|^\W tests 0$|^1\.\.0\b|^ *0 (?:passing|examples)/im;
/** Then the change decides which tests run. */
const CHOOSES_TESTS =
  /\bgit diff\b|\baffected\b|--(?:only-?changed|changed|since|testmon|picked|splits|partition)|shard/i;
const BUILD_MS = { short: 500, middling: 1000, long: 3000 };
const SHORTEST_LIMIT_MS = 20_000;

export const plainText = (output: Buffer): string =>
  masked(stripVTControlCharacters(output.toString())).replaceAll('\r\n', '\n');

export const textOfCommands = ({ build, command }: Job): string => [build ?? [], command].flat().join(' ');

export class Trials {
  readonly outputs: OutputKinds;
  /** Set aside before every build, because no build makes them again while they are there. */
  readonly staleOutputs: (() => string[])[] = [];
  /** The data that runs wrote, and that is not set aside before each run: it is older than they, or among packages. */
  readonly rewritten = new Set<string>();
  readonly #setting: Setting;
  readonly #sites: CheckSites;
  readonly #passedAtFirst: Set<string>;
  /** A file that one run made is a run's whenever it comes back. */
  readonly #leftOvers = new Set<string>();
  readonly #spans: Span[];
  /** By commit. A build that has nothing to do reads little, so the earlier ones count too. */
  readonly #buildTraces = new Map<string, Trace[]>();
  readonly #checksForEdits = once(() => checksForEdits(this.job));
  #commit: string;
  #isBuilt = true;
  /** What is written after this belongs to a run of the command, and not to the build. */
  #builtAt: number;
  #longestBuild = 0;
  #lastRun = 0;

  constructor(
    readonly job: Job,
    private readonly scratch: string,
  ) {
    const { checkout, cwd, env, first } = job;
    const changed = new Set(job.files.flatMap(pathsOf).map((file) => path.join(checkout.top, file)));
    this.#setting = { cwd, env, log: first.output, scratch, isChanged: (file) => changed.has(file) };
    [this.#commit, this.#builtAt] = [checkout.head, job.first.startedAt];
    const end = first.startedAt + first.milliseconds;
    this.#spans = [{ writer: 'change', commit: checkout.head, start: first.startedAt, end }];
    this.#sites = new CheckSites(checkout);
    this.#passedAtFirst = new Set(passedTitlesIn(first.output));
    this.outputs = new OutputKinds(checkout.top);
  }

  /** Less what the last build of the user's own files will take. */
  get millisecondsLeft(): number {
    return this.job.deadline - Date.now() - (this.job.build ? 1.5 * this.#longestBuild : 0);
  }

  get isWholeCheap(): boolean {
    return this.job.first.milliseconds < this.millisecondsLeft / 4;
  }

  get switchCost(): SwitchCost {
    if (this.job.build && this.#longestBuild === 0) return 'medium';
    if (this.#longestBuild <= Math.max(BUILD_MS.short, 2 * this.#lastRun)) return 'low';
    // Beside quick runs, even a build of a second or two takes nearly all of the time.
    const long = Math.min(BUILD_MS.long, Math.max(BUILD_MS.middling, 10 * this.#lastRun));
    return this.#longestBuild > long ? 'high' : 'medium';
  }

  writerAt(time = 0): Writer | undefined {
    return this.#spanAt(time)?.writer;
  }

  wasBuiltWithChange(time: number): boolean {
    const { writer, commit } = this.#spanAt(time) ?? {};
    return writer === 'build' && commit === this.job.checkout.head;
  }

  wasMadeWithoutChange(time: number): boolean {
    return (this.#spanAt(time)?.commit ?? this.job.checkout.head) !== this.job.checkout.head;
  }

  #spanAt(time: number): Span | undefined {
    return this.#spans.find(({ start, end }) => time >= start && time <= end);
  }

  canNarrow(failure: Failure): boolean {
    return narrowCommand(this.job.command, [failure], this.#setting) !== undefined;
  }

  /** One outcome for each series, in their order, and each from a run in its own scope. */
  async run(commit: string, all: Series[], settings: RunSettings = {}): Promise<Map<Series, Outcome>> {
    const { aside, trace } = settings;
    const outcomes = new Map(all.map((series) => [series, NOT_RUN]));
    for (const [scope, together] of groupBy(all, (series) => series.scope)) {
      this.#checkTime();
      this.#setLeftOversAside();
      if (commit !== this.#commit || aside) await this.#switchTo(commit, aside, trace !== undefined);
      if (!this.#isBuilt) break;
      const start = Date.now();
      for (const group of groupBy(together, ({ failure }) => scope === 'narrow' && commandKeyOf(failure)).values())
        await this.#repeat(group, settings, outcomes);
      this.#spans.push({
        writer: commit === this.job.checkout.head ? 'change' : 'other',
        commit,
        start,
        end: Date.now(),
      });
    }
    return outcomes;
  }

  /** Lets one run serve all of these that have one scope, so that a search for the second is mostly free. */
  sharedBy(all: Series[]): OutcomeAt {
    return async (series, commit, turn) => {
      const key = `${commit} ${turn}`;
      const together = series.elsewhere.has(key) ? [] : all.filter(({ scope }) => scope === series.scope);
      for (const [each, outcome] of await this.run(commit, together)) each.elsewhere.set(key, outcome);
      return series.elsewhere.get(key) ?? NOT_RUN;
    };
  }

  /** The last build was not of the user's files. */
  get owesBuild(): boolean {
    return this.#lastingBuild !== undefined && !(this.#commit === this.job.checkout.head && this.#isBuilt);
  }

  /** The work tree's outputs are restored from a copy, but a build may also write or install elsewhere. */
  async rebuildHead(): Promise<void> {
    const { checkout, cwd, env, signal, deadline } = this.job;
    if (!this.owesBuild || !this.#lastingBuild || signal.aborted) return;
    await checkout.put(checkout.head, signal);
    const timeoutMs = Math.max(1, deadline - Date.now());
    const run = await runCommand(this.#lastingBuild, { cwd, env, signal, timeoutMs });
    [this.#commit, this.#isBuilt] = [this.job.checkout.head, !run.hasTimedOut && !run.isAborted];
  }

  get #lastingBuild(): Command | undefined {
    return this.job.build ?? (/\b(?:install|sync)\b/.test(textOfCommands(this.job)) ? this.job.command : undefined);
  }

  /** Brings back outputs that were set aside. */
  restore(files: string[]): void {
    const wanted = new Set(files);
    this.job.checkout.resetOutputs((file) => wanted.has(file));
    this.#commit = '';
  }

  async #switchTo(commit: string, aside: string[] = [], isTraced = false): Promise<void> {
    const start = Date.now();
    [this.#commit, this.#isBuilt] = [commit, false];
    await this.job.checkout.put(commit, this.job.signal);
    this.#setAside([...aside, ...this.staleOutputs.flatMap((list) => list())]);
    // The wait for a new second is no cost of the build, but writing many files is.
    const switchedAt = Math.min(Date.now(), start + 1000);
    // The change may add the very folder in which the commands run.
    this.#isBuilt = existsSync(this.job.cwd) && (await this.#build(isTraced));
    this.#builtAt = Date.now();
    this.#spans.push({ writer: 'build', commit, start, end: this.#builtAt });
    if (aside.length === 0 && !isTraced) this.#longestBuild = Math.max(this.#longestBuild, this.#builtAt - switchedAt);
  }

  /** Whether it succeeded. */
  async #build(isTraced: boolean): Promise<boolean> {
    const { build, cwd } = this.job;
    if (!build) return true;
    const traceFile = isTraced ? path.join(this.scratch, 'trace') : undefined;
    const { status } = await this.#start({ command: build }, Infinity, traceFile);
    const trace = traceFile && readTrace(traceFile, cwd);
    if (trace) addTo(this.#buildTraces, this.#commit, trace);
    // The tracer may be missing, and then the build has not begun.
    return status === 0 || (isTraced && !trace && this.#build(false));
  }

  /** One command repeats the whole group. */
  async #repeat(group: Series[], settings: RunSettings, outcomes: Map<Series, Outcome>): Promise<void> {
    const { command, afterwards, checkout, cwd, env, first, config } = this.job;
    const [failures, isWhole] = [group.map(({ failure }) => failure), group[0]?.scope === 'whole'];
    // Go would repeat a pass from its cache, wherever the command starts it.
    const variables = { GOFLAGS: `${env.GOFLAGS ?? ''} -count=1` };
    for (const failure of settings.isLikeFirst ? [] : failures)
      Object.assign(variables, runnerOf(failure)?.inWhole?.(env));
    if (isWhole && this.#checksForEdits() && this.#commit !== checkout.head)
      Object.assign(variables, checkout.indexOf(this.#commit));
    const chosen = isWhole ? { command, variables } : narrowCommand(command, failures, this.#setting);
    if (!chosen) return;
    const traceFile = settings.trace === 'build and run' ? path.join(this.scratch, 'trace') : undefined;
    // A run that hangs must leave time for others.
    const limit = Math.max(SHORTEST_LIMIT_MS, 5 * first.milliseconds, this.millisecondsLeft / 4);
    let run = await this.#start(chosen, limit, traceFile);
    if (isWhole && settings.goesOn && afterwards && run.status === 0)
      run = await this.#start({ command: afterwards, variables }, limit);
    const trace = traceFile ? readTrace(traceFile, cwd) : undefined;
    const builds = this.job.build ? this.#buildTraces.get(this.#commit) : [];
    const fullTrace = trace && builds && joined([...builds, trace]);
    this.#lastRun = run.milliseconds;
    const printed = { output: plainText(run.output), hasSucceeded: run.status === 0 };
    const log = { name: say`the output`, format: 'log' as const, open: async () => bytesOf(printed.output) };
    const outcome = printed.hasSucceeded ? undefined : ('failed' as const);
    const unit = { log, attachments: [], outcome, status: run.status };
    // A narrow command may hide its status in a pipe.
    const isRead = !printed.hasSucceeded || !isWhole;
    const others = isRead ? mergeFailures((await readJob(unit, { extraFaults: config.runnerFaults })).failures) : [];
    const titles = passedTitlesIn(printed.output);
    const outcomeOf = (failure: Failure): Outcome => {
      if (run.hasTimedOut) return NOT_RUN;
      const found = counterpartOf(failure, others);
      if (found) return failedIn(found, printed.output, this.#sites.of(found));
      const hasPassed =
        (runnerOf(failure)?.showsPass(printed, failure, failures) ??
          isAmongPassed(failure, titles, this.#passedAtFirst, others)) ||
        (isWhole && printed.hasSucceeded && !this.#mayHaveSkipped(failure, printed.output));
      return hasPassed && !(isWhole && REPLAYED.test(printed.output)) ? { type: 'passed' } : NOT_RUN;
    };
    for (const series of group)
      outcomes.set(series, { ...outcomeOf(series.failure), others, printed, trace, fullTrace });

    const ranNone = group.every((series) => outcomes.get(series)?.type === 'not-run') && !run.hasTimedOut;
    const rest = group.filter(({ failure }) => !runnerOf(failure)?.isStoppedBy?.(failure, printed.output));
    if (!isWhole && ranNone && rest.length > 0 && rest.length < group.length)
      await this.#repeat(rest, settings, outcomes);
  }

  /** The whole command also succeeds where it runs no tests, or only some. */
  #mayHaveSkipped(failure: Failure, output: string): boolean {
    if (!testOf(failure) || output.includes(failure.target ?? '\0')) return false;
    const { line, files } = startedBy(this.job);
    const ranNone = RAN_NO_TESTS.test(output) && !RAN_NO_TESTS.test(this.job.first.output);
    return (
      ranNone ||
      [textOfCommands(this.job), line, ...files.flatMap(([file, text]) => (file.endsWith('.sh') ? text : []))].some(
        (text) => CHOOSES_TESTS.test(text),
      ) ||
      Object.keys(this.job.env).some((name) => /SHARD/.test(name))
    );
  }

  async #start({ command, variables }: NarrowCommand, limit: number, traceFile?: string): Promise<Run> {
    this.#checkTime();
    // No run finds the temporary files of another.
    const temporary = path.join(this.scratch, 't');
    rmSync(temporary, { recursive: true, force: true, maxRetries: 3 });
    mkdirSync(temporary);
    const folders = { TMPDIR: temporary, ...(process.platform === 'win32' && { TEMP: temporary, TMP: temporary }) };
    const env = { ...this.job.env, ...folders, CTEST_OUTPUT_ON_FAILURE: '1', ...variables };
    const left = this.millisecondsLeft;
    const timeoutMs = Math.max(1, Math.ceil(Math.min(limit, left)));
    const how = traceFile ? traced(traceFile, env) : { env };
    const run = await runCommand(command, { cwd: this.job.cwd, timeoutMs, signal: this.job.signal, ...how });
    if (run.isAborted || (run.hasTimedOut && left <= limit)) throw new OutOfTime();
    return run;
  }

  #setLeftOversAside(): void {
    const data = this.job.checkout.written(this.#builtAt).filter((file) => this.outputs.isData(file.path));
    for (const { path: file, isNew } of data) {
      if (isNew && !isInstalledPackage(file)) this.#leftOvers.add(file);
      else if (!this.#leftOvers.has(file) && !this.outputs.isInstalledSince(file, this.job.since))
        this.rewritten.add(file);
    }
    this.#setAside(data.map((file) => file.path).filter((file) => this.#leftOvers.has(file)));
  }

  #setAside(files: string[]): void {
    if (files.length === 0) return;
    this.job.checkout.setAside(files);
    // A command may take its own folder as a sign that its work is done.
    const folders = this.outputs.emptyFoldersAbove(files, this.job.since);
    if (folders.length > 0) this.job.checkout.setAside(folders);
  }

  #checkTime(): void {
    if (this.job.signal.aborted || this.millisecondsLeft <= 0) throw new OutOfTime();
  }
}
