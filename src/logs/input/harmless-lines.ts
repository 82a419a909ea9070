// Lines that may have a word of failure in them, as a test's name often does, and yet report none.
// The patterns read raw bytes as Latin-1, before any line is cleaned. V8 runs `+` much faster than a counted
// repeat, and none can backtrack far here, because each is tried only from the start of a line.

const STAMP = String.raw`(?:2[\dT:.-]*Z )?`;
/** Bounded, because a name may start with colours too, and the pattern would backtrack over them. */
const COLOUR = String.raw`(?:\x1b\[[\d;]*[mK]){0,4}`;
const REST = String.raw`[^\r\n]*`;
const END = String.raw`[\r\n]+`;
const START = String.raw`${STAMP}(?:##\[warning\]|(?!##\[))[ \t]*${COLOUR}`;
const PLACE = String.raw`(?:[A-Z]:)?[^\s:]+(?::\d+){0,2}`;
const TICKS = ['✓', '✔', '√'].map((tick) => Buffer.from(tick).toString('latin1')).join('|');
const CTEST_PASSED = (number: string): string => String.raw`\d+/\d+ Test +#${number}: \S+ \.* +Passed `;

const PASSING_TESTS = [
  // Lit, Automake, nextest, TAP, Go, and JavaScript's ticks.
  String.raw`(?:PASS|XFAIL|UNSUPPORTED|SKIP)${COLOUR}[: ]|ok |=== (?:RUN|PAUSE|CONT|NAME) |--- (?:PASS|SKIP): |${TICKS}`,
  // A retry of a CTest test has no count before it, and must be read.
  String.raw`Start +\d+: |${CTEST_PASSED(String.raw`\d+`)}|\d+: \[ +(?:RUN|OK) `,
  // Cargo and unittest, then pytest with and without xdist.
  String.raw`test result: ok|test(?: |\w* \()${REST} \.\.\. ${COLOUR}(?:ok|ignored|skipped)\b`,
  String.raw`\[gw\d+\]${COLOUR} \[[ \d]{3}%\] ${COLOUR}(?:PASSED|SKIPPED|XFAIL)`,
  String.raw`[^\s:]+::(?:\S+ ${COLOUR}(?:PASSED|SKIPPED|XFAIL|(?=[\r\n]))|${REST}\] ${COLOUR}PASSED)`,
];

const BUILD_OUTPUT = [
  // Parallel jobs can put an error in the middle of a line of progress.
  String.raw`(?:[\d.]+ )?\[[ \d/%]+\] ${COLOUR}(?:Buil[dt]|Linking|Generating|Compiling)[^:\r\n]*(?=[\r\n])`,
  String.raw`In file included from |\d+ +\||\|(?: +${COLOUR}[~^]|(?=[\r\n]))|at \S|warning${COLOUR}: `,
  String.raw`${PLACE}:${COLOUR} ${COLOUR}(?:warning[: ]|note: |In |\w+Warning: )`,
  // What a Go test logs has no column.
  String.raw`\w+\.go:\d+: `,
];

const GTEST_BODY = String.raw`[^[#]*(?:(?:\[(?! +[A-Z]{2,7} +\])|#(?!#\[|\d))[^[#]*){0,200}`;

/** From a test's start to the word that it passed. What lies between is its output, whatever it says. */
const PASSED_WITH_OUTPUT = [
  String.raw`\[ RUN {6}\] ${COLOUR}(?<name>\S+)\s${GTEST_BODY}\[ {7}OK \] ${COLOUR}\k<name>(?!\S)`,
  String.raw`(?<number>\d+): Test command: ${REST}${END}(?:${STAMP}\k<number>:(?! Test command)${REST}${END}){0,2000}${START}${CTEST_PASSED(String.raw`\k<number>`)}`,
];

const runOf = (forms: string[]): RegExp => new RegExp(`(?:${START}(?:${forms.join('|')})${REST}${END}){1,200}`, 'y');

const HARMLESS_LINES = runOf([...PASSING_TESTS, ...BUILD_OUTPUT]);
const PASSED_TESTS = runOf(PASSED_WITH_OUTPUT);

/** V8 allocates a longer string much more slowly. */
const WINDOW_BYTES = 96 * 1024;
const LEAST_AHEAD = 16 * 1024;

/** Finds where a run of harmless lines ends. The bytes must be whole lines, and must not change while it is in use. */
export class HarmlessLines {
  #text = '';
  #from = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly end: number,
  ) {}

  /** These lines may still be read as the context of a later one. */
  endOfLines(start: number): number {
    return this.#endOf(HARMLESS_LINES, start);
  }

  /** These must be skipped whole: out of context, the output of a passing test can look like a failure. */
  endOfPassedTests(start: number): number {
    return this.#endOf(PASSED_TESTS, start);
  }

  #endOf(run: RegExp, start: number): number {
    if (this.#from + this.#text.length < Math.min(this.end, start + LEAST_AHEAD)) {
      this.#from = start;
      this.#text = this.bytes.toString('latin1', start, Math.min(this.end, start + WINDOW_BYTES));
    }
    run.lastIndex = start - this.#from;
    return run.test(this.#text) ? this.#from + run.lastIndex : start;
  }
}
