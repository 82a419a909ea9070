import { explainThrown } from '../explain/thrown.ts';
import { block, partsAfter, type TestReader } from '../reader.ts';

const HEADING = /^\d{1,6}\)(?: (.*))?$/;

/** The report is indented, except for the later lines of an error's message, which come before its frames. */
function endsBefore(_: string, line: string, soFar: readonly string[]): boolean {
  if (!/^\S/.test(line)) return false;
  const last = soFar.slice(-30).findLast((each) => /^\s+at /.test(each) || HEADING.test(each.trim()));
  return last === undefined || !HEADING.test(last.trim());
}

export const mocha: TestReader = {
  words: [' passing ('],
  open(text, { before, results }) {
    if (!/^\d{1,9} failing$/.test(text) || !before.slice(-2).some((line) => /^\s*\d+ passing \(/.test(line)))
      return undefined;
    return block({ endsBefore }, (lines) => {
      for (const { groups, lines: rest } of partsAfter(lines, HEADING)) {
        // The titles of the suites and of the test run over several lines, up to a colon.
        const all = [groups[0] ?? '', ...rest];
        const end = all.findIndex((line) => line.endsWith(':')) + 1 || 1;
        const name = all
          .slice(0, end)
          .map((line) => line.trim())
          .filter(Boolean)
          .join(' ')
          .replace(/:$/, '');
        const output = all.slice(end);
        results.add({
          framework: 'mocha',
          name,
          status: 'FAIL',
          output,
          resultLine: name,
          explanation: explainThrown(output),
        });
      }
    });
  },
};
