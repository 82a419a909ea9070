// A test that gets another name or place fails as it did before.
import { type ChangedFile, type DiffLine, editedLines, textsOfKind } from '../../../model/change.ts';
import { addTo, groupBy, unique } from '../../../model/collections.ts';
import { memoize } from '../../../model/memoize.ts';
import { spellingsOf } from '../../../model/test-cases.ts';
import type { Facts } from '../../facts/facts.ts';
import { tokensOf } from '../../facts/rewrites.ts';
import type { FailureOf } from '../../rule.ts';

const DECLARED = /^\s{0,80}(?:[\w:<>]{1,80} [*&]?){0,4}([A-Za-z_]\w{0,80}) :?= /;
const SWITCHED_OFF = /^DISABLED_/;

const unquoted = (token: string): string => token.replace(/^["']|["']$/g, '');
const tokensIn = memoize((line: DiffLine, path: string): string[] => tokensOf(line.text, path));

/** The names that a source gives to the failing test. */
function namesOf({ target, detail }: FailureOf<'test'>): string[] {
  const printed = [target ?? '', ...detail.cases].map((name) => name.replace(/\[.*/, ''));
  return printed.flatMap((name) => [...spellingsOf(name), ...name.split(/::| [>›] |[./#]/)]);
}

const addedLinesByToken = memoize((edits: DiffLine[], path: string) => {
  const byToken = new Map<string, DiffLine[]>();
  for (const line of edits)
    for (const token of line.kind === '+' ? tokensIn(line, path) : []) addTo(byToken, unquoted(token), line);
  return byToken;
});

/** The variables, and the cases of a lit test, that the added lines declare. */
const declaredIn = memoize((file: ChangedFile): string[] =>
  unique(
    textsOfKind(editedLines(file), '+').flatMap((text) => [
      ...(text.split('-LABEL:')[1]?.match(/(?<=@)\w+|^\s*\w+(?=:)/) ?? []).map((label) => label.trim()),
      ...(DECLARED.exec(text)?.slice(1) ?? []),
    ]),
  ),
);

function isRenamed(now: string[], before: string[], names: Set<string>): boolean {
  return now.every((token, at) => {
    const old = before[at] ?? '';
    if (token === old) return true;
    // Some frameworks run only the functions whose names start with "test".
    const startsToRun = SWITCHED_OFF.test(old) || (/^test/i.test(token) && !/^test/i.test(old));
    return names.has(unquoted(token)) && !startsToRun;
  });
}

/** The edits, less the pairs of lines that differ only in the name of the test or of a variable. */
export function withoutRenames(failure: FailureOf<'test'>, file: ChangedFile, edits: DiffLine[]): DiffLine[] {
  const { path } = file;
  const byToken = addedLinesByToken(edits, path);
  const names = new Set([...declaredIn(file), ...namesOf(failure)]);
  const naming = new Set([...names].flatMap((name) => byToken.get(name) ?? []));
  if (naming.size === 0) return edits;
  const removed = groupBy(edits, (line) => line.kind === '-' && tokensIn(line, path).length);
  const paired = new Set<DiffLine>();
  for (const line of edits.filter((each) => naming.has(each))) {
    const tokens = tokensIn(line, path);
    const sameLength = removed.get(tokens.length) ?? [];
    const old = sameLength.find((each) => !paired.has(each) && isRenamed(tokens, tokensIn(each, path), names));
    if (old) paired.add(line).add(old);
  }
  return paired.size === 0 ? edits : edits.filter((line) => !paired.has(line));
}

const spelled = ({ text }: DiffLine, { path }: ChangedFile): string => tokensOf(text, path).join(' ');

const extensionOf = ({ path }: ChangedFile): string => /\.\w+$/.exec(path)?.[0] ?? '';

const removedFromFilesLike = memoize(
  (facts: Facts, file: ChangedFile) => {
    const lines = facts.files
      .filter(({ oldPath }) => oldPath.endsWith(extensionOf(file)))
      .flatMap((each) => editedLines(each).filter(({ kind }) => kind === '-'));
    return { lines, texts: new Set(lines.map((line) => spelled(line, file))) };
  },
  (file) => [extensionOf(file)],
);

/** Whether the change takes all of these added lines from elsewhere, apart from the test's name. */
export function areMoved(facts: Facts, failure: FailureOf<'test'>, file: ChangedFile, added: DiffLine[]): boolean {
  const removed = removedFromFilesLike(facts, file);
  const rest = added.filter((line) => /\w/.test(line.text) && !removed.texts.has(spelled(line, file)));
  if (rest.length === added.length && added.length > 1) return false;
  return withoutRenames(failure, file, [...rest, ...removed.lines]).every(({ kind }) => kind === '-');
}
