import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const FINDING = /^(\d{1,9}):\d{1,9} {1,9}(error|warning) {2,6}(\S.{0,1000})/;
const LOOK_BACK = 300;

export const eslint: Reader = {
  words: ['  error  ', '  warning  '],
  recognise(lines, at) {
    const [, line, severity, text = ''] = FINDING.exec(lines[at] ?? '') ?? [];
    if (!line) return undefined;
    // The file is named once, above all its findings.
    let heading = at - 1;
    while (at - heading < LOOK_BACK && /^\d{1,9}:\d{1,9} /.test((lines[heading] ?? '').slice(0, 24))) heading--;
    const file = lines[heading] ?? '';
    if (!/\.[a-z]{2,6}$/.test(file)) return undefined;
    const tool = /\.ya?ml$/.test(file) ? { tool: 'yamllint' } : { tool: 'ESLint', mend: 'npx eslint --fix {files}' };
    return {
      ...finding(tool, file, line),
      message: `${file}:${line}: ${text.replace(/ {2,}/g, ' ')}`,
      first: heading === at - 1 ? heading : at,
      isWarning: severity === 'warning',
    };
  },
};
