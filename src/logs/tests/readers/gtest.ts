import { block, type TestReader } from '../reader.ts';
import { isCTestsOwn } from './ctest.ts';

const EVENT = /^\[ {1,8}(RUN|OK|FAILED|SKIPPED) {1,8}\] (\w[\w/]*\.[^\s,]+)/;
/** A test that prints no line break leaves its text before the result. */
const PASSED = /\[ {7}OK \] (\S+) \(\d{1,9} ms\)$/;

export const gtest: TestReader = {
  words: ['[ RUN ', 'FAILED'],
  open(text, { before, results }) {
    const [, event, name] = EVENT.exec(text) ?? [];
    if (!name) return undefined;
    const test = { framework: 'gtest', name, cases: [name] };
    if (event === 'FAILED') {
      // With `--gtest_brief`, no line opens the case. The list at the end has no times.
      const output = text.endsWith(' ms)')
        ? before.slice(before.findLastIndex((line) => /^\[[ =-][ A-Z=-]{9}\]/.test(line)) + 1)
        : [];
      results.add({ ...test, status: 'FAILED', output, resultLine: text });
    }
    if (event !== 'RUN') return true;
    const endsIt = (next: string): boolean => {
      const [, nextEvent, nextName] = EVENT.exec(next) ?? [];
      return nextName
        ? nextName === name && nextEvent !== 'RUN'
        : next.endsWith(' ms)') && PASSED.exec(next)?.[1] === name;
    };
    return block(
      { endsWith: endsIt, endsBefore: (next) => EVENT.test(next) || isCTestsOwn(next) },
      (output, closing) => {
        if (closing === undefined) results.add({ ...test, status: 'did not finish', output, resultLine: text });
        else if (closing.startsWith('[  FAILED'))
          results.add({ ...test, status: 'FAILED', output, resultLine: closing });
      },
    );
  },
};
