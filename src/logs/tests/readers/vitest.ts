import { explainThrown } from '../explain/thrown.ts';
import { block, matching, type TestReader } from '../reader.ts';

const PROJECT = String.raw`(?:\|[^|]{1,100}\| | ?[\w@/-]{1,100} {2})?`;
/** Printed as each file ends. It is all there is if the run is cut off. */
const FILE = new RegExp(String.raw`^❯ ${PROJECT}(\S{1,500}) \(\d+ tests? \| \d+ failed`);
const FAILED = new RegExp(String.raw`^FAIL {2}${PROJECT}(\S{1,500})(?:( > .{1,2000})| \[ .{1,500} \])$`);

export const vitest: TestReader = {
  words: [' FAIL  ', ' tests | ', ' test | '],
  open(text, { line, results }) {
    const listed = FILE.exec(text)?.[1];
    if (listed)
      return block({ endsBefore: (next) => !/^[×✓↓→]/.test(next) || /^✓ \S+ \(\d+ test/.test(next) }, (cases) => {
        const output = [line, ...cases.filter((each) => !each.includes('✓'))];
        results.add({
          framework: 'vitest',
          name: listed,
          status: 'FAIL',
          output,
          explanation: { message: text.slice(2), at: 0, locations: [{ file: listed }] },
        });
      });
    const [, file] = FAILED.exec(text) ?? [];
    if (!file) return undefined;
    return block({ endsBefore: matching(/^⎯{5}|^Test Files /) }, (lines) => {
      results.forget(file);
      // Tests that fail in the same way share one report.
      const output = lines.filter((each) => !FAILED.test(each.trim()));
      const thrown = explainThrown(output);
      const side = (mark: RegExp): string | undefined =>
        output.flatMap((each) => mark.exec(each)?.[1] ?? []).join('\n') || undefined;
      const explanation = {
        ...thrown,
        expected: thrown.expected ?? side(/^- (?!Expected)(.*)/),
        actual: thrown.actual ?? side(/^\+ (?!Received)(.*)/),
      };
      const hasDiff = output.includes('- Expected');
      for (const [, path, inside = ''] of [line, ...lines].map((each) => FAILED.exec(each.trim()) ?? []))
        if (path)
          results.add({
            framework: 'vitest',
            name: path + inside,
            status: 'FAIL',
            output,
            explanation: hasDiff ? explanation : thrown,
          });
    });
  },
};
