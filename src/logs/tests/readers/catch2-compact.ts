import { baseName } from '../../../model/text/paths.ts';
import { sidesOf } from '../explain/explanation.ts';
import { block, matching, type TestReader } from '../reader.ts';
import { allWereAllowed, BUILD_GOES_ON, TOTALS, warningIn } from './catch2.ts';

/** It writes `FAILED` on macOS. */
const FAILED = /^(\S{1,500}\.(?:cc|[ch]pp|[ch]xx|mm|cu|h))(?::(\d{1,9})|\((\d{1,9})\)): (?:failed|FAILED): (.+)/;
const TOTALS_OF_VERSION_2 = /^(?:Failed|Passed) (?:all |both )?\d{1,9} test cases?\b/;

/** Catch2's compact reporter names no case, so each failed assertion goes by its place. */
export const catch2Compact: TestReader = {
  words: [': failed: ', ': FAILED: '],
  open(text, { line, results }) {
    if (!FAILED.test(text)) return undefined;
    const endsWith = (next: string): boolean => TOTALS.test(next) || TOTALS_OF_VERSION_2.test(next);
    return block({ endsWith, endsBefore: matching(BUILD_GOES_ON), namesATest: FAILED }, (rest, totals) => {
      if (!totals?.startsWith('Failed ') && allWereAllowed(totals)) return;
      const lines = [line, ...rest];
      const starts = lines.flatMap((each, at) => (FAILED.test(each.trim()) ? at : []));
      for (const [index, start] of starts.entries()) {
        const [, file = '', afterColon, inBrackets, message = ''] = FAILED.exec(lines[start]?.trim() ?? '') ?? [];
        const place = { file, line: Number(afterColon ?? inBrackets) };
        const values = / for: (.*?)(?: with \d{1,9} messages?: |$)/.exec(message)?.[1] ?? '';
        results.add({
          framework: 'catch2',
          name: `${baseName(file)}:${place.line}`,
          status: 'FAILED',
          output: lines.slice(start, starts[index + 1]),
          resultLine: warningIn(totals),
          explanation: { message, at: 0, locations: [place], ...sidesOf(values) },
        });
      }
    });
  },
};
