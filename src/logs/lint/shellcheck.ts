import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const FINDING = /^\^-{1,1000}\^? (SC\d{4}\b.{1,1000})/;
const HEADING = /^In (.{1,1000}) line (\d{1,9}):$/;
const LOOK_BACK = 12;

export const shellcheck: Reader = {
  words: ['-^ SC', '-- SC'],
  recognise(lines, at) {
    const text = FINDING.exec(lines[at] ?? '')?.[1];
    const above = text ? lines.slice(Math.max(0, at - LOOK_BACK), at) : [];
    const [, file, line] = above.map((each) => HEADING.exec(each)).findLast(Boolean) ?? [];
    if (!file) return undefined;
    const first = HEADING.test(lines[at - 2] ?? '') ? at - 2 : at;
    return { ...finding({ tool: 'ShellCheck' }, file, line), message: `${file}:${line}: ${text}`, first };
  },
};
