import { cached, sumOf } from '../../../model/collections.ts';
import { type Block, KeptLines, noFailure, partsAfter, type Section, startedAt, type TestReader } from '../reader.ts';
import { asProgram, type TestResults } from '../results.ts';

const ctest = { framework: 'ctest', failuresOf: asProgram };
/** A repeated try has no count before it. On a terminal, `--progress` runs two of these lines together. */
const RESULT =
  /^(?:\d+\/\d+ Test +#\d+: \S{1,200}?(?=\d+\/\d+ Test ))?(?:\d+\/\d+ )?Test +#(\d+): (.{1,1000}?)(?: \.{0,200}|\.{3,200}) {0,3}(?:\*\*\*)?(?<status>Passed|Failed|Timeout|Exception|Not Run|Skipped|Subprocess \w+|Child \w+)(.*)/;
const START = /^Start +\d+: /;
const END = /^\d+% tests passed/;
/** `ctest -V` puts the test's number before each line that it prints. */
const VERBOSE = /^(\d{1,6}):(?: |$)/;
const COMMAND = /^\d{1,6}: Test command: /;
const SUMMARY_ENTRY = /^(\d+ - (.{1,1000}?) \(([\w ]{1,40})\))/;
const MOST_AT_ONCE = 64;
const MOST_VERBOSE_CHARACTERS = 200_000;

export const isCTestsOwn = (text: string): boolean => RESULT.test(text) || START.test(text) || END.test(text);

/** One run of CTest, from the first line that needs following to its totals. */
class Run implements Section {
  isOver = false;
  #failing: { name: string; status: string; resultLine: string; after: KeptLines; verbose?: string[] } | undefined;
  readonly #verbose = new Map<string, { lines: string[]; characters: number }>();
  readonly #failedHere = new Set<string>();
  /** While it has run only tests that failed before, as `--rerun-failed` does, those of them that passed. */
  #passedAgain: string[] | undefined;

  constructor(
    private readonly results: TestResults,
    isFromItsStart: boolean,
  ) {
    this.#passedAgain = isFromItsStart ? [] : undefined;
  }

  get isIdle(): boolean {
    return !this.#failing && !(this.#passedAgain && this.results.count > 0);
  }

  take(line: string, text: string): boolean {
    const [, number, name, status, rest = ''] = RESULT.exec(text) ?? [];
    if (number && name && status) {
      this.#recordFailing();
      const verbose = this.#verbose.get(number)?.lines;
      this.#verbose.delete(number);
      if (this.results.mentionOf(name)?.framework !== 'ctest') this.#passedAgain = undefined;
      if (status === 'Passed' && this.#failedHere.delete(name)) this.results.forget(name);
      else if (status === 'Passed') this.#passedAgain?.push(name);
      else if (status !== 'Skipped' && !rest.includes('Disabled'))
        this.#failing = { name, status, resultLine: text, after: new KeptLines(), verbose };
      return true;
    }
    this.isOver = END.test(text) || (!this.#failing && text.startsWith('Test project '));
    if (this.isOver || START.test(text)) {
      this.#recordFailing();
      return !text.startsWith('Test project ');
    }
    this.#failing?.after.add(line);
    return this.#keepVerbose(text) || this.#failing !== undefined;
  }

  close(): void {
    this.#recordFailing();
    if (this.isOver) for (const name of this.#passedAgain ?? []) this.results.forget(name);
  }

  #keepVerbose(text: string): boolean {
    const [prefix, number] = VERBOSE.exec(text) ?? [];
    if (!prefix || !number) return false;
    // The line that says a test passed may have been passed over, so the oldest make room.
    if (COMMAND.test(text)) this.#verbose.delete(number);
    const [oldest = ''] = this.#verbose.keys();
    if (!this.#verbose.has(number) && this.#verbose.size >= MOST_AT_ONCE) this.#verbose.delete(oldest);
    const kept = cached(this.#verbose, number, () => ({ lines: [], characters: 0 }));
    kept.lines.push(text.slice(prefix.length));
    // Memory is bounded, and the failure is more often at the end than in the middle.
    if ((kept.characters += text.length) > MOST_VERBOSE_CHARACTERS) {
      kept.lines.splice(1, kept.lines.length >> 1);
      kept.characters = sumOf(kept.lines, (each) => each.length);
    }
    return true;
  }

  #recordFailing(): void {
    if (!this.#failing) return;
    const { name, status, resultLine, after, verbose } = this.#failing;
    const commands = /^Test command: (.+)/.exec(verbose?.[0] ?? '')?.slice(1);
    const output = verbose?.filter((line) => !/^Test (?:command: |timeout computed)/.test(line)) ?? after.lines;
    this.results.add({ ...ctest, name, status, resultLine, output, commands });
    this.#failedHere.add(name);
    this.#failing = undefined;
  }
}

const followMidRun = (start: Block): Section => startedAt(start, new Run(start.results, false));

export const CTEST: TestReader[] = [
  {
    ...ctest,
    words: ['Test project', '% tests passed', '  Test #', '  Test  #', '  Test   '],
    starts: /^Test project /,
    follow: ({ results }) => new Run(results, true),
  },
  { ...ctest, starts: RESULT, when: ({ groups }) => groups.status === 'Passed', read: noFailure },
  { ...ctest, words: ['***Fail', '***Time', '***Exce', '***Not', 'aborted***'], starts: RESULT, follow: followMidRun },
  { ...ctest, words: [': Test command: '], starts: COMMAND, follow: followMidRun },
  {
    ...ctest,
    words: ['FAILED'],
    starts: /^The following tests FAILED:$/,
    endsBefore: (entry) => entry !== '' && !SUMMARY_ENTRY.test(entry),
    read: ({ lines }) =>
      partsAfter(lines, SUMMARY_ENTRY).map(([[resultLine, name, status]]) => ({
        name,
        status,
        output: [],
        resultLine,
      })),
  },
];
