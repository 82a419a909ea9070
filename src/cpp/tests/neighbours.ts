// The other tests and programs of a job, which may leave behind a file that the failing test then reads.
import { once } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { isCode, isInTestFolder } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import type { Facts, RepositoryFacts } from '../../triage/facts/facts.ts';
import type { RepositoryFiles } from '../../triage/facts/repository.ts';
import { textsOfCi } from '../../triage/reach/named.ts';
import { ownEffects } from '../changes/targets.ts';
import type { Target, Test } from '../cmake/graph/model.ts';
import { type Build, type CMakeStep, memoizeByGraph } from '../project/build.ts';
import { behavioursIn } from './behaviour.ts';
import { addEntries, entriesIn, programOf } from './ctest.ts';
import { declaredTest, stepWith, withAllUses } from './step.ts';
import { executablesNamed, Uses } from './uses.ts';

const FILE_NAME = /[\w+-]{1,200}\.[A-Za-z]\w{0,9}(?![\w.(])/g;

/** A word with a folder at the start of a command, as in `./build/gen > table.txt`. */
const STARTED = /(?:^|run:|[;&|(])[ \t]{0,80}["']?([^\s"';&|#]{0,300}[/\\][\w.+-]{1,100})(?=[\s"']|$)/gm;
const DEFINED_VALUE = /(?<=\w=\\?")[^\s";\\]{1,500}/g;
/** Takes the place of a source's path where a compiler flag defines the name. */
const DEFINITION = '-D';

interface Neighbour {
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

function fileAccessOf({ build, targets, entries, gap }: Uses): FileAccess {
  const { head, repository } = build;
  // A tool of the system, such as diff, is there to work on files.
  const usesFiles = gap !== undefined || entries.some((entry) => !programOf(head, entry));
  const access: FileAccess = { usesFiles, writesFiles: false, names: new Map() };
  const addNames = (words: string[], from: string): void =>
    fileNamesIn(words, repository).forEach((name) => access.names.set(name, from));
  for (const program of targets) {
    const settings = ownEffects(head, program.name).flatMap(({ text }) => text.match(DEFINED_VALUE) ?? []);
    addNames(settings, DEFINITION);
    for (const [path, behaviour] of behavioursOfProgram(build, program)) {
      access.usesFiles ||= !behaviour || behaviour.usesFiles || behaviour.startsAnything;
      if (behaviour?.writesFiles && program.sources.some((source) => source.path === path)) access.writesFiles = true;
      if (behaviour) addNames(behaviour.names, path);
    }
  }
  const given = entries.flatMap(({ words, properties }) => [...words.slice(1), ...[...properties.values()].flat()]);
  addNames(given.join(' ').split(/\s+/), '');
  return access;
}

/** The words that look like the name of a file, and that name none in the repository. */
const fileNamesIn = memoize((words: string[], { index }: RepositoryFiles): string[] =>
  words
    .flatMap((word) => baseName(word).match(FILE_NAME) ?? [])
    .filter((name) => !isCode(name) && index.endingIn(name).length === 0),
);

const behavioursOfProgram = memoizeByGraph((build: Build, program: Target) => behavioursIn(new Uses(build), program));

/** The failing test's uses and file access, where it may read a file that something else wrote. */
const readerOf = memoize((facts: Facts, failure: Failure): { own: Uses; access: FileAccess } | undefined => {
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

/** Tests in any position count, because CTest runs tests side by side. So do the programs that the job starts. */
export const neighboursOf = memoize((facts: RepositoryFacts, failure: Failure): Neighbour[] => {
  const reader = readerOf(facts, failure);
  if (!reader) return [];
  const { build, entries } = reader.own;
  const others = entriesIn(build.head).filter((test) => !entries.includes(test));
  const neighbours = [...others, ...programsStartedByJob(build, failure)].flatMap((neighbour) => {
    const { access, step } = describeNeighbour(build, neighbour, failure);
    const shared = [...reader.access.names].filter(
      ([file, from]) => access.names.has(file) && (from !== DEFINITION || access.usesFiles),
    );
    // The job's script can send any program's output to a file.
    if (shared.length === 0 && !(reader.access.usesFiles && (access.usesFiles || !isEntry(neighbour)))) return [];
    // A name from a shared library or from shared flags does not show that these two use the same file.
    const isSpecific = ([file, from]: [string, string]): boolean =>
      from === '' ||
      access.names.get(file) !== from ||
      (access.writesFiles && (from === DEFINITION || isInTestFolder(from)));
    const sharedFile = reader.access.writesFiles ? undefined : shared.find(isSpecific)?.[0];
    return { name: neighbour.name, step, sharedFile };
  });
  return neighbours.sort((a, b) => Number(b.sharedFile !== undefined) - Number(a.sharedFile !== undefined));
});

const isEntry = (neighbour: Test | Target): neighbour is Test => 'words' in neighbour;

function programsStartedByJob({ facts, head }: Build, failure: Failure): Target[] {
  const texts = [...(failure.step?.script ?? []), ...textsOfCi(facts, failure).values()];
  const matches = texts.flatMap((text) => [...text.replace(/\$\{\{.{0,200}?\}\}/g, '.').matchAll(STARTED)]);
  const words = matches.map(([, word = '']) => word);
  return executablesNamed(head, words);
}

const describeNeighbour = memoizeByGraph(
  (build: Build, neighbour: Test | Target, failure: Failure) => {
    const uses = new Uses(build);
    if (isEntry(neighbour)) addEntries(uses, [neighbour]);
    else uses.addTarget(neighbour);
    return { access: fileAccessOf(uses), step: once(() => withAllUses(stepWith(uses, failure), uses)) };
  },
  (...[neighbour]) => [neighbour],
);
