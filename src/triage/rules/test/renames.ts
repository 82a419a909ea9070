// A test that gets another name or place fails as it did before.
import { type ChangedFile, type DiffLine, editedLines, textsOfKind } from '../../../model/change.ts';
import { groupBy } from '../../../model/collections.ts';
import { memoize } from '../../../model/memoize.ts';
import { spellingsOf } from '../../../model/test-cases.ts';
import type { Facts } from '../../facts/facts.ts';
import { tokensOf } from '../../facts/rewrites.ts';
import type { FailureOf } from '../../rule.ts';

const DECLARED = /^\s{0,80}(?:[\w:<>]{1,80} [*&]?){0,4}([A-Za-z_]\w{0,80}) :?= /;
const SWITCHED_OFF = /^DISABLED_/;

/** The names that a source gives to the failing test, to a case of a lit test, and to the variables that the edits declare. */
function namesOf({ target, detail }: FailureOf<'test'>, edits: DiffLine[]): Set<string> {
  const printed = [target ?? '', ...detail.cases].map((name) => name.replace(/\[.*/, ''));
  const labels = textsOfKind(edits, '+').flatMap(
    (text) => text.split('-LABEL:')[1]?.match(/(?<=@)\w+|^\s*\w+(?=:)/) ?? [],
  );
  const variables = textsOfKind(edits, '+').flatMap((text) => DECLARED.exec(text)?.[1] ?? []);
  return new Set([
    ...variables,
    ...printed.flatMap((name) => [...spellingsOf(name), ...name.split(/::| [>›] |[./#]/)]),
    ...labels.map((label) => label.trim()),
  ]);
}

function isRenamed(now: string[], before: string[], names: Set<string>): boolean {
  return now.every((token, at) => {
    const old = before[at] ?? '';
    if (token === old) return true;
    // Some frameworks run only the functions whose names start with "test".
    const startsToRun = SWITCHED_OFF.test(old) || (/^test/i.test(token) && !/^test/i.test(old));
    return names.has(token.replace(/^["']|["']$/g, '')) && !startsToRun;
  });
}

/** The edits, less the pairs of lines that differ only in the name of the test or of a variable. */
export function withoutRenames(failure: FailureOf<'test'>, { path }: ChangedFile, edits: DiffLine[]): DiffLine[] {
  const names = namesOf(failure, edits);
  const lines = edits.map((line) => ({ line, tokens: tokensOf(line.text, path) }));
  const removed = groupBy(
    lines.filter(({ line }) => line.kind === '-'),
    ({ tokens }) => tokens.length,
  );
  const paired = new Set<DiffLine>();
  for (const { line, tokens } of lines) {
    if (line.kind !== '+' || !tokens.some((token) => names.has(token.replace(/^["']|["']$/g, '')))) continue;
    const old = removed
      .get(tokens.length)
      ?.find((each) => !paired.has(each.line) && isRenamed(tokens, each.tokens, names));
    if (old) paired.add(line).add(old.line);
  }
  return edits.filter((line) => !paired.has(line));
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
