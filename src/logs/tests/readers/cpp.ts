// GoogleTest, Catch2, doctest and Boost.Test.
import { MAY_BE_TAGGED } from '../../../model/test-detail.ts';
import { baseName } from '../../../model/text/paths.ts';
import { eitherOf, indentOf, onOneLine } from '../../../model/text/plain.ts';
import { firstPlaceIn } from '../../places.ts';
import { findLine, linesWhile, sidesOf } from '../explain/explanation.ts';
import { type Block, type Found, noFailure, partsAfter, type TestReader } from '../reader.ts';
import { isCTestsOwn } from './ctest.ts';

const gtest = { framework: 'gtest', status: 'FAILED' };
const gtestLine = (events: string): RegExp =>
  new RegExp(String.raw`^\[ {1,8}(?<event>${events}) {1,8}\] (?<name>\w[\w/]*\.[^\s,]+)`);
const EVENT = gtestLine('RUN|OK|FAILED|SKIPPED');
/** A test that prints no line break leaves its text before the result. */
const PASSED = /\[ {7}OK \] (\S+) \(\d{1,9} ms\)$/;

const GTEST: TestReader[] = [
  {
    ...gtest,
    words: ['[ RUN '],
    starts: gtestLine('RUN'),
    endsWith(next, _, { groups }) {
      const { event, name } = EVENT.exec(next)?.groups ?? {};
      if (name) return name === groups.name && event !== 'RUN';
      return next.endsWith(' ms)') && PASSED.exec(next)?.[1] === groups.name;
    },
    endsBefore: (next) => EVENT.test(next) || isCTestsOwn(next),
    read({ text, groups: { name = '' }, closing }) {
      if (closing === undefined) return { cases: [name], status: 'did not finish', resultLine: text };
      return closing.startsWith('[  FAILED') ? { cases: [name], resultLine: closing } : [];
    },
  },
  {
    ...gtest,
    words: ['FAILED'],
    starts: gtestLine('FAILED'),
    read({ text, groups: { name = '' }, before }) {
      // With `--gtest_brief`, no line opens the case. The list at the end has no times.
      const start = before.findLastIndex((line) => /^\[[ =-][ A-Z=-]{9}\]/.test(line)) + 1;
      return { cases: [name], output: text.endsWith(' ms)') ? before.slice(start) : [], resultLine: text };
    },
  },
  { ...gtest, starts: EVENT, read: noFailure },
];

const catch2 = { framework: 'catch2', status: 'FAILED' };
/** A case's name stands between two of these. */
const RULE = /^-{79}$/;
const END_OF_HEADING = /^\.{79}$/;
const FAILED = /(?::\d{1,9}|\(\d{1,9}\)): FAILED:$/;
/** An assertion's report has these lines, and indented ones. */
const IN_A_REPORT = /^(?:\s|with (?:expansion|messages?):|due to |explicitly with |because )/;
/** The compact reporter writes `FAILED` on macOS. */
const FAILED_COMPACTLY =
  /^(\S{1,500}\.(?:cc|[ch]pp|[ch]xx|mm|cu|h))(?::(\d{1,9})|\((\d{1,9})\)): (?:failed|FAILED): (.+)/;
const TOTALS = /^test cases: |^All tests passed/;
const TOTALS_OF_VERSION_2 = /^(?:Failed|Passed) (?:all |both )?\d{1,9} test cases?\b/;
const BUILD_GOES_ON = /^(?:g?make(?:\[\d+\])?|ninja|FAILED): /;

/** A case that is allowed to fail is reported like any other. Only the totals tell, and they do not say which it is. */
function unlessAllowed(cases: Found[], totals: string | undefined): Found[] {
  if (totals !== undefined && !/^Failed | failed(?! as expected)/.test(totals)) return [];
  if (!totals?.includes('as expected')) return cases;
  return cases.map((each) => ({ ...each, resultLine: totals, mayNotCount: MAY_BE_TAGGED }));
}

function catch2Case(heading: string[], output: string[]): Found[] {
  const at = output.findIndex((line) => FAILED.test(line));
  if (at < 0 || !output.slice(0, 3).some((line) => END_OF_HEADING.test(line))) return [];
  // The sections under a name are indented. A long name is wrapped, and after a colon its lines are aligned with that.
  const hanging = (heading[0]?.indexOf(': ') ?? -1) + 2;
  const isOfName = (line: string): boolean => indentOf(line) === 0 || (hanging > 2 && indentOf(line) === hanging);
  const name = onOneLine(linesWhile(heading, 0, isOfName));
  const report = linesWhile(output, at + 1, IN_A_REPORT, 12);
  const expansion = linesWhile(report, report.indexOf('with expansion:') + 1 || report.length, /^ /);
  const locations = output.filter((line) => FAILED.test(line)).flatMap(firstPlaceIn);
  const explanation = { message: onOneLine(report), at, locations, ...sidesOf(onOneLine(expansion)) };
  return [{ name, output, cases: [name], explain: () => explanation }];
}

/** The compact reporter names no case, so each failed assertion goes by its place. */
function compactAssertion(output: string[]): Found {
  const [, file = '', afterColon, inBrackets, message = ''] = FAILED_COMPACTLY.exec(output[0]?.trim() ?? '') ?? [];
  const line = Number(afterColon ?? inBrackets);
  const values = / for: (.*?)(?: with \d{1,9} messages?: |$)/.exec(message)?.[1] ?? '';
  const explanation = { message, at: 0, locations: [{ file, line }], ...sidesOf(values) };
  return { name: `${baseName(file)}:${line}`, output, explain: () => explanation };
}

/** From the rule above the case's name. */
function headingAbove({ before }: Block): string[] | undefined {
  const above = before.slice(-20);
  const start = above.flatMap((line, at) => (RULE.test(line) ? at : [])).at(-2);
  return start === undefined ? undefined : above.slice(start);
}

const CATCH2: TestReader[] = [
  { ...catch2, starts: /^assertions: +\d+ \|/, read: noFailure },
  {
    ...catch2,
    words: ['.'.repeat(79)],
    starts: END_OF_HEADING,
    when: (start) => headingAbove(start) !== undefined,
    endsWith: TOTALS,
    endsBefore: BUILD_GOES_ON,
    namesATest: /: FAILED:$/,
    read(block) {
      const parts = partsAfter([...(headingAbove(block) ?? []), block.line, ...block.lines], RULE);
      const cases = parts.flatMap(([, output], at) => catch2Case(parts[at - 1]?.[1] ?? [], output));
      return unlessAllowed(cases, block.closing);
    },
  },
  {
    ...catch2,
    words: [': failed: ', ': FAILED: '],
    starts: FAILED_COMPACTLY,
    endsWith: eitherOf(TOTALS, TOTALS_OF_VERSION_2),
    endsBefore: BUILD_GOES_ON,
    namesATest: FAILED_COMPACTLY,
    read({ line, lines, closing }) {
      const all = [line, ...lines];
      const starts = all.flatMap((each, at) => (FAILED_COMPACTLY.test(each.trim()) ? at : []));
      const cases = starts.map((start, index) => compactAssertion(all.slice(start, starts[index + 1])));
      return unlessAllowed(cases, closing);
    },
  },
];

const DOCTEST_ERROR = /(?::\d{1,9}|\(\d{1,9}\)): (?:FATAL )?ERROR: (.*)/;

/** Python's doctest is another tool, and runs under pytest or unittest. */
const doctest: TestReader = {
  framework: 'doctest',
  status: 'FAILED',
  words: ['TEST CASE: ', '  Scenario: '],
  starts: /^(?:TEST CASE: {2}|(?=Scenario: ))(?<name>.+)/,
  when: ({ before }) => before.slice(-4).some((line) => /^={79}$/.test(line)),
  endsBefore: eitherOf(/^={79}$|^\[doctest\] /, BUILD_GOES_ON),
  read({ groups: { name = '' }, lines }) {
    const error = findLine(lines, DOCTEST_ERROR);
    if (!error || lines.some((line) => line.endsWith('marking it as not failed'))) return [];
    const [, values, comparison = ''] = /^ {2}(values: \w+\( (.*) \))$/.exec(lines[error.at + 1] ?? '') ?? [];
    const message = [error.groups[0], values].filter(Boolean).join(' ');
    const locations = lines.filter((line) => DOCTEST_ERROR.test(line)).flatMap(firstPlaceIn);
    return { cases: [name], explain: () => ({ message, at: error.at, locations, ...sidesOf(comparison) }) };
  },
};

const BOOST_ERROR = /(?:\(\d{1,9}\)|:\d{1,9}): (?:fatal )?error:? in "(?<name>[^"]{1,500})": (?<message>.+)/;
const BOOST_CONTEXT = /^\s|: last checkpoint|^Failure occurred in|^Mismatch at position|^Collections size mismatch/;

const boostTest: TestReader = {
  framework: 'boost',
  status: 'FAILED',
  words: ['error: in "', 'error in "'],
  starts: BOOST_ERROR,
  endsBefore: (next, line, { groups }) => !BOOST_CONTEXT.test(line) && BOOST_ERROR.exec(next)?.[1] !== groups.name,
  read({ line, lines, groups: { name = '', message = '' } }) {
    const output = [line, ...lines];
    const sides = sidesOf(/has failed \[(.*)\]$/.exec(message)?.[1] ?? '', ' != ');
    const locations = output.flatMap(firstPlaceIn);
    return { output, cases: [name], explain: () => ({ message, at: 0, locations, ...sides }) };
  },
};

export const CPP_FRAMEWORKS = [...GTEST, ...CATCH2, doctest, boostTest];
