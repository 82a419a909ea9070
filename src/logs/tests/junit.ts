import { limited } from '../../model/bytes.ts';
import { LimitError, reasonOf } from '../../model/errors.ts';
import { type Extraction, type Failure, unread } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Bytes } from '../../model/sources.ts';
import { printable } from '../../model/text/plain.ts';
import { say } from '../../model/text/prose.ts';
import { masked } from '../redact.ts';
import { explainThrown } from './explain/thrown.ts';
import { JUnitResults, type TestCase } from './junit-results.ts';
import { litFailures } from './lit-failures.ts';

const SUITE = /^testsuites?$/;

export const isJUnit = (start: string): boolean =>
  /^\s*(?:<\?xml|<testsuites?\b)/.test(start) && /<testsuites?\b|<\?xml/.test(start);

export async function readJUnit(bytes: Bytes): Promise<Extraction> {
  const { SaxesParser } = (await import('saxes')).default;
  const parser = new SaxesParser();
  const results = new JUnitResults(caseFailures);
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
    const couldNotRun =
      name === 'skipped' &&
      current.attributes.status === 'notrun' &&
      !/^(?:SKIP_|Disabled)/.test(attributes.message ?? '');
    if (!isProblem && !couldNotRun) return;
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
  const explanation = lines[0]?.startsWith('● ') ? explainThrown(['', ...lines.slice(1)]) : undefined;
  const failures = litFailures(fullName, status === 'notrun' ? 'Not Run' : 'FAIL', lines, {
    framework: 'junit',
    summary,
    explanation,
  });
  return failures.map((failure) => (file ? { ...failure, locations: [...failure.locations, { file }] } : failure));
}
