// Programs and inputs that a build needed and did not find.
import type { Reader } from './diagnostic.ts';

const SHELL = String.raw`^(?:\S{0,300}[/\\])?(?:sh|bash|dash|ash|zsh|[\w.-]{1,100}\.sh|run\.do_\w{1,40}\.\d{1,9}|[\w.-]{1,100}(?=: line \d))(?:\.exe)?: (?:(?:line )?\d{1,9}: )?(?:exec: )?`;
const MAKE = String.raw`^(?:\S{0,300}[/\\-])?g?make(?:\.exe)?(?:\[\d{1,3}\])?: `;

const MISSING_PROGRAM = [
  new RegExp(
    `${SHELL}(.{1,1000}?): (?:command not found|not found|No such file or directory|cannot execute: required file not found)$`,
  ),
  /^zsh(?::\d{1,9})?: (?:command not found|no such file or directory): (.+)/,
  new RegExp(`${MAKE}(?!\\*)(\\S{1,1000}): (?:Command not found|No such file or directory)$`),
  /^(?:\/usr\/bin\/)?env: ['‘]?([^'’:]{1,1000})['’]?: No such file or directory/,
  /^'"?([^'"]{1,1000})"?' is not recognized as an internal or external command/,
  /The term '([^']{1,1000})' is not recognized as/,
];

const MISSING_INPUT = [
  /^ninja: error: '([^']+)'(?:, needed by '([^']+)',)? missing and no known rule to make it/,
  /\*\*\* No rule to make target [`'‘]([^'’]+)['’](?:, needed by [`'‘]([^'’]+)['’])?/,
  /error U1073: don't know how to make '([^']+)'/,
];

export const missingTool: Reader = {
  words: ['ot found', 'ot recogni', 'No such file', 'annot find', 'no such file'],
  recognise(lines, at) {
    const line = lines[at] ?? '';
    // Ninja on Windows names no program: the command above does.
    if (
      /^CreateProcess failed: The system cannot find the (?:file|path)|^The system cannot find the path specified/.test(
        line,
      )
    )
      return { detail: { type: 'missing-tool', program: '' } };
    const program = MISSING_PROGRAM.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    return program && !program.startsWith('cd: ') ? { detail: { type: 'missing-tool', program } } : undefined;
  },
};

export const missingInput: Reader = {
  words: ['error: ', 'error ', ': *** '],
  recognise(lines, at) {
    const [, file, neededBy] = MISSING_INPUT.map((pattern) => pattern.exec(lines[at] ?? '')).find(Boolean) ?? [];
    return file ? { detail: { type: 'missing-file', file, neededBy } } : undefined;
  },
};
