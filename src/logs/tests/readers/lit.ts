// LLVM's lit, and the GoogleTest programs that it runs.
import type { Failure } from '../../../model/failure.ts';
import { parseLitName } from '../../../model/lit-names.ts';
import { shorten } from '../../../model/text/plain.ts';
import { findLine } from '../explain/explanation.ts';
import { noFailure, type TestReader } from '../reader.ts';
import { detailOf } from '../results.ts';
import { type FailedTest, testFailure } from '../test-failure.ts';

const MOST_COMMANDS = 50;
const LONGEST_COMMAND = 4000;
/** `ADT/./ADTTests/31/58` is a shard, and `ADT/./ADTTests/StringRefTest/Count` a case. Reports write `_` for the dot. */
const UNIT_TEST = /^((?:.{0,500}?\/)?[._]\/[^/]{1,200})\/(.{1,500})$/;
const RUNS_ONE_CASE = /^(.{1,1000}) --gtest_filter=([\w./]+)$/;
const RUNS_A_SHARD = /GTEST_SHARD_INDEX=\d{1,9} (.+)/;

/** The RUN lines that lit ran, with their substitutions made. The last is the one that failed. */
function commandsIn(output: readonly string[]): string[] | undefined {
  const lines = output.map((line) => line.trim());
  const after = (pattern: RegExp): string[] => lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  const forms = [
    lines.filter((_, at) => /^# RUN: at line \d+$/.test(lines[at - 1] ?? '')),
    after(/^RUN: at line \d+: (.+)/),
    after(/^(?!\+ )(.+) # RUN: at line \d+$/),
    after(/^: 'RUN: at line \d+'; (.+)/),
    after(/^(?:# executed command:|\+|\$) (?!"?:"? )(.+)/),
  ];
  const commands = forms.find((form) => form.length > 0);
  return commands?.slice(-MOST_COMMANDS).map((command) => shorten(command.trim(), LONGEST_COMMAND));
}

type Case = Pick<FailedTest, 'name' | 'program' | 'commands'> & { output: string[] };

/** The part of a shard's output that belongs to each of its failed cases. */
function casesIn(output: readonly string[]): Case[] {
  const cases: Case[] = [];
  for (const line of output) {
    const [command, program, name] = (line.includes(' --gtest_filter=') && RUNS_ONE_CASE.exec(line.trim())) || [];
    if (command && name) cases.push({ name, program, commands: [command], output: [] });
    cases.at(-1)?.output.push(line);
  }
  return cases;
}

/** One failure for a lit test, or one for each failed case of a gtest program that lit ran. */
export function litFailures(test: FailedTest): Failure[] {
  const { name, status, output } = test;
  const [, path, inside = ''] = UNIT_TEST.exec(parseLitName(name)?.path ?? '') ?? [];
  const resultLine = `${status}: ${name}`;
  const isShard = output.some((line) => line.trim() === 'Script(shard):');
  if (!path && !isShard) return [testFailure({ ...test, resultLine, commands: commandsIn(output) })];
  const cases = casesIn(output);
  if (cases.length === 0) {
    const program = findLine(output, RUNS_A_SHARD)?.groups[0] ?? path ?? name;
    const own = /^\d+\/\d+$/.test(inside) ? unfinishedCase(output) : caseNamed(inside);
    const commands = [own ? `${program} --gtest_filter=${own}` : program];
    cases.push({ name: own ?? name, program, commands, output: [...output] });
  }
  const shared = { framework: 'gtest', status, listedAs: name, resultLine };
  return cases.map((each) => testFailure({ ...shared, ...each, cases: each.name === name ? [] : [each.name] }));
}

/** A shard that crashes writes no report, so only its own output shows which case was running. */
function unfinishedCase(output: readonly string[]): string | undefined {
  const last = output.findLast((line) => /^\s*\[ {1,8}(?:RUN|OK|FAILED|SKIPPED) {1,8}\] /.test(line));
  return /\[ RUN {6}\] (\S+)/.exec(last ?? '')?.[1];
}

/** Lit writes `Suite/Case` for `Suite.Case`. A case with a parameter ends in its number. */
function caseNamed(path: string): string | undefined {
  const parts = path.split('/');
  const split = parts.length - (parts.length > 3 || (parts.length > 2 && /^\d+$/.test(parts.at(-1) ?? '')) ? 2 : 1);
  return split > 0 ? `${parts.slice(0, split).join('/')}.${parts.slice(split).join('/')}` : path || undefined;
}

const lit = { framework: 'lit', failuresOf: litFailures };
const RESULT =
  /^(?<status>FAIL|UNRESOLVED|TIMEOUT|XPASS): (?<name>.{1,2000} :: .{1,2000}) \(\d+ of \d+(?:, .{1,60})?\)$/;
const OUTPUT = /^\*{4,40} TEST '(?<name>.{1,4000})' FAILED \*{4,40}$/;
const STATUS_UNDER: Record<string, string> = {
  Failed: 'FAIL',
  Failing: 'FAIL',
  Unresolved: 'UNRESOLVED',
  'Timed Out': 'TIMEOUT',
  'Unexpectedly Passed': 'XPASS',
  'Unexpected Passing': 'XPASS',
};

/** The summary names a shard's failed case, where the output above named the shard. */
function nameInSummary(failure: Failure): string | undefined {
  const { listedAs, cases: [first = ''] = [] } = detailOf(failure) ?? {};
  return listedAs?.replace(/\d{1,9}\/\d{1,9}$/, () => first.replace('.', '/'));
}

export const LIT: TestReader[] = [
  // Lit marks each line that a test printed, also where the test passed.
  { ...lit, starts: /^# \| /, read: noFailure },
  { ...lit, words: ['FAIL: ', 'UNRESOLVED', 'TIMEOUT', 'XPASS:'], starts: RESULT },
  {
    ...lit,
    words: ['FAILED'],
    starts: OUTPUT,
    endsWith: /^\*{20}$/,
    read: ({ groups, results }) => ({ status: results.mentionOf(groups.name)?.status ?? 'FAIL' }),
  },
  {
    ...lit,
    words: ['Tests ('],
    starts: new RegExp(String.raw`^(?<heading>${Object.keys(STATUS_UNDER).join('|')}) Tests \(\d+\):$`),
    endsBefore: (entry) => entry !== '' && (!entry.includes(' :: ') || RESULT.test(entry) || OUTPUT.test(entry)),
    read({ groups: { heading = '' }, lines, results }) {
      const shown = new Set(results.failures.map(nameInSummary));
      const names = lines.map((line) => line.trim()).filter((name) => name !== '' && !shown.has(name));
      return names.map((name) => ({ name, status: STATUS_UNDER[heading], output: [] }));
    },
  },
];
