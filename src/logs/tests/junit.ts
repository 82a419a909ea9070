// JUnit's XML reports: which tests failed in the end, and whether that agrees with the report's own totals.
import { limited } from '../../model/bytes.ts';
import { LimitError, reasonOf } from '../../model/errors.ts';
import { type Extraction, type Failure, undetailed, unread } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Bytes } from '../../model/sources.ts';
import { printable } from '../../model/text/plain.ts';
import { count, say } from '../../model/text/prose.ts';
import { masked } from '../redact.ts';
import { explainThrown } from './explain/exceptions.ts';
import type { Explanation } from './explain/explanation.ts';
import { litFailures } from './readers/lit.ts';

interface TestCase {
  attributes: Record<string, string>;
  output: string;
  /** How many `<failure>` and `<error>` elements it has. */
  problems: number;
  reason?: string;
  /** The message of its `<skipped>` element. */
  skipped?: string;
}

interface Suite {
  name: string;
  /** Its own count of failures and errors, or NaN if it gives none. */
  announced: number;
  shown: number;
  /** The failed tests that a later pass would show to have been tried again. */
  retriable: Map<string, Failure[]>;
  lastPassed?: string;
}

class JUnitResults {
  hasRunTests = false;
  readonly failures = new Set<Failure>();
  readonly #suites: Suite[] = [];

  get suiteName(): string {
    return this.#suites.at(-1)?.name ?? '';
  }

  openSuite({ name = '', failures, errors }: Record<string, string>): void {
    const announced = Number(failures) + (Number(errors) || 0);
    this.#suites.push({ name, announced: announced || Number(errors) || announced, shown: 0, retriable: new Map() });
  }

  closeSuite(): void {
    const { name = '', announced = 0, shown = 0 } = this.#suites.pop() ?? {};
    if (!(announced > shown)) return;
    const missing = count(announced - shown, 'failure');
    const place = name ? say` in ${name}` : '';
    this.#keep([undetailed(`${say`A JUnit report counts ${missing}`}${place} for which it gives no details.`)]);
    for (const outer of this.#suites) outer.shown += announced - shown;
  }

  add(test: TestCase): void {
    const { status = '', classname, name, file, line } = test.attributes;
    const problems = test.problems || Number(/^(?:fail|error)/i.test(status));
    const wasStarted = !/^(?:notrun|disabled)$/.test(status);
    this.hasRunTests ||= wasStarted;
    for (const suite of this.#suites) suite.shown += problems;
    const failures = problems > 0 && !test.skipped?.endsWith('!mayfail') ? caseFailures(test) : [];
    this.#keep(failures);

    const suite = this.#suites.at(-1);
    if (!suite || !wasStarted || test.skipped !== undefined) return;
    const key = `${classname}\n${name}\n${file}\n${line}`;
    if (problems === 0) {
      for (const failure of suite.retriable.get(key) ?? []) this.failures.delete(failure);
      suite.lastPassed = key;
    } else if (suite.lastPassed !== key && (suite.announced === 0 || hasUniqueName(test))) {
      // A test that runs again after it has passed is repeated, not retried, and each of its runs counts.
      suite.retriable.set(key, [...(suite.retriable.get(key) ?? []), ...failures]);
    }
  }

  #keep(failures: Failure[]): void {
    for (const failure of failures) this.failures.add(failure);
    if (this.failures.size > LIMITS.failures) throw new LimitError(say`it holds more than ${LIMITS.failures} failures`);
  }
}

/**
 * Gradle and gotestsum write each attempt as a test of the same name. A function of a class or package has one
 * definition, but a title in free text, as in Jest or doctest, may belong to several tests.
 */
const hasUniqueName = ({ attributes: { classname = '', name = '' } }: TestCase): boolean =>
  /^\S+$/.test(classname) &&
  classname !== name &&
  !/\.(?:[cm]?[jt]sx?|c|cc|cpp|cxx|rb|lua|sh|bats)$|^spec\./.test(classname) &&
  /^[\w$]+(?:\(\)|\/\S+)?$/.test(name);

const SUITE = /^testsuites?$/;

export const isJUnit = (start: string): boolean =>
  /^\s*(?:<\?xml|<testsuites?\b)/.test(start) && /<testsuites?\b|<\?xml/.test(start);

export async function readJUnit(bytes: Bytes): Promise<Extraction> {
  const { SaxesParser } = (await import('saxes')).default;
  const parser = new SaxesParser();
  const results = new JUnitResults();
  let current: (TestCase & { depth: number }) | undefined;
  let [depth, isClosed] = [0, false];

  const keep = (text: string): void => {
    if (current && current.output.length < LIMITS.blockCharacters) current.output += text;
  };
  // Test output holds characters that XML forbids, such as ESC. Only a missing end matters.
  parser.on('error', () => undefined);
  parser.on('text', keep);
  parser.on('cdata', keep);
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > LIMITS.nesting) throw new LimitError(say`the XML nests more than ${LIMITS.nesting} deep`);
    if (SUITE.test(name)) results.openSuite({ ...attributes, name: cleaned(attributes.name) });
    const isProblem = name === 'failure' || name === 'error';
    if (name === 'testcase') current = { attributes, output: '', problems: 0, depth };
    // An error outside any test, as when the suite could not be set up.
    else if (isProblem) current ??= { attributes: { name: results.suiteName }, output: '', problems: 0, depth };
    if (!current) return;
    if (name === 'skipped') current.skipped = attributes.message ?? '';
    // CTest reports a test that it could not start as skipped, and yet fails. A test that skips itself names the property.
    const isNotRun = name === 'skipped' && current.attributes.status === 'notrun';
    if (!isProblem && (!isNotRun || /^(?:SKIP_|Disabled)/.test(attributes.message ?? ''))) return;
    current.problems++;
    current.reason ??= attributes.message;
    keep(attributes.message ? `${attributes.message}\n` : '');
  });
  parser.on('closetag', ({ name }) => {
    if (current?.depth === depth) {
      results.add(current);
      current = undefined;
    }
    if (SUITE.test(name)) results.closeSuite();
    isClosed = --depth === 0;
  });

  const gaps: Failure[] = [];
  const decoder = new TextDecoder();
  try {
    for await (const chunk of limited(bytes, LIMITS.archiveBytes, say`it`))
      parser.write(decoder.decode(chunk, { stream: true }));
    if (!isClosed) gaps.push(unread(say`A JUnit report is cut short.`));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    gaps.push(unread(say`A JUnit report was not read to its end: ${reasonOf(error)}.`));
  }
  const failures = [...results.failures, ...gaps];
  return { failures, showsSuccess: results.hasRunTests && failures.length === 0 };
}

const cleaned = (text = ''): string => masked(printable(text));

function caseFailures({ attributes, output, reason = '' }: TestCase): Failure[] {
  const [classname = '', name = '', file, status] = ['classname', 'name', 'file', 'status'].map((key) =>
    cleaned(attributes[key]),
  );
  // Lit writes `Suite.folder/below` and a file's name; gtest, a suite and a case; CTest, one name twice.
  const separator = classname.includes('/') || /\.\w{1,8}$/.test(name) ? '/' : '.';
  const fullName = classname === '' || classname === name ? name : classname + separator + name;
  // One word, such as "Failed", is no reason.
  const [summary] = reason.includes(' ') ? cleaned(reason).split('\n') : [];
  const lines = cleaned(output).trim().split('\n');
  // Jest heads the error with the test's name.
  const explain = lines[0]?.startsWith('● ') ? (): Explanation => explainThrown(['', ...lines.slice(1)]) : undefined;
  const test = { framework: 'junit', name: fullName, output: lines, summary, explain };
  const failures = litFailures({ ...test, status: status === 'notrun' ? 'Not Run' : 'FAIL' });
  return failures.map((failure) => (file ? { ...failure, locations: [...failure.locations, { file }] } : failure));
}
