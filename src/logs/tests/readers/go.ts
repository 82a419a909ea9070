import { addTo } from '../../../model/collections.ts';
import { orNothing } from '../../../model/errors.ts';
import type { Frame } from '../../../model/test-detail.ts';
import { foldersAbove } from '../../../model/text/paths.ts';
import { eitherOf } from '../../../model/text/plain.ts';
import { firstPlaceIn, placesOf } from '../../places.ts';
import { type Explanation, findLine, labelledSides } from '../explain/explanation.ts';
import type { Found, TestReader } from '../reader.ts';
import { asProgram } from '../results.ts';

const FAILED = /^--- FAIL: (\S{1,1000}) \(/;
/** With `-v`, a test's output follows one of the first three, and comes before its result. */
const EVENT = /^(?:=== (?:RUN|CONT|NAME|PAUSE) {1,5}|--- (?:FAIL|PASS|SKIP): )(\S{1,1000})/;
const TIMED_OUT = /^panic: test timed out after /;
const PACKAGE = /^FAIL\s{1,9}(\S{1,500})\s{1,9}[\d.]{1,12}s$/;
const LOGGED = /^\S{1,300}\.go:\d{1,9}:(?: |$)/;
const COMPARES = /\b(?:got|want(?:ed)?|expected)\b/i;
const COMPLAINS = /error|fail[eu]|expect|mismatch|\b(?:got|want(?:ed)?|not|should)\b/i;
const LIBRARY = /\/src\/(?:runtime|testing|time)\//;
/** With `-json`, each line is printed inside a record. */
const RECORD = /^\{"Time":"[^"]{1,40}","Action":"/;

function printedIn(line: string): string | undefined {
  if (!RECORD.test(line)) return line;
  const record = orNothing(() => JSON.parse(line) as { Output?: unknown });
  if (!record) return line;
  return typeof record.Output === 'string' ? record.Output.trimEnd() : undefined;
}

const unwrapped = (lines: readonly string[]): string[] => lines.flatMap((line) => printedIn(line) ?? []);

function explained(output: readonly string[]): Explanation | undefined {
  const lines = output.map((line) => line.slice(0, 1000).trim());
  const panic = findLine(lines, /^(?:panic|fatal error): /);
  if (panic) {
    const stack = lines.slice(panic.at, panic.at + 100).flatMap((text, at): Frame[] => {
      const [, file, line] = /^(\S{1,500}\.go):(\d{1,9})(?: \+0x\w+)?$/.exec(text) ?? [];
      const name = lines[panic.at + at - 1]?.replace(/\([^()]*\)$/, '');
      return file && !LIBRARY.test(file) ? [{ function: name, file, line: Number(line) }] : [];
    });
    return { message: panic.line, at: panic.at, stack, locations: placesOf(stack) };
  }
  // What a test only logs looks the same as what fails it, and usually comes earlier.
  const last = lines.findLastIndex((line) => LOGGED.test(line));
  const comparison = lines.findLastIndex((line) => LOGGED.test(line) && COMPARES.test(line));
  const at = comparison < 0 || lines.slice(last, last + 3).some((line) => COMPLAINS.test(line)) ? last : comparison;
  const logged = lines[at];
  if (!logged) return undefined;
  const error = findLine(lines, /^Error:\s+(.*)/, at)?.groups[0];
  return {
    message: error ? `${logged} ${error}` : logged,
    at,
    locations: firstPlaceIn(logged),
    ...labelledSides(lines),
  };
}

function testsOfPackage(lines: string[], program: string | undefined): Found[] {
  const outputs = new Map<string, string[]>();
  let current = '';
  for (const line of lines) {
    const name = EVENT.exec(line.trim())?.[1];
    if (name) current = name;
    else addTo(outputs, current, line);
  }
  const failed = lines.flatMap((line) => FAILED.exec(line.trim())?.[1] ?? []);
  const parents = new Set(failed.flatMap(foldersAbove));
  return failed.flatMap((name) => {
    // Without `-v`, what a test prints by itself comes before any name.
    const output = outputs.get(name) ?? (parents.has(name) ? [] : (outputs.get('') ?? []));
    const test = { name, output, program, resultLine: `--- FAIL: ${name}` };
    if (explained(output)) return test;
    // One Go test may run a whole suite of another framework, such as Ginkgo.
    return parents.has(name) ? [] : { ...test, failuresOf: asProgram };
  });
}

const isPrinted = (pattern: RegExp, line: string): boolean => pattern.test(printedIn(line)?.trim() ?? '');
const packageIn = (line = ''): string | undefined => PACKAGE.exec(printedIn(line) ?? '')?.[1];

export const GO: TestReader = {
  framework: 'go',
  explain: explained,
  words: ['--- FAIL: ', 'panic: test timed out'],
  starts: eitherOf(FAILED, TIMED_OUT, RECORD),
  when: ({ text }) => isPrinted(FAILED, text) || isPrinted(TIMED_OUT, text),
  endsWith: (next) => packageIn(next) !== undefined,
  endsBefore: /^(?:g?make(?:\[\d+\])?: \*{3}|FAILED: )/,
  namesATest: /--- FAIL: /,
  read({ line, text, before, lines, closing }) {
    const [above, output, program] = [unwrapped(before.slice(-40)), unwrapped([line, ...lines]), packageIn(closing)];
    const own = above.slice(above.findLastIndex((each) => /^(?:ok|FAIL)\s/.test(each)) + 1);
    if (!isPrinted(TIMED_OUT, text)) return testsOfPackage([...own, ...output], program);
    const name = findLine(output.slice(1, 4), /^\s+(Test\S+) \(/)?.groups[0] ?? program ?? 'go test';
    return { name, status: 'TIMEOUT', output, program };
  },
};
