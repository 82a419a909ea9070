import { sidesOf } from '../explain/comparison.ts';
import { linesWhile, placeIn } from '../explain/explanation.ts';
import { block, type TestReader } from '../reader.ts';

const RULE = /^-{79}$/;
const END_OF_HEADING = /^\.{79}$/;
const FAILED = /(?::\d{1,9}|\(\d{1,9}\)): FAILED:$/;
/** An assertion's report has these lines, and indented ones. */
const IN_A_REPORT = /^(?:\s|$|with (?:expansion|messages?):|due to |explicitly with |because )/;

export const catch2: TestReader = {
  words: ['.'.repeat(79)],
  open(text, { before, results }) {
    if (!END_OF_HEADING.test(text)) return undefined;
    const above = before.slice(-20);
    const close = above.findLastIndex((line) => RULE.test(line));
    const start = above.findLastIndex((line, at) => at < close && RULE.test(line));
    if (start < 0) return undefined;
    // A long name is wrapped, and the sections under it are indented.
    const name = linesWhile(above.slice(0, close), start + 1, (line) => /^\S/.test(line)).join(' ');
    const isNext = (next: string): boolean => /^(?:-{79}|={60,79})$|^(?:g?make(?:\[\d+\])?|ninja|FAILED): /.test(next);
    return block({ endsBefore: isNext }, (output) => {
      const failed = output.filter((line) => FAILED.test(line));
      const at = output.indexOf(failed[0] ?? '\n');
      if (at < 0) return;
      const report = linesWhile(output, at + 1, (line) => line !== '' && IN_A_REPORT.test(line), 12);
      const expansion = linesWhile(report, report.indexOf('with expansion:') + 1 || report.length, (line) =>
        line.startsWith(' '),
      );
      const joined = (lines: string[]): string => lines.map((line) => line.trim()).join(' ');
      const explanation = {
        message: joined(report),
        at,
        locations: failed.flatMap(placeIn),
        ...sidesOf(joined(expansion)),
      };
      results.add({ framework: 'catch2', name, status: 'FAILED', output, cases: [name], explanation });
    });
  },
};
