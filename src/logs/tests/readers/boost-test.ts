import { firstPlaceIn } from '../../places.ts';
import { sidesOf } from '../explain/explanation.ts';
import { block, type TestReader } from '../reader.ts';

const ERROR = /(?:\(\d{1,9}\)|:\d{1,9}): (?:fatal )?error:? in "([^"]{1,500})": (.*)/;
const CONTEXT = /^\s|: last checkpoint|^Failure occurred in|^Mismatch at position|^Collections size mismatch/;

export const boostTest: TestReader = {
  words: ['error: in "', 'error in "'],
  open(text, { line, results }) {
    const [, name, message] = (text.includes(' in "') && ERROR.exec(text)) || [];
    if (!name || !message) return undefined;
    const endsBefore = (next: string, nextLine: string): boolean =>
      !CONTEXT.test(nextLine) && ERROR.exec(next)?.[1] !== name;
    return block({ endsBefore }, (rest) => {
      const output = [line, ...rest];
      const values = /has failed \[(.*)\]$/.exec(message)?.[1] ?? '';
      const explanation = { message, at: 0, locations: output.flatMap(firstPlaceIn), ...sidesOf(values, ' != ') };
      results.add({ framework: 'boost', name, status: 'FAILED', output, cases: [name], explanation });
    });
  },
};
