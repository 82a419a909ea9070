import type { Reader } from '../diagnostics/diagnostic.ts';
import { finding } from './finding.ts';

/** Doxygen prints as a compiler does, but with no column, and in words of its own. */
const FINDING = /^(.{1,1000}?):(\d{1,9}): (error|warning): (.{1,2000})/;
const OWN_WORDS =
  /(?:is|are) not documented|of command [@\\]|documented (?:symbol|empty return)|[Ff]ound (?:unknown|unexpected) command|unable to resolve (?:reference|link) to|explicit link request|Unsupported xml\/html tag|multiple @param|end of comment block|treated as error, aborting/;

export const doxygen: Reader = {
  words: ['error: ', 'arning: '],
  recognise(lines, at) {
    const text = lines[at] ?? '';
    const [, file, line, severity] = (OWN_WORDS.test(text) && FINDING.exec(text)) || [];
    if (!file || /:\d+$/.test(file)) return undefined;
    const last = lines[at + 1]?.startsWith("parameter '") ? at + 1 : at;
    return { ...finding({ tool: 'Doxygen' }, file, line), last, isWarning: severity === 'warning' };
  },
};
