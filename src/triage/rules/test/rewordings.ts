// The messages whose words a change replaces.
import { type ChangedFile, type DiffLine, editedLines } from '../../../model/change.ts';
import { addTo } from '../../../model/collections.ts';
import { memoize } from '../../../model/memoize.ts';
import { isTestLike } from '../../../model/test-cases.ts';
import type { EditedLine, Facts } from '../../facts/facts.ts';
import { codeLinesIn } from './edits.ts';

export interface Rewording {
  /** A run of fixed words that a removed line has and no added line does. */
  before: string;
  /** The runs of fixed words that take its place. */
  after: string[];
  edit: EditedLine;
}

const HOLDS_MESSAGES = /\.(?:[ch](?:c|h|pp|xx)?|inc|def|cu|mm?|py|rs|go|java|kt|cs|swift|[cm]?[jt]sx?)$/i;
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

export const holdsMessages = ({ build }: Facts, path: string): boolean =>
  (HOLDS_MESSAGES.test(path) || build.isOwnLanguage(path)) && !isTestLike(path);

/** `code` is the file's edited lines that are no comments. */
function rewordingsIn(file: ChangedFile, code: Set<DiffLine>): Rewording[] {
  return (file.hunks ?? []).flatMap(({ lines }) => {
    const edited = lines
      .filter((line) => code.has(line))
      .map((line) => ({ line, phrases: phrasesIn(line, file.path) }));
    const added = edited.filter(({ line, phrases }) => line.kind === '+' && phrases.length > 0);
    // A message that is only broken into lines differently stays the same.
    const joined = added.map(({ phrases }) => phrases.join('').replaceAll(' ', '')).join('');
    const isLost = (phrase: string): boolean => isMessage(phrase) && !joined.includes(phrase.replaceAll(' ', ''));
    return edited.flatMap(({ line, phrases: old }) =>
      (line.kind === '-' ? old.filter(isLost) : []).flatMap((before) => {
        const near = added.filter((each) => Math.abs(each.line.newLine - line.newLine) < 10).slice(0, 10);
        const alike =
          near.find(({ phrases }) => wordsIn(phrases.join(' ')).some((word) => before.includes(word))) ?? near[0];
        return alike ? { before, after: near.flatMap(({ phrases }) => phrases), edit: { file, line: alike.line } } : [];
      }),
    );
  });
}

const isMessage = (phrase: string): boolean =>
  phrase.length >= SHORTEST_PHRASE && phrase.includes(' ') && wordsIn(phrase).length > 1;

const pairsOf = (text: string): string[] =>
  wordsIn(text)
    .map((word, at, words) => `${words[at - 1]} ${word}`)
    .slice(1);

const removesAPhrase = (file: ChangedFile): boolean =>
  editedLines(file).some((line) => line.kind === '-' && phrasesIn(line, file.path).length > 0);

const rewordingsByPair = memoize((facts: Facts) => {
  const byPair = new Map<string, Rewording[]>();
  const files = facts.files.filter((file) => holdsMessages(facts, file.path) && removesAPhrase(file));
  const code = codeLinesIn(facts, files);
  for (const rewording of files.flatMap((file, at) => rewordingsIn(file, new Set(code[at]))))
    for (const pair of new Set(pairsOf(rewording.before))) addTo(byPair, pair, rewording);
  return byPair;
});

/** The rewordings that share two neighbouring words with a text. The change is indexed once. */
export function rewordingsLike(facts: Facts, text: string): Rewording[] {
  const index = rewordingsByPair(facts);
  return [...new Set(pairsOf(text).flatMap((pair) => index.get(pair) ?? []))];
}
