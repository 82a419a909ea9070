import { explainThrown } from '../explain/thrown.ts';
import { block, partsAfter, type TestReader } from '../reader.ts';

/** A project's name may stand before the file. */
const FILE = /^FAIL {1,2}(?:\S{1,100} {1,2}){0,3}?(\S{1,500}\.[cm]?[jt]sx?)(?: \(.{1,60}\))?$/;
/** The line of source that Jest marks with `>` has lost the mark and its indentation, as a quoted paste does. */
const INSIDE = /^\s|^\d{1,9} \|/;
const HEADING = /^● (.{1,2000})$/;

export const jest: TestReader = {
  words: ['  ● '],
  open(text, { line, results }) {
    const file = FILE.exec(text)?.[1];
    if (!file) return undefined;
    const endsBefore = (next: string, nextLine: string): boolean =>
      next !== '' && (!INSIDE.test(nextLine) || /^(?:PASS|FAIL) /.test(next));
    return block({ endsBefore, namesATest: HEADING }, (lines) => {
      const cases = partsAfter(lines, HEADING).filter(({ groups }) => groups[0] !== 'Console');
      for (const { groups, lines: output } of cases) {
        const name = groups[0] === 'Test suite failed to run' ? file : `${file} › ${groups[0]}`;
        results.add({
          framework: 'jest',
          name,
          status: 'FAIL',
          output,
          resultLine: `● ${groups[0]}`,
          explanation: explainThrown(output),
        });
      }
      if (cases.length === 0)
        results.add({ framework: 'jest', name: file, status: 'FAIL', output: [], resultLine: line.trim() });
    });
  },
};
