import { block, type TestReader } from '../reader.ts';

/** Its TAP driver adds the number and name of the check. */
const RESULT = /^(FAIL|XPASS|ERROR): ([\w./+-]{1,500})(?: \d{1,6}(?: .{0,500})?| - .{1,200})?$/;
const ANY_RESULT = /^(?:X?PASS|X?FAIL|SKIP|ERROR): \S|^make(?:\[\d+\])?: Entering|check-TESTS/;
const END_OF_LOG = /^(?:FAIL|XPASS|ERROR) \S{1,500} \(exit status: \d{1,9}\)$/;
const NEXT_LOG = /^(?:={76}|(?:FAIL|XPASS|ERROR|SKIP|XFAIL): \S{1,500})$|^make(?:\[\d+\])?: \*{3}/;

export const automake: TestReader = {
  words: ['FAIL: ', 'XPASS:'],
  open(text, { before, results }) {
    const [, status, name] = RESULT.exec(text) ?? [];
    if (!status || !name) return undefined;
    // Any script may print such a line. Under Automake it stands among other results, or heads a log.
    const isAmongResults =
      status === 'ERROR'
        ? before.slice(-3).some((line) => /^X?PASS: /.test(line))
        : before.slice(-40).some((line) => ANY_RESULT.test(line));
    const rule = '='.repeat(text.length);
    const endsBefore = (next: string, _: string, soFar: readonly string[]): boolean =>
      soFar.length === 0 ? next !== rule : NEXT_LOG.test(next);
    const section = block(
      { endsBefore, endsWith: (next, _, soFar) => soFar.length > 0 && END_OF_LOG.test(next) },
      (lines) => {
        // The heading of a log leaves out the script's extension where Automake knows it.
        const listed = ['', '.sh', '.test', '.exe', '.py', '.pl']
          .map((ending) => name + ending)
          .find((each) => results.mentionOf(each));
        results.addProgramOrCases({
          framework: 'automake',
          name: listed ?? name,
          status,
          output: lines.slice(1),
          resultLine: text,
        });
      },
    );
    return isAmongResults ||
      (status !== 'ERROR' && before.at(-1) === '' && results.count > 0) ||
      results.mentionOf(name)
      ? section
      : undefined;
  },
};
