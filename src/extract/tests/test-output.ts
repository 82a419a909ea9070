import { litTestKey } from '../../llvm/lit-names.ts';
import type { Failure } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { litFailures } from './lit-failures.ts';
import { testFailure } from './test-failure.ts';

/** Every line that starts a test's output, or names a failed test, has one of these. */
export const TEST_WORDS = [
  'FAILED',
  'FAIL: ',
  'UNRESOLVED',
  'TIMEOUT',
  'XPASS:',
  '[ RUN ',
  '***Fail',
  '***Time',
  '***Exce',
  '***Not',
  'aborted***',
  'Tests (',
  'Test project',
];

const LIT_RESULT = /^(FAIL|UNRESOLVED|TIMEOUT|XPASS): (.{1,2000} :: .{1,2000}) \(\d+ of \d+(?:, .{1,60})?\)$/;
const LIT_OUTPUT = /^\*{4,40} TEST '(.{1,4000})' FAILED \*{4,40}$/;
const LIT_SUMMARY = /^(Failed|Failing|Unresolved|Timed Out|Unexpectedly Passed|Unexpected Passing) Tests \(\d+\):$/;
const LIT_STATUS: Record<string, string> = {
  Unresolved: 'UNRESOLVED',
  'Timed Out': 'TIMEOUT',
  'Unexpectedly Passed': 'XPASS',
  'Unexpected Passing': 'XPASS',
};
const GTEST = /^\[ {1,8}(RUN|OK|FAILED|SKIPPED) {1,8}\] (\w[\w/]*\.[^\s,]+)/;
const CTEST_RESULT =
  /^\d+\/\d+ Test +#\d+: (.{1,1000}?) \.{0,200} {0,3}(?:\*\*\*)?(Passed|Failed|Timeout|Exception|Not Run|Skipped|Subprocess \w+|Child \w+)(.*)/;
const CTEST_NEXT = /^(?:Start +\d+: |\d+% tests passed)/;
const CTEST_SUMMARY_ENTRY = /^\d+ - (.{1,1000}?) \(([\w ]{1,40})\)/;

interface Running {
  framework: 'lit' | 'gtest' | 'ctest';
  name: string;
  status: string;
  output: string[];
  characters: number;
}

/** Finds failed tests, and keeps what they print from being read as anything else. */
export class TestOutput {
  #failures = new Map<string, Failure[]>();
  #running: Running | undefined;
  #litStatus = new Map<string, string>();
  #summary: { framework: 'lit' | 'ctest'; status: string } | undefined;
  #isUnderCtest = false;

  get isOpen(): boolean {
    return this.#running !== undefined || this.#summary !== undefined;
  }

  get count(): number {
    return this.#failures.size;
  }

  /** Returns whether the line belongs to a test. */
  read(line: string, text: string): boolean {
    if (this.#running?.framework === 'lit') return /^\*{20}$/.test(text) ? this.#finish() : this.#keep(line);
    const ctest = text.includes('Test ') ? CTEST_RESULT.exec(text) : null;
    if (ctest || (this.#running && CTEST_NEXT.test(text))) {
      this.#finish();
      const [, name = '', status = 'Passed', rest = ''] = ctest ?? [];
      if (status !== 'Passed' && status !== 'Skipped' && !rest.includes('Disabled')) this.#start('ctest', name, status);
      return true;
    }
    if (this.#running?.framework === 'ctest') return this.#keep(line);
    const [, event, name = ''] = (text.startsWith('[ ') && GTEST.exec(text)) || [];
    if (event) return this.#gtestEvent(event, name);
    if (this.#running) return this.#keep(line);
    this.#isUnderCtest ||= text.startsWith('Test project ');
    // Lit, and `ctest -V`, mark each line that a test printed.
    return (
      this.#readLit(text) ||
      this.#readSummary(text) ||
      text.startsWith('# | ') ||
      (this.#isUnderCtest && /^\d{1,6}: /.test(text))
    );
  }

  /** Ends a step. A test that is still running crashed, or was cut off. */
  take(): Failure[] {
    this.#finish();
    const failures = [...this.#failures.values()].flat();
    [this.#failures, this.#litStatus, this.#summary, this.#isUnderCtest] = [new Map(), new Map(), undefined, false];
    return failures;
  }

  #gtestEvent(event: string, name: string): true {
    const isOwn = this.#running?.name === name;
    if (isOwn && event === 'FAILED' && this.#running) this.#running.status = 'FAILED';
    if (isOwn && event !== 'FAILED' && event !== 'RUN') this.#running = undefined;
    this.#finish();
    if (event === 'RUN') this.#start('gtest', name, 'did not finish');
    else if (event === 'FAILED') this.#record('gtest', name, 'FAILED', []);
    return true;
  }

  #readLit(text: string): boolean {
    const [, status, name] = LIT_RESULT.exec(text) ?? [];
    if (status && name) {
      this.#litStatus.set(name, status);
      this.#record('lit', name, status, []);
      return true;
    }
    const opened = LIT_OUTPUT.exec(text)?.[1];
    if (opened) this.#start('lit', opened, this.#litStatus.get(opened) ?? 'FAIL');
    return opened !== undefined;
  }

  #readSummary(text: string): boolean {
    const summary = this.#summary;
    const [, name, status] =
      summary?.framework === 'lit'
        ? [undefined, text.includes(' :: ') ? text : undefined, summary.status]
        : ((summary && CTEST_SUMMARY_ENTRY.exec(text)) ?? []);
    if (summary && name && status) {
      // The summary names a shard's failed case, where the output above named the shard.
      const isCase = (failure: Failure): boolean =>
        failure.detail.type === 'test' &&
        failure.detail.cases.some((test) => name.endsWith(`/${test.replace('.', '/')}`));
      if (summary.framework === 'ctest' || ![...this.#failures.values()].flat().some(isCase))
        this.#record(summary.framework, name, status, []);
      return true;
    }
    const heading = LIT_SUMMARY.exec(text)?.[1];
    if (heading) this.#summary = { framework: 'lit', status: LIT_STATUS[heading] ?? 'FAIL' };
    else if (text === 'The following tests FAILED:') this.#summary = { framework: 'ctest', status: 'Failed' };
    else if (text !== '') this.#summary = undefined;
    return this.#summary !== undefined;
  }

  #start(framework: Running['framework'], name: string, status: string): void {
    this.#running = { framework, name, status, output: [], characters: 0 };
  }

  #keep(line: string): true {
    const running = this.#running;
    if (
      running &&
      running.output.length < LIMITS.blockLines &&
      (running.characters += line.length) < LIMITS.blockCharacters
    )
      running.output.push(line);
    return true;
  }

  #finish(): true {
    const running = this.#running;
    if (running) this.#record(running.framework, running.name, running.status, running.output);
    this.#running = undefined;
    return true;
  }

  /** A test is named several times; the mention with its output wins. */
  #record(framework: Running['framework'], name: string, status: string, output: string[]): void {
    const key = litTestKey(name);
    const known = this.#failures.get(key);
    if (known && (output.length === 0 || known[0]?.excerpt.length)) return;
    const cases = framework === 'gtest' ? [name] : undefined;
    this.#failures.set(
      key,
      framework === 'lit'
        ? litFailures(name, status, output)
        : [testFailure({ framework, name, status, output, cases })],
    );
  }
}
