import { firstPlaceIn } from '../../places.ts';
import { explainThrown } from '../explain/thrown.ts';
import { block, partsAfter, type TestReader } from '../reader.ts';

const PLACE = /^test at (.{1,1000})$/;
const NAME = /^✖ (.{1,1000}) \([\d.]{1,20}ms\)$/;

/** The `spec` reporter of `node --test`, which ends with a list of the failed tests. */
export const nodeTest: TestReader = {
  words: ['failing tests:'],
  open(text, { results }) {
    if (text !== '✖ failing tests:') return undefined;
    const endsBefore = (next: string, line: string): boolean => /^\S/.test(line) && !/^(?:test at |[✖⚠] )/.test(next);
    return block({ endsBefore, namesATest: /^(?:test at |✖ )/ }, (lines) => {
      for (const { groups, lines: report } of partsAfter(lines, PLACE)) {
        const [resultLine = '', ...output] = report;
        const name = NAME.exec(resultLine)?.[1];
        if (!name) continue;
        const [thrown, start] = [explainThrown(output), firstPlaceIn(groups[0] ?? '')];
        results.add({
          framework: 'node',
          name: [...start.map(({ file }) => file), name].join(' › '),
          status: 'FAIL',
          output,
          resultLine,
          explanation: { ...thrown, locations: [...(thrown.locations ?? []), ...start] },
        });
      }
    });
  },
};
