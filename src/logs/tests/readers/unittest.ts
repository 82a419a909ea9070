import { explainTraceback } from '../explain/python-traceback.ts';
import { block, matching, type TestReader } from '../reader.ts';

const HEADING =
  /^(FAIL|ERROR|UNEXPECTED SUCCESS): (?:(\w{1,300})(?: \[[\d.]{1,12}s\])? \(([\w.]{1,500})\)(.*)|(.{1,1000}))$/;
const RULE = /^={70}$/;

export const unittest: TestReader = {
  words: ['='.repeat(70)],
  open(text, { before, results }) {
    const [, status, method, holder = '', parameters, plain] = HEADING.exec(text) ?? [];
    if (!status || !RULE.test(before.at(-1)?.trim() ?? '')) return undefined;
    // Python 3.11 and later name the method in the brackets too.
    const name = plain ?? `${holder.endsWith(`.${method}`) ? holder : `${holder}.${method}`}${parameters}`;
    return block({ endsBefore: matching(/^={70}$|^Ran \d+ tests? in |^g?make(?:\[\d+\])?: \*{3}/) }, (lines) => {
      const output = lines.filter((line) => !/^-{70}$/.test(line));
      const explanation = explainTraceback(
        output.map((line) => line.trim()),
        output,
      );
      results.add({ framework: 'unittest', name, status, output, resultLine: text, explanation });
    });
  },
};
