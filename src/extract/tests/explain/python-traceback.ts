import type { Frame } from '../../../model/test-detail.ts';
import type { Explainer } from './explanation.ts';

export const TRACEBACK = 'Traceback (most recent call last):';
const FRAME = /^File "(.{1,500})", line (\d{1,9})(?:, in (.{1,200}))?$/;
export const PYTHON_EXCEPTION = /^(?:\w{1,100}\.){0,10}[A-Z_]\w{2,100}(?::(?: |$)|$)/;

/** Of several chained tracebacks, the last is the one that ended the program. */
export const explainTraceback: Explainer = (lines, indented) => {
  const start = lines.lastIndexOf(TRACEBACK);
  if (start < 0) return undefined;
  const depthOf = (at: number): number => indented[at]?.search(/\S/) ?? 0;
  const stack: Frame[] = [];
  let at = start + 1;
  for (; at < lines.length; at++) {
    const [, file, line, name] = FRAME.exec(lines[at] ?? '') ?? [];
    if (file) stack.push({ function: name, file, line: Number(line) });
    else if (depthOf(at) <= depthOf(start) && PYTHON_EXCEPTION.test(lines[at] ?? '')) break;
  }
  stack.reverse();
  const own = stack.filter(
    ({ file = '' }) => !/[/\\](?:site-packages|dist-packages|lib[/\\]python[\d.]+)[/\\]|^</.test(file),
  );
  const [, actual, expected] = /^AssertionError: (.{1,500}?) != (.{1,500}?)(?: : |$)/.exec(lines[at] ?? '') ?? [];
  return {
    message: lines[at] ?? TRACEBACK,
    at: Math.max(start, at - 12),
    locations: own.map(({ file = '', line }) => ({ file, line })),
    stack: stack.slice(0, 40),
    expected,
    actual,
  };
};
