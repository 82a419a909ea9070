// The other tests and programs of a job, which may leave behind a file that the failing test then reads.
import type { Failure } from '../../model/failure.ts';
import { isCode, isInTestFolder } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { ownEffects } from '../changes/settings.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { Test } from '../cmake/graph/facts.ts';
import type { Target } from '../cmake/graph/model.ts';
import type { Build } from '../project/build.ts';
import { Project } from '../project/project.ts';
import type { CMakeStep } from '../project/steps.ts';
import { behavioursIn } from './behaviour.ts';
import { addEntries, describeEntries, programOf } from './ctest.ts';
import { declaredTest } from './declared-test.ts';
import type { TestUses } from './model.ts';
import { withAllUses } from './step.ts';
import { Uses } from './uses.ts';

const FILE_NAME = /[\w+-]{1,200}\.[A-Za-z]\w{0,9}(?![\w.(])/g;

const DEFINED_VALUE = /(?<=\w=\\?")[^\s";\\]{1,500}/g;
/** Takes the place of a source's path where a compiler flag defines the name. */
const DEFINITION = '-D';

export interface Neighbour {
  name: string;
  step: () => CMakeStep;
  /** A file that both name, that the repository lacks, and that the failing test's own code does not write. */
  sharedFile: string | undefined;
}

interface FileAccess {
  usesFiles: boolean;
  /** By its program's own sources, without those of its libraries. */
  writesFiles: boolean;
  /** The names of files outside the repository, each with the source that spells it, or '' for the command. */
  names: Map<string, string>;
}

const entriesIn = ({ facts }: BuildGraph): Test[] => [...facts.tests.values(), ...facts.discoveredTests];

function fileAccessOf({ build, targets, entries, gap }: TestUses): FileAccess {
  const { head, project } = build;
  const programs = targets.flatMap((name) => head.find(name) ?? []);
  const access: FileAccess = {
    // A tool of the system, such as diff, is there to work on files.
    usesFiles: gap !== undefined || entries.some((entry) => !programOf(head, entry)),
    writesFiles: false,
    names: new Map(),
  };
  for (const program of programs) {
    const settings = ownEffects(head, program.name).flatMap(({ text }) => text.match(DEFINED_VALUE) ?? []);
    for (const name of fileNamesIn(settings, project)) access.names.set(name, DEFINITION);
    for (const [path, behaviour] of behavioursOfProgram(project, build, program)) {
      access.usesFiles ||= !behaviour || behaviour.usesFiles || behaviour.startsAnything;
      if (behaviour?.writesFiles && program.sources.some((source) => source.path === path)) access.writesFiles = true;
      for (const name of behaviour ? fileNamesIn(behaviour.names, project) : []) access.names.set(name, path);
    }
  }
  const words = entries.flatMap(({ words, properties }) => [...words.slice(1), ...[...properties.values()].flat()]);
  for (const name of fileNamesIn(
    words.flatMap((word) => word.split(/\s+/)),
    project,
  ))
    access.names.set(name, '');
  return access;
}

/** The words that look like the name of a file, and that name none in the repository. */
const fileNamesIn = memoize((words: string[], { repository }: Project): string[] =>
  words
    .flatMap((word) => baseName(word).match(FILE_NAME) ?? [])
    .filter((name) => !isCode(name) && repository.index.endingIn(name).length === 0),
);

const behavioursOfProgram = memoize(
  (project: Project, build: Build, program: Target) => behavioursIn(new Uses(build, project.repository), program),
  (_, program) => [program],
);

/** The failing test's uses and file access, where it may read a file that something else wrote. */
const readerOf = memoize((facts: Facts, failure: Failure): { own: TestUses; access: FileAccess } | undefined => {
  const test = declaredTest(facts, failure);
  // Lit gives each test files of its own.
  const own = test?.directives ? undefined : test?.uses?.();
  const access = own && fileAccessOf(own);
  return own && access && (access.usesFiles || access.names.size > 0) ? { own, access } : undefined;
});

/** Whether the change takes away a test, or changes their order. A later test may have relied on it. */
export function changesEarlierTests(facts: Facts, failure: Failure): boolean {
  const { base, head } = readerOf(facts, failure)?.own.build ?? {};
  if (!base || !head) return false;
  const kept = [...head.facts.tests.keys()].filter((name) => base.facts.tests.has(name));
  return kept.join('\n') !== [...base.facts.tests.keys()].join('\n');
}

/** Tests in any position count, because CTest runs tests side by side. `programs` are those that the job itself starts. */
export const neighboursOf = memoize(
  (facts: Facts, failure: Failure, programs: () => Target[]): Neighbour[] => {
    const reader = readerOf(facts, failure);
    if (!reader) return [];
    const { build, entries } = reader.own;
    const neighbourOf = (name: string, key: Test | Target, isStartedByJob: boolean): Neighbour[] => {
      const { access, step } = describeNeighbour(facts, build, key, failure);
      const shared = [...reader.access.names].filter(
        ([file, from]) => access.names.has(file) && (from !== DEFINITION || access.usesFiles),
      );
      // The job's script can send any program's output to a file.
      if (shared.length === 0 && !(reader.access.usesFiles && (access.usesFiles || isStartedByJob))) return [];
      // A name from a shared library or from shared flags does not show that these two use the same file.
      const isSpecific = (file: string, from: string): boolean =>
        from === '' ||
        access.names.get(file) !== from ||
        (access.writesFiles && (from === DEFINITION || isInTestFolder(from)));
      const [sharedFile] = shared.find(([file, from]) => isSpecific(file, from)) ?? [];
      return [{ name, step, sharedFile: reader.access.writesFiles ? undefined : sharedFile }];
    };
    return [
      ...entriesIn(build.head).flatMap((test) => (entries.includes(test) ? [] : neighbourOf(test.name, test, false))),
      ...programs().flatMap((program) => neighbourOf(program.name, program, true)),
    ].sort((a, b) => Number(b.sharedFile !== undefined) - Number(a.sharedFile !== undefined));
  },
  (...[failure]) => [failure],
);

const describeNeighbour = memoize(
  (facts: Facts, build: Build, neighbour: Test | Target, failure: Failure) => {
    const found = new Uses(build, build.project.repository);
    if ('words' in neighbour) addEntries(found, [neighbour]);
    else found.addTarget(neighbour);
    const uses = found.result;
    const { targets, files, folders, gap } = uses;
    const entry = (graph: BuildGraph): string => describeEntries(graph, uses.entries);
    const named: CMakeStep = { kind: 'test', failure, build, programs: targets, files, folders, gap, entry };
    let step: CMakeStep | undefined;
    return { access: fileAccessOf(uses), step: () => (step ??= withAllUses(facts, named, uses)) };
  },
  (...[, neighbour]) => [neighbour],
);
