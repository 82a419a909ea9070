import { explainThrown } from '../explain/thrown.ts';
import { block, partsAfter, type TestReader } from '../reader.ts';

export const mocha: TestReader = {
  words: [' passing ('],
  open(text, { before, results }) {
    if (!/^\d{1,9} failing$/.test(text) || !before.slice(-2).some((line) => /^\s*\d+ passing \(/.test(line)))
      return undefined;
    return block({ endsBefore: (_, line) => /^\S/.test(line) }, (lines) => {
      for (const { groups, lines: rest } of partsAfter(lines, /^\d{1,6}\)(?: (.*))?$/)) {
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
        results.add({ framework: 'mocha', name, status: 'FAIL', output, explanation: explainThrown(output) });
      }
    });
  },
};
