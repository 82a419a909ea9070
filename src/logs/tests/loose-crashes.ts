import { uniqueBy } from '../../model/collections.ts';
import { type Failure, newFailure } from '../../model/failure.ts';
import { baseName } from '../../model/text/paths.ts';
import { isAssertion, SANITIZER_REPORT } from './explain/crashes.ts';
import { PYTHON_CRASH, TRACEBACK } from './explain/exceptions.ts';
import { detailOf } from './results.ts';
import { testFailure } from './test-failure.ts';

const ASSERTION_WORDS = ["' failed", 'Assertion failed', 'UNREACHABLE executed', 'Check failed: '];
const PYTHON_WORDS = ['Traceback (most', 'Fatal Python error'];
export const CRASH_WORDS = ['Sanitizer: ', ': runtime error: ', ...ASSERTION_WORDS, ...PYTHON_WORDS];

const MOST_LINES = 300;
const MOST_SANITIZER_REPORTS = 20;
/** A program may log a traceback and carry on. One that ended the step is followed by little. */
const MOST_LINES_AFTER = 30;
const RUNS_A_PROGRAM = /(?:^|[/_-])(?:check|(?:unit)?tests?|run|[a-z]{1,3}san)(?:$|[_-][\w-]*$)/i;

/** A target with no folder or extension is a task, such as `make memory`, and its report is all that it says. */
const onlyRanAProgram = ({ target, message }: Failure): boolean =>
  target === null || RUNS_A_PROGRAM.test(target) || (!/[./\\]/.test(target) && SANITIZER_REPORT.test(message));

type Kind = 'sanitizer' | 'assertion' | 'python';

function kindOpenedBy(text: string): Kind | undefined {
  if (SANITIZER_REPORT.test(text)) return 'sanitizer';
  if (text === TRACEBACK || (text.includes('Fatal Python') && PYTHON_CRASH.test(text))) return 'python';
  return isAssertion(text) ? 'assertion' : undefined;
}

const CONTINUES: Record<Kind, (line: string, last: string) => boolean> = {
  sanitizer: (line, last) =>
    last.includes(': runtime error: ')
      ? /^\s+#0 |^SUMMARY: /.test(line)
      : !last.startsWith('SUMMARY: ') && !/^(?:g?make|ninja|FAILED|##)/.test(line),
  assertion: (line) => /^\s*(?:#\d|\d+\.\s|Stack dump|PLEASE submit)/.test(line),
  python: (line, last) =>
    /^(?:\s|$|(?:Current t|T)hread 0x)/.test(line) || /^(?:\s|File )/.test(last) || last.trim() === TRACEBACK,
};

/**
 * Sanitizer reports, assertions and tracebacks that no test framework owns. A compiler or an installer prints those
 * too, so the other readers still see the lines, and what they understand comes first.
 */
export class UnclaimedCrashes {
  #open: { kind: Kind; lines: string[] } | undefined;
  readonly #sanitizerReports: string[][] = [];
  #last: { kind: Kind; lines: string[] } | undefined;
  #linesSinceLast = 0;

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  read(line: string, text: string): void {
    const [open, kind] = [this.#open, kindOpenedBy(text)];
    if (open && !kind && open.lines.length < MOST_LINES && CONTINUES[open.kind](line, open.lines.at(-1) ?? ''))
      return void open.lines.push(line.slice(0, 1000));
    this.#open = kind && { kind, lines: [line.slice(0, 1000)] };
    this.#linesSinceLast++;
    if (this.#open && kind !== 'sanitizer') [this.#last, this.#linesSinceLast] = [this.#open, 0];
    else if (this.#open && this.#sanitizerReports.length < MOST_SANITIZER_REPORTS)
      this.#sanitizerReports.push(this.#open.lines);
  }

  addedTo(failures: Failure[]): Failure[] {
    // Make says only that the command which ran the program failed.
    const others = failures.filter((failure) => failure.detail.type !== 'unrecognised' || !onlyRanAProgram(failure));
    if (others.some(({ detail }) => detail.type !== 'runner-fault')) return failures;
    const ofSanitizers = this.#sanitizerReports.map((lines) => crashFailure('sanitizer', lines));
    const reports = uniqueBy(ofSanitizers, ({ target }) => target);
    const last = this.#linesSinceLast <= MOST_LINES_AFTER ? this.#last : undefined;
    // A traceback is how Python reports a full disk or a failed download, or that another program failed.
    const onlyWraps = last?.lines.at(-1)?.startsWith('subprocess.CalledProcessError');
    if (last && !onlyWraps && reports.length === 0 && (last.kind !== 'python' || others.length === 0))
      reports.push(crashFailure(last.kind, last.lines));
    return reports.length > 0 ? [...reports, ...others] : failures;
  }
}

/** With no framework to name it, it goes by the test's function, the script, or else the place of the fault. */
function crashFailure(kind: Kind, output: string[]): Failure {
  const failure = testFailure({ framework: kind, name: '', status: 'crashed', output });
  const { locations, message, excerpt } = failure;
  if (kind !== 'python') return { ...failure, target: locations[0] ? baseName(locations[0].file) : null };
  const stack = detailOf(failure)?.stack ?? [];
  const test = stack.findLast((frame) => frame.function?.startsWith('test'));
  const script = locations.findLast(({ file }) => /(?:^|[/\\_])tests?[/\\_.]/.test(file));
  if (test?.file) return { ...failure, target: `${baseName(test.file)}::${test.function}` };
  if (script) return { ...failure, target: baseName(script.file) };
  return newFailure({ type: 'unrecognised' }, message, { locations, excerpt });
}
