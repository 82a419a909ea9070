// `cargo test` and nextest.
import type { Frame } from '../../../model/test-detail.ts';
import { type Explanation, findLine, labelledSides, linesWhile } from '../explain/explanation.ts';
import { type Block, type Found, noFailure, type TestReader } from '../reader.ts';

const PANIC = /^thread '.{1,1000}'(?: \(\d+\))? panicked at (?:'(.*)', )?(\S{1,500}?):(\d{1,9}):\d{1,9}:?$/;

function explained(output: readonly string[]): Explanation | undefined {
  const lines = output.map((line) => line.slice(0, 2000).trim());
  const panic = findLine(lines, PANIC);
  if (!panic) return undefined;
  const [said, file = '', line] = panic.groups;
  const reason = linesWhile(lines, panic.at + 1, /^(?!$|stack backtrace:|note: )/, 3);
  const stack = lines.flatMap((text, at): Frame[] => {
    const [, path, number] = /^at (?!\/rustc\/)(?:\.\/)?(\S{1,500}?):(\d{1,9})(?::\d{1,9})?$/.exec(text) ?? [];
    return path ? [{ function: lines[at - 1]?.replace(/^\d+: /, ''), file: path, line: Number(number) }] : [];
  });
  const place = { file, line: Number(line) };
  if (stack.length === 0) stack.push(place);
  return { message: said ?? reason.join(' '), at: panic.at, locations: [place], stack, ...labelledSides(reason) };
}

/** With `--nocapture`, a test's panic comes before any line that says it failed. */
function withPanicAbove({ before, text, groups }: Block, name = groups.name, resultLine = text): Found {
  const start = before.findLastIndex((each) => each.startsWith(`thread '${name}'`));
  const panic = linesWhile(before, start + 1, /^(?!test |thread |FAILED$|failures:)/);
  return { name, output: start < 0 ? [] : [before[start] ?? '', ...panic], resultLine };
}

const cargo = { framework: 'cargo', status: 'FAILED', explain: explained };

export const CARGO: TestReader[] = [
  { ...cargo, starts: /^test (?<name>.{1,1000}?)(?: - should panic)? \.\.\. FAILED$/, read: withPanicAbove },
  // Nextest runs each test in a process of its own, and tries it again where it is told to.
  {
    ...cargo,
    words: ['FAILED', 'FAIL [', 'TIMEOUT', 'SIGSEGV [', 'SIGABRT [', ' PASS [', 'FLAKY '],
    starts:
      /^(?:TRY \d{1,3} )?(?<status>FAIL|TIMEOUT|SIG[A-Z]{2,6}|ABORT|PASS|FLAKY \d+\/\d+) \[ {0,9}[\d.]{1,12}s\] (?:\(.{1,20}\) )?\S{1,300} (?<name>\S{1,1000})$/,
    read(block) {
      if (!/^(?:PASS|FLAKY)/.test(block.groups.status ?? '')) return withPanicAbove(block);
      if (!block.text.startsWith('PASS')) block.results.forget(block.groups.name);
    },
  },
  { ...cargo, starts: /^successes:$/, endsBefore: /^failures:$|^test result: /, read: noFailure },
  {
    ...cargo,
    starts: /^failures:$/,
    endsBefore: (_, entry) => !/^ {4}\S/.test(entry),
    read: (block) => block.lines.map((entry) => withPanicAbove(block, entry.trim(), `failures: ${entry.trim()}`)),
  },
  // Nextest shows the panic after the result.
  {
    ...cargo,
    words: [' panicked at '],
    starts: /^thread '(?<name>[^']{1,1000})'/,
    when: ({ groups, results }) => results.mentionOf(groups.name) !== undefined,
    endsBefore: /^(?:$|note: )/,
    read: ({ line, lines }) => ({ output: [line, ...lines] }),
  },
  {
    ...cargo,
    words: [' stdout ----'],
    starts: /^---- (?<name>.{1,1000}) stdout ----$/,
    endsBefore: /^---- .{1,1000} stdout ----$|^(?:failures|successes):$|^test result: /,
  },
];
