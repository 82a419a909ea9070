// Which failures an experiment can tell more about than reading has.
import { addedAt, type Change, editedLines, textsOfKind } from '../model/change.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import { type Finding, verdictOf } from '../model/finding.ts';
import { artifactStem, baseName } from '../model/text/paths.ts';
import { compileOnEditedLine, errorsOf } from '../triage/rules/compile-error.ts';

const SYNTAX_ERROR = /\bexpected (?:['‘`"]|expression|identifier|one of)|syntax error|unterminated|unclosed/;
const USED_NAME = /\b[a-z_]\w+(?=[({.!]| \{|::|->)/gi;
const NEW_TARGET = /(?<=\badd_\w{0,20}(?:library|executable|tool)\(\s{0,9})[\w.-]+/g;

/** A build error that is tied to an edit is proved already. A test that is tied to one may still fail without it. */
export function needsExperiment(finding: Finding, change: Change): boolean {
  const { failure, rule } = finding;
  if (failure.detail.type === 'unread') return false;
  if (verdictOf(finding) !== 'related' || !/^(?:compile|link|configure|missing-input)$/.test(kindOf(failure)))
    return true;
  if (kindOf(failure) === 'link') return isOfANewTarget(failure, change);
  // An error on an old line may be the base's, and may have caused the rest.
  const hasOldLine = errorsOf(failure).some(({ locations: [place] }) => addedAt(place, change.files) === undefined);
  return (rule === compileOnEditedLine.id && hasOldLine) || isRewrittenLine(failure, change);
}

/** The line takes over a use from one that the change removes, and the error names nothing that is new in it. */
function isRewrittenLine({ locations: [place], message, detail }: Failure, change: Change): boolean {
  const line = detail.type === 'compile-error' && !SYNTAX_ERROR.test(message) && addedAt(place, change.files);
  if (!line) return false;
  const removed = textsOfKind(change.files.flatMap(editedLines), '-');
  const [old, said] = [removed.join('\n'), message.replace(/^\S+/, '')].map((text) => new Set(text.match(/\w+/g)));
  const named = line.match(/\w+/g)?.filter((word) => said?.has(word)) ?? [];
  const uses = [...named, ...(line.match(USED_NAME) ?? [])];
  const shapeOf = (text: string): string => text.replace(/\w+/g, 'w').replace(/\s/g, '');
  return (
    named.every((word) => old?.has(word)) &&
    (uses.some((word) => old?.has(word)) || removed.some((each) => shapeOf(each) === shapeOf(line)))
  );
}

/** A new program may only be the first to link a library that is broken on the base. */
function isOfANewTarget(failure: Failure, { files }: Change): boolean {
  const added = textsOfKind(files.flatMap(editedLines), '+').join('\n');
  const isAdded = (name: string): boolean =>
    files.some((file) => file.status === 'added' && name.includes(baseName(file.path)));
  return (
    added.match(NEW_TARGET)?.includes(artifactStem(failure.target ?? '')) === true &&
    !failure.symbols.some(({ referencedBy }) => referencedBy.some(isAdded))
  );
}
