// The tests that have failed so far in one step.
import { firstOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { litTestKey } from '../../model/lit-names.ts';
import { type TestDetail, UNKNOWN_RUNNER } from '../../model/test-detail.ts';
import { detached } from '../../model/text/plain.ts';
import { type FailedTest, MOST_CASES, testFailure } from './test-failure.ts';

interface Mention extends Pick<FailedTest, 'framework' | 'status'> {
  hasOutput: boolean;
  failures: Failure[];
}

export const detailOf = ({ detail }: Failure): TestDetail | undefined => (detail.type === 'test' ? detail : undefined);

export class TestResults {
  readonly #mentions = new Map<string, Mention>();

  /** `readInner` finds the failed cases in the output of a test that is itself a test program. */
  constructor(private readonly readInner: (output: readonly string[]) => Failure[]) {}

  get count(): number {
    return this.#mentions.size;
  }

  get failures(): Failure[] {
    return [...this.#mentions.values()].flatMap((mention) => mention.failures);
  }

  mentionOf(name = ''): Mention | undefined {
    return this.#mentions.get(litTestKey(name));
  }

  /** A test is named several times, and the first mention with its output wins. */
  add(test: FailedTest): void {
    const { name, framework, status, output, program } = test;
    // Two Go packages may each have a test of one name.
    const key = framework === 'go' ? `${program}\n${name}` : litTestKey(name);
    const known = this.#mentions.get(key);
    const hasOutput = output.some((line) => line.trim() !== '');
    if (known && (known.hasOutput || !hasOutput)) return;
    const failures = test.failuresOf?.(test, () => this.readInner(output)) ?? [testFailure(test)];
    this.#mentions.set(detached(key), { framework, status: detached(status), hasOutput, failures });
  }

  /** The test passed when it was tried again. */
  forget(name = ''): void {
    this.#mentions.delete(litTestKey(name));
  }
}

/** A test of CTest keeps CTest's name, and is explained by the first of its own cases that failed. */
export const asProgram = (test: FailedTest, inner: () => Failure[]): Failure[] => [
  explainedBy(testFailure(test), inner()),
];

/** Under any other runner, each failed gtest case and lit test stands for itself, as it does under lit. */
export function asProgramOrCases(test: FailedTest, readInner: () => Failure[]): Failure[] {
  const [inner, { name, program, commands }] = [readInner(), test];
  if (!inner.some((failure) => /^(?:gtest|lit|ctest)$/.test(detailOf(failure)?.framework ?? '')))
    return asProgram(test, () => inner);
  const ofProgram = structuredClone({ program, commands, listedAs: name });
  return inner.map((failure) => {
    const detail = detailOf(failure);
    return detail?.framework === 'gtest' && !detail.listedAs
      ? { ...failure, detail: { ...detail, ...ofProgram } }
      : failure;
  });
}

function explainedBy(whole: Failure, inner: Failure[]): Failure {
  const own = detailOf(whole);
  const isGuessed = inner.some((failure) => detailOf(failure)?.framework === UNKNOWN_RUNNER);
  const first = inner.find((failure) => (isGuessed ? !failure.isOwnMessage : failure.locations.length > 0));
  // A crash ends the program, whichever of its cases failed before.
  if (!own || inner.length === 0 || (isGuessed && own.stack)) return whole;
  const cases = inner.flatMap(({ target }) => target ?? []).slice(0, MOST_CASES);
  const mayNotCount = firstOf(inner, (failure) => failure.mayNotCount);
  if (!first) return { ...whole, mayNotCount, detail: { ...own, cases } };
  const { message, isOwnMessage, excerpt } = first;
  const { isSilent, expected, actual, stack = own.stack } = detailOf(first) ?? {};
  const locations = inner.flatMap((failure) => failure.locations).slice(0, 40);
  const detail = { ...own, isSilent, cases, expected, actual, stack };
  return { ...whole, message, isOwnMessage, excerpt, locations, mayNotCount, detail };
}
