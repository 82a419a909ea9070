// Finds the lines that may report a failure. Others may have a word of failure in them too, as a test's name often does.
// The patterns read raw bytes as Latin-1, before any line is cleaned. V8 runs `+` much faster than a counted repeat, and
// none can backtrack far here, because each is tried only from the start of a line.
import type { KeywordSearch } from './keyword-search.ts';
import { LineHasher, lineStart, type Outline } from './line-hasher.ts';
import type { SkippablePatterns } from './skippable.ts';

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

export interface FoundLine {
  /** Where the line begins. It is the end of the bytes if there is no such line. */
  start: number;
  outline?: Outline;
  /** Nothing before this may be read, even as context, because a test that passed printed it. */
  contextLimit: number;
}

/** Finds the lines that have a keyword and may report a failure. The bytes must not change while it is in use. */
export class Finder {
  readonly #harmless: HarmlessLines;
  readonly hasher: LineHasher;

  constructor(
    private readonly bytes: Buffer,
    private readonly end: number,
  ) {
    this.#harmless = new HarmlessLines(bytes, end);
    this.hasher = new LineHasher(bytes, end);
  }

  /** With `skippable`, it also skips lines like those in which nothing was recognised. */
  next(from: number, keywords: KeywordSearch, skippable?: SkippablePatterns): FoundLine {
    const { bytes, end } = this;
    let contextLimit = 0;
    for (let at = from, word; (word = keywords.find(bytes, at, end)) >= 0;) {
      // A keyword may begin with the line break before it.
      const start = lineStart(bytes, word + 1);
      at = skippable?.texts.endOfRun(this.hasher, start, end) ?? start;
      if (at > start) continue;
      at = this.#harmless.endOfPassedTests(start);
      if (at > start) {
        contextLimit = at;
        continue;
      }
      at = this.#harmless.endOfLines(start);
      let zeros: number[] | undefined;
      if (at === start) {
        if (!skippable) return { start, contextLimit };
        const outline = this.#outlineOf(start, word, keywords);
        const similarity = skippable.layouts.compare(outline);
        if (similarity === 'new') return { start, contextLimit, outline: { ...outline, words: outline.words.slice() } };
        at = this.hasher.nextLine;
        skippable.hasGuessed ||= similarity === 'guessed';
        zeros = outline.zeros;
      }
      // The next such line can then be skipped by its hash, which is quicker.
      skippable?.texts.markSkippable(this.hasher.ofText(start), zeros);
    }
    return { start: end, contextLimit };
  }

  #outlineOf(start: number, first: number, keywords: KeywordSearch): Outline {
    const { hasher } = this;
    const outline = hasher.outline(start, first);
    for (let word = first; (word = keywords.find(this.bytes, word + 1, hasher.nextLine)) >= 0;)
      outline.layout = hasher.withWord(outline.layout, word);
    return outline;
  }
}
