// Which failures an experiment can tell more about than reading has.
import { type Change, editedLines, textsOfKind } from '../model/change.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import { type Finding, verdictOf } from '../model/finding.ts';
import { endsWithPath, withoutLeadingDots } from '../model/text/paths.ts';

/** A build error that is tied to an edit is proved already. A test that is tied to one may still fail without it. */
export const needsExperiment = (finding: Finding, change: Change): boolean =>
  finding.failure.detail.type !== 'unread' &&
  (verdictOf(finding) !== 'related' ||
    !/^(?:compile|link|configure|missing-input)$/.test(kindOf(finding.failure)) ||
    isOnAnOldLine(finding.failure, change));

/** The change only moves the line, or renames something in it that the error does not mention. */
function isOnAnOldLine({ locations: [place], message, detail }: Failure, { files }: Change): boolean {
  const file =
    place &&
    detail.type === 'compile-error' &&
    files.find(
      ({ path }) =>
        endsWithPath(withoutLeadingDots(place.file), path) || endsWithPath(path, withoutLeadingDots(place.file)),
    );
  const line = file && editedLines(file).find(({ kind, newLine }) => kind === '+' && newLine === place.line)?.text;
  if (!line) return false;
  const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
  const shapeOf = (text: string): string => text.replace(/\w+/g, 'w').replace(/\s/g, '');
  const isNews = (word: string, old: string): boolean =>
    !wordsOf(old).includes(word) && wordsOf(message).includes(word);
  return textsOfKind(files.flatMap(editedLines), '-').some(
    (old) => shapeOf(old) === shapeOf(line) && !wordsOf(line).some((word) => isNews(word, old)),
  );
}
