import { block, type TestReader } from '../reader.ts';

const RESULT = /^\d{1,6}\/\d{1,6} (\S.{0,500}?) {1,200}(FAIL|ERROR|TIMEOUT|UNEXPECTEDPASS) {1,40}\d{1,9}\.\d\d ?s\b/;
const COMMAND = /^>>> (?:\w{1,100}=\S{0,2000} ){0,50}(.+)/;
const OUTPUT_START = /^(?:―{5,}|-{5,}) (?:✀|8<) /;
/** Meson draws it with hyphens where the console has no Unicode. Catch2's own rule is 79 wide. */
const OUTPUT_END = /^(?:―{40,}|-{78}|-{80})$/;

export const meson: TestReader = {
  words: [' FAIL ', ' ERROR  ', 'TIMEOUT', 'UNEXPECTEDPASS'],
  open(text, { results }) {
    const [, name, status] = RESULT.exec(text) ?? [];
    if (!name || !status) return undefined;
    let isInOutput = false;
    const endsBefore = (next: string): boolean => {
      isInOutput ||= OUTPUT_START.test(next);
      return !isInOutput && next !== '' && !COMMAND.test(next);
    };
    return block({ endsBefore, endsWith: (next) => isInOutput && OUTPUT_END.test(next) }, (lines) => {
      const command = COMMAND.exec(lines[0] ?? '')?.[1];
      const output = isInOutput ? lines.slice(lines.findIndex((line) => OUTPUT_START.test(line.trim())) + 1) : [];
      results.addProgramOrCases({
        framework: 'meson',
        name,
        status,
        output,
        resultLine: text,
        program: command?.split(' ')[0],
        commands: command ? [command] : undefined,
      });
    });
  },
};
