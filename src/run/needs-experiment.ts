// Which failures an experiment can tell more about than reading has.
import { type Change, editedLines, textsOfKind } from '../model/change.ts';
import { type Failure, kindOf, type LogLocation } from '../model/failure.ts';
import { type Finding, verdictOf } from '../model/finding.ts';
import { endsWithPath, withoutLeadingDots } from '../model/text/paths.ts';
import { compileOnEditedLine, errorsOf } from '../triage/rules/compile-error.ts';

/** A build error that is tied to an edit is proved already. A test that is tied to one may still fail without it. */
export function needsExperiment(finding: Finding, change: Change): boolean {
  const { failure, rule } = finding;
  if (failure.detail.type === 'unread') return false;
  if (verdictOf(finding) !== 'related' || !/^(?:compile|link|configure|missing-input)$/.test(kindOf(failure)))
    return true;
  // An error on an old line may be the base's, and may have caused the rest.
  const hasOldLine = errorsOf(failure).some(({ locations: [place] }) => writtenAt(place, change) === undefined);
  return (rule === compileOnEditedLine.id && hasOldLine) || isRewrittenLine(failure, change);
}

function writtenAt(place: LogLocation | undefined, { files }: Change): string | undefined {
  if (!place) return undefined;
  const logged = withoutLeadingDots(place.file);
  const file = files.find(({ path }) => endsWithPath(logged, path) || endsWithPath(path, logged));
  return file && editedLines(file).find(({ kind, newLine }) => kind === '+' && newLine === place.line)?.text;
}

/** The change only moves the line, or renames something in it that the error does not mention. */
function isRewrittenLine({ locations: [place], message, detail }: Failure, change: Change): boolean {
  const line = detail.type === 'compile-error' && writtenAt(place, change);
  if (!line) return false;
  const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
  const shapeOf = (text: string): string => text.replace(/\w+/g, 'w').replace(/\s/g, '');
  const isNews = (word: string, old: string): boolean =>
    !wordsOf(old).includes(word) && wordsOf(message).includes(word);
  return textsOfKind(change.files.flatMap(editedLines), '-').some(
    (old) => shapeOf(old) === shapeOf(line) && !wordsOf(line).some((word) => isNews(word, old)),
  );
}
