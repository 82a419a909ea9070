import type { Failure } from '../../model/failure.ts';
import { litTestKey } from '../../model/lit-names.ts';
import { type TestDetail, UNKNOWN_RUNNER } from '../../model/test-detail.ts';
import { detached } from '../../model/text/plain.ts';
import { type FailedTest, MOST_CASES, testFailure } from './test-failure.ts';

export interface Mention {
  framework: string;
  status: string;
  hasOutput: boolean;
  failures: Failure[];
}

export const detailOf = ({ detail }: Failure): TestDetail | undefined => (detail.type === 'test' ? detail : undefined);

/** The tests that have failed so far in one step. */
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

  mentionOf(name: string): Mention | undefined {
    return this.#mentions.get(litTestKey(name));
  }

  /** A test is named several times, and the first mention with its output wins. */
  add(test: FailedTest, failuresOf = (): Failure[] => [testFailure(test)]): void {
    const { name, framework, status, output, program } = test;
    // Two Go packages may each have a test of one name.
    const key = framework === 'go' ? `${program}\n${name}` : litTestKey(name);
    const known = this.#mentions.get(key);
    const hasOutput = output.some((line) => line.trim() !== '');
    if (known && (known.hasOutput || !hasOutput)) return;
    this.#mentions.set(detached(key), { framework, status: detached(status), hasOutput, failures: failuresOf() });
  }

  /** A test of CTest keeps CTest's name, and is explained by the first of its own cases that failed. */
  addProgram(test: FailedTest): void {
    this.add(test, () => [explainedBy(testFailure(test), this.readInner(test.output))]);
  }

  /** Under any other runner, each failed gtest case and lit test stands for itself, as it does under lit. */
  addProgramOrCases(test: FailedTest): void {
    this.add(test, () => {
      const [whole, inner] = [testFailure(test), this.readInner(test.output)];
      if (!inner.some((failure) => /^(?:gtest|lit|ctest)$/.test(detailOf(failure)?.framework ?? '')))
        return [explainedBy(whole, inner)];
      const { program, commands } = detailOf(whole) ?? {};
      return inner.map((failure) => {
        const detail = detailOf(failure);
        return detail?.framework === 'gtest' && !detail.listedAs
          ? { ...failure, detail: { ...detail, program, commands, listedAs: detached(test.name) } }
          : failure;
      });
    });
  }

  /** The test passed when it was tried again. */
  forget(name: string): void {
    this.#mentions.delete(litTestKey(name));
  }
}

function explainedBy(whole: Failure, inner: Failure[]): Failure {
  const own = detailOf(whole);
  const isGuessed = inner.some((failure) => detailOf(failure)?.framework === UNKNOWN_RUNNER);
  const first = inner.find((failure) => (isGuessed ? !failure.isOwnMessage : failure.locations.length > 0));
  // A crash ends the program, whichever of its cases failed before.
  if (!own || inner.length === 0 || (isGuessed && own.stack)) return whole;
  const cases = inner.flatMap(({ target }) => target ?? []).slice(0, MOST_CASES);
  if (!first) return { ...whole, detail: { ...own, cases } };
  const { expected, actual, stack } = detailOf(first) ?? {};
  return {
    ...whole,
    message: first.message,
    isOwnMessage: first.isOwnMessage,
    excerpt: first.excerpt,
    locations: inner.flatMap((failure) => failure.locations).slice(0, 40),
    detail: { ...own, isSilent: detailOf(first)?.isSilent, cases, expected, actual, stack: stack ?? own.stack },
  };
}
