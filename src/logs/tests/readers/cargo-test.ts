import type { Frame } from '../../../model/test-detail.ts';
import { type Explanation, findLine, labelledSides, linesWhile } from '../explain/explanation.ts';
import { block, matching, type Opening, type TestReader } from '../reader.ts';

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

/** With `--nocapture`, a test's panic comes before any line that says it failed. */
function addNamed(name: string, status: string, resultLine: string, { before, results }: Opening): void {
  const start = before.findLastIndex((each) => each.startsWith(`thread '${name}'`));
  const panic =
    start < 0 ? [] : linesWhile(before, start + 1, (each) => !/^(?:test |thread |FAILED$|failures:)/.test(each));
  const output = start < 0 ? [] : [before[start] ?? '', ...panic];
  results.add({ framework: 'cargo', name, status, output, resultLine, explanation: explained(output) });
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
  open(text, opening) {
    const { line, results } = opening;
    const [, outcome, tried] = NEXTEST.exec(text) ?? [];
    const failed = RESULT.exec(text)?.[1] ?? tried;
    if (failed) {
      if (!/^(?:PASS|FLAKY)/.test(outcome ?? '')) addNamed(failed, outcome ?? 'FAILED', text, opening);
      else if (!text.startsWith('PASS')) results.forget(failed);
      return true;
    }
    if (text === 'successes:') return block({ endsBefore: matching(/^failures:$|^test result: /) }, () => undefined);
    if (text === 'failures:')
      return block({ endsBefore: (_, entry) => !/^ {4}\S/.test(entry) }, (entries) => {
        for (const entry of entries) addNamed(entry.trim(), 'FAILED', `${text} ${entry.trim()}`, opening);
      });
    // Nextest shows the panic after the result.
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
