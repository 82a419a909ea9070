// Exceptions, as Python, JavaScript and the JVM print them.
import type { Frame } from '../../../model/test-detail.ts';
import { trimmedLines } from '../../../model/text/plain.ts';
import { placesOf } from '../../places.ts';
import { type Explainer, type Explanation, findLine, labelledSides, linesWhile } from './explanation.ts';

export const TRACEBACK = 'Traceback (most recent call last):';
/** Python's own handler prints this for a signal, in the middle of a line of pytest's dots. */
export const PYTHON_CRASH = /Fatal Python error: .{1,200}$/;
const PYTHON_FRAME = /^File "(.{1,500})", line (\d{1,9})(?:,? in (.{1,200}))?$/;
const EXCEPTION = /^(?:\w{1,100}\.){0,10}\w{3,100}(?::(?: |$)|$)/;
const LIBRARY = /[/\\](?:site-packages|dist-packages|[Ll]ib[/\\](?:python[\d.]{1,9}t?|unittest))[/\\]|^</;

/** A project may install itself, with its tests, before it runs them. */
const INSTALLED_TEST = /[/\\]test_\w{1,100}\.py$/;

const framesIn = (lines: readonly string[]): Frame[] =>
  lines.flatMap((text) => {
    const [, file, line, name] = PYTHON_FRAME.exec(text) ?? [];
    return file ? [{ function: name, file, line: Number(line) }] : [];
  });

export const placesInPython = (stack: Frame[]): Pick<Explanation, 'stack' | 'locations'> => ({
  stack,
  locations: placesOf(stack).filter(({ file }) => !LIBRARY.test(file) || INSTALLED_TEST.test(file)),
});

/** Of several chained tracebacks, the last is the one that ended the program. */
export const explainTraceback: Explainer = (lines, indented) => {
  const start = lines.lastIndexOf(TRACEBACK);
  if (start < 0) return undefined;
  const depthOf = (at: number): number => indented[at]?.search(/\S/) ?? 0;
  const found = lines.findIndex((line, at) => at > start && depthOf(at) <= depthOf(start) && EXCEPTION.test(line));
  const end = found < 0 ? lines.length : found;
  const [, actual, expected] = /^AssertionError: (.{1,500}?) != (.{1,500}?)(?: : |$)/.exec(lines[end] ?? '') ?? [];
  const places = placesInPython(framesIn(lines.slice(start, end)).reverse());
  return { message: lines[end] ?? TRACEBACK, at: Math.max(start, end - 12), ...places, expected, actual };
};

export const explainPythonCrash: Explainer = (lines) => {
  const at = lines.findIndex((line) => line.includes('Fatal Python error: '));
  if (at < 0) return undefined;
  const thread = findLine(lines, /^Current thread 0x/, at);
  const stack = thread ? framesIn(linesWhile(lines, thread.at + 1, PYTHON_FRAME)) : [];
  return { message: PYTHON_CRASH.exec(lines[at] ?? '')?.[0] ?? 'Fatal Python error', at, ...placesInPython(stack) };
};

/** `at f (a.js:1:2)` of Node, `❯ f a.js:1:2` of Vitest, and `at a.B.f(B.java:1)`. */
const FRAME =
  /^(?:at|❯) (?:(?:async )?([^(]{1,300}?)(?: ?\(| ))??(?:file:\/\/)?((?:[A-Za-z]:|node:)?[^\s():]{1,500}):(\d{1,9})(?::\d{1,9})?\)?$/;
const LIBRARY_FILE = /^(?:node:|internal\/)|node_modules[/\\]/;
const LIBRARY_CLASS =
  /^(?:app\/\/)?(?:java|javax|jdk|sun|junit|kotlin|org\.(?:junit|opentest4j|gradle|assertj|hamcrest|testng|apache\.maven))\./;
const JUNIT_SIDES = /expected: ?<(.{0,500}?)> but was: ?<(.{0,500})>/;

/** An exception in JavaScript or on the JVM: its message, then its frames. */
export function explainThrown(output: readonly string[]): Explanation {
  const lines = trimmedLines(output, 1000);
  const at = Math.max(0, lines.findIndex(Boolean));
  const stack = lines.flatMap((text): Frame[] => {
    const [, name, file = '', line] = FRAME.exec(text) ?? [];
    const isOwn = !LIBRARY_FILE.test(file) && !LIBRARY_CLASS.test(name ?? '');
    return line && isOwn ? [{ function: name, file, line: Number(line) }] : [];
  });
  const message = lines[at] ?? '';
  const [, expected, actual] = JUNIT_SIDES.exec(message) ?? [];
  const sides = expected === undefined ? labelledSides(lines) : { expected, actual };
  return { message, at, stack, locations: placesOf(stack), ...sides };
}
