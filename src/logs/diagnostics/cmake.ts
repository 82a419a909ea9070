import { unique } from '../../model/collections.ts';
import type { CMakeProblem, LogLocation } from '../../model/failure.ts';
import type { Reader } from './diagnostic.ts';

const HEADER = /^CMake Error(?: \(dev\))?(?: at (.{1,1000}?):(\d{1,9})(?: \(\w+\))?| in (.{1,1000}?))?:(?: |$)/;
/** What is left when someone quotes an error without its first line. */
const FRAGMENT =
  /^(?:Error evaluating generator expression|No target "|Cannot find source file:|Could NOT find \w+ \(missing|Could not find a package configuration file)/;
/** Faults of the generated build, which only Ninja notices. */
const BAD_BUILD_FILE = /^ninja: error: (?:dependency cycle: |build\.ninja:\d+: )/;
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
  let last = at;
  for (
    let next = at + 1;
    next < Math.min(lines.length, at + LONGEST) && next - last < 3 && !NEXT_MESSAGE.test(lines[next] ?? '');
    next++
  ) {
    if (lines[next] !== '') last = next;
  }
  return last;
}

export const cmakeError: Reader = {
  words: ['CMake Error', 'Error evaluating', 'No target', 'annot find', 'NOT find', 'not find a', 'error: '],
  recognise(lines, at) {
    const line = lines[at] ?? '';
    if (BAD_BUILD_FILE.test(line))
      return {
        detail: {
          type: 'cmake-error',
          problem: line.includes('cycle') ? 'cycle' : 'other',
          subjects: line.split('cycle: ')[1]?.split(' -> ').slice(0, 20) ?? [],
        },
      };
    const header = HEADER.exec(line);
    if (!header && !FRAGMENT.test(line)) return undefined;
    const last = lastLineOf(lines, at);
    const body = [line.slice(header?.[0].length), ...lines.slice(at + 1, last + 1)];
    const stack = body.findIndex((text) => text.startsWith('Call Stack'));
    const message = body
      .slice(0, stack < 0 ? undefined : stack)
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, 4000);
    const file = header?.[1] ?? header?.[3];
    const locations: LogLocation[] = file ? [{ file, line: Number(header?.[2]) || undefined }] : [];
    for (const frame of stack < 0 ? [] : body.slice(stack + 1).map((text) => FRAME.exec(text))) {
      if (frame) locations.push({ file: frame[1] ?? '', line: Number(frame[2]) });
    }
    const known = PROBLEMS.map(([problem, pattern]) => ({
      problem,
      subjects: unique([...message.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean))),
    }));
    const { problem, subjects } = known.find(({ subjects }) => subjects.length > 0) ?? {
      problem: 'other' as const,
      subjects: [],
    };
    return { detail: { type: 'cmake-error', problem, subjects }, message: message || line, locations, last };
  },
};
