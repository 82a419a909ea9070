import type { Failure } from '../../model/failure.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import type { Word } from './words.ts';

export interface Context {
  /** What the first run printed. */
  log: string;
  env: NodeJS.ProcessEnv;
  /** A folder for files that the narrow command needs. */
  scratch: string;
}

export interface Printed {
  output: string;
  hasSucceeded: boolean;
}

/** Knows how one tool repeats some of its tests or targets. narrow.ts lists them. */
export interface Runner {
  handles(failure: Failure): boolean;
  /** Failures with different keys need separate commands. */
  keyOf?(failure: Failure): string;
  /** Whether a word of a command, without its folder and extension, starts the tool. `rest` follows it. */
  isStartedBy?(name: string, rest: string[], context: Context): boolean;
  /** The arguments that replace the user's. */
  narrow?(args: Word[], failures: Failure[], context: Context): Word[];
  /** Variables that go with those arguments. */
  variables?(failures: Failure[], context: Context): Record<string, string>;
  /** Variables that narrow the tool where a script starts it out of our sight. */
  throughScripts?(failures: Failure[], context: Context): Record<string, string>;
  /** Variables for a run of the whole command. */
  inWhole?(env: NodeJS.ProcessEnv): Record<string, string>;
  /** A command that starts the tool directly, where the log shows enough. */
  fromLog?(failures: Failure[], context: Context): string[] | undefined;
  /** Whether the output shows that this test is missing, for a tool that then runs none of the others. */
  isStoppedBy?(test: Failure, output: string): boolean;
  /** It builds, so the rest of a script is not needed. */
  isBuild?: boolean;
  /** Status 0 is not enough for a test, because most tools give it when their filter matches nothing. */
  showsPass(printed: Printed, failure: Failure, asked: Failure[]): boolean;
}

export const testOf = ({ detail }: Failure): TestDetail | undefined => (detail.type === 'test' ? detail : undefined);

export const nameOf = ({ target }: Failure): string => target ?? '';

export const isTestOf =
  (...frameworks: string[]) =>
  (failure: Failure): boolean =>
    frameworks.includes(testOf(failure)?.framework ?? '');

export const hasLine = (output: string, pattern: string): boolean => new RegExp(pattern, 'm').test(output);
