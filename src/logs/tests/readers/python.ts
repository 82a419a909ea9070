// pytest and unittest.
import { groupBy } from '../../../model/collections.ts';
import type { Frame } from '../../../model/test-detail.ts';
import { onOneLine, trimmedLines } from '../../../model/text/plain.ts';
import { explainTraceback, placesInPython } from '../explain/exceptions.ts';
import { type Explanation, labelledSides, linesWhile, sidesOf } from '../explain/explanation.ts';
import { type Found, partsAfter, type TestReader } from '../reader.ts';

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

function explained(output: readonly string[]): Explanation {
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
  const doctest = example < 0 ? '' : onOneLine(linesWhile(lines, example, Boolean, 6));
  const errors =
    at < 0 ? [] : trimmedLines(linesWhile(lines, at, isError, 200).map((line) => line.slice(1))).filter(Boolean);
  const [first = doctest, second = ''] = errors;
  // A message may start on the line below its exception, and the assertion then comes last.
  const startsBelow = /^\w{1,100}:$/.test(first);
  const message = startsBelow ? `${first} ${second}`.trim() : first;
  const asserted = /^(?:AssertionError: )?assert (.*)/.exec(startsBelow ? (errors.at(-1) ?? '') : first)?.[1] ?? '';
  const sides = message === 'AssertionError' ? printedSides(output.slice(lines.length)) : sidesOf(asserted);
  return { message, at: Math.max(at, example, 0), ...placesInPython(stack.reverse()), ...sides };
}

/** pytest shows no values for an `assert` in a helper, so such a helper often prints them. The last ones are of the failure. */
function printedSides(captured: readonly string[]): Pick<Explanation, 'expected' | 'actual'> {
  const joined = captured.map((line, at) => (line.endsWith(':') ? `${line} ${captured[at + 1] ?? ''}` : line));
  const { expected, actual } = labelledSides(joined.reverse());
  return expected && actual && expected !== actual ? { expected, actual } : {};
}

/** The id of a test that the summary does not list. */
function idOf(heading: string, output: string[]): string {
  const file = explained(output).stack?.at(-1)?.file;
  const [path = '', ...parameters] = heading.split('[');
  const isFile = /\.py$|\//.test(path);
  return file && !isFile ? [`${file}::${path.replaceAll('.', '::')}`, ...parameters].join('[') : heading;
}

function testsInReport(lines: string[]): Found[] {
  // The other parts show tests that did not fail.
  let isFailures = true;
  const sections = partsAfter(lines, HEADING).flatMap(([[heading, part], output]) => {
    if (part) isFailures = part === 'FAILURES' || part === 'ERRORS';
    return heading && isFailures ? [{ heading, output }] : [];
  });
  const unlisted = groupBy(sections, ({ heading }) => heading);
  const list = lines.findLastIndex((line) => line.includes(' short test summary info '));
  const entries = lines.slice(list < 0 ? lines.length : list).map((text) => SUMMARY_ENTRY.exec(text) ?? []);
  // With `--tb=line` there are no headings, and each failed test has one line, in the order of the list.
  const brief = sections.length === 0 ? lines.filter((text) => BRIEF.test(text)) : [];
  const isInStep = brief.length === entries.filter(([, status]) => status === 'FAILED').length;
  const listed = entries.flatMap(([resultLine, status, name, summary]) => {
    if (!name) return [];
    const own = isInStep && status === 'FAILED' ? brief.splice(0, 1) : [];
    return { name, status, output: unlisted.get(headingOf(name))?.shift()?.output ?? own, resultLine, summary };
  });
  const others = [...unlisted.values()].flat().map(({ heading, output }) => ({ name: idOf(heading, output), output }));
  return [...listed, ...others];
}

const pytest: TestReader = {
  framework: 'pytest',
  status: 'FAILED',
  explain: explained,
  words: ['= FAILURES =', '= ERRORS =', 'short test summary info'],
  starts: /^={3,200} (?:FAILURES|ERRORS|short test summary info) ={3,200}$/,
  endsBefore: TOTALS,
  namesATest: /^(?:FAILED|ERROR) |^[_=]{3}/,
  read: ({ line, lines }) => testsInReport([line, ...lines]),
};

const unittest: TestReader = {
  framework: 'unittest',
  explain: (output) => explainTraceback(trimmedLines(output), output),
  words: ['='.repeat(70)],
  starts:
    /^(?<status>FAIL|ERROR|UNEXPECTED SUCCESS): (?:(?<method>\w{1,300})(?: \[[\d.]{1,12}s\])? \((?<holder>[\w.]{1,500})\)(?<parameters>.*)|(?<plain>.{1,1000}))$/,
  when: ({ before }) => /^={70}$/.test(before.at(-1)?.trim() ?? ''),
  endsBefore: /^={70}$|^Ran \d+ tests? in |^g?make(?:\[\d+\])?: \*{3}/,
  read({ text, groups: { method, holder = '', parameters, plain }, lines }) {
    // Python 3.11 and later name the method in the brackets too.
    const name = plain ?? `${holder.endsWith(`.${method}`) ? holder : `${holder}.${method}`}${parameters}`;
    return { name, output: lines.filter((line) => !/^-{70}$/.test(line)), resultLine: text };
  },
};

export const PYTHON = [pytest, unittest];
