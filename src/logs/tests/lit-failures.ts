import type { Failure } from '../../model/failure.ts';
import { parseLitName } from '../../model/lit-names.ts';
import { shorten } from '../../model/text/plain.ts';
import { type FailedTest, testFailure } from './test-failure.ts';

const MOST_COMMANDS = 50;
const LONGEST_COMMAND = 4000;
/** `ADT/./ADTTests/31/58` is a shard, and `ADT/./ADTTests/StringRefTest/Count` a case. Reports write `_` for the dot. */
const UNIT_TEST = /^((?:.{0,500}?\/)?[._]\/[^/]{1,200})\/(.{1,500})$/;
const RUNS_ONE_CASE = /^(.{1,1000}) --gtest_filter=([\w./]+)$/;
const RUNS_A_SHARD = /GTEST_SHARD_INDEX=\d{1,9} (.+)/;

/** The RUN lines that lit ran, with their substitutions made. The last is the one that failed. */
function commandsIn(output: readonly string[]): string[] {
  const lines = output.map((line) => line.trim());
  const after = (pattern: RegExp): string[] => lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  const forms = [
    lines.filter((_, at) => /^# RUN: at line \d+$/.test(lines[at - 1] ?? '')),
    after(/^RUN: at line \d+: (.+)/),
    after(/^(?!\+ )(.+) # RUN: at line \d+$/),
    after(/^: 'RUN: at line \d+'; (.+)/),
    after(/^(?:# executed command:|\+|\$) (?!"?:"? )(.+)/),
  ];
  const commands = forms.find((form) => form.length > 0) ?? [];
  return commands.slice(-MOST_COMMANDS).map((command) => shorten(command.trim(), LONGEST_COMMAND));
}

/** The part of a shard's output that belongs to each of its failed cases. */
function casesIn(output: readonly string[]): { name: string; program: string; command: string; lines: string[] }[] {
  const cases: ReturnType<typeof casesIn> = [];
  for (const line of output) {
    const [command, program, name] = (line.includes(' --gtest_filter=') && RUNS_ONE_CASE.exec(line.trim())) || [];
    if (command && program && name) cases.push({ name, program, command, lines: [] });
    cases.at(-1)?.lines.push(line);
  }
  return cases;
}

/** One failure for a lit test, or one for each failed case of a gtest program that lit ran. */
export function litFailures(
  name: string,
  status: string,
  output: readonly string[],
  known: Partial<FailedTest> = {},
): Failure[] {
  const [, path, inside = ''] = UNIT_TEST.exec(parseLitName(name)?.path ?? '') ?? [];
  const resultLine = `${status}: ${name}`;
  const isShard = output.some((line) => line.trim() === 'Script(shard):');
  if (!path && !isShard) {
    const commands = commandsIn(output);
    return [
      testFailure({
        framework: 'lit',
        ...known,
        name,
        status,
        output,
        resultLine,
        commands: commands.length > 0 ? commands : undefined,
      }),
    ];
  }
  const cases = casesIn(output);
  if (cases.length === 0) {
    const program = output.map((line) => RUNS_A_SHARD.exec(line)?.[1]).find(Boolean) ?? path ?? name;
    const own = /^\d+\/\d+$/.test(inside) ? unfinishedCase(output) : caseNamed(inside);
    cases.push({
      name: own ?? name,
      program,
      command: own ? `${program} --gtest_filter=${own}` : program,
      lines: [...output],
    });
  }
  return cases.map((each) =>
    testFailure({
      framework: 'gtest',
      name: each.name,
      status,
      output: each.lines,
      cases: each.name === name ? [] : [each.name],
      program: each.program,
      commands: [each.command],
      listedAs: name,
      resultLine,
    }),
  );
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
