// A changed file that the failure's own text names, or whose changed words it repeats.
import { type ChangedFile, editedLines, textsOfKind } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import type { BuildStep } from '../facts/build.ts';
import type { Facts } from '../facts/facts.ts';
import { reaches } from './answers.ts';

const PATH = /[^\s"'`‘’<>()[\]{},;:=@|]{1,500}/g;
/** Words of a document that are no ordinary prose: options, names from code, versions and addresses. */
const TECHNICAL_WORD = /--[\w-]{3,60}|\b\w{1,60}(?:[_.]\w{1,60})+|\b[a-z]{2,30}[A-Z]\w{1,60}/g;
const SHORTEST_QUOTED_LINE = 8;

const textOf = ({ message, excerpt, command = '' }: Failure): string => [message, command, ...excerpt].join('\n');

export const pathLikeWords = (text: string): string[] =>
  unique(text.match(PATH) ?? []).map((word) => word.replace(/\.$/, ''));

export const filesIn = (facts: Facts, text: string): ChangedFile[] =>
  pathLikeWords(text).flatMap((path) => facts.changedFile(path) ?? []);

export const mentionOf = ({ path, oldPath, status }: ChangedFile): Prose =>
  status === 'renamed'
    ? say`${TheChange} renames ${oldPath} to ${path}, and the log mentions that file.`
    : say`${TheChange} changes ${path}, which is mentioned in the log.`;

export const filesInScript = (facts: Facts, { step }: Failure): ChangedFile[] =>
  filesIn(facts, step?.script.join('\n') ?? '');

const filesNamedIn = memoize((facts: Facts, failure: Failure): Set<ChangedFile> => {
  const located = failure.locations.flatMap(({ file }) => facts.changedFile(file) ?? []);
  return new Set([...located, ...filesIn(facts, textOf(failure))]);
});

export function reachInLog(facts: Facts, step: BuildStep, file: ChangedFile): Reach | undefined {
  const role = facts.roleOf(file);
  if (role === 'docs' && repeatsEdit(textOf(step.failure), file))
    return reaches(
      'words-in-log',
      file,
      say`The output of the step repeats words that ${theChange} changes in ${file.path}.`,
    );
  if (!filesNamedIn(facts, step.failure).has(file)) return undefined;
  return facts.build.isHarmlessEdit(step, file) ? undefined : reaches('named-in-log', file, mentionOf(file));
}

function repeatsEdit(log: string, file: ChangedFile): boolean {
  const lines = editedLines(file);
  const [added, removed] = (['+', '-'] as const).map(
    (kind) => new Set(textsOfKind(lines, kind).flatMap((text) => text.match(TECHNICAL_WORD) ?? [])),
  ) as [Set<string>, Set<string>];
  const words = new Set(log.match(TECHNICAL_WORD));
  return (
    [...words].some((word) => added.has(word) !== removed.has(word)) ||
    lines.some(({ text }) => text.trim().length >= SHORTEST_QUOTED_LINE && /\w/.test(text) && log.includes(text.trim()))
  );
}
