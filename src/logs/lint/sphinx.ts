import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

const WARNING =
  /^(\S{1,1000}?\.(?:rst|md|txt|py|inc))(?::docstring of \S{1,300}:\d{1,9}|:(\d{1,9}))?::? ?(?:(WARNING|ERROR|CRITICAL): )?\S/;

export const sphinx: Reader = {
  words: [': WARNING: ', ': ERROR: ', ': CRITICAL: ', 'treated as error:'],
  recognise(lines, at) {
    // Before Sphinx 8.1, the first warning stops the build and is printed under this heading.
    const stops = lines[at] === 'Warning, treated as error:';
    const last = stops ? at + 1 : at;
    const [, file, line, severity] = WARNING.exec(lines[last] ?? '') ?? [];
    if (!stops && !severity) return undefined;
    return { ...finding({ tool: 'Sphinx' }, file, line), message: lines[last], last, isWarning: !stops };
  },
};
