import type { Frame } from '../../../model/test-detail.ts';
import { type Explainer, type Explanation, findLine, linesWhile, locationsOf } from './explanation.ts';

export const TRACEBACK = 'Traceback (most recent call last):';
/** Python's own handler prints this for a signal, in the middle of a line of pytest's dots. */
export const PYTHON_CRASH = /Fatal Python error: .{1,200}$/;
const FRAME = /^File "(.{1,500})", line (\d{1,9})(?:,? in (.{1,200}))?$/;
const EXCEPTION = /^(?:\w{1,100}\.){0,10}\w{3,100}(?::(?: |$)|$)/;
const LIBRARY = /[/\\](?:site-packages|dist-packages|[Ll]ib[/\\](?:python[\d.]{1,9}t?|unittest))[/\\]|^</;

/** A project may install itself, with its tests, before it runs them. */
const INSTALLED_TEST = /[/\\]test_\w{1,100}\.py$/;

const framesIn = (lines: readonly string[]): Frame[] =>
  lines.flatMap((text) => {
    const [, file, line, name] = FRAME.exec(text) ?? [];
    return file ? [{ function: name, file, line: Number(line) }] : [];
  });

export const placesInPython = (stack: Frame[]): Pick<Explanation, 'stack' | 'locations'> => ({
  stack,
  locations: locationsOf(stack).filter(({ file }) => !LIBRARY.test(file) || INSTALLED_TEST.test(file)),
});

/** Of several chained tracebacks, the last is the one that ended the program. */
export const explainTraceback: Explainer = (lines, indented) => {
  const start = lines.lastIndexOf(TRACEBACK);
  if (start < 0) return undefined;
  const depthOf = (at: number): number => indented[at]?.search(/\S/) ?? 0;
  const found = lines.findIndex((line, at) => at > start && depthOf(at) <= depthOf(start) && EXCEPTION.test(line));
  const end = found < 0 ? lines.length : found;
  const [, actual, expected] = /^AssertionError: (.{1,500}?) != (.{1,500}?)(?: : |$)/.exec(lines[end] ?? '') ?? [];
  return {
    message: lines[end] ?? TRACEBACK,
    at: Math.max(start, end - 12),
    ...placesInPython(framesIn(lines.slice(start, end)).reverse()),
    expected,
    actual,
  };
};

export const explainPythonCrash: Explainer = (lines) => {
  const at = lines.findIndex((line) => line.includes('Fatal Python error: '));
  if (at < 0) return undefined;
  const thread = findLine(lines, /^Current thread 0x/, at);
  const stack = thread ? framesIn(linesWhile(lines, thread.at + 1, (line) => FRAME.test(line))) : [];
  return { message: PYTHON_CRASH.exec(lines[at] ?? '')?.[0] ?? 'Fatal Python error', at, ...placesInPython(stack) };
};
