import type { Failure } from '../../model/failure.ts';
import { asLines } from '../ranking/transcript.ts';
import { CRASH_WORDS, UnclaimedCrashes } from './loose-crashes.ts';
import { collectBlock, type Section } from './reader.ts';
import { AUTOMAKE, BAZEL, MESON } from './readers/build-systems.ts';
import { CARGO } from './readers/cargo.ts';
import { CPP_FRAMEWORKS } from './readers/cpp.ts';
import { CTEST } from './readers/ctest.ts';
import { GO } from './readers/go.ts';
import { JAVASCRIPT } from './readers/javascript.ts';
import { JVM } from './readers/jvm.ts';
import { LIT } from './readers/lit.ts';
import { PYTHON } from './readers/python.ts';
import { TAP } from './readers/tap.ts';
import { TestResults } from './results.ts';
import { testsOfUnknownRunner } from './unknown-runner.ts';

/** Tried in order on each line. Several frameworks print `FAIL: name`, and Automake's form is the barest, so it is last. */
const READERS = [LIT, CTEST, CPP_FRAMEWORKS, MESON, BAZEL, TAP, PYTHON, CARGO, GO, JAVASCRIPT, JVM, AUTOMAKE].flat();

/** Every line that starts a test's output, or names a failed test, has one of these. */
export const TEST_WORDS = [...READERS.flatMap((reader) => reader.words ?? []), ...CRASH_WORDS];

const LINES_BEFORE = 40;
const DEEPEST_NESTING = 2;

/** Finds the failed tests in the output of one step, and keeps what they print from being read as anything else. */
export class TestOutput {
  readonly #results = new TestResults((output) => this.#readInner(output));
  readonly #crashes = new UnclaimedCrashes();
  /** The latest first. */
  #sections: Section[] = [];
  #before: string[] = [];
  /** Counts the sections that have begun or ended. */
  sectionChanges = 0;

  constructor(private readonly depth = 0) {}

  get isOpen(): boolean {
    return this.#sections.some((section) => !section.isIdle) || this.#crashes.isOpen;
  }

  get count(): number {
    return this.#results.count;
  }

  /** Returns whether the line belongs to a test. */
  read(line: string, text: string): boolean {
    const isTests = this.#continues(line, text) || this.#opens(line, text);
    if (!isTests) this.#crashes.read(line, text);
    if (this.#before.push(line) > 2 * LINES_BEFORE) this.#before = this.#before.slice(-LINES_BEFORE);
    return isTests;
  }

  /** Ends the step. A test that is still running crashed, or was cut off. */
  take(): Failure[] {
    for (const section of this.#sections.splice(0)) section.close();
    return this.#results.failures;
  }

  /** The failures of a step that did not pass, with the crashes that it printed outside any test. */
  withCrashes(failures: Failure[]): Failure[] {
    return this.#crashes.addedTo(failures);
  }

  #continues(line: string, text: string): boolean {
    for (const section of this.#sections) {
      const isOwn = section.take(line, text);
      if (section.isOver) {
        this.#sections = this.#sections.filter((other) => other !== section);
        section.close();
        this.sectionChanges++;
      }
      if (isOwn) return true;
    }
    return false;
  }

  #opens(line: string, text: string): boolean {
    for (const reader of READERS) {
      const match = reader.starts.exec(text);
      if (!match) continue;
      const [groups, before] = [match.groups ?? {}, [...this.#before]];
      const start = { line, text, groups, before, lines: [], results: this.#results };
      if (reader.when?.(start) === false) continue;
      const section = reader.follow?.(start) ?? collectBlock(reader, start);
      if (section.isOver) section.close();
      else this.#sections.unshift(section);
      this.sectionChanges++;
      return true;
    }
    return false;
  }

  #readInner(output: readonly string[]): Failure[] {
    if (this.depth >= DEEPEST_NESTING) return [];
    const inner = new TestOutput(this.depth + 1);
    for (const line of output) inner.read(line, line.slice(0, 4000).trim());
    const known = inner.take();
    return known.length > 0 ? known : testsOfUnknownRunner(asLines(output));
  }
}
