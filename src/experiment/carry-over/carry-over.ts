// Before a failure on the base may excuse the change, each changed file must be shown absent from the base's runs.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type ChangedFile, editedLines, isSubmoduleBump, textsOfKind } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import { kindOf } from '../../model/failure.ts';
import type { CarryOver } from '../../model/observation.ts';
import { artifactStem, baseName, stemOf } from '../../model/text/paths.ts';
import { networkNow } from '../network.ts';
import { isInstalledPackage } from '../outputs.ts';
import type { Series } from '../series.ts';
import type { Trace } from '../trace.ts';
import { textOfCommands, type Trials } from '../trials.ts';
import { Copies } from './copies.ts';
import { BUILD_SCRIPTS, isBuildScript, isInert, isTestFile, languageOf } from './file-kinds.ts';
import { productAmong, stateIn, timeOfChange } from './outside-traces.ts';
import { filesOutside, isInside } from './outside.ts';
import { runningProgramOf } from './processes.ts';
import { serviceAmong } from './services.ts';
import { cachedValueIn, type Circumstances, isPackageList, packagesEditedIn, settingIn } from './settings.ts';
import { Spoiling } from './spoil.ts';

/** What an install leaves beside the sources, and takes from no changed file. */
const BOOKKEEPING = /(?:^|\/)(?:_?version\.py|\.env(?:\.\w+)?)$|^\.(?:idea|vscode)\/|\.(?:egg|dist)-info\//;
/** Python sees that these are out of date, as each switch gives its files a new time. */
const CHECKED_CACHE = /(?:^|\/)__pycache__\//;
const MOST_REPORTED = 3;
const MOST_SOURCES_READ = 30;
/** A flaky test may take another way when it fails, so it is traced until it does, or this often. */
const MOST_TRACES = 20;
const COMPILED = /^(?:c|go|rust|jvm)$/;
const NATIVE = /\.(?:so|pyd|node|dylib|dll)$/;
const OBJECT = /\.(?:o|obj|rlib|rmeta|d)$/;
const BUILDS = /\b(?:cmake --build|ninja|g?make|cargo|meson)\b/;
const CONFIGURES = /\bcmake +(?!--build|--install|-E|-P)/;

/** A test that takes none of its own language's code from the work tree probably has it from somewhere else. */
function isTestedByCopy({ path: file }: ChangedFile, { failure }: Series): boolean {
  const language = languageOf(file);
  return (
    !isTestFile(file) &&
    language !== undefined &&
    failure.locations.some((place) => languageOf(place.file) === language)
  );
}

/** A compiler, a linker or a linter goes by the sources, so it needs no trace. A script may print its errors as a compiler does. */
const isAboutSources = ({ failure }: Series): boolean =>
  /^(?:link|lint)$/.test(kindOf(failure)) ||
  (kindOf(failure) === 'compile' && COMPILED.test(languageOf(failure.locations[0]?.file ?? '') ?? ''));

const saidBy = (all: Series[]): string =>
  all.flatMap(({ failure }) => [failure.target, failure.message, ...failure.excerpt]).join('\n');

export class CarryOverCheck {
  readonly #known: Circumstances;
  readonly #files: ChangedFile[];
  readonly #began = Date.now();
  readonly #changedAt: number;
  #isCacheRemade = false;

  /** `since` is when the first run began. */
  constructor(
    private readonly trials: Trials,
    private readonly base: string,
    files: ChangedFile[],
    private readonly since: number,
  ) {
    const { job, checkout } = trials;
    this.#files = files;
    this.#changedAt = timeOfChange(trials, files);
    this.#known = {
      commands: textOfCommands(job),
      env: job.env,
      mentioned: (words) => checkout.wordsInSources(words),
      textOf: (side, file) => checkout.contentOf(side === 'base' ? base : checkout.head, file)?.toString() ?? '',
    };
  }

  /** Where the first run made CMake's cache, each side can make its own. */
  remakeCacheIfNeeded(): void {
    if (!CONFIGURES.test(this.#known.commands) || !this.#files.some((file) => cachedValueIn(file, this.#known))) return;
    const caches = this.trials.checkout.written(this.since).filter((file) => baseName(file.path) === 'CMakeCache.txt');
    this.#isCacheRemade =
      /--fresh\b/.test(this.#known.commands) || (caches.length > 0 && caches.every(({ isNew }) => isNew));
    if (this.#isCacheRemade) this.trials.staleOutputs = () => caches.map((file) => file.path);
  }

  /**
   * Runs the base without the outputs that no build system keeps up to date. The series that then pass were failing only
   * through such an output. Those that then do not run need one, which an earlier step made.
   */
  async withoutOutputs(all: Series[]): Promise<{ passing: Series[]; needing: Series[] }> {
    const aside = this.#untrustedOutputs();
    const result = { passing: [] as Series[], needing: [] as Series[] };
    if (aside.length === 0 || this.#relevant(all).length === 0) return result;
    // A flaky test says nothing by passing once, but it does show that it can run.
    const outcomes = await this.trials.runEach(this.base, all, aside);
    for (const [at, series] of all.entries())
      if (series.isUnlikeBase(outcomes[at]))
        (outcomes[at]?.type === 'passed' ? result.passing : result.needing).push(series);
    if (result.needing.length > 0) {
      const made = new Set(this.trials.checkout.written(this.since).map((file) => file.path));
      this.trials.restore(aside.filter((file) => !made.has(file)));
    }
    return result;
  }

  /** From now on, every build starts without them. */
  distrustOutputs(): void {
    const earlier = this.trials.staleOutputs;
    this.trials.staleOutputs = () => [...(earlier?.() ?? []), ...this.#untrustedOutputs()];
  }

  /** `needing` are the series that need the output of an earlier step. */
  async carryOversOf(all: Series[], needing: Series[]): Promise<Map<Series, CarryOver[]>> {
    const { settings, ordinary } = this.#sorted(this.#relevant(all), saidBy(all));
    const { checkout } = this.trials;
    const { used, reached } = await this.#watch(this.#relevant(all).length > 0 ? all : [], ordinary);
    const outside = ordinary.length > 0 ? this.#filesOutside(all, used) : [];
    const search = new Copies(this.trials, this.#began);
    const program = ordinary.length > 0 && runningProgramOf(checkout.top);
    const copies: CarryOver[] = [
      ...search.of(ordinary, outside),
      ...productAmong(outside, ordinary, this.#changedAt, this.trials),
      ...(program ? [{ route: 'process' as const, file: program }] : []),
    ];
    const built = needing.length > 0 ? this.#productsOf(ordinary) : [];

    // The control takes runs, which are wasted where the excuse has failed already.
    const hopeful = settings.length + copies.length > 0 ? [] : all.filter((series) => !needing.includes(series));
    const unused = await new Spoiling(this.trials, this.base, hopeful).unusedAmong(
      ordinary.filter((file) => !isSubmoduleBump(file)),
      this.#mustBeUsed(ordinary, search),
    );
    const unusedFiles = unique([...unused.values()].flat()).slice(0, MOST_REPORTED);
    const renamed = new Map(unusedFiles.map((file) => [file, search.renamedCopyOf(file, outside)]));

    const carriedBy = (series: Series): CarryOver[] => [
      ...settings.map((each) =>
        each.route === 'packages' ? { ...each, found: this.#packageNamedBy(series, each) } : each,
      ),
      ...copies,
      ...(needing.includes(series) ? built : []),
      ...[...(unused.get(series) ?? []), ...ordinary.filter(isSubmoduleBump)].map((file): CarryOver => {
        const found = renamed.get(file);
        return { route: found || isTestedByCopy(file, series) ? 'copy' : 'unused', file: file.path, found };
      }),
      ...(reached.get(series) ?? []),
      ...(this.#asksGit(series) ? this.#files.map((file): CarryOver => ({ route: 'git', file: file.path })) : []),
    ];
    const foundFirst = (a: CarryOver, b: CarryOver): number => Number(!a.found) - Number(!b.found);
    return new Map(all.map((series) => [series, carriedBy(series).sort(foundFirst).slice(0, MOST_REPORTED)]));
  }

  /**
   * Traces runs of the base, for what they take from outside the work tree: the files that they have `used`, and for each
   * series what it `reached` that may hold the change.
   */
  async #watch(all: Series[], files: ChangedFile[]): Promise<{ used: string[]; reached: Map<Series, CarryOver[]> }> {
    const { trials } = this;
    const [used, reached] = [new Set<string>(), new Map<Series, CarryOver[]>()];
    const sources = files.slice(0, MOST_SOURCES_READ).map((file) => this.#known.textOf('head', file.path));
    const reachedIn = async (trace: Trace, series: Series): Promise<CarryOver[]> => [
      ...serviceAmong(trace.calls, trials.job.first.network, await networkNow()),
      ...stateIn(trace, [saidBy([series]), ...sources].join('\n'), series.isBrokenAtBase, trials),
    ];
    for (let [left, run] = [all, 0]; run < MOST_TRACES && left.length > 0; run++) {
      const runs = await trials.traceEach(this.base, left);
      const passed: Series[] = [];
      for (const [at, series] of left.entries()) {
        const { outcome, trace } = runs[at] ?? {};
        for (const [file, use] of trace?.files ?? []) if (use === 'read' || use === 'seen') used.add(file);
        const found = trace ? await reachedIn(trace, series) : [];
        if (found.length > 0) reached.set(series, found);
        else if (trace ? series.isUnlikeBase(outcome) : !isAboutSources(series))
          reached.set(series, [{ route: 'untraced' }]);
        else if (trace && outcome?.type === 'passed') passed.push(series);
      }
      left = passed;
    }
    return { used: [...used].filter((file) => !isInside(file, trials.checkout.top)), reached };
  }

  /** Files whose effect was fixed before the command ran, and files that it may read. */
  #sorted(files: ChangedFile[], said: string): { settings: CarryOver[]; ordinary: ChangedFile[] } {
    const [settings, ordinary]: [CarryOver[], ChangedFile[]] = [[], []];
    for (const file of files) {
      const cached = this.#isCacheRemade ? undefined : cachedValueIn(file, this.#known);
      const setting = cached
        ? { route: 'cache' as const, file: file.path, found: cached }
        : settingIn(file, { ...this.#known, said });
      if (!setting) ordinary.push(file);
      else if (setting !== 'settled') settings.push(setting);
    }
    return { settings, ordinary };
  }

  /** A step or a rule may take one file by its name, and then the files around it say nothing of it. */
  #mustBeUsed(files: ChangedFile[], search: Copies): (file: ChangedFile) => boolean {
    const uncompiled = files.filter((file) => !COMPILED.test(languageOf(file.path) ?? ''));
    const { checkout } = this.trials;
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

  /** A build is not traced, so the places that the job names count too. CMake lists what it installs, and keeps those
   * files up to date if our builds install too. */
  #filesOutside(all: Series[], used: string[]): string[] {
    const { checkout } = this.trials;
    const installedSince = (time: number): string[] =>
      checkout
        .written(time)
        .filter((file) => baseName(file.path) === 'install_manifest.txt')
        .flatMap((file) => orNothing(() => readFileSync(path.join(checkout.top, file.path), 'utf8').split('\n')) ?? []);
    const installed = installedSince(0);
    const current = new Set(installed.length > 0 ? installedSince(this.#began) : []);
    const values = Object.entries(this.#known.env).flatMap(([name, value = '']) => (name.endsWith('PWD') ? [] : value));
    const named = filesOutside([this.#known.commands, saidBy(all), ...values], checkout.top);
    return unique([...installed, ...used, ...named]).filter((file) => file !== '' && !current.has(file));
  }

  #productsOf(files: ChangedFile[]): CarryOver[] {
    const products = this.#untrustedOutputs();
    return files.map(({ path: file }) => ({
      route: 'copy',
      file,
      found: products.find((each) => baseName(each).startsWith(`${stemOf(file)}.`)),
    }));
  }

  #packageNamedBy(series: Series, list: CarryOver): string | undefined {
    const said = saidBy([series]);
    return this.#files
      .filter((file) => file.path === list.file)
      .flatMap(packagesEditedIn)
      .find((name) => said.includes(name));
  }

  /** A document matters only to a failure that names it. */
  #relevant(all: Series[]): ChangedFile[] {
    const said = saidBy(all);
    return this.#files.filter((file) => !isInert(file.path) || !isInert(file.oldPath) || said.includes(file.path));
  }

  /** The index and the commits stay the change's, whatever the work tree holds. */
  #asksGit({ failure }: Series): boolean {
    return (
      /^(?:other|lint)$/.test(kindOf(failure)) && /\bgit(?:lint)? |commitlint|--from-ref/.test(this.#known.commands)
    );
  }

  /** The folder of a build system is trusted where the commands start one, or have been seen to compile in it. */
  #untrustedOutputs(): string[] {
    const { checkout, outputs } = this.trials;
    const compiled = checkout
      .written(BUILDS.test(this.#known.commands) ? 0 : this.since)
      .filter((file) => OBJECT.test(file.path));
    const live = new Set(compiled.map((file) => outputs.buildFolderOf(file.path)));
    live.delete(undefined);
    const stems = this.#stemsOfProducts();
    const isKeptUpToDate = (file: string): boolean =>
      live.has(outputs.buildFolderOf(file)) && !stems.has(stemOf(file)) && !stems.has(artifactStem(file));
    const hasOnlyScripts = this.#files.every(
      ({ path: file }) => isInert(file) || /^(?:python|javascript)$/.test(languageOf(file) ?? ''),
    );
    return [...checkout.written(0).map((file) => file.path), ...checkout.writtenByTheJob()]
      .filter((file) => !isInstalledPackage(file) && !BOOKKEEPING.test(file) && !CHECKED_CACHE.test(file))
      .filter((file) => !(hasOnlyScripts && NATIVE.test(file)) && !isKeptUpToDate(file));
  }

  /** A build system does not remove the outputs of a target that is gone, and may not know all the inputs of a generator. */
  #stemsOfProducts(): Set<string> {
    return new Set(
      this.#files.flatMap((file) => {
        const added = textsOfKind(editedLines(file), '+').join('\n');
        if (/CMakeLists\.txt$|\.cmake$/.test(file.path))
          return added.match(/(?<=\badd_\w{0,20}(?:library|executable)\( ?)[\w.-]+/g) ?? [];
        const isCompiled = file.status !== 'added' && /^(?:c|rust)$/.test(languageOf(file.path) ?? '');
        return isCompiled || isInert(file.path) ? [] : [stemOf(file.path)];
      }),
    );
  }
}
