import { type Failure, newFailure } from '../../model/failure.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { unique, uniqueBy } from '../../text/collections.ts';
import { excerptOf, messageFrom } from '../assemble.ts';
import { explainKnownForms } from './explain/explain.ts';
import type { Explanation } from './explain/explanation.ts';
import { explainByWords, tellingLines } from './explain/telling-lines.ts';

const MOST_CASES = 200;
const MOST_LOCATIONS = 10;
const LINES_BEFORE = 10;

export const withoutLitMark = (line: string): string => line.slice(0, 1000).replace(/^\s*# \| ?/, '');
export const trimmedLines = (output: readonly string[]): string[] => output.map((line) => withoutLitMark(line).trim());

export const gtestCasesIn = (lines: readonly string[]): string[] =>
  unique(
    lines.flatMap(
      (line) =>
        /--gtest_filter=([\w./]+)|^\[ {2}FAILED {2}\] (\w[\w/]*\.[\w/]+)/.exec(line)?.slice(1).filter(Boolean) ?? [],
    ),
  );

/** What a test's fingerprint is made from. Users have stored those, so this must not change. */
export function fingerprintedAs(name: string, output: readonly string[]): Failure['fingerprinted'] {
  const lines = output.map((line) =>
    line
      .slice(0, 1000)
      .trim()
      .replace(/^# \| ?/, ''),
  );
  // A gtest shard is known by the cases that failed in it.
  const target = messageFrom(name).replace(
    /\/\d{1,9}\/\d{1,9}$/,
    () => `/${gtestCasesIn(lines).slice(0, 20).sort().join().replaceAll('.', '/')}`,
  );
  const telling = tellingLines(lines);
  const message = messageFrom(telling.slice(0, 6).join('\n'));
  const saysNothing = message === '' || /linker command failed|ld returned \d/.test(message);
  const start = Math.max(0, lines.indexOf(telling[0] ?? '\n') - LINES_BEFORE);
  return { target, message, excerpt: saysNothing ? excerptOf(output.slice(start)) : undefined };
}

/** A failed test, and what the reader of its framework found out. */
export interface FailedTest extends Partial<Pick<TestDetail, 'cases' | 'program' | 'commands' | 'listedAs'>> {
  framework: string;
  name: string;
  status: string;
  output: readonly string[];
  /** Stands unless the output holds a crash or another form that says more. */
  explanation?: Explanation;
}

export function testFailure({ name, output, explanation, ...known }: FailedTest): Failure {
  const lines = trimmedLines(output);
  const byWords = explainByWords(lines, lines);
  const why = explainKnownForms(lines, output.map(withoutLitMark)) ?? explanation ?? byWords;
  const { message = '', at = 0, locations = [], expected, actual, stack } = why ?? {};
  const places = uniqueBy(
    locations.length > 0 ? locations : (byWords?.locations ?? []),
    ({ file, line }) => `${file}:${line}`,
  );
  const detail: TestDetail = {
    type: 'test',
    ...known,
    cases: (known.cases ?? gtestCasesIn(lines)).slice(0, MOST_CASES),
    expected: expected && messageFrom(expected),
    actual: actual && messageFrom(actual),
    stack: stack?.length ? stack : undefined,
  };
  // The copy lets go of the output, which every slice of it would keep in memory.
  return structuredClone(
    newFailure(detail, messageFrom(message), {
      target: messageFrom(name),
      locations: places.slice(0, MOST_LOCATIONS),
      excerpt: excerptOf(output.slice(Math.max(0, at - LINES_BEFORE))),
      fingerprinted: fingerprintedAs(name, output),
    }),
  );
}
