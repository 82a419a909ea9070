import { LimitError, reasonOf } from '../../model/errors.ts';
import { type Extraction, type Failure, unread } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Bytes } from '../../model/sources.ts';
import { limited } from '../../text/bytes.ts';
import { printable } from '../../text/plain.ts';
import { say } from '../../text/prose.ts';
import { litFailures } from './lit-failures.ts';

export const isJUnit = (start: string): boolean =>
  /^\s*(?:<\?xml|<testsuites?\b)/.test(start) && /<testsuites?\b|<\?xml/.test(start);

export async function readJUnit(bytes: Bytes): Promise<Extraction> {
  const { SaxesParser } = (await import('saxes')).default;
  const parser = new SaxesParser();
  const failures: Failure[] = [];
  let current:
    | { attributes: Record<string, string>; output: string; failed: boolean; mayFail?: boolean; reason?: string }
    | undefined;
  let [cases, depth, isClosed] = [0, 0, false];

  const keep = (text: string): void => {
    if (current && current.output.length < LIMITS.blockCharacters) current.output += text;
  };
  // Test output holds characters that XML forbids, such as ESC. Only a missing end matters.
  parser.on('error', () => undefined);
  parser.on('text', keep);
  parser.on('cdata', keep);
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > LIMITS.nesting) throw new LimitError(say`the XML nests more than ${LIMITS.nesting} deep`);
    if (name === 'testcase') current = { attributes, output: '', failed: false };
    if (current && name === 'skipped' && attributes.message?.endsWith('!mayfail')) current.mayFail = true;
    // CTest reports a test that it could not start as skipped, and yet fails. A test that skips itself names the property.
    const couldNotRun =
      name === 'skipped' &&
      current?.attributes.status === 'notrun' &&
      !/^(?:SKIP_|Disabled)/.test(attributes.message ?? '');
    if (!current || (name !== 'failure' && name !== 'error' && !couldNotRun)) return;
    current.failed = true;
    current.reason ??= attributes.message;
    keep(attributes.message ? `${attributes.message}\n` : '');
  });
  parser.on('closetag', ({ name }) => {
    isClosed = --depth === 0;
    if (name !== 'testcase' || !current) return;
    if (!/^(?:notrun|disabled)$/.test(current.attributes.status ?? '')) cases++;
    if (
      current.failed &&
      !current.mayFail &&
      failures.push(...caseFailures(current.attributes, current.output, current.reason)) > LIMITS.failures
    ) {
      throw new LimitError(say`it holds more than ${LIMITS.failures} failures`);
    }
    current = undefined;
  });

  const decoder = new TextDecoder();
  try {
    for await (const chunk of limited(bytes, LIMITS.archiveBytes, say`it`))
      parser.write(decoder.decode(chunk, { stream: true }));
    if (!isClosed) failures.push(unread(say`A JUnit report is cut short.`));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    failures.push(unread(say`A JUnit report was not read to its end: ${reasonOf(error)}.`));
  }
  return { failures, showsSuccess: cases > 0 && failures.length === 0 };
}

function caseFailures(
  { classname = '', name = '', file, status }: Record<string, string>,
  output: string,
  reason = '',
): Failure[] {
  // Lit writes `Suite.folder/below` and a file's name; gtest, a suite and a case; CTest, one name twice.
  const separator = classname.includes('/') || /\.\w{1,8}$/.test(name) ? '/' : '.';
  const fullName = classname === '' || classname === name ? name : classname + separator + name;
  // One word, such as "Failed", is no reason.
  const [summary] = reason.includes(' ') ? printable(reason).split('\n') : [];
  const failures = litFailures(
    fullName,
    status === 'notrun' ? 'Not Run' : 'FAIL',
    printable(output).trim().split('\n'),
    { framework: 'junit', summary },
  );
  return failures.map((failure) => (file ? { ...failure, locations: [...failure.locations, { file }] } : failure));
}
