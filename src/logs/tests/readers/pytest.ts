import { groupBy } from '../../../model/collections.ts';
import type { Frame } from '../../../model/test-detail.ts';
import { type Explanation, linesWhile, sidesOf } from '../explain/explanation.ts';
import { placesInPython } from '../explain/python-traceback.ts';
import { block, matching, partsAfter, type TestReader } from '../reader.ts';
import type { TestResults } from '../results.ts';

const REPORT = /^={3,200} (?:FAILURES|ERRORS|short test summary info) ={3,200}$/;
const TOTALS =
  /^(?:={1,200} )?(?:\d{1,9} (?:failed|passed|skipped|errors?|deselected|warnings?)\b.{0,200}|no tests ran) in \d/;
/** A test's heading, or the heading of another part of the report. */
const HEADING =
  /^_{1,200} (?!_ )(?:ERROR (?:at \w{1,10} of|collecting) |\[doctest\] )?(.{1,2000}?) _{1,200}$|^={3,200} (.{1,100}) ={3,200}$/;
const ID = String.raw`([^\s:]{1,500}\.\w{1,8}(?:::[^\s[]{1,500}(?:\[.{0,1000}?\](?= - | |$))?)?)`;
const SUMMARY_ENTRY = new RegExp(String.raw`^(FAILED|ERROR) (?:\[[\d.]{1,12}s\] )?${ID}(?: - (.*))?$`);
const PLACE = /^((?:[A-Za-z]:)?[^\s:]{1,500}\.\w{1,8}):(\d{1,9}):(?: in (\S+)| \w*)?$/;
const BRIEF = /^\S{1,500}\.py:\d{1,9}: \S/;

/** `tests/a.py::Wheel::test_turns` has the heading `Wheel.test_turns`. */
function headingOf(id: string): string {
  const [path = '', ...parameters] = id.split('[');
  return [path.split('::').slice(1).join('.') || path, ...parameters].join('[');
}

function explained(output: string[]): Explanation {
  const captured = output.findIndex((line) => /^-{3,200} Captured /.test(line));
  const lines = captured < 0 ? output : output.slice(0, captured);
  const stack = lines.flatMap((text): Frame[] => {
    const [, file, line, name] = PLACE.exec(text) ?? [];
    return file ? [{ function: name, file, line: Number(line) }] : [];
  });
  const isError = (line = ''): boolean => /^E(?: {3}|$)/.test(line);
  // Of several chained exceptions, the last is the one that failed the test.
  const at = lines.findLastIndex((line, index) => isError(line) && !isError(lines[index - 1]));
  const example = lines.findIndex((line) => /^Expected(?::| nothing)$/.test(line));
  // A doctest has no such lines. It shows what was expected and what came.
  const message =
    lines[at]?.slice(1).trim() ??
    (example < 0
      ? ''
      : linesWhile(lines, example, Boolean, 6)
          .map((line) => line.trim())
          .join(' '));
  const asserted = /^(?:AssertionError: )?assert (.*)/.exec(message)?.[1] ?? '';
  return { message, at: Math.max(at, example, 0), ...placesInPython(stack.reverse()), ...sidesOf(asserted) };
}

function readReport(lines: string[], results: TestResults): void {
  // These parts show tests that did not fail.
  let isFailures = true;
  const sections = partsAfter(lines, HEADING).flatMap(({ groups: [heading, part], lines: output }) => {
    if (part) isFailures = part === 'FAILURES' || part === 'ERRORS';
    return heading && isFailures ? [{ heading, output }] : [];
  });
  const unlisted = groupBy(sections, ({ heading }) => heading);
  const add = (name: string, status: string, output: string[], resultLine?: string, summary?: string): void =>
    results.add({ framework: 'pytest', name, status, output, resultLine, summary, explanation: explained(output) });
  const list = lines.findLastIndex((line) => line.includes(' short test summary info '));
  const listed = lines.slice(list < 0 ? lines.length : list).map((text) => SUMMARY_ENTRY.exec(text) ?? []);
  // With `--tb=line` there are no headings, and each failed test has one line, in the order of the list.
  const brief = sections.length === 0 ? lines.filter((text) => BRIEF.test(text)) : [];
  const isInStep = brief.length === listed.filter(([, status]) => status === 'FAILED').length;
  for (const [line, status, id, reason] of listed) {
    if (!status || !id) continue;
    const own = isInStep && status === 'FAILED' ? brief.splice(0, 1) : [];
    add(id, status, unlisted.get(headingOf(id))?.shift()?.output ?? own, line, reason);
  }
  for (const { heading, output } of [...unlisted.values()].flat()) {
    const file = explained(output).stack?.at(-1)?.file;
    const [path = '', ...parameters] = heading.split('[');
    const isFile = /\.py$|\//.test(path);
    add(
      file && !isFile ? [`${file}::${path.replaceAll('.', '::')}`, ...parameters].join('[') : heading,
      'FAILED',
      output,
    );
  }
}

export const pytest: TestReader = {
  words: ['= FAILURES =', '= ERRORS =', 'short test summary info'],
  open(text, { line, results }) {
    if (!REPORT.test(text)) return undefined;
    const namesATest = /^(?:FAILED|ERROR) |^[_=]{3}/;
    return block({ endsBefore: matching(TOTALS), namesATest }, (lines) => readReport([line, ...lines], results));
  },
};
