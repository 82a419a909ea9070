// The messages whose words a change replaces.
import { type ChangedFile, type DiffLine, editedLines, pathsOf } from '../../../model/change.ts';
import { addTo } from '../../../model/collections.ts';
import { memoize } from '../../../model/memoize.ts';
import { isTestLike } from '../../../model/test-cases.ts';
import type { EditedLine, Facts } from '../../facts/facts.ts';
import { codeLinesOf } from './edits.ts';

export interface Rewording {
  /** A run of fixed words that a removed line has and no added line does. */
  before: string;
  /** The runs of fixed words that take its place. */
  after: string[];
  edit: EditedLine;
}

const HOLDS_MESSAGES = /\.(?:[ch](?:c|h|pp|xx)?|inc|def|td|cu|mm?|py|rs|go|java|kt|cs|swift|[cm]?[jt]sx?)$/i;
const DOUBLE_QUOTED = /"((?:[^"\\]|\\.){1,1000})"/g;
const ANY_QUOTED = /"((?:[^"\\]|\\.){1,1000})"|'((?:[^'\\]|\\.){1,1000})'|`([^`]{1,1000})`/g;
/** What a program fills in, in the styles of printf, Clang's diagnostics and the brace formats. */
const PLACEHOLDER = /%[a-z]{1,12}\{|\$?\{[^{}|]{0,80}\}|\}\d?|\||%[-+#\d.*]{0,8}(?:hh?|ll?|z)?[a-zA-Z]\d?|%\d|\\[nrt]/;
const SHORTEST_PHRASE = 8;

export const tidy = (text: string): string => text.replace(/\s+/g, ' ');
export const wordsIn = (text: string): string[] => text.match(/[A-Za-z]{2,}/g) ?? [];

function phrasesIn({ text }: DiffLine, path: string): string[] {
  return [...text.slice(0, 2000).matchAll(/\.(?:py|[cm]?[jt]sx?)$/.test(path) ? ANY_QUOTED : DOUBLE_QUOTED)]
    .flatMap((match) => (match[1] ?? match[2] ?? match[3] ?? '').split(PLACEHOLDER))
    .map((phrase) => tidy(phrase.replace(/\\(.)/g, '$1')).trim())
    .filter((phrase) => phrase !== '');
}

export const holdsMessages = (path: string): boolean => HOLDS_MESSAGES.test(path) && !isTestLike(path);

function rewordingsIn(facts: Facts, file: ChangedFile): Rewording[] {
  const code = new Set(codeLinesOf(facts, file));
  return (file.hunks ?? []).flatMap(({ lines }) => {
    const added = lines
      .filter((line) => line.kind === '+' && code.has(line))
      .map((line) => ({ line, phrases: phrasesIn(line, file.path) }));
    // A message that is only broken into lines differently stays the same.
    const joined = added
      .flatMap(({ phrases }) => phrases)
      .join('')
      .replaceAll(' ', '');
    return lines
      .filter((line) => line.kind === '-' && code.has(line))
      .flatMap((line) => phrasesIn(line, file.path).map((before) => ({ line, before })))
      .filter(
        ({ before }) =>
          before.length >= SHORTEST_PHRASE &&
          before.includes(' ') &&
          wordsIn(before).length > 1 &&
          !joined.includes(before.replaceAll(' ', '')),
      )
      .flatMap(({ line, before }) => {
        const near = added
          .filter((each) => each.phrases.length > 0 && Math.abs(each.line.newLine - line.newLine) < 10)
          .slice(0, 10);
        const alike =
          near.find(({ phrases }) => wordsIn(phrases.join(' ')).some((word) => before.includes(word))) ?? near[0];
        return alike
          ? [{ before, after: near.flatMap(({ phrases }) => phrases), edit: { file, line: alike.line } }]
          : [];
      });
  });
}

const pairsOf = (text: string): string[] =>
  wordsIn(text)
    .map((word, at, words) => `${words[at - 1]} ${word}`)
    .slice(1);

const removesAPhrase = (file: ChangedFile): boolean =>
  editedLines(file).some((line) => line.kind === '-' && phrasesIn(line, file.path).length > 0);

const rewordingsByPair = memoize((facts: Facts) => {
  const byPair = new Map<string, Rewording[]>();
  const files = facts.files.filter((file) => holdsMessages(file.path) && removesAPhrase(file));
  // Telling code from comments needs each file's text, which is far quicker to read in one batch.
  for (const side of ['base', 'head'] as const) facts.repository?.texts(side, files.flatMap(pathsOf));
  for (const rewording of files.flatMap((file) => rewordingsIn(facts, file)))
    for (const pair of new Set(pairsOf(rewording.before))) addTo(byPair, pair, rewording);
  return byPair;
});

/** The rewordings that share two neighbouring words with a text. The change is indexed once. */
export function rewordingsLike(facts: Facts, text: string): Rewording[] {
  const index = rewordingsByPair(facts);
  return [...new Set(pairsOf(text).flatMap((pair) => index.get(pair) ?? []))];
}
