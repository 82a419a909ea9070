// Errors of CMake, Meson and Bazel, and the programs and inputs that a build did not find.
import { firstOf, unique } from '../../model/collections.ts';
import type { CMakeProblem, Detail } from '../../model/failure.ts';
import { eitherOf, firstGroup } from '../../model/text/plain.ts';
import { placeOf } from '../places.ts';
import type { Reader } from './diagnostic.ts';

const HEADER =
  /^CMake Error(?: \(dev\))?(?: at (?<file>.{1,1000}?):(?<line>\d{1,9})(?: \(\w+\))?| in (?<whole>.{1,1000}?))?:(?: |$)/;
/** What is left when someone quotes an error without its first line. */
const FRAGMENT =
  /^(?:Error evaluating generator expression|No target "|Cannot find source file:|Could NOT find \w+ \(missing|Could not find a package configuration file)/;
const FRAME = /^(.{1,1000}):(\d{1,9}) \(\w+\)$/;
const NEXT_MESSAGE =
  /^(?:-- |CMake (?:Error|Warning|Deprecation|Generate step|Configure step)|\[ {0,2}\d|ninja: |g?make[:[]|FAILED: |##\[|```)/;
const LONGEST = 200;

const PROBLEMS: [CMakeProblem, RegExp][] = [
  ['cycle', /"([^"]+)" of type \w+/g],
  [
    'missing-target',
    /No target "([^"]+)"|links to target "([^"]+)" but|(?:links to|contains): (\S+) but the target was not found|The dependency target "([^"]+)"|for target "([^"]+)" which is not built|non-existent target "([^"]+)"|[Tt]arget "([^"]+)" (?:not found|does not (?:already )?exist)|could not find TARGET (\S+)\./g,
  ],
  [
    'missing-source',
    /Cannot find source file: (\S+)|given source "([^"]+)" which is not an existing|include could not find (?:load|requested) file: (\S+)|File (\S+) does not exist|The source directory (\S+) does not contain|erroneous configuration for source file (\S+)|Found unknown source file (\S+)/g,
  ],
  [
    'missing-package',
    /Could NOT find ([\w+-]+)|package configuration file provided by "([^"]+)"|Could not find a configuration file for package "([^"]+)"|Package '([^']+)',? (?:required by|not found)/g,
  ],
];

/** Two blank lines end a message, as does the start of another, or the end of a quotation. */
function lastLineOf(lines: readonly string[], at: number): number {
  const end = Math.min(lines.length, at + LONGEST);
  let last = at;
  for (let next = at + 1; next < end && next - last < 3 && !NEXT_MESSAGE.test(lines[next] ?? ''); next++)
    if (lines[next] !== '') last = next;
  return last;
}

function problemIn(message: string): Detail {
  for (const [problem, pattern] of PROBLEMS) {
    const subjects = unique([...message.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean)));
    if (subjects.length > 0) return { type: 'cmake-error', problem, subjects };
  }
  return { type: 'cmake-error', problem: 'other', subjects: [] };
}

const cmakeError: Reader = {
  words: ['CMake Error', 'Error evaluating', 'No target', 'annot find', 'NOT find', 'not find a'],
  pattern: eitherOf(HEADER, FRAGMENT),
  read({ line, lines, at, groups }) {
    const last = lastLineOf(lines, at);
    const body = [line.replace(HEADER, ''), ...lines.slice(at + 1, last + 1)];
    const stack = body.findIndex((text) => text.startsWith('Call Stack'));
    const [said, frames] = stack < 0 ? [body, []] : [body.slice(0, stack), body.slice(stack + 1)];
    const message = said.join(' ').replace(/\s+/g, ' ').trim().slice(0, 4000);
    const callers = frames.map((text) => FRAME.exec(text) ?? []).flatMap(([, file, number]) => placeOf(file, number));
    const locations = [...placeOf(groups.file ?? groups.whole, groups.line), ...callers];
    return { detail: problemIn(message), message: message || line, locations, last };
  },
};

/** Faults of the build that CMake generated, which only Ninja notices. */
const badBuildFile: Reader = {
  words: ['error: '],
  pattern: /^ninja: error: (?:dependency cycle: |build\.ninja:\d+: )/,
  read({ line }) {
    const subjects = line.split('cycle: ')[1]?.split(' -> ').slice(0, 20) ?? [];
    return { detail: { type: 'cmake-error', problem: line.includes('cycle') ? 'cycle' : 'other', subjects } };
  },
};

const BAZEL_ERROR = /^ERROR: (?<file>\S{0,1000}(?:BUILD|WORKSPACE|\.bazel|\.bzl)):(?<line>\d{1,9}):\d{1,9}: /;
/** A command that Bazel ran. What the command printed follows, and says more. */
const FAILED_ACTION = / failed: (?:\(|error executing)| failed \(Exit /;
const FAILED_DOWNLOAD = /[Ee]rror downloading|fetching \w+ rule|during the fetch/;
const LABEL = /\(from (?:\w{1,40} rule )?target (\S{1,500}?)\)| of rule '(\S{1,500})'/;

/** The target whose command failed, if the line reports one. */
export const failedBazelTarget = (line: string): string | undefined =>
  BAZEL_ERROR.test(line) && FAILED_ACTION.test(line) ? (firstGroup(LABEL, line) ?? '') : undefined;

export const BUILD_SYSTEMS: Reader[] = [
  badBuildFile,
  cmakeError,
  {
    detail: { type: 'build-script-error', tool: 'Meson' },
    words: [': ERROR: '],
    pattern: /^(?<file>\S{0,1000}meson(?:\.build|_options\.txt|\.options)):(?<line>\d{1,9}):\d{1,9}: ERROR: /,
  },
  {
    detail: { type: 'build-script-error', tool: 'Bazel' },
    words: ['/BUILD:', '/WORKSPACE:', '.bazel:', '.bzl:'],
    pattern: BAZEL_ERROR,
    when: ({ line }) => !FAILED_ACTION.test(line) && !FAILED_DOWNLOAD.test(line),
  },
];

const SHELL = String.raw`^(?:\S{0,300}[/\\])?(?:sh|bash|dash|ash|zsh|[\w.-]{1,100}\.sh|run\.do_\w{1,40}\.\d{1,9}|[\w.-]{1,100}(?=: line \d))(?:\.exe)?: (?:(?:line )?\d{1,9}: )?(?:exec: )?`;
const MAKE = String.raw`^(?:\S{0,300}[/\\-])?g?make(?:\.exe)?(?:\[\d{1,3}\])?: `;
const NOT_FOUND = 'command not found|not found|No such file or directory|cannot execute: required file not found';

const MISSING_PROGRAM = [
  new RegExp(`${SHELL}(.{1,1000}?): (?:${NOT_FOUND})$`),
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

export const MISSING: Reader[] = [
  {
    words: ['error: ', 'error ', ': *** '],
    read({ line }) {
      const [, file, neededBy] = MISSING_INPUT.map((pattern) => pattern.exec(line)).find(Boolean) ?? [];
      return file ? { detail: { type: 'missing-file', file, neededBy } } : undefined;
    },
  },
  // Ninja on Windows names no program: the command above does.
  {
    detail: { type: 'missing-tool', program: '' },
    words: ['annot find'],
    pattern:
      /^CreateProcess failed: The system cannot find the (?:file|path)|^The system cannot find the path specified/,
  },
  {
    words: ['ot found', 'ot recogni', 'No such file', 'no such file'],
    read({ line }) {
      const program = firstOf(MISSING_PROGRAM, (pattern) => pattern.exec(line)?.[1]);
      return program && !program.startsWith('cd: ') ? { detail: { type: 'missing-tool', program } } : undefined;
    },
  },
];
