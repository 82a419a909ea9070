// One thing is spelled in many ways: `--lower-to-hw` in a test is `LowerToHW` in the code. Terms are the same for both.

const PIECE = /[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|\d+/g;
const LONGEST_LINE = 400;
export const QUOTED = /(?<!\w)['"`‘]([^'"`’]{3,200})['"`’]/g;

/** Words of programming languages, test tools and English, which say nothing about what a line is for. */
const COMMON = new Set(
  `a an and are as assert at auto be bool break by case char check class const continue cpp dag def default define do else
  end eq error expect expected false file filecheck for from func function get h has if in inc include input int is it label
  let lib loc module name namespace new next no not null nullptr of on op ops or out output prefix prefixes private public
  result return run same set size split src static std str string struct test tests that the this tmp to true type unittest
  unittests unsigned using val value void while with failed self should when then was but`.split(/\s+/),
);

/** `canonicalize`, `Canonicalizer` and `canonicalizations` are one term. */
const ENDING = /(?<=[a-z]{4})(?:ations?|ings?|ers?|e[sd]?)$|(?<=[a-z]{2}[a-rt-z])s$/;

/** Terms, each with the text in which it was first seen. */
export type Terms = Map<string, string>;

/** Each word of some lines, and each pair of neighbours. A pair is one term, so that `InstCombine` meets `instcombine`. */
export function termsOf(lines: Iterable<string>): Terms {
  const terms: Terms = new Map();
  for (const line of lines) {
    let previous = { word: '', start: 0, isCommon: true };
    for (const match of line.slice(0, LONGEST_LINE).matchAll(PIECE)) {
      const piece = match[0].toLowerCase();
      const word = piece.length > 3 ? piece.replace(ENDING, '') : piece;
      const isCommon = word.length < 2 || COMMON.has(word) || COMMON.has(piece) || /^\d\d?$/.test(word);
      const pair = previous.word + word;
      if (!isCommon && !terms.has(word)) terms.set(word, match[0]);
      if (previous.word && !(isCommon && previous.isCommon) && !terms.has(pair))
        terms.set(pair, line.slice(previous.start, match.index + piece.length));
      previous = { word, start: match.index, isCommon };
    }
  }
  return terms;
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

export const withoutPaths = (text: string): string =>
  text
    .split(' ')
    .filter((word) => !/[\\/].*[\\/]/.test(word))
    .join(' ');

/** Identifiers and options as they are written, such as `max_size`, `readHeader` and `unused-import`. */
export const namesIn = (line: string): string[] =>
  line.slice(0, LONGEST_LINE).match(/[A-Za-z_]\w{3,80}(?:-[A-Za-z]\w{1,30}){0,6}/g) ?? [];

/** A name of several words is rarely there by chance. Those of errors are in every log. */
export const isCompound = (name: string): boolean =>
  /[A-Za-z\d](?:[_.-]|::)[A-Za-z]|[a-z][A-Z]/.test(name) && !/Error$|Exception$|^assert/i.test(name);

/** Each run of up to six words in a name, as a bare name. `test_read_header` gives `readheader` among others. */
export function phrasesIn(name: string): string[] {
  const pieces = name.slice(0, LONGEST_LINE).match(PIECE) ?? [];
  return pieces.flatMap((_, start) =>
    [1, 2, 3, 4, 5, 6].map((size) => bareName(pieces.slice(start, start + size).join(''))),
  );
}

const WHOLE_WORD = /[A-Za-z_]\w{0,80}(?:[.-][A-Za-z]\w{0,40}){0,6}/g;

/** A compound name, or else three words of a string, that has the term and is both in `text` and in one of `lines`. */
export function sharedText(lines: string[], text: string, term: string): string | undefined {
  const line = text.slice(0, LONGEST_LINE);
  const theirs = new Set(
    lines.flatMap((each) => [...namesIn(each), ...(each.slice(0, LONGEST_LINE).match(WHOLE_WORD) ?? [])]),
  );
  const names = [...(line.match(WHOLE_WORD) ?? []), ...namesIn(line)].filter(
    (name) => isCompound(name) && theirs.has(name),
  );
  const strings = line.match(/"[^"]*"|'[^']*'/g)?.join('|') ?? '';
  const sentences = [...strings.matchAll(/\b(?=([A-Za-z]{1,30} [A-Za-z]{1,30} [A-Za-z]{1,30})\b)/g)]
    .map(([, words = '']) => words)
    .filter((words) => lines.some((each) => each.includes(words)));
  return [...names, ...sentences].find((each) => termsOf([each]).has(term));
}

/** What `ParserTest`, `test_parser` and `parser` have in common. */
export const bareName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace(/^tests?|(?:tests?|spec)$/g, '');

/** FileCheck's directives, variables and regular expressions are not text that a program prints. */
const PATTERN_SYNTAX = /\[\[.{0,200}?\]\]|\{\{.{0,200}?\}\}|^\s{0,200}(?:(?:\/\/|;|#) {0,9})?[A-Z][A-Z0-9_-]{0,60}:/g;

/** The parts of a test's line that stand for themselves. */
export const literalPartsOf = (line: string): string[] => line.slice(0, LONGEST_LINE).split(PATTERN_SYNTAX);

/** Each word, number and sign of some lines, and each pair of them. Two outputs may differ in nothing but a sign. */
function fragmentsOf(lines: string[]): Set<string> {
  return new Set(
    lines.flatMap(literalPartsOf).flatMap((part) => {
      const tokens = part.replace(/\d+/g, '0').match(/[A-Za-z]+|\S/g) ?? [];
      return [...tokens, ...tokens.slice(1).map((token, at) => `${tokens[at]} ${token}`)];
    }),
  );
}

/** The fragments that go, each after a `-`, and those that come, each after a `+`. */
export function differenceOf(before: string[], after: string[]): string[] {
  const [old, fresh] = [fragmentsOf(before), fragmentsOf(after)];
  return [
    ...[...old].filter((each) => !fresh.has(each)).map((each) => `-${each}`),
    ...[...fresh].filter((each) => !old.has(each)).map((each) => `+${each}`),
  ];
}
