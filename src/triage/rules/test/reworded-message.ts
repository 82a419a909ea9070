// A test that expects a message whose words the change replaces.
import { type ChangedFile, type DiffLine, editedLines } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { addTo } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { memoize } from '../../../model/memoize.ts';
import { isTestLike } from '../../../model/test-cases.ts';
import { say } from '../../../model/text/prose.ts';
import { theChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../facts/evidence.ts';
import type { EditedLine, Facts } from '../../facts/facts.ts';
import { rule } from '../../rule.ts';
import { blameTest, hint } from '../claims.ts';
import { codeLinesIn } from './edits.ts';

/** FileCheck's patterns and variables, and the quotes around a printed value. */
const NOT_FIXED = /\n|\{\{.{0,200}?\}\}|\[\[.{0,200}?\]\]|^"|"$/;
const SHORTEST_PART = 6;
/** A shorter message may be put together elsewhere from other parts. */
const FEWEST_DISTINCTIVE_WORDS = 3;

export const rewordedMessage = rule({
  id: 'test/reworded-message',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    const expected = tidy(failure.detail.expected ?? '');
    const candidates = lostMessages(facts, failure);
    const output = tidy([failure.detail.actual, ...failure.excerpt].join('\n'));
    const isShown = ({ after }: Rewording): boolean =>
      after.some((phrase) => phrase.length >= SHORTEST_PART && output.includes(phrase) && !expected.includes(phrase));
    const distinctive = candidates.filter(({ before }) => wordsIn(before).length >= FEWEST_DISTINCTIVE_WORDS);
    const proved =
      candidates.find(isShown) ??
      distinctive.find(({ before }) => facts.repository && !phrasesStillThere(facts).has(before));
    const found = proved ?? distinctive[0];
    if (!found) return [];
    const { before, edit } = found;
    const text = say`The test expects the words ${before}, and ${theChange} changes them in ${edit.file.path}.`;
    if (!proved) return [hint('editsFailingCase', citeEdit(edit, text))];
    const nextStep = say`Update the test to the new wording, or keep the old wording.`;
    return [{ ...blameTest(citeEdit(edit, text), nextStep), group: `reworded ${before}` }];
  },
});

/** The reworded messages that the test expected and did not get. */
function lostMessages(facts: Facts, { detail }: Failure): Rewording[] {
  if (detail.type !== 'test' || !detail.expected) return [];
  const parts = detail.expected.split(NOT_FIXED).map((part) => tidy(part).trim());
  const actual = tidy(detail.actual ?? '');
  return rewordingsLike(facts, detail.expected).filter(({ before, after }) =>
    parts.some((part) => {
      // A check may name only some words of a message, after a prefix such as "error:".
      const core = part.includes(before) ? before : part.replace(/^.{0,200}\b(?:error|warning|note|remark): /, '');
      const isLost = !actual.includes(core) && !after.some((phrase) => phrase.includes(core));
      return before.includes(core) && wordsIn(core).length > 1 && isLost;
    }),
  );
}

/** Another copy of a message may be the one that the test sees. One search serves all the failures. */
const phrasesStillThere = memoize((facts: Facts): Set<string> => {
  const wanted = new Set(facts.failures.flatMap((failure) => lostMessages(facts, failure).map(({ before }) => before)));
  const tree = facts.repository?.snapshots.head;
  const found = new Set<string>();
  const paths = [...(tree?.files.keys() ?? [])].filter((path) => holdsMessages(facts, path));
  for (const [, content] of tree?.read(paths) ?? [])
    for (const phrase of wanted) if (content.includes(phrase)) found.add(phrase);
  return found;
});

interface Rewording {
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

const tidy = (text: string): string => text.replace(/\s+/g, ' ');
const wordsIn = (text: string): string[] => text.match(/[A-Za-z]{2,}/g) ?? [];

function phrasesIn({ text }: DiffLine, path: string): string[] {
  return [...text.slice(0, 2000).matchAll(/\.(?:py|[cm]?[jt]sx?)$/.test(path) ? ANY_QUOTED : DOUBLE_QUOTED)]
    .flatMap((match) => (match[1] ?? match[2] ?? match[3] ?? '').split(PLACEHOLDER))
    .map((phrase) => tidy(phrase.replace(/\\(.)/g, '$1')).trim())
    .filter((phrase) => phrase !== '');
}

const holdsMessages = ({ build }: Facts, path: string): boolean =>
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
function rewordingsLike(facts: Facts, text: string): Rewording[] {
  const index = rewordingsByPair(facts);
  return [...new Set(pairsOf(text).flatMap((pair) => index.get(pair) ?? []))];
}
