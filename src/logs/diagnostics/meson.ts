import type { Reader } from './diagnostic.ts';

const ERROR = /^(\S{0,1000}meson(?:\.build|_options\.txt|\.options)):(\d{1,9}):\d{1,9}: ERROR: /;

export const meson: Reader = {
  words: [': ERROR: '],
  recognise(lines, at) {
    const [, file, line] = ERROR.exec(lines[at] ?? '') ?? [];
    return file
      ? { detail: { type: 'build-script-error', tool: 'Meson' }, locations: [{ file, line: Number(line) }] }
      : undefined;
  },
};
