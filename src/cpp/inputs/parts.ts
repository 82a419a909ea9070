// A step's inputs, in parts that failures share: five hundred tests of one program work out its inputs once.
import { cachedUpTo, groupBy, unique } from '../../model/collections.ts';
import { isCMake } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, isLibraryFile } from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { effectsOn } from '../changes/settings.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import { openEndingOf } from '../cmake/graph/choices.ts';
import type { FileUse } from '../cmake/graph/facts.ts';
import type { Target } from '../cmake/graph/model.ts';
import { isUnknown } from '../cmake/language/value.ts';
import { BUILD_ROOT } from '../cmake/project-files.ts';
import { type Build, memoizeByGraph } from '../project/build.ts';
import { type CMakeStep, readFailingSources, sourcesBehind } from '../project/steps.ts';
import { generatorsIn } from './generators.ts';
import { Inputs } from './inputs.ts';
import { namedBy } from './partly-known-paths.ts';

/** The value of a macro, where it is not wholly known and looks like a path. */
const PARTLY_KNOWN_PATH = /\w=\\?"?(?=[^\s;"]{0,500}[./])([^\s;"]{0,500}\ue000[^\s;"\\]{0,500})/g;
const RUNS_A_PROGRAM = /^(?:execute_process|try_\w+)$/;
/** Each compile has its own list of about a thousand headers, which few other failures ask for. */
const COMPILES_KEPT = 100;

/** The cheapest come first, and each is worked out only when it is asked for. */
export function* partsOf(facts: Facts, step: CMakeStep, build: Build): Iterable<Inputs> {
  const parts = new Set<Inputs>();
  for (const part of ownPartsOf(facts, step, build)) {
    parts.add(part);
    yield part;
  }
  // The set grows while it is walked, because a generator may be built with another.
  for (const { generatorPrograms } of parts)
    for (const [tool, readsOnlyArguments] of generatorPrograms) {
      const part = sharedPart(facts, build, `tool ${tool.name} ${readsOnlyArguments}`, (inputs) =>
        inputs.addProgram(tool, inputs.generatorCode, readsOnlyArguments),
      );
      if (parts.has(part)) continue;
      parts.add(part);
      yield part;
    }
}

type Fill = (inputs: Inputs) => void;

function newPart(facts: Facts, build: Build, fill: Fill): Inputs {
  const inputs = new Inputs(facts, build);
  fill(inputs);
  return inputs.complete();
}

const sharedPart = memoizeByGraph(
  (facts: Facts, build: Build, _key: string, fill: Fill): Inputs => newPart(facts, build, fill),
  (...[key]) => [key],
);

const recentCompiles = memoizeByGraph((): Map<string, Inputs> => new Map());

function* ownPartsOf(facts: Facts, step: CMakeStep, build: Build): Iterable<Inputs> {
  const { programs = [], sources = [], targets = [], scripts = [] } = step;
  const part = (key: string, fill: Fill): Inputs => sharedPart(facts, build, key, fill);
  const each = (names: string[]): Target[] => names.flatMap((name) => build.head.find(name) ?? []);

  const addSources: Fill = (inputs) => sources.forEach((path) => inputs.addSource(path));
  if (step.kind === 'compile') readFailingSources(facts);
  if (sources.length > 0)
    yield step.kind === 'compile'
      ? cachedUpTo(COMPILES_KEPT, recentCompiles(facts, build), sources.join(), () => newPart(facts, build, addSources))
      : part(`sources ${sources.join()}`, addSources);
  for (const script of scripts) yield part(`script ${script}`, (inputs) => inputs.addScript(script, script));
  yield part('configuring', (inputs) => addConfiguring(inputs, build));
  if (targets.length > 0)
    yield part(`targets ${targets.join()}`, (inputs) => each(targets).forEach((target) => inputs.addTarget(target)));
  for (const program of programsOf(step, build))
    yield part(`program ${program.name}`, (inputs) => inputs.addProgram(program));
  if (step.kind === 'test')
    for (const program of each(programs))
      yield part(`data of ${program.name}`, (inputs) => addData(inputs, build, program));
}

/** The targets of which the step takes in every source. */
function programsOf({ kind, programs = [], targets = [] }: CMakeStep, build: Build): Target[] {
  const each = (names: string[]): Target[] => names.flatMap((name) => build.head.find(name) ?? []);
  return [
    ...each(programs),
    ...(kind === 'link' ? each(targets).filter((target) => hasUnknownParts(build.head, target)) : []),
  ];
}

/** `partsOf` waits for git and then scans, and for the sources of a whole program it is quicker to do both at once. */
export async function readProgramsAhead(facts: Facts, build: Build, steps: CMakeStep[]): Promise<void> {
  const programs = unique(steps.flatMap((step) => programsOf(step, build)));
  const sources = unique(programs.flatMap(({ name }) => sourcesBehind(build, name).sources));
  // The graph alone may answer for a changed source of the program.
  if (!sources.some((path) => facts.changedAt(path))) await build.project.includes.loadMany(sources);
}

/** With a library or source whose name is not known, any of the target's libraries may hold a symbol. */
const hasUnknownParts = memoize((head: BuildGraph, target: Target): boolean => {
  const routes = [...head.closureOf(target).values()];
  const sources = [target, ...routes.flatMap((route) => route.target ?? [])].flatMap((each) => each.sources);
  const libraries = routes.map(({ name }) => name).filter((name) => !isOutsideLibrary(head, name));
  return [...libraries, ...sources.map(({ path }) => path)].some(
    (word) => isUnknown(word) && openEndingOf(word) !== undefined,
  );
});

/** As in `${SDK}/lib/diaguids.lib`: only its folder is unknown, and no target or generator writes that file. */
function isOutsideLibrary(head: BuildGraph, word: string): boolean {
  const ending = openEndingOf(word) ?? '';
  const name = baseName(ending);
  if (name === ending || !isLibraryFile(name) || !word.endsWith(name)) return false;
  const generators = generatorsIn(head);
  return !head.targetFor(name) && generators.rulesFor(name).length + generators.configuredAs(name).length === 0;
}

/** A program may find data that the build puts beside it, or whose path it was compiled with. */
function addData(inputs: Inputs, { head }: Build, program: Target): void {
  for (const rule of head.facts.rules)
    if (rule.runsByDefault && rule.folder === program.folder) inputs.addGenerator(rule);
  for (const { text, site } of effectsOn(head, program.name))
    for (const [, value = ''] of isUnknown(text) && /definitions|-D/i.test(text)
      ? text.matchAll(PARTLY_KNOWN_PATH)
      : [])
      inputs.addPartlyKnown(value, BUILD_ROOT, site.file);
}

/** What is read or run while configuring can end up in any target. A template matters only where its result is used. */
function addConfiguring(inputs: Inputs, build: Build): void {
  const { head, project } = build;
  const copiers = new Set(head.facts.configured.flatMap(({ site, source }) => (source === undefined ? [] : [site])));
  const holdsCMakeCode = (path: string): boolean =>
    [path, `${path}/CMakeLists.txt`].some((each) => project.snapshots.head.files.has(each));
  const add = ({ path, how, site }: FileUse): void => {
    if (how === 'content' && !copiers.has(site)) inputs.dataFiles.set(path, site.file);
    // A command that we do not know, and that is given a target's source, sets something about that source.
    if (how === 'process' && (RUNS_A_PROGRAM.test(site.name) || head.ownersOf(path).length === 0))
      inputs.addPath(path, site.file);
    if (how === 'sub-build' && !project.isTopFolder(path)) inputs.addFolder(path, site.file);
  };
  head.facts.reads.forEach(add);
  const runs = head.facts.reads.filter(({ site }) => site.name === 'execute_process');
  for (const uses of groupBy(runs, ({ site }) => site).values()) inputs.addCommand(uses.map(({ path }) => path));
  // Edits are compared command by command only in files that are named like CMake code, so the others count as data.
  for (const path of head.facts.entered) if (!isCMake(path)) inputs.dataFiles.set(path, 'CMakeLists.txt');

  for (const { word, base, how, site } of head.facts.partlyKnownUses) {
    const { paths, isAny } = namedBy(build, word, base);
    if (how === 'listing') {
      for (const path of isAny ? [''] : paths) inputs.probedPaths.set(path, site.file);
      continue;
    }
    // Most words of a command that we do not know are no paths.
    if (isAny && (how !== 'process' || RUNS_A_PROGRAM.test(site.name))) inputs.unresolvedFileIn ??= site.file;
    // CMake code that was not evaluated sees every variable, unless it is an external project.
    if (how === 'sub-build' && site.name !== 'externalproject_add' && paths.some(holdsCMakeCode))
      inputs.unresolvedFileIn ??= site.file;
    for (const path of paths)
      if (how === 'content') inputs.addCopy(path, site.file);
      else add({ path, how, site });
  }
}
