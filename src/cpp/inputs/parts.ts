// A step's inputs, in parts that failures share: five hundred tests of one program work out its inputs once.
import { cachedUpTo, groupBy, unique } from '../../model/collections.ts';
import { isCMake } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, isLibraryFile } from '../../model/text/paths.ts';
import { effectsOn } from '../changes/targets.ts';
import { type BuildGraph, sourcePathsOf } from '../cmake/graph/build-graph.ts';
import type { FileUse, Target } from '../cmake/graph/model.ts';
import { isUnknown, openEndingOf } from '../cmake/language/unknown.ts';
import { BUILD_ROOT } from '../cmake/project-files.ts';
import { type Build, type CMakeStep, type GraphStep, memoizeByGraph, readFailingSources } from '../project/build.ts';
import { isWritten } from './generators.ts';
import { Inputs } from './inputs.ts';
import { namedBy } from './named-files.ts';

/** The value of a macro, where it is not wholly known and looks like a path. */
const PARTLY_KNOWN_PATH = /\w=\\?"?(?=[^\s;"]{0,500}[./])([^\s;"]{0,500}\ue000[^\s;"\\]{0,500})/g;
const RUNS_A_PROGRAM = /^(?:execute_process|try_\w+)$/;
/** Each compile has its own list of about a thousand headers, which few other failures ask for. */
const COMPILES_KEPT = 100;

/** The cheapest parts come first, and each is worked out only when it is asked for. */
export function* partsOf(step: GraphStep): Iterable<Inputs> {
  const parts = new Set<Inputs>();
  for (const part of ownPartsOf(step)) {
    parts.add(part);
    yield part;
  }
  // The set grows while it is walked, because a generator may be built with another.
  for (const { generatorPrograms } of parts)
    for (const [tool, readsOnlyArguments] of generatorPrograms) {
      const fill: Fill = (inputs) => inputs.addProgram(tool, inputs.generatorCode, readsOnlyArguments);
      const part = sharedPart(step.build, `tool ${tool.name} ${readsOnlyArguments}`, fill);
      if (!parts.has(part)) yield part;
      parts.add(part);
    }
}

/** Every target that has a part in the step. */
export const targetsOf = (step: GraphStep): string[] => unique([...partsOf(step)].flatMap((part) => [...part.targets]));

type Fill = (inputs: Inputs) => void;

function newPart(build: Build, fill: Fill): Inputs {
  const inputs = new Inputs(build);
  fill(inputs);
  return inputs.complete();
}

const sharedPart = memoizeByGraph(
  (build: Build, _key: string, fill: Fill): Inputs => newPart(build, fill),
  (...[key]) => [key],
);

const recentCompiles = memoizeByGraph((): Map<string, Inputs> => new Map());

function* ownPartsOf(step: GraphStep): Iterable<Inputs> {
  const { build, kind, programs = [], sources = [], targets = [] } = step;
  const part = (key: string, fill: Fill): Inputs => sharedPart(build, key, fill);

  const addSources: Fill = (inputs) => sources.forEach((path) => inputs.addSource(path));
  if (kind === 'compile') readFailingSources(build.facts);
  if (sources.length > 0)
    yield kind === 'compile'
      ? cachedUpTo(COMPILES_KEPT, recentCompiles(build), sources.join(), () => newPart(build, addSources))
      : part(`sources ${sources.join()}`, addSources);
  yield part('configuring', (inputs) => addConfiguring(inputs, build));
  const addTargets: Fill = (inputs) => build.head.findAll(targets).forEach((target) => inputs.addTarget(target));
  if (targets.length > 0) yield part(`targets ${targets.join()}`, addTargets);
  for (const program of programsOf(step, build))
    yield part(`program ${program.name}`, (inputs) => inputs.addProgram(program));
  for (const program of kind === 'test' ? build.head.findAll(programs) : [])
    yield part(`data of ${program.name}`, (inputs) => addData(inputs, build, program));
}

/** The targets of which the step takes in every source. */
function programsOf({ kind, programs = [], targets = [] }: CMakeStep, { head }: Build): Target[] {
  const opaque = kind === 'link' ? head.findAll(targets).filter((target) => hasUnknownParts(head, target)) : [];
  return [...head.findAll(programs), ...opaque];
}

/** Scans the programs' sources while git unpacks the next ones. `partsOf` would first wait for git, and then scan. */
export async function readProgramsAhead(build: Build, steps: CMakeStep[]): Promise<void> {
  const programs = unique(steps.flatMap((step) => programsOf(step, build)));
  const sources = sourcePathsOf(programs.flatMap(({ name }) => build.head.linkedInto(name)));
  // The graph alone may answer for a changed source of the program.
  if (!sources.some((path) => build.facts.changedAt(path))) await build.project.includes.loadMany(sources);
}

/** With a library or source whose name is not known, any of the target's libraries may hold a symbol. */
const hasUnknownParts = memoize((head: BuildGraph, target: Target): boolean => {
  const libraries = [...head.closureOf(target).keys()].filter((name) => !isOutsideLibrary(head, name));
  const words = [...libraries, ...sourcePathsOf(head.linkedInto(target.name))];
  return words.some((word) => isUnknown(word) && openEndingOf(word) !== undefined);
});

/** As in `${SDK}/lib/diaguids.lib`: only its folder is unknown, and no target or generator writes that file. */
function isOutsideLibrary(head: BuildGraph, word: string): boolean {
  const ending = openEndingOf(word) ?? '';
  const name = baseName(ending);
  const isInFolder = name !== ending && word.endsWith(name);
  return isInFolder && isLibraryFile(name) && !head.targetFor(name) && !isWritten(head, name);
}

/** A program may find data that the build puts beside it, or whose path it was compiled with. */
function addData(inputs: Inputs, { head }: Build, program: Target): void {
  for (const rule of head.facts.rules)
    if (rule.runsByDefault && rule.folder === program.folder) inputs.addGenerator(rule);
  for (const { text, site } of effectsOn(head, program.name))
    if (isUnknown(text) && /definitions|-D/i.test(text))
      for (const [, value = ''] of text.matchAll(PARTLY_KNOWN_PATH))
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
