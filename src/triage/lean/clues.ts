import { addTo, unique } from '../../model/collections.ts';
import type { Commit } from '../../model/tree.ts';
import type { Background } from './background.ts';
import type { NameMatch, Wanted } from './name-index.ts';
import { fragmentsOf, literalPartsOf, partsOfPath, type Terms, termsOf, termsOfNames, without } from './terms.ts';

/** What the log and the repository say about one failing test. */
export interface FailingTest {
  name: string;
  /** The files that make up the test, the main one first. */
  files: string[];
  /** The files that set up a whole folder of tests. */
  configs: string[];
  /** The text of the test, and the index of the line at which it failed. */
  source: string[];
  failedAt?: number;
  commands: string[];
  expected: string;
  actual: string;
  /** The project's files in the stack of a crash, innermost first. */
  stack: string[];
}

/** The terms by which a change can be matched with a failing test. */
export interface Clues {
  test: FailingTest;
  background: Background;
  /** The test's name and the options of its commands, as wanted in paths and in code. */
  topicInNames: Wanted[];
  topicInCode: Wanted[];
  /** The code file whose path is most like the topic. */
  namesake: NameMatch | undefined;
  /** What was expected or seen. */
  outputInCode: Wanted[];
  outputInTests: Wanted[];
  /** Expected and not seen, and the reverse. */
  missing: Wanted[];
  unexpected: Wanted[];
  /** The same for fragments. */
  fragments: Record<'+' | '-', Wanted[]>;
  /** The words of the test's own file name. */
  ownName: Wanted[];
  nearFailure: Wanted[];
  inSource: Wanted[];
  /** For each file, the commits that changed it together with the test. */
  companions: Map<string, Commit[]>;
}

const OUTPUT_LINES = 20;
const NEAR_LINES = 12;
const FAR_LINES = 60;
const LEAST_WORTH_OF_A_NAME = 0.1;

const termsOfLines = (lines: string[]): Terms => termsOf(lines.flatMap(literalPartsOf));

const weighed = (terms: Terms, worthOf: (term: string) => number): Wanted[] =>
  [...terms].map(([term, spelling]) => ({ term, spelling, worth: worthOf(term) }));

/** Options and their values. Most tests run the same few programs, and paths say only where the job ran. */
export const optionsOf = (command: string): string[] =>
  command
    .split('|')
    .filter((part) => !part.includes('FileCheck'))
    .flatMap((part) => part.trim().split(/\s+/).slice(1))
    .filter((word) => !/[\\/]/.test(word));

/** What a test says it is about: its name, its path and the options of its commands. */
export function topicOf({ name, files: [file = ''], commands }: FailingTest): Terms {
  const ownName = name.slice(name.lastIndexOf(' :: ') + 1);
  const parts = ownName.includes('/') ? partsOfPath(ownName) : [ownName];
  return termsOfNames([...parts, ...partsOfPath(file), ...commands.flatMap(optionsOf)]);
}

export function cluesOf(test: FailingTest, background: Background): Clues {
  const inCode = (terms: Terms): Wanted[] => weighed(terms, (term) => background.worthInCode(term));
  const inNames = (terms: Terms): Wanted[] =>
    weighed(terms, (term) => background.worthInNames(term)).filter(({ worth }) => worth > LEAST_WORTH_OF_A_NAME);
  const expected = termsOfLines(test.expected.split('\n', OUTPUT_LINES));
  const actual = termsOfLines(test.actual.split('\n', OUTPUT_LINES));
  const output = new Map([...actual, ...expected]);
  const topic = topicOf(test);
  const topicInNames = inNames(topic);
  const around = (lines: number): Terms => {
    const middle = test.failedAt ?? FAR_LINES;
    const reach = test.failedAt === undefined ? FAR_LINES : lines;
    return termsOfLines(test.source.slice(Math.max(middle - reach, 0), middle + reach + 1));
  };
  const isCompared = expected.size > 0 && actual.size > 0;
  const [before, after] = [test.expected, test.actual].map((text) => fragmentsOf(text.split('\n', OUTPUT_LINES)));
  const onlyIn = (own = new Set<string>(), other = new Set<string>()): Wanted[] =>
    [...own]
      .filter((term) => other.size > 0 && !other.has(term))
      .map((term) => ({ term, spelling: term, worth: background.worthInRewrites(term) }));
  return {
    test,
    background,
    topicInNames,
    topicInCode: inCode(topic),
    namesake: background.codeNames?.closestTo(topicInNames),
    outputInCode: inCode(output),
    outputInTests: weighed(output, (term) => background.worthInTests(term)),
    missing: isCompared ? inCode(without(expected, actual)) : [],
    unexpected: inCode(without(actual, expected)),
    fragments: { '-': onlyIn(before, after), '+': onlyIn(after, before) },
    ownName: inNames(termsOfNames(partsOfPath(test.files[0] ?? '').slice(-1))),
    nearFailure: inCode(around(NEAR_LINES)),
    inSource: inCode(around(FAR_LINES)),
    companions: companionsOf(test, background),
  };
}

function companionsOf({ files }: FailingTest, background: Background): Map<string, Commit[]> {
  const companions = new Map<string, Commit[]>();
  for (const commit of unique(files.flatMap((file) => background.commitsThatChanged(file)))) {
    for (const path of commit.paths) addTo(companions, path, commit);
  }
  return companions;
}
