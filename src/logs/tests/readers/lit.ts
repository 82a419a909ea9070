import { litFailures } from '../lit-failures.ts';
import { block, matching, type TestReader } from '../reader.ts';
import { detailOf, type TestResults } from '../results.ts';

const RESULT = /^(FAIL|UNRESOLVED|TIMEOUT|XPASS): (.{1,2000} :: .{1,2000}) \(\d+ of \d+(?:, .{1,60})?\)$/;
const OUTPUT = /^\*{4,40} TEST '(.{1,4000})' FAILED \*{4,40}$/;
const SUMMARY = /^(Failed|Failing|Unresolved|Timed Out|Unexpectedly Passed|Unexpected Passing) Tests \(\d+\):$/;
const STATUS_UNDER: Record<string, string> = {
  Unresolved: 'UNRESOLVED',
  'Timed Out': 'TIMEOUT',
  'Unexpectedly Passed': 'XPASS',
  'Unexpected Passing': 'XPASS',
};

function add(results: TestResults, name: string, status: string, output: string[] = []): void {
  results.add({ framework: 'lit', name, status, output }, () => litFailures(name, status, output));
}

export const lit: TestReader = {
  words: ['FAILED', 'FAIL: ', 'UNRESOLVED', 'TIMEOUT', 'XPASS:', 'Tests ('],
  open(text, { results }) {
    // Lit marks each line that a test printed, also where the test passed.
    if (text.startsWith('# | ')) return true;
    const [, status, name] = RESULT.exec(text) ?? [];
    if (status && name) {
      add(results, name, status);
      return true;
    }
    const opened = OUTPUT.exec(text)?.[1];
    if (opened)
      return block({ endsWith: matching(/^\*{20}$/) }, (output) =>
        add(results, opened, results.mentionOf(opened)?.status ?? 'FAIL', output),
      );
    const heading = SUMMARY.exec(text)?.[1];
    if (!heading) return undefined;
    return block(
      { endsBefore: (entry) => entry !== '' && (!entry.includes(' :: ') || RESULT.test(entry) || OUTPUT.test(entry)) },
      (entries) => {
        // The summary names a shard's failed case, where the output above named the shard.
        const shown = new Set(
          results.failures.flatMap((failure) => {
            const { listedAs = '', cases: [first = ''] = [] } = detailOf(failure) ?? {};
            return listedAs ? listedAs.replace(/\d{1,9}\/\d{1,9}$/, () => first.replace('.', '/')) : [];
          }),
        );
        for (const entry of entries.map((line) => line.trim()))
          if (entry !== '' && !shown.has(entry)) add(results, entry, STATUS_UNDER[heading] ?? 'FAIL');
      },
    );
  },
};
