import { type Change, editedLines } from '../../model/change.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import type { BaseCommits, Commit } from '../../model/tree.ts';
import type { Facts } from '../facts/facts.ts';
import { revertedSubjectOf, titleOf } from '../lean/recent-commits.ts';

const LATER_COMMITS_SEARCHED = 200;
const MOST_COMMITS_READ = 30;
/** A commit that takes back this share of another's edits is a revert, whatever it is called. */
const SHARE_OF_A_REVERT = 0.8;
const SAYS_IT_MENDS = /\b(?:revert|fix|unbreak|repair|back(?:ed)? ?out|roll ?back)/i;

/** A commit that the base branch gained after this pull request left it, and that reverts or mends the culprit. */
export function mendingCommit(
  facts: Facts,
  history: BaseCommits,
  failure: Failure,
  culprit: Commit,
): Commit | undefined {
  if (laterCommits(history).length === 0) return undefined;
  return revertOf(history, culprit) ?? rewriterOfFailingLine(facts, history, failure);
}

const laterCommits = memoize((history: BaseCommits) => history.later(LATER_COMMITS_SEARCHED).reverse());

const revertOf = memoize((history: BaseCommits, culprit: Commit): Commit | undefined => {
  const later = laterCommits(history);
  const number = /\(#(\d+)\)$|^Merge pull request #(\d+)/.exec(culprit.subject)?.slice(1).join('');
  const citesIt = (subject: string): boolean =>
    (subject.match(/\b[0-9a-f]{7,64}\b|#\d+/g) ?? []).some(
      (word) => word === `#${number}` || culprit.id.startsWith(word),
    );
  const bySubject = later.find(
    (commit) =>
      titleOf(revertedSubjectOf(commit) ?? '\n') === titleOf(culprit.subject) ||
      (SAYS_IT_MENDS.test(commit.subject) && citesIt(commit.subject)),
  );
  if (bySubject) return bySubject;
  const paths = new Set(culprit.paths);
  const overlapping = later
    .filter((commit) => commit.paths.some((path) => paths.has(path)))
    .slice(0, MOST_COMMITS_READ);
  const changes =
    overlapping.length === 0 ? undefined : history.changesOf([culprit, ...overlapping], (path) => paths.has(path));
  const made = [...editsIn(changes?.get(culprit), '+')];
  return overlapping.find((commit) => {
    const undone = editsIn(changes?.get(commit), '-');
    return made.length > 0 && made.filter((edit) => undone.has(edit)).length >= SHARE_OF_A_REVERT * made.length;
  });
});

/** With `-`, the edits are turned round, so that they equal those which they undo. */
const editsIn = (change: Change | undefined, forward: '+' | '-'): Set<string> =>
  new Set(
    change?.files.flatMap((file) =>
      editedLines(file).map(({ kind, text }) => `${file.path} ${kind === forward} ${text.trim()}`),
    ),
  );

const laterChangesTo = memoize((history: BaseCommits, path: string) =>
  history.changesOf(
    laterCommits(history)
      .filter(({ paths }) => paths.includes(path))
      .slice(0, MOST_COMMITS_READ),
    (each) => each === path,
  ),
);

/** The usual fix for a forgotten caller or an outdated check is to rewrite the line that fails. */
function rewriterOfFailingLine(
  facts: Facts,
  history: BaseCommits,
  { locations: [place] }: Failure,
): Commit | undefined {
  const path = place && facts.repository?.fileNamed(place.file);
  if (!path || !place.line) return undefined;
  const changes = laterChangesTo(history, path);
  const failing = facts.repository?.text('head', path)?.split('\n')[place.line - 1]?.trim();
  return [...changes].find(([, { files }]) => {
    const same = files.flatMap(editedLines).filter(({ text }) => failing && text.trim() === failing);
    return same.filter(({ kind }) => kind === '-').length > same.length / 2;
  })?.[0];
}
