// Which failures an experiment can tell more about than reading has.
import { addedAt, type Change, editedLines } from '../model/change.ts';
import { once } from '../model/collections.ts';
import { orNothing } from '../model/errors.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import { type Finding, verdictOf } from '../model/finding.ts';
import { type BaseCommits, isHuge } from '../model/tree.ts';
import { namesInMessageOf } from '../triage/lean/clues.ts';
import { compileOnEditedLine, errorsOf } from '../triage/rules/compile-error.ts';

/** A base is seldom broken for longer. */
const RECENT_COMMITS = 25;
/** In a message, a word that is not plain English or a keyword: it has a capital, a digit or an underscore. */
const NAME = /\b[a-z]*[A-Z_\d]\w+/g;

/** The words in the lines that the base's recent commits edit. */
function wordsEditedIn(history: BaseCommits): Set<string> {
  const commits = history.recent(RECENT_COMMITS).commits.filter((commit) => !isHuge(commit));
  const changes = orNothing(() => [...history.changesOf(commits).values()]) ?? [];
  const lines = changes.flatMap(({ files }) => files.flatMap(editedLines));
  return new Set(lines.flatMap(({ text }) => text.match(/\b[a-z_]\w*/gi) ?? []));
}

/** A build error that is tied to an edit is proved already, unless there is a sign that the base has it too. */
export function openAmong(findings: Finding[], change: Change, history: BaseCommits): Failure[] {
  const edited = once(() => wordsEditedIn(history));
  const isOpen = (finding: Finding): boolean => {
    const { failure, rule } = finding;
    if (failure.detail.type === 'unread') return false;
    if (verdictOf(finding) !== 'related' || !/^(?:compile|link|configure|missing-input)$/.test(kindOf(failure)))
      return true;
    const hasOldLine = errorsOf(failure).some(({ locations: [place] }) => addedAt(place, change.files) === undefined);
    const names = [...namesInMessageOf(failure), ...(failure.message.replace(/^\S+/, '').match(NAME) ?? [])];
    return (rule === compileOnEditedLine.id && hasOldLine) || names.some((name) => edited().has(name));
  };
  return findings.filter(isOpen).map(({ failure }) => failure);
}
