// A diff from the code as it is to the code as it should be, which a formatter or `git diff` prints.
import type { LintFinding } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { detached } from '../../model/text/plain.ts';

export const DIFF_WORDS = ['+++ '];

const HUNK = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+\d{1,9}(?:,(\d{1,9}))? @@/;
/** What tools put after or around a name: a date, a remark, or a mark for the old or the new version. */
const DECORATION =
  /\t.*|\s{1,9}\((?:original|reformatted|before formatting|after formatting)\)$|\.(?:orig|new|formatted)$/;
/** `clang-format a.cpp | diff -u a.cpp -` compares a source file with what it should be. */
const PIPE = /^(?:-|\/dev\/(?:stdin|fd\/\d{1,4}))$/;
const SOURCE = /\.(?:[ch](?:pp|xx)?|cc|hh|py|go|rs|[jt]sx?)$/;
const EXPECTED_OUTPUT = /expect|golden|snapshot|baseline/i;
const MOST_CHARACTERS = LIMITS.lineLength;

function pathIn(header: string, side: string): string {
  const name = header.slice(4, 1000).replace(DECORATION, '').replace(DECORATION, '');
  return name.startsWith(side) ? name.slice(2) : name.replace(/^\.\//, '');
}

/** Takes lines with their spacing whole. A diff between two different files compares a test's output, and is left alone. */
export class PrintedDiff {
  readonly findings: LintFinding[] = [];
  readonly lines: string[] = [];
  #characters = 0;
  #previous = '';
  /** What a wrapper put before each line. */
  #indent = 0;
  #file: string | undefined;
  #hunk = { line: 0, oldLeft: 0, newLeft: 0, last: ' ' };
  #isBroken = false;

  get isOpen(): boolean {
    return this.#file !== undefined;
  }

  /** Undefined where any of it is missing. */
  get text(): string | undefined {
    const isWhole = !this.#isBroken && !this.#isInHunk && this.#characters <= MOST_CHARACTERS;
    return isWhole && this.findings.length > 0 ? detached(`${this.lines.join('\n')}\n`) : undefined;
  }

  get #isInHunk(): boolean {
    return this.#hunk.oldLeft > 0 || this.#hunk.newLeft > 0;
  }

  /** Returns whether the line belongs to the diff. */
  read(exact: string): boolean {
    if (this.#file !== undefined && this.#continues(this.#file, exact.slice(this.#indent))) return true;
    this.#file = undefined;
    const [previous, indent] = [this.#previous, exact.slice(0, 100).indexOf('+++ ')];
    this.#previous = exact;
    if (indent < 0 || !previous.startsWith('--- ', indent)) return false;
    const file = pathIn(previous.slice(indent), 'a/');
    const other = pathIn(exact.slice(indent), 'b/');
    if (file !== other && !(PIPE.test(other) && SOURCE.test(file) && !EXPECTED_OUTPUT.test(file))) return false;
    [this.#file, this.#indent] = [detached(file), indent];
    this.#keep(`--- a/${file}`);
    this.#keep(`+++ b/${file}`);
    return true;
  }

  #continues(file: string, line: string): boolean {
    if (line.startsWith('\\ ')) return this.#keep(line);
    if (this.#isInHunk) return this.#readHunkLine(file, line === '' ? ' ' : line);
    const [, start, oldCount = 1, newCount = 1] = HUNK.exec(line) ?? [];
    if (start === undefined) return false;
    this.#hunk = { line: Number(start), oldLeft: Number(oldCount), newLeft: Number(newCount), last: ' ' };
    return this.#keep(line);
  }

  #readHunkLine(file: string, line: string): boolean {
    const [hunk, kind] = [this.#hunk, line.charAt(0)];
    if (!' +-'.includes(kind)) {
      [this.#isBroken, hunk.oldLeft, hunk.newLeft] = [true, 0, 0];
      return false;
    }
    const isFinding = kind === '-' || (kind === '+' && hunk.last === ' ');
    if (isFinding && this.findings.length < LIMITS.lintFindings)
      this.findings.push({ file, line: hunk.line, quote: kind === '-' ? detached(line.slice(1, 1000)) : undefined });
    if (kind !== '+') [hunk.line, hunk.oldLeft] = [hunk.line + 1, hunk.oldLeft - 1];
    if (kind !== '-') hunk.newLeft--;
    hunk.last = kind;
    return this.#keep(line);
  }

  #keep(line: string): true {
    this.#characters += line.length + 1;
    if (this.#characters <= MOST_CHARACTERS) this.lines.push(line);
    return true;
  }
}
