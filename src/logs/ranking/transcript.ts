import { detached } from '../../model/text/plain.ts';
import { anyOf } from '../input/keyword-search.ts';
import {
  COMPLAINT,
  countsFailedTests,
  DEFINITE,
  fileComplainedOf,
  HINT_WORDS,
  MISSPELLING,
  SIGN_WORDS,
  weightOf,
} from './signs.ts';

export interface Line {
  /** Without the spaces before it, which `indent` counts. */
  text: string;
  indent?: number;
  /** Counts the lines of the step. It is an estimate after lines that were passed over. */
  position: number;
  /** The job marked it as an error. */
  isAnnotation?: boolean;
  startsParagraph?: boolean;
  weight?: number;
}

const MOST_LINES = 4000;
const LONGEST_LINE = 2000;
const KEPT_AT_END = 400;
const KEPT_SIGNS = 30;
const [KEPT_BEFORE, KEPT_AFTER] = [4, 16];
const SKIPPED_LINES = 100;
const MAY_WEIGH = anyOf([...SIGN_WORDS, ...HINT_WORDS, 'rror: ', 'xpected', ': *** ', '.go:', ' ==> ']);
const STARTS_WITH_A_FILE = /^\S{1,500}\.\w{1,10}[: ]/;
const MOST_COMPLAINTS = 1000;
const LONGEST_COMPLAINT = 500;

/** Most steps pass, so a line is weighed only when someone asks. */
export const weigh = (line: Line): number => (line.weight ??= weightOf(line.text));

/** Whether the line shows that a test or the code failed, whatever else went wrong in the step. */
export const isDefinite = (line: Line): boolean =>
  weigh(line) >= DEFINITE || (weigh(line) > 1 && countsFailedTests(line.text));

/** What shows a real failure is kept before any error message. */
function priorityOf(line: Line): number {
  if (isDefinite(line)) return Math.max(weigh(line), DEFINITE);
  return MISSPELLING.test(line.text) ? COMPLAINT : weigh(line);
}

export const asLines = (printed: readonly string[]): Line[] =>
  printed
    .filter((line) => /\S/.test(line))
    .map((line, position) => ({ text: line.trim().slice(0, LONGEST_LINE), indent: line.search(/\S/), position }));

/** What a step printed, without blank lines. Of a long step it keeps the end, and the lines around the heaviest. */
export class Transcript {
  #lines: Line[] = [];
  #position = 0;
  #isAfterBlank = true;
  /** By the file that each names. */
  readonly #complaints = new Map<string, string>();

  get lines(): readonly Line[] {
    return this.#lines;
  }

  get position(): number {
    return this.#position;
  }

  /** The first complaint about each file, also among the lines that are no longer kept. */
  get complaints(): string[] {
    this.#noteComplaints(this.#lines);
    return [...this.#complaints.values()];
  }

  add(text: string, isAnnotation = false, indent = 0): void {
    const startsParagraph = this.#isAfterBlank;
    this.#isAfterBlank = text === '';
    if (text === '') return;
    const kept = text.length > LONGEST_LINE ? detached(text.slice(0, LONGEST_LINE)) : text;
    if (
      this.#lines.push({ text: kept, indent, position: this.#position++, isAnnotation, startsParagraph }) > MOST_LINES
    )
      this.#thin();
  }

  skip(): void {
    this.#position += SKIPPED_LINES;
  }

  /** The lines from a position on. */
  since(position: number): Line[] {
    return this.#lines.slice(this.#lines.findLastIndex((line) => line.position < position) + 1);
  }

  #noteComplaints(lines: readonly Line[]): void {
    for (const { text } of lines) {
      if (this.#complaints.size >= MOST_COMPLAINTS) return;
      const file = fileComplainedOf(text);
      if (file && !this.#complaints.has(file)) this.#complaints.set(file, detached(text.slice(0, LONGEST_COMPLAINT)));
    }
  }

  #thin(): void {
    const lines = this.#lines;
    const end = lines.length - KEPT_AT_END;
    const weights = lines
      .slice(0, end)
      .map((line) => (line.isAnnotation ? 10 : MAY_WEIGH.test(line.text) ? priorityOf(line) : 0));
    this.#noteComplaints(lines.filter(({ text }, index) => weights[index] || STARTS_WITH_A_FILE.test(text)));
    const heaviest = [...weights.keys()]
      .filter((index) => (weights[index] ?? 0) > 4)
      .sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0) || b - a)
      .slice(0, KEPT_SIGNS);
    const kept = new Uint8Array(lines.length).fill(1, end);
    for (const index of heaviest) kept.fill(1, Math.max(0, index - KEPT_BEFORE), index + KEPT_AFTER);
    this.#lines = lines.filter((_, index) => kept[index]);
  }
}
