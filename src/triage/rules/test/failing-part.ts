// Which of the edits to a test or its data are the part that fails. The rest may be cases that pass.
import { type ChangedFile, type DiffLine, editedLines, textsOfKind } from '../../../model/change.ts';
import { memoize } from '../../../model/memoize.ts';
import type { Span } from '../../../model/test-cases.ts';
import { baseName } from '../../../model/text/paths.ts';
import { indentOf } from '../../../model/text/plain.ts';
import { specificWords, wordsOf } from '../../../model/text/specific-words.ts';
import type { Facts } from '../../facts/facts.ts';
import { isRewritten } from '../../facts/rewrites.ts';
import type { FailureOf } from '../../rule.ts';
import { spotsOf } from '../../tests/known-test.ts';
import { linesAtHead } from './edits.ts';

type TestFailure = FailureOf<'test'>;

const CHECK = /assert|expect\w{0,40}[ (]|\b(?:\w{1,20}_)?(?:check|require|verify)\w{0,40}\s?[(.]|\bt\.(?:Error|Fatal)/i;
const GOES_ON = /(?:[,([\\+&|=<]|^\s{0,80}(?:if|with)\b.{0,500}[{:)])\s{0,80}$/;
const CONTINUES = /^\s{0,200}(?:[.)\]]|<<|&&|\|\|)/;
const VARIABLE = /(?<![\w.])[A-Za-z_]\w*\b(?!\s*[(:](?!=))/g;
const KEYWORD =
  /^(?:assert|auto|await|const|else|false|for|if|in|int|is|let|new|nil|none|not|null|nullptr|return|self|t|this|true|var)$/i;
const ASSIGNS = /^\s{0,200}[\w.[\]]{1,200} ?[-+*/|:]?=(?!=)/;
const HYPHENATED = /\b\w{1,80}(?:-\w{1,80}){1,10}/g;
const LONGEST_STATEMENT = 30;
const SHORTEST_WORD = 3;

/** The head's lines by their numbers: all of them, or with only a diff those that the hunks show. */
const linesOf = memoize((facts: Facts, file: ChangedFile): Map<number, string> => {
  const whole = facts.repository?.text('head', file.path)?.split('\n');
  return new Map(
    whole?.map((text, at) => [at + 1, text]) ?? linesAtHead(file).map(({ newLine, text }) => [newLine, text]),
  );
});

const loggedLines = (facts: Facts, failure: TestFailure, file: ChangedFile): number[] =>
  spotsOf(failure, failure.detail).flatMap((spot) =>
    spot.line && facts.changedFile(spot.file) === file ? [spot.line] : [],
  );

function variablesIn(text: string): string[] {
  const code = text.slice(0, 2000).replace(/"[^"]*"|'[^']*'/g, '');
  return (code.match(VARIABLE) ?? []).filter((name) => !KEYWORD.test(name));
}

/** An edit to the statement that fails, or to a variable that it uses, after the last check that passed. */
export function editOfFailingCheck(
  facts: Facts,
  failure: TestFailure,
  file: ChangedFile,
  span: Span,
  edits: DiffLine[],
): DiffLine[] {
  const lines = linesOf(facts, file);
  const textAt = (line: number): string => lines.get(line)?.slice(0, 1000) ?? '';
  const isJoined = (line: number): boolean => GOES_ON.test(textAt(line)) || CONTINUES.test(textAt(line + 1));
  return loggedLines(facts, failure, file)
    .filter((line) => line >= span.first && line <= span.last)
    .flatMap((failed) => {
      let [first, last] = [failed, failed];
      while (first > Math.max(span.first, failed - LONGEST_STATEMENT) && isJoined(first - 1)) first--;
      while (last < Math.min(span.last, failed + LONGEST_STATEMENT) && isJoined(last)) last++;
      let start = first;
      while (start > span.first && !CHECK.test(textAt(start - 1))) start--;
      const used = new Set(Array.from({ length: last - first + 1 }, (_, at) => variablesIn(textAt(first + at))).flat());
      return edits.filter(({ kind, newLine, text }) => {
        // A removed line has the number of the line after it.
        if (newLine > last || newLine < start) return false;
        if (newLine > first || (newLine === first && kind === '+')) return true;
        // A line in a branch of its own may not have run for the input that fails.
        if (indentOf(text) > indentOf(textAt(first)) && !ASSIGNS.test(text)) return false;
        return !CHECK.test(text) && variablesIn(text).some((name) => used.has(name));
      });
    });
}

/** What the failure says, and the parameters in the test's name. */
export function wordsOfFailure({ message, target, detail }: TestFailure): string[] {
  const parameters = [target ?? '', ...detail.cases].map((name) => /\[.*|(?<=^\w+)\/.*/.exec(name)?.[0]);
  const said = [target ? message.replace(target, '') : message, detail.expected, detail.actual].join('\n');
  return wordsOf([said.replace(/\S{0,500}\.\w{1,8}:\d{1,9}|\/\S{1,500}\/\S{1,500}/g, ' '), ...parameters].join('\n'));
}

/** A failure quotes the values of a row, and not the names of its fields. */
const valuesOf = (row: string): string[] => wordsOf(row.replace(/\b[A-Za-z_]\w{0,80}["']?: /g, ' '));

function isAmong(words: string[], all: string[]): boolean {
  const count = (list: string[], word: string): number => list.filter((each) => each === word).length;
  if (words.length === 0 || words.length > all.length) return false;
  return words.every((word) => count(words, word) <= count(all, word));
}

const wordsOfEdit = memoize((facts: Facts, file: ChangedFile) => {
  const changed = editedLines(file);
  // A row that only gains a comma, because another now follows it, is an old row.
  const before = new Set(textsOfKind(changed, '-').map((text) => wordsOf(text).join()));
  const isNew = (line: DiffLine): boolean =>
    line.kind === '+' && !isRewritten(file, line) && !before.has(wordsOf(line.text).join());
  const added = new Set(changed.filter(isNew).map(({ newLine }) => newLine));
  const old = [...linesOf(facts, file)].filter(([line]) => !added.has(line)).map(([, text]) => text);
  const side = (kind: string): Set<string> =>
    new Set([...old, ...changed.filter((line) => line.kind === kind).map(({ text }) => text)].flatMap(wordsOf));
  return { kept: old.map(valuesOf), sides: { '+': side('+'), '-': side('-') } };
});

/** The edit that the failure points at, or quotes: by the whole line, or by a word that only the edit has. */
export function editShownBy(
  facts: Facts,
  failure: TestFailure,
  file: ChangedFile,
  edits: DiffLine[],
): DiffLine | undefined {
  const inMessage = /^[:,] ?(?:line )?(\d{1,9})/.exec(failure.message.split(baseName(file.path))[1] ?? '')?.[1];
  const logged = [...loggedLines(facts, failure, file), Number(inMessage)];
  const pointedAt = edits.find(({ kind, newLine }) => kind === '+' && logged.includes(newLine));
  if (pointedAt) return pointedAt;

  const said = wordsOfFailure(failure);
  const { kept, sides } = wordsOfEdit(facts, file);
  const longestKept = kept.reduce((most, words) => (isAmong(words, said) ? Math.max(most, words.length) : most), 0);
  const isNewLine = (words: string[]): boolean => words.length > Math.max(1, longestKept) && isAmong(words, said);
  return edits.find(({ kind, text }) => {
    const words = valuesOf(text);
    const other = sides[kind === '+' ? '-' : '+'];
    const isOwn = (word: string): boolean => word.length >= SHORTEST_WORD && said.includes(word) && !other.has(word);
    // With only a diff, a line that we cannot see may have the same word.
    if (!facts.repository && kind === '+') return isNewLine(words) && words.some(isOwn);
    // `case-12` is not `case-34`, though they share a word.
    const withoutOtherNames = text.replace(HYPHENATED, (name) => (isAmong(wordsOf(name), said) ? name : ''));
    return (kind === '+' && isNewLine(words)) || specificWords(withoutOtherNames).some(isOwn);
  });
}
