import { firstPlaceIn } from '../../places.ts';
import { sidesOf } from '../explain/explanation.ts';
import { block, matching, type TestReader } from '../reader.ts';

const CASE = /^(?:TEST CASE: {2}|(?=Scenario: ))(.+)/;
const ERROR = /(?::\d{1,9}|\(\d{1,9}\)): (?:FATAL )?ERROR: (.*)/;
const NEXT = /^(?:={79}$|\[doctest\] |(?:g?make(?:\[\d+\])?|ninja|FAILED): )/;

/** The C++ framework. Python's doctest runs under pytest or unittest. */
export const doctest: TestReader = {
  words: ['TEST CASE: ', '  Scenario: '],
  open(text, { before, results }) {
    const name = CASE.exec(text)?.[1];
    if (!name || !before.slice(-4).some((line) => /^={79}$/.test(line))) return undefined;
    return block({ endsBefore: matching(NEXT) }, (output) => {
      const errors = output.filter((line) => ERROR.test(line));
      const [first] = errors;
      if (!first || output.some((line) => line.endsWith('marking it as not failed'))) return;
      const at = output.indexOf(first);
      const [, values, comparison = ''] = /^ {2}(values: \w+\( (.*) \))$/.exec(output[at + 1] ?? '') ?? [];
      const explanation = {
        message: [ERROR.exec(first)?.[1], values].filter(Boolean).join(' '),
        at,
        locations: errors.flatMap(firstPlaceIn),
        ...sidesOf(comparison),
      };
      results.add({ framework: 'doctest', name, status: 'FAILED', output, cases: [name], explanation });
    });
  },
};
