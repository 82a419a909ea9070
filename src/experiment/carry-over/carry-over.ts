// Before a failure on the base may excuse the change, each changed file must be shown absent from the base's runs.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type ChangedFile, isSubmoduleBump, pathsOf } from '../../model/change.ts';
import { cached, once, unique } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import { kindOf } from '../../model/failure.ts';
import type { CarryOver } from '../../model/observation.ts';
import { baseName, stemOf } from '../../model/text/paths.ts';
import { startedBy } from '../scripts.ts';
import { saidBy, type Series } from '../series.ts';
import { takesNothingNew } from './setup/fresh.ts';
import { type Doubt, doubtsAfterTrace } from './setup/setup-check.ts';
import { takenIn, type Trace } from '../trace.ts';
import { type Job, textOfCommands, type Trials } from '../trials.ts';
import { earliestTimeOf, timeOfCheckout } from './change-time.ts';
import { cachedValueIn, readWhileConfiguring } from './cmake-cache.ts';
import { Copies } from './copies.ts';
import { isLoaded, mayHoldDocument } from './earlier-files.ts';
import { EarlierSteps } from './earlier-steps.ts';
import { BUILD_SCRIPTS, isBuildScript, isInert, isScript, isTestFile, languageOf } from './file-kinds.ts';
import { MissingCheck } from './missing-check.ts';
import { CONFIGURES, untrustedOutputs } from './old-outputs.ts';
import { filesOutside, isInside } from './outside.ts';
import { programAmong } from './products.ts';
import { runningProgramOf } from './services.ts';
import { type Circumstances, isPackageList, listsUntracedPackages, setsUpThisMachine, settingIn } from './settings.ts';
import { unusedAmong } from './spoil.ts';
import { workflowsOf } from './variables.ts';
import { watch } from './watch.ts';

const MOST_COPIES_SOUGHT = 3;
const ASKS_GIT = /\bgit(?:lint)? |commitlint|--from-ref/;
const COMPILED = /^(?:c|go|rust|jvm)$/;
/** Git itself has acted on these, and so the tracked files may hold them. */
const SHAPES_CHECKOUT = /^\.(?:gitattributes|gitmodules|lfsconfig)$/;

/** A test that takes none of its own language's code from the work tree probably has it from somewhere else. */
function isTestedByCopy({ path: file }: ChangedFile, { failure }: Series): boolean {
  const language = languageOf(file);
  return (
    !isTestFile(file) &&
    language !== undefined &&
    failure.locations.some((place) => languageOf(place.file) === language)
  );
}

export class CarryOverCheck {
  readonly #job: Job;
  readonly #known: Circumstances;
  readonly #files: ChangedFile[];
  readonly #documents: ChangedFile[];
  /** Of the base's builds and runs. */
  readonly traces: Trace[] = [];
  readonly missing: MissingCheck;
  #takenAway: string[] = [];
  readonly #usesCgo = once(() => this.#job.checkout.wordsIn(['*.go'], ['import "C"']).size > 0);
  readonly #began = Date.now();
  /** Read before any switch gives the files new times. */
  readonly #checkedOutAt: number;
  readonly #earlierSteps: EarlierSteps;
  #ownCaches: string[] = [];
  #isCacheRemade = false;
  #areOutputsGone = false;

  constructor(private readonly trials: Trials) {
    const job = (this.#job = trials.job);
    const { checkout, base, config } = job;
    this.#files = job.files.filter((file) => !pathsOf(file).every((each) => config.isIgnored(each)));
    this.#documents = this.#files.filter((file) => pathsOf(file).every(isInert));
    this.missing = new MissingCheck(
      trials,
      this.#files.filter((file) => !this.#documents.includes(file)),
    );
    this.#checkedOutAt = timeOfCheckout(job);
    this.#earlierSteps = new EarlierSteps(job, this.#files);
    const texts = new Map<string, string>();
    const read = (side: string, file: string): string => checkout.textOf(side === 'base' ? base : checkout.head, file);
    this.#known = {
      commands: textOfCommands(job),
      env: job.env,
      workflows: workflowsOf(job),
      isUntracked: (file) => !checkout.source.answer(['ls-files', '--', `:(literal)${file}`]),
      mentioned: (words) => checkout.wordsInSources(words),
      textOf: (side, file) => cached(texts, `${side} ${file}`, () => read(side, file)),
    };
  }

  /** Where the first run made CMake's cache, each side can make its own. A value that is only read waits for an excuse. */
  remakeCacheIfNeeded(): void {
    if (!CONFIGURES.test(this.#known.commands)) return;
    const isEdited = this.#files.some((file) => cachedValueIn(file, this.#known));
    if (!isEdited && !readWhileConfiguring(this.#files, this.#job)) return;
    const caches = this.#job.checkout
      .written(this.#job.since)
      .filter((file) => baseName(file.path) === 'CMakeCache.txt');
    this.#isCacheRemade =
      /--fresh\b/.test(this.#known.commands) || (caches.length > 0 && caches.every(({ isNew }) => isNew));
    if (this.#isCacheRemade) this.#ownCaches = caches.map((file) => file.path);
    if (isEdited) this.trials.staleOutputs.push(() => this.#ownCaches);
  }

  #untrusted(): string[] {
    return [...untrustedOutputs(this.trials, this.#files), ...this.#ownCaches];
  }

  /**
   * Runs the base without the outputs that no build system keeps up to date. The series that then pass were failing only
   * through such an output. Those that then do not run need one, which an earlier step made.
   */
  async withoutOutputs(all: Series[]): Promise<{ passing: Series[]; needing: Series[] }> {
    const aside = this.#untrusted();
    const result = { passing: [] as Series[], needing: [] as Series[] };
    if (aside.length === 0) return result;
    const { checkout, since } = this.#job;
    const [sinceChange, made] = [checkout.namesWritten(earliestTimeOf(this.#job)), checkout.namesWritten(since)];
    // A flaky test says nothing by passing once, but it does show that it can run.
    for (const [series, outcome] of await this.trials.run(this.#job.base, all, { aside, trace: 'build' }))
      if (series.isUnlikeBase(outcome)) (outcome.type === 'passed' ? result.passing : result.needing).push(series);
    const madeNow = checkout.namesWritten(since);
    if (result.needing.length > 0) this.trials.restore(aside.filter((file) => !madeNow.has(file)));
    else this.#takenAway = this.#takenAway.concat(aside.filter((file) => sinceChange.has(file) && !made.has(file)));
    return result;
  }

  /** From now on, every build starts without them. */
  distrustOutputs(): void {
    this.#areOutputsGone = true;
    this.trials.staleOutputs.push(() => this.#untrusted());
  }

  /** `needing` are the series that need the output of an earlier step. */
  async carryOversOf(all: Series[], needing: Series[]): Promise<Map<Series, Doubt[]>> {
    const { checkout } = this.#job;
    const relevant = this.#relevant(all);
    const { settings, ordinary } = this.#sorted(relevant, saidBy(all).replaceAll(checkout.top, ''));
    const suspects = {
      ordinary,
      documents: this.#documents,
      areOnlyDocuments: relevant.length === 0,
      takenAway: this.#takenAway,
    };
    const { traces, runs, reached } = await watch(all, suspects, this.trials);
    this.traces.push(...traces);
    const { doubts: ofSetup, isRuledOut } = this.#earlierSteps.doubts(traces, this.#isCacheRemade);
    if (relevant.length > 0 && !isRuledOut) this.missing.add(runs);
    const outside = ordinary.length > 0 ? this.#filesOutside(all, traces) : [];
    const search = new Copies(this.trials, this.#began);
    const program = ordinary.length > 0 && runningProgramOf(checkout.top);
    const copies: CarryOver[] = [
      ...search.of(ordinary, outside),
      ...programAmong(outside, ordinary, this.#checkedOutAt, this.#job),
      ...(program ? [{ route: 'process' as const, file: program }] : []),
    ];
    const built = needing.length > 0 ? this.#productsOf(ordinary, search) : [];

    // The control takes runs, which are wasted where the excuse has failed already.
    const isLost = [...settings, ...copies, ...ofSetup].some((doubt: Doubt) => !doubt.source);
    const hopeful = isLost ? [] : all.filter((series) => !needing.includes(series));
    // A build that compiles a file again after a switch has shown the same, and so has a run that loads a script.
    const isRun = ({ path: file }: ChangedFile): boolean =>
      isScript(file) &&
      !isPackageList(file) &&
      traces.length > 0 &&
      traces.every((trace) => isLoaded(trace, path.join(checkout.top, file)));
    const spoilable = ordinary.filter(
      (file) =>
        !isSubmoduleBump(file) &&
        !search.wasCompiledAgain(file) &&
        !isRun(file) &&
        !this.#earlierSteps.hasNoProduct(file),
    );
    const unused = await unusedAmong(spoilable, this.#mustBeUsed(ordinary, search), hopeful, this.trials);
    const unusedFiles = unique([...unused.values()].flat()).slice(0, MOST_COPIES_SOUGHT);
    const renamed = new Map(unusedFiles.map((file) => [file, search.renamedCopyOf(file, outside)]));

    const carriedBy = (series: Series): Doubt[] => [
      ...settings,
      ...copies,
      ...(needing.includes(series) ? built : []),
      ...[...(unused.get(series) ?? []), ...ordinary.filter(isSubmoduleBump)].map((file): Doubt => {
        const found = renamed.get(file);
        const source = !found && this.#showsInTrace(file) ? file : undefined;
        return { route: found || isTestedByCopy(file, series) ? 'copy' : 'unused', file: file.path, found, source };
      }),
      ...(reached.get(series) ?? []),
      ...ofSetup,
      ...(this.#asksGit(series) ? [{ route: 'git' as const }] : []),
    ];
    return new Map(all.map((series) => [series, carriedBy(series)]));
  }

  /** Whether the excuse holds even though no commit shows that this machine can pass. */
  holdsWithoutAPass(all: Series[]): boolean {
    if (this.#relevant(all).length === 0) return true;
    return (
      !all.some((series) => this.missing.missesAnything(series)) &&
      this.traces.every((trace) => takesNothingNew(trace, this.trials))
    );
  }

  /** The doubts that are left when the base's runs are seen to take nothing that earlier steps made of the change. */
  afterTrace(doubts: Map<Series, Doubt[]>): Promise<Map<Series, Doubt[]>> {
    return doubtsAfterTrace(doubts, this.trials, this.#began);
  }

  /** Files whose effect was fixed before the command ran, and files that it may read. */
  #sorted(files: ChangedFile[], said: string): { settings: Doubt[]; ordinary: ChangedFile[] } {
    const [settings, ordinary]: [Doubt[], ChangedFile[]] = [[], []];
    for (const file of files) {
      const option = this.#isCacheRemade ? undefined : cachedValueIn(file, this.#known);
      const setting = option
        ? { route: 'cache' as const, file: file.path, found: option }
        : settingIn(file, { ...this.#known, said });
      if (!setting) ordinary.push(file);
      else if (setting !== 'settled')
        settings.push({ ...setting, source: this.#showsInTrace(file, setting) ? file : undefined });
    }
    return { settings, ordinary };
  }

  #showsInTrace(file: ChangedFile, setting?: CarryOver): boolean {
    if (!file.hunks || isSubmoduleBump(file) || SHAPES_CHECKOUT.test(baseName(file.path))) return false;
    // Go's cache does not know the C files that a package includes from other folders.
    if (languageOf(file.path) === 'c' && this.#usesCgo()) return false;
    if (setting?.route === 'workflow') return !setting.found && !setsUpThisMachine(file.path, this.#job.env);
    return !listsUntracedPackages(file.path);
  }

  /** A step or a rule may take one file by its name, and then the files around it say nothing of it. */
  #mustBeUsed(files: ChangedFile[], search: Copies): (file: ChangedFile) => boolean {
    const uncompiled = files.filter((file) => !COMPILED.test(languageOf(file.path) ?? ''));
    const { checkout } = this.#job;
    // Many projects offer Meson beside the build system that the job uses.
    const usesMeson = checkout.written(0).some((file) => file.path.includes('meson-info/'));
    const named = checkout.wordsIn(
      usesMeson ? [...BUILD_SCRIPTS, '*meson.build'] : BUILD_SCRIPTS,
      uncompiled.map((file) => baseName(file.oldPath)),
    );
    return (file) =>
      isPackageList(file.path) ||
      (file.status !== 'added' &&
        (isBuildScript(file.path) || named.has(baseName(file.oldPath)) || search.wasIncluded(file)));
  }

  /**
   * Without a trace, the places that the job names stand in for those that it uses. CMake lists what it installs, and keeps
   * those files up to date if our builds install too.
   */
  #filesOutside(all: Series[], traces: Trace[]): string[] {
    const { checkout } = this.#job;
    const installedSince = (time: number): string[] =>
      checkout
        .written(time)
        .filter((file) => baseName(file.path) === 'install_manifest.txt')
        .flatMap((file) => orNothing(() => readFileSync(path.join(checkout.top, file.path), 'utf8').split('\n')) ?? []);
    const installed = installedSince(0);
    const current = new Set(installed.length > 0 ? installedSince(this.#began) : []);
    const values = Object.entries(this.#known.env).flatMap(([name, value = '']) => (name.endsWith('PWD') ? [] : value));
    const files =
      traces.length > 0
        ? traces.flatMap(takenIn).filter((file) => !isInside(file, checkout.top))
        : [...installed, ...filesOutside([this.#known.commands, saidBy(all), ...values], checkout.top)];
    return unique(files).filter((file) => file !== '' && !current.has(file));
  }

  #productsOf(files: ChangedFile[], search: Copies): CarryOver[] {
    const products = untrustedOutputs(this.trials, this.#files).filter((file) => !search.wasMadeAgain(file));
    const isRendered = (document: ChangedFile): boolean =>
      this.#areOutputsGone ||
      products.some((each) => mayHoldDocument(path.join(this.#job.checkout.top, each), document));
    return unique([...files, ...this.#documents.filter(isRendered)]).map(({ path: file }) => ({
      route: 'copy',
      file,
      found: products.find((each) => baseName(each).startsWith(`${stemOf(file)}.`)),
    }));
  }

  /** A document matters only to a failure that names it. */
  #relevant(all: Series[]): ChangedFile[] {
    const said = saidBy(all);
    return this.#files.filter((file) => !this.#documents.includes(file) || said.includes(file.path));
  }

  /** The index and the commits stay the change's, whatever the work tree holds. */
  #asksGit({ failure }: Series): boolean {
    if (!/^(?:other|lint)$/.test(kindOf(failure))) return false;
    const { line, files } = startedBy(this.#job);
    // A trace shows what a script asks, so its text counts only without one.
    const texts = [this.#known.commands, ...(this.traces.length > 0 ? [] : [line, ...files.map(([, text]) => text)])];
    return texts.some((text) => ASKS_GIT.test(text));
  }
}
