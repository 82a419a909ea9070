import { indentOf } from '../../../model/text/plain.ts';
import { firstPlaceIn } from '../../places.ts';
import { linesWhile, sidesOf } from '../explain/explanation.ts';
import { block, matching, partsAfter, type TestReader } from '../reader.ts';
import type { TestResults } from '../results.ts';

/** A case's name stands between two of these. */
const RULE = /^-{79}$/;
const END_OF_HEADING = /^\.{79}$/;
const FAILED = /(?::\d{1,9}|\(\d{1,9}\)): FAILED:$/;
/** An assertion's report has these lines, and indented ones. */
const IN_A_REPORT = /^(?:\s|with (?:expansion|messages?):|due to |explicitly with |because )/;
export const TOTALS = /^test cases: |^All tests passed/;
export const BUILD_GOES_ON = /^(?:g?make(?:\[\d+\])?|ninja|FAILED): /;

const joined = (lines: string[]): string => lines.map((line) => line.trim()).join(' ');

/** A case that is allowed to fail is reported like any other. Only the totals tell, and they do not say which it is. */
export const allWereAllowed = (totals: string | undefined): boolean =>
  totals !== undefined && !/ failed(?! as expected)/.test(totals);

export const warningIn = (totals: string | undefined): string | undefined =>
  totals?.includes('as expected') ? totals : undefined;

function readCase(heading: string[], output: string[], results: TestResults, resultLine?: string): void {
  const failed = output.filter((line) => FAILED.test(line));
  const at = output.indexOf(failed[0] ?? '\n');
  if (at < 0) return;
  // The sections under a name are indented. A long name is wrapped, and after a colon its lines are aligned with that.
  const hanging = (heading[0]?.indexOf(': ') ?? -1) + 2;
  const name = joined(
    linesWhile(heading, 0, (line) => indentOf(line) === 0 || (hanging > 2 && indentOf(line) === hanging)),
  );
  const report = linesWhile(output, at + 1, (line) => IN_A_REPORT.test(line), 12);
  const expansion = linesWhile(report, report.indexOf('with expansion:') + 1 || report.length, (line) =>
    line.startsWith(' '),
  );
  const explanation = {
    message: joined(report),
    at,
    locations: failed.flatMap(firstPlaceIn),
    ...sidesOf(joined(expansion)),
  };
  results.add({ framework: 'catch2', name, status: 'FAILED', output, cases: [name], explanation, resultLine });
}

export const catch2: TestReader = {
  words: ['.'.repeat(79)],
  open(text, { line, before, results }) {
    if (/^assertions: +\d+ \|/.test(text)) return true;
    if (!END_OF_HEADING.test(text)) return undefined;
    const above = before.slice(-20);
    const start = above.flatMap((each, at) => (RULE.test(each) ? at : [])).at(-2);
    if (start === undefined) return undefined;
    const namesATest = /: FAILED:$/;
    return block({ endsWith: matching(TOTALS), endsBefore: matching(BUILD_GOES_ON), namesATest }, (rest, totals) => {
      if (allWereAllowed(totals)) return;
      const parts = partsAfter([...above.slice(start), line, ...rest], RULE).map((part) => part.lines);
      const isBody = (lines: string[]): boolean => lines.slice(0, 3).some((each) => END_OF_HEADING.test(each));
      for (const [at, output] of parts.entries())
        if (isBody(output)) readCase(parts[at - 1] ?? [], output, results, warningIn(totals));
    });
  },
};
