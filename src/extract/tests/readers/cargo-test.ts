import type { Frame } from '../../../model/test-detail.ts';
import { labelledSides } from '../explain/comparison.ts';
import { type Explanation, findLine, linesWhile } from '../explain/explanation.ts';
import { block, matching, type TestReader } from '../reader.ts';

const RESULT = /^test (.{1,1000}?)(?: - should panic)? \.\.\. FAILED$/;
const OUTPUT = /^---- (.{1,1000}) stdout ----$/;
const NEXT = /^---- .{1,1000} stdout ----$|^(?:failures|successes):$|^test result: /;
/** Nextest runs each test in a process of its own, and tries it again where it is told to. */
const NEXTEST =
  /^(?:TRY \d{1,3} )?(FAIL|TIMEOUT|SIG[A-Z]{2,6}|ABORT|PASS|FLAKY \d+\/\d+) \[ {0,9}[\d.]{1,12}s\] (?:\(.{1,20}\) )?\S{1,300} (\S{1,1000})$/;
const PANIC = /^thread '.{1,1000}'(?: \(\d+\))? panicked at (?:'(.*)', )?(\S{1,500}?):(\d{1,9}):\d{1,9}:?$/;

function explained(output: string[]): Explanation | undefined {
  const lines = output.map((line) => line.slice(0, 2000).trim());
  const panic = findLine(lines, PANIC);
  if (!panic) return undefined;
  const [said, file = '', line] = panic.groups;
  const reason = linesWhile(lines, panic.at + 1, (text) => !/^(?:$|stack backtrace:|note: )/.test(text), 3);
  const stack = lines.flatMap((text, at): Frame[] => {
    const [, path, number] = /^at (?!\/rustc\/)(?:\.\/)?(\S{1,500}?):(\d{1,9})(?::\d{1,9})?$/.exec(text) ?? [];
    return path ? [{ function: lines[at - 1]?.replace(/^\d+: /, ''), file: path, line: Number(number) }] : [];
  });
  const place = { file, line: Number(line) };
  return {
    message: said ?? reason.join(' '),
    at: panic.at,
    locations: [place],
    stack: stack.length > 0 ? stack : [place],
    ...labelledSides(reason),
  };
}

export const cargoTest: TestReader = {
  words: [
    'FAILED',
    ' stdout ----',
    ' panicked at ',
    'FAIL [',
    'TIMEOUT',
    'SIGSEGV [',
    'SIGABRT [',
    ' PASS [',
    'FLAKY ',
  ],
  open(text, { line, before, results }) {
    const [, outcome, tried] = NEXTEST.exec(text) ?? [];
    const failed = RESULT.exec(text)?.[1] ?? tried;
    if (failed) {
      // With `--nocapture`, the panic comes before the result.
      const panic = before.findLastIndex((each) => each.startsWith(`thread '${failed}'`));
      const output = panic < 0 ? [] : before.slice(panic);
      if (!/^(?:PASS|FLAKY)/.test(outcome ?? ''))
        results.add({
          framework: 'cargo',
          name: failed,
          status: outcome ?? 'FAILED',
          output,
          resultLine: text,
          explanation: explained(output),
        });
      else if (!text.startsWith('PASS')) results.forget(failed);
      return true;
    }
    if (text === 'successes:') return block({ endsBefore: matching(/^failures:$|^test result: /) }, () => undefined);
    // Nextest shows it after the result.
    const thread = /^thread '([^']{1,1000})'/.exec(text)?.[1];
    if (thread && results.mentionOf(thread))
      return block({ endsBefore: matching(/^(?:$|note: )/) }, (rest) => {
        const output = [line, ...rest];
        results.add({ framework: 'cargo', name: thread, status: 'FAILED', output, explanation: explained(output) });
      });
    const name = OUTPUT.exec(text)?.[1];
    if (!name) return undefined;
    return block({ endsBefore: matching(NEXT) }, (output) =>
      results.add({ framework: 'cargo', name, status: 'FAILED', output, explanation: explained(output) }),
    );
  },
};
