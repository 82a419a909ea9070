// Vitest, Jest, Mocha and `node --test`.
import { onOneLine } from '../../../model/text/plain.ts';
import { firstPlaceIn } from '../../places.ts';
import { explainThrown } from '../explain/exceptions.ts';
import { partsAfter, type TestReader } from '../reader.ts';

const PROJECT = String.raw`(?:\|[^|]{1,100}\| | ?[\w@/-]{1,100} {2})?`;
const VITEST_FAILED = new RegExp(String.raw`^FAIL {2}${PROJECT}(?<name>\S{1,500})(?:( > .{1,2000})| \[ .{1,500} \])$`);

/** The line that is printed as each file ends. It is all there is if the run is cut off. */
const vitestFile: TestReader = {
  framework: 'vitest',
  words: [' tests | ', ' test | '],
  starts: new RegExp(String.raw`^❯ ${PROJECT}(?<name>\S{1,500}) \(\d+ tests? \| \d+ failed`),
  endsBefore: /^(?![×✓↓→])|^✓ \S+ \(\d+ test/,
  read: ({ line, text, groups, lines }) => ({
    output: [line, ...lines.filter((each) => !each.includes('✓'))],
    explain: () => ({ message: text.slice(2), at: 0, locations: [{ file: groups.name ?? '' }] }),
  }),
};

const vitest: TestReader = {
  framework: 'vitest',
  words: [' FAIL  '],
  starts: VITEST_FAILED,
  endsBefore: /^⎯{5}|^Test Files /,
  read({ line, groups, lines, results }) {
    results.forget(groups.name);
    // Tests that fail in the same way share one report.
    const output = lines.filter((each) => !VITEST_FAILED.test(each.trim()));
    const tests = partsAfter([line, ...lines], VITEST_FAILED);
    return tests.map(([[path, inside = '']]) => ({ name: path + inside, output }));
  },
  explain(output) {
    const thrown = explainThrown(output);
    if (!output.includes('- Expected')) return thrown;
    const side = (mark: RegExp): string | undefined =>
      output.flatMap((each) => mark.exec(each)?.[1] ?? []).join('\n') || undefined;
    const { expected = side(/^- (?!Expected)(.*)/), actual = side(/^\+ (?!Received)(.*)/) } = thrown;
    return { ...thrown, expected, actual };
  },
};

const JEST_HEADING = /^● (.{1,2000})$/;

const jest: TestReader = {
  framework: 'jest',
  explain: explainThrown,
  words: ['  ● '],
  // A project's name may stand before the file.
  starts: /^FAIL {1,2}(?:\S{1,100} {1,2}){0,3}?(?<name>\S{1,500}\.[cm]?[jt]sx?)(?: \(.{1,60}\))?$/,
  // The line of source that Jest marks with `>` has lost the mark and its indentation, as a quoted paste does.
  endsBefore: (next, line) => next !== '' && (!/^\s|^\d{1,9} \|/.test(line) || /^(?:PASS|FAIL) /.test(next)),
  namesATest: JEST_HEADING,
  read({ line, groups: { name: file }, lines }) {
    const cases = partsAfter(lines, JEST_HEADING).filter(([[title]]) => title !== 'Console');
    if (cases.length === 0) return { output: [], resultLine: line.trim() };
    return cases.map(([[title], output]) => {
      const name = title === 'Test suite failed to run' ? file : `${file} › ${title}`;
      return { name, output, resultLine: `● ${title}` };
    });
  },
};

const MOCHA_HEADING = /^\d{1,6}\)(?: (.*))?$/;

const mocha: TestReader = {
  framework: 'mocha',
  explain: explainThrown,
  words: [' passing ('],
  starts: /^\d{1,9} failing$/,
  when: ({ before }) => before.slice(-2).some((line) => /^\s*\d+ passing \(/.test(line)),
  // The report is indented, except for the later lines of an error's message, which come before its frames.
  endsBefore(_, line, { lines }) {
    const isFrameOrHeading = (each: string): boolean => /^\s+at /.test(each) || MOCHA_HEADING.test(each.trim());
    return /^\S/.test(line) && !MOCHA_HEADING.test(lines.slice(-30).findLast(isFrameOrHeading)?.trim() ?? '');
  },
  read: ({ lines }) =>
    partsAfter(lines, MOCHA_HEADING).map(([[title = ''], rest]) => {
      // The titles of the suites and of the test run over several lines, up to a colon.
      const all = [title, ...rest];
      const end = all.findIndex((line) => line.endsWith(':')) + 1 || 1;
      const name = onOneLine(all.slice(0, end).filter((line) => line.trim())).replace(/:$/, '');
      return { name, output: all.slice(end), resultLine: name };
    }),
};

/** The `spec` reporter of `node --test`, which ends with a list of the failed tests. */
const nodeTest: TestReader = {
  framework: 'node',
  words: ['failing tests:'],
  starts: /^✖ failing tests:$/,
  endsBefore: (next, line) => /^\S/.test(line) && !/^(?:test at |[✖⚠] )/.test(next),
  namesATest: /^(?:test at |✖ )/,
  read: ({ lines }) =>
    partsAfter(lines, /^test at (.{1,1000})$/).flatMap(([[place = ''], [resultLine = '', ...output]]) => {
      const title = /^✖ (.{1,1000}) \([\d.]{1,20}ms\)$/.exec(resultLine)?.[1];
      const [thrown, start] = [explainThrown(output), firstPlaceIn(place)];
      const explanation = { ...thrown, locations: [...(thrown.locations ?? []), ...start] };
      const name = [...start.map(({ file }) => file), title].join(' › ');
      return title ? { name, output, resultLine, explain: () => explanation } : [];
    }),
};

export const JAVASCRIPT = [vitestFile, vitest, jest, mocha, nodeTest];
