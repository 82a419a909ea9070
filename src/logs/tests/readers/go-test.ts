import { addTo } from '../../../model/collections.ts';
import type { Frame } from '../../../model/test-detail.ts';
import { firstPlaceIn } from '../../places.ts';
import { type Explanation, findLine, labelledSides, locationsOf } from '../explain/explanation.ts';
import { block, type TestReader } from '../reader.ts';
import type { TestResults } from '../results.ts';

const FAILED = /^--- FAIL: (\S{1,1000}) \(/;
/** With `-v`, a test's output follows one of the first three, and comes before its result. */
const EVENT = /^(?:=== (?:RUN|CONT|NAME|PAUSE) {1,5}|--- (?:FAIL|PASS|SKIP): )(\S{1,1000})/;
const TIMED_OUT = /^panic: test timed out after /;
const PACKAGE = /^FAIL\s{1,9}(\S{1,500})\s{1,9}[\d.]{1,12}s$/;
const LOGGED = /^\S{1,300}\.go:\d{1,9}:(?: |$)/;
const COMPARES = /\b(?:got|want(?:ed)?|expected)\b/i;
const COMPLAINS = /error|fail[eu]|expect|mismatch|\b(?:got|want(?:ed)?|not|should)\b/i;
/** With `-json`, each line is printed inside a record. */
const RECORD = /^\{"Time":"[^"]{1,40}","Action":"/;

function printedIn(line: string): string | undefined {
  if (!RECORD.test(line)) return line;
  try {
    const { Output } = JSON.parse(line) as { Output?: unknown };
    return typeof Output === 'string' ? Output.trimEnd() : undefined;
  } catch {
    return line;
  }
}

const unwrapped = (lines: readonly string[]): string[] => lines.flatMap((line) => printedIn(line) ?? []);

function explained(output: string[]): Explanation | undefined {
  const lines = output.map((line) => line.slice(0, 1000).trim());
  const panic = findLine(lines, /^(?:panic|fatal error): /);
  if (panic) {
    const stack = lines.slice(panic.at, panic.at + 100).flatMap((text, at): Frame[] => {
      const [, file, line] = /^(\S{1,500}\.go):(\d{1,9})(?: \+0x\w+)?$/.exec(text) ?? [];
      const name = lines[panic.at + at - 1]?.replace(/\([^()]*\)$/, '');
      return file && !/\/src\/(?:runtime|testing|time)\//.test(file)
        ? [{ function: name, file, line: Number(line) }]
        : [];
    });
    return { message: panic.line, at: panic.at, stack, locations: locationsOf(stack) };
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

function readPackage(lines: string[], program: string | undefined, results: TestResults): void {
  const outputs = new Map<string, string[]>();
  let current = '';
  for (const line of lines) {
    const name = EVENT.exec(line.trim())?.[1];
    if (name) current = name;
    else addTo(outputs, current, line);
  }
  const failed = lines.flatMap((line) => FAILED.exec(line.trim())?.[1] ?? []);
  const parents = new Set(failed.map((name) => name.slice(0, Math.max(0, name.lastIndexOf('/')))));
  for (const name of failed) {
    // Without `-v`, what a test prints by itself comes before any name.
    const output = outputs.get(name) ?? (parents.has(name) ? [] : (outputs.get('') ?? []));
    const explanation = explained(output);
    const test = {
      framework: 'go',
      name,
      status: 'FAIL',
      output,
      program,
      explanation,
      resultLine: `--- FAIL: ${name}`,
    };
    if (explanation) results.add(test);
    // One Go test may run a whole suite of another framework, such as Ginkgo.
    else if (!parents.has(name)) results.addProgram(test);
  }
}

export const goTest: TestReader = {
  words: ['--- FAIL: ', 'panic: test timed out'],
  open(record, { line, before, results }) {
    const text = printedIn(record)?.trim() ?? '';
    const hasTimedOut = TIMED_OUT.test(text);
    if (!hasTimedOut && !FAILED.test(text)) return undefined;
    const above = unwrapped(before.slice(-40));
    const own = above.slice(above.findLastIndex((each) => /^(?:ok|FAIL)\s/.test(each)) + 1);
    const endsBefore = (next: string): boolean => /^(?:g?make(?:\[\d+\])?: \*{3}|FAILED: )/.test(next);
    const packageIn = (next = ''): string | undefined => PACKAGE.exec(printedIn(next) ?? '')?.[1];
    const endsWith = (next: string): boolean => packageIn(next) !== undefined;
    return block({ endsWith, endsBefore, namesATest: /--- FAIL: / }, (rest, closing) => {
      const [output, program] = [unwrapped([line, ...rest]), packageIn(closing)];
      if (!hasTimedOut) return readPackage([...own, ...output], program, results);
      const name = findLine(output.slice(1, 4), /^\s+(Test\S+) \(/)?.groups[0] ?? program ?? 'go test';
      results.add({ framework: 'go', name, status: 'TIMEOUT', output, program, explanation: explained(output) });
    });
  },
};
