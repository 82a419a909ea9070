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
import type { CMakeStep } from '../project/steps.ts';
import { type Behaviour, behavioursIn, examine } from './behaviour.ts';
import { addEntries, describeEntries, programOf } from './ctest.ts';
import { declaredTest } from './declared-test.ts';
import type { TestUses } from './model.ts';
import { withAllUses } from './step.ts';
import { Uses } from './uses.ts';

const FILE_NAME = /[\w+-]{1,200}\.[A-Za-z]\w{0,9}(?![\w.(])/g;

const DEFINED_VALUE = /(?<=\w=\\?")[^\s";\\]{1,500}/g;
/** Stands for the place of a name that a macro among the flags gives. */
const DEFINITION = '-D';

export interface Neighbour {
  name: string;
  step: () => CMakeStep;
  /** A file that both name, that the repository lacks, and that the failing test's own code does not write. */
  sharedFile: string | undefined;
}

interface FileHabits {
  usesFiles: boolean;
  /** By its program's own sources, without those of its libraries. */
  writesFiles: boolean;
  /** The names of files outside the repository, each with the source that spells it, or '' for the command. */
  names: Map<string, string>;
}

const entriesIn = ({ facts }: BuildGraph): Test[] => [...facts.tests.values(), ...facts.discoveredTests];

function habitsOf(facts: Facts, { build, targets, entries, gap }: TestUses): FileHabits {
  const { head, project } = build;
  const scanned = facts.memo(examine, undefined, () => new Map<string, Behaviour>());
  const programs = targets.flatMap((name) => head.find(name) ?? []);
  const namesIn = (words: string[]): string[] =>
    words
      .flatMap((word) => baseName(word).match(FILE_NAME) ?? [])
      .filter((name) => !isCode(name) && project.repository.index.endingIn(name).length === 0);
  const habits: FileHabits = {
    // A tool of the system, such as diff, is there to work on files.
    usesFiles: gap !== undefined || entries.some((entry) => !programOf(head, entry)),
    writesFiles: false,
    names: new Map(),
  };
  for (const program of programs) {
    const settings = ownEffects(head, program.name).flatMap(({ text }) => text.match(DEFINED_VALUE) ?? []);
    for (const name of namesIn(settings)) habits.names.set(name, DEFINITION);
    const behaviours = facts.memo(behavioursIn, program, () => behavioursIn(newUses(facts, build), program, scanned));
    for (const [path, behaviour] of behaviours) {
      habits.usesFiles ||= !behaviour || behaviour.usesFiles || behaviour.startsAnything;
      if (behaviour?.writesFiles && program.sources.some((source) => source.path === path)) habits.writesFiles = true;
      const names = facts.memo(FILE_NAME, path, () => namesIn(behaviour?.names ?? []));
      for (const name of names) habits.names.set(name, path);
    }
  }
  const words = entries.flatMap(({ words, properties }) => [...words.slice(1), ...[...properties.values()].flat()]);
  for (const name of namesIn(words.flatMap((word) => word.split(/\s+/)))) habits.names.set(name, '');
  return habits;
}

const newUses = (facts: Facts, build: Build): Uses => new Uses(build, build.project.repository);

/** The failing test's uses and habits, where it may read a file that something else wrote. */
const readerOf = memoize((facts: Facts, failure: Failure): { own: TestUses; habits: FileHabits } | undefined => {
  const test = declaredTest(facts, failure);
  // Lit gives each test files of its own.
  const own = test?.directives ? undefined : test?.uses?.();
  const habits = own && habitsOf(facts, own);
  return own && habits && (habits.usesFiles || habits.names.size > 0) ? { own, habits } : undefined;
});

/** Whether the change takes away a test, or changes their order. A later test may have relied on it. */
export function changesEarlierTests(facts: Facts, failure: Failure): boolean {
  const { base, head } = readerOf(facts, failure)?.own.build ?? {};
  if (!base || !head) return false;
  const kept = [...head.facts.tests.keys()].filter((name) => base.facts.tests.has(name));
  return kept.join('\n') !== [...base.facts.tests.keys()].join('\n');
}

/** The order is not looked at, because CTest runs tests side by side. `programs` are those that the job itself starts. */
export function neighboursOf(facts: Facts, failure: Failure, programs: () => Target[]): Neighbour[] {
  const reader = readerOf(facts, failure);
  if (!reader) return [];
  const { build, entries } = reader.own;
  const neighbourOf = (name: string, key: Test | Target, isStartedByJob: boolean): Neighbour[] => {
    const { habits, step } = facts.memo(neighboursOf, key, () => {
      const found = newUses(facts, build);
      if ('words' in key) addEntries(found, [key]);
      else found.addTarget(key);
      const uses = found.result;
      const { targets, files, folders, gap } = uses;
      const entry = (graph: BuildGraph): string => describeEntries(graph, uses.entries);
      const named: CMakeStep = { kind: 'test', failure, build, programs: targets, files, folders, gap, entry };
      return {
        habits: habitsOf(facts, uses),
        step: () => facts.memo(withAllUses, key, () => withAllUses(facts, named, uses)),
      };
    });
    const shared = [...reader.habits.names].filter(
      ([file, from]) => habits.names.has(file) && (from !== DEFINITION || habits.usesFiles),
    );
    // The job's script can send any program's output to a file.
    if (shared.length === 0 && !(reader.habits.usesFiles && (habits.usesFiles || isStartedByJob))) return [];
    // A name in a library that both link, or in flags that both have, says little about these two.
    const isTelling = (file: string, from: string): boolean =>
      from === '' ||
      habits.names.get(file) !== from ||
      (habits.writesFiles && (from === DEFINITION || isInTestFolder(from)));
    const [sharedFile] = shared.find(([file, from]) => isTelling(file, from)) ?? [];
    return [{ name, step, sharedFile: reader.habits.writesFiles ? undefined : sharedFile }];
  };
  return facts.memo(neighboursOf, failure, () =>
    [
      ...entriesIn(build.head).flatMap((test) => (entries.includes(test) ? [] : neighbourOf(test.name, test, false))),
      ...programs().flatMap((program) => neighbourOf(program.name, program, true)),
    ].sort((a, b) => Number(b.sharedFile !== undefined) - Number(a.sharedFile !== undefined)),
  );
}
