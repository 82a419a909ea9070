// One thing is spelled in many ways: `--lower-to-hw` in a test is `LowerToHW` in the code. Terms are the same for both.
import { best } from '../../model/collections.ts';

const PIECE = /[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|\d+/g;
const LONGEST_LINE = 400;

/** Words of programming languages, test tools and English, which say nothing about what a line is for. */
const COMMON = new Set(
  `a an and are as assert at auto be bool break by case char check class const continue cpp dag def default define do else
  end eq error expect expected false file filecheck for from func function get h has if in inc include input int is it label
  let lib loc module name namespace new next no not null nullptr of on op ops or out output prefix prefixes private public
  result return run same set size split src static std str string struct test tests that the this tmp to true type unittest
  unittests unsigned using val value void while with`.split(/\s+/),
);

/** `canonicalize`, `Canonicalizer` and `canonicalizations` are one term. */
const ENDING = /(?<=[a-z]{4})(?:ations?|ings?|ers?|e[sd]?)$|(?<=[a-z]{2}[a-rt-z])s$/;

/**
 * Calls `found` with each word of a line and each pair of neighbouring words, in lower case, and with where it stands.
 * A pair is written as one word, so that `InstCombine` meets `instcombine`.
 */
export function eachTerm(line: string, found: (term: string, start: number, end: number) => void): void {
  let previous = { word: '', start: 0, isCommon: true };
  for (const match of line.slice(0, LONGEST_LINE).matchAll(PIECE)) {
    const piece = match[0].toLowerCase();
    const word = piece.length > 3 ? piece.replace(ENDING, '') : piece;
    const end = match.index + piece.length;
    const isCommon = word.length < 2 || COMMON.has(word) || COMMON.has(piece) || /^\d\d?$/.test(word);
    if (!isCommon) found(word, match.index, end);
    if (previous.word && !(isCommon && previous.isCommon)) found(previous.word + word, previous.start, end);
    previous = { word, start: match.index, isCommon };
  }
}

/** Terms, each with the text in which it was first seen. */
export type Terms = Map<string, string>;

export function termsOf(lines: Iterable<string>): Terms {
  const terms: Terms = new Map();
  for (const line of lines) {
    eachTerm(line, (term, start, end) => terms.has(term) || terms.set(term, line.slice(start, end)));
  }
  return terms;
}

/** What may stand between the two words of one name or phrase. */
const JOINED = /^[A-Za-z\d]+(?:[ ./-]|_+|::|->)?[A-Za-z\d]*$/;

/** A pair of words can span other signs, as in `main(void`. A reader is then shown only its more telling word. */
export function quotable(spelling: string): string {
  if (JOINED.test(spelling)) return spelling;
  const words = spelling.match(/[A-Za-z\d]+/g) ?? [];
  return best(words, (word) => (termsOf([word]).size > 0 ? word.length : 0))[0] ?? spelling;
}

/** The terms of a path's folders and name, or of a command's arguments. `riscv32` also gives `riscv`. */
export function termsOfNames(names: Iterable<string>): Terms {
  const terms = termsOf(names);
  for (const [term, spelling] of terms) {
    const stem = /^([a-z]{3,})\d+$/.exec(term)?.[1];
    if (stem && !terms.has(stem) && !COMMON.has(stem)) terms.set(stem, spelling);
  }
  return terms;
}

export const partsOfPath = (path: string): string[] => path.replace(/(?<=[^/])\.\w{1,10}$/, '').split('/');

export const without = (terms: Terms, others: Terms): Terms =>
  new Map([...terms].filter(([term]) => !others.has(term)));

/** FileCheck's directives, variables and regular expressions are not text that a program prints. */
const PATTERN_SYNTAX = /\[\[.{0,200}?\]\]|\{\{.{0,200}?\}\}|^\s{0,200}(?:(?:\/\/|;|#) {0,9})?[A-Z][A-Z0-9_-]{0,60}:/g;

/** The parts of a test's line that stand for themselves. */
export const literalPartsOf = (line: string): string[] => line.slice(0, LONGEST_LINE).split(PATTERN_SYNTAX);

const TOKEN = /[A-Za-z]+|\d+|\S/g;

/** Each word, number and sign of some lines, and each pair of them. Two outputs may differ in nothing but a sign. */
export function fragmentsOf(lines: string[]): Set<string> {
  const fragments = new Set<string>();
  for (const part of lines.flatMap(literalPartsOf)) {
    let previous = '';
    for (const token of part.match(TOKEN) ?? []) {
      const fragment = /^\d/.test(token) ? '0' : token;
      fragments.add(fragment);
      if (previous) fragments.add(`${previous} ${fragment}`);
      previous = fragment;
    }
  }
  return fragments;
}
