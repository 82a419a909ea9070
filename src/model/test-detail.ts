import { type Phrase, say, trusted } from './text/prose.ts';

/** One frame of a stack, with its path as the log spells it. */
export interface Frame {
  function?: string;
  file?: string;
  line?: number;
}

/** The `framework` of a test whose runner no reader knows, such as a project's own. */
export const UNKNOWN_RUNNER = 'unknown';

export const MAY_BE_TAGGED = say`Catch2 allowed some of the failures that it printed, and its log does not say which.`;

export interface TestDetail {
  type: 'test';
  /** Such as `lit`, `gtest`, `ctest` or `pytest`. */
  framework: string;
  status: string;
  /** Its output does not say why it failed, so the message is ours and says only that. */
  isSilent?: boolean;
  /** The cases that failed inside it, where it is a program or a shard that holds several. */
  cases: string[];
  /** The test program, where the log names it apart from the test. */
  program?: string;
  /** Lit's name for the shard or case, such as `LLVM-Unit :: ADT/./ADTTests/31/58`, where the target is a gtest case. */
  listedAs?: string;
  /** The commands that it ran, as the log prints them. Under lit, the last is the one that failed. */
  commands?: string[];
  /** What the test wanted, such as a CHECK pattern or the removed lines of a diff. */
  expected?: string;
  /** What came instead. */
  actual?: string;
  /** The lines after the excerpt that complain or show a difference. A second fault may be among them. */
  laterComplaints?: string[];
  /** The stack of a crash, assertion or sanitizer report, innermost first, without the frames that report it. */
  stack?: Frame[];
}

/** By the status that the test's framework prints. */
const WAYS_TO_FAIL: [status: RegExp, words: string][] = [
  [/^(?:XPASS|UNEXPECTEDPASS)$/, 'passed, but it is marked as expected to fail'],
  [/^time(?:d )?out/i, 'timed out'],
  [/^(?:UNRESOLVED|Not Run)/, 'could not be run'],
  [/^did not finish$/, 'did not finish'],
  [/^(?:Exception|SEGFAULT|Subprocess aborted|CRASH)/i, 'crashed'],
];

export const howItFailed = ({ status }: TestDetail): Phrase =>
  trusted(WAYS_TO_FAIL.find(([pattern]) => pattern.test(status))?.[1] ?? 'failed');
