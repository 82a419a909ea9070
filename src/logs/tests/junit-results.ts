// Which tests of a JUnit report failed in the end, and whether that agrees with the report's own totals.
import { LimitError } from '../../model/errors.ts';
import { type Failure, newFailure } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { count, say } from '../../model/text/prose.ts';

export interface TestCase {
  attributes: Record<string, string>;
  output: string;
  /** How many `<failure>` and `<error>` elements it has. */
  problems: number;
  reason?: string;
  /** The message of its `<skipped>` element. */
  skipped?: string;
}

interface Suite {
  name: string;
  /** Its own count of failures and errors, or NaN if it gives none. */
  announced: number;
  shown: number;
  /** The failed tests that a later pass would show to have been tried again. */
  retriable: Map<string, Failure[]>;
  lastPassed?: string;
}

export class JUnitResults {
  hasRunTests = false;
  readonly #failures = new Set<Failure>();
  readonly #suites: Suite[] = [];

  constructor(private readonly failuresOf: (test: TestCase) => Failure[]) {}

  get failures(): Failure[] {
    return [...this.#failures];
  }

  get suiteName(): string {
    return this.#suites.at(-1)?.name ?? '';
  }

  openSuite({ name = '', failures, errors }: Record<string, string>): void {
    const announced = Number(failures) + (Number(errors) || 0);
    this.#suites.push({ name, announced: announced || Number(errors) || announced, shown: 0, retriable: new Map() });
  }

  closeSuite(): void {
    const { name = '', announced = 0, shown = 0 } = this.#suites.pop() ?? {};
    if (!(announced > shown)) return;
    const missing = count(announced - shown, 'failure');
    const place = name ? say` in ${name}` : '';
    const message = `${say`A JUnit report counts ${missing}`}${place} for which it gives no details.`;
    this.#keep([newFailure({ type: 'unrecognised' }, message, { isOwnMessage: true })]);
    for (const outer of this.#suites) outer.shown += announced - shown;
  }

  add(test: TestCase): void {
    const { status = '', classname, name, file, line } = test.attributes;
    const problems = test.problems || Number(/^(?:fail|error)/i.test(status));
    const hasRun = test.skipped === undefined && !/^(?:notrun|disabled)$/.test(status);
    this.hasRunTests ||= !/^(?:notrun|disabled)$/.test(status);
    for (const suite of this.#suites) suite.shown += problems;
    const failures = problems > 0 && !test.skipped?.endsWith('!mayfail') ? this.failuresOf(test) : [];
    this.#keep(failures);

    const suite = this.#suites.at(-1);
    if (!suite || !hasRun) return;
    const key = `${classname}\n${name}\n${file}\n${line}`;
    if (problems === 0) {
      for (const failure of suite.retriable.get(key) ?? []) this.#failures.delete(failure);
      suite.lastPassed = key;
    } else if (suite.lastPassed !== key && (suite.announced === 0 || hasUniqueName(test))) {
      // A test that runs again after it has passed is repeated, not retried, and each of its runs counts.
      suite.retriable.set(key, [...(suite.retriable.get(key) ?? []), ...failures]);
    }
  }

  #keep(failures: Failure[]): void {
    for (const failure of failures) this.#failures.add(failure);
    if (this.#failures.size > LIMITS.failures)
      throw new LimitError(say`it holds more than ${LIMITS.failures} failures`);
  }
}

/**
 * Gradle and gotestsum write each attempt as a test of the same name. A function of a class or package has one
 * definition, but a title in free text, as in Jest or doctest, may belong to several tests.
 */
const hasUniqueName = ({ attributes: { classname = '', name = '' } }: TestCase): boolean =>
  /^\S+$/.test(classname) &&
  classname !== name &&
  !/\.(?:[cm]?[jt]sx?|c|cc|cpp|cxx|rb|lua|sh|bats)$|^spec\./.test(classname) &&
  /^[\w$]+(?:\(\)|\/\S+)?$/.test(name);
