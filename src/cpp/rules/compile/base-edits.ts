// What the base's recent commits did to the names that compile errors miss.
import type { Change } from '../../../model/change.ts';
import { addTo, unique } from '../../../model/collections.ts';
import { isCode, isSource } from '../../../model/file-roles.ts';
import { memoize } from '../../../model/memoize.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import { type BaseCommits, type Commit, isHuge, type Revision } from '../../../model/tree.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import { partsOf } from '../../inputs/parts.ts';
import { isTableGenFile } from '../../llvm/tablegen.ts';
import { compileStep, failingSources, isInGraph } from '../../project/steps.ts';
import { type CodeEdit, codeEditOf } from '../../source/code-edits.ts';
import { WordSearch } from '../../source/entity-search.ts';
import { includedByAllAtBase } from './edits.ts';
import { missingName, topicOf } from './topic.ts';

const COMMITS_SEARCHED = 100;

type EditsByName = Map<string, CodeEdit[]>;

const historyOf = (facts: Facts): BaseCommits | undefined => facts.repository?.snapshots.commits;
const recentCommits = (facts: Facts): Commit[] => historyOf(facts)?.recent(COMMITS_SEARCHED).commits ?? [];

/**
 * The edits that spell the name, newest first. Of a huge commit, it has only those that may have taken the name out of
 * a failing compile.
 */
export const recentEditsWith = memoize((facts: Facts, name: string): { commit: Commit; edit: CodeEdit }[] =>
  recentCommits(facts).flatMap((commit) => {
    const byName = isHuge(commit) ? removalsBy(facts, commit) : ordinaryEdits(facts).get(commit);
    return (byName?.get(name) ?? []).map((edit) => ({ commit, edit }));
  }),
);

/** The edits by which huge commits, from this one to the base, may have declared the name in any file. */
export function hugeEditsSince(facts: Facts, oldest: Commit, name: string): CodeEdit[] {
  const commits = recentCommits(facts);
  const huge = commits.slice(0, commits.indexOf(oldest) + 1).filter(isHuge);
  return huge.flatMap((commit) => additionsBy(facts, commit).get(name) ?? []);
}

const missingNames = memoize(
  (facts: Facts): Set<string> => new Set(facts.failures.flatMap((failure) => missingName(facts, failure) ?? [])),
);

/** Headers, TableGen files, templates, and the files that have an error. */
const mayDeclareIn = memoize((facts: Facts): ((path: string) => boolean) => {
  const failing = new Set(facts.failures.map((failure) => topicOf(facts, failure).file));
  return (path) =>
    failing.has(path) || (isCode(path) && !isSource(path)) || isTableGenFile(path) || path.endsWith('.in');
});

const ordinaryEdits = memoize((facts: Facts): Map<Commit, EditsByName> => {
  const commits = recentCommits(facts).filter((commit) => !isHuge(commit));
  const changes = historyOf(facts)?.changesOf(commits, mayDeclareIn(facts)) ?? [];
  return new Map([...changes].map(([commit, change]) => [commit, byMissingName(facts, change)]));
});

const removalsBy = memoize((facts: Facts, commit: Commit): EditsByName => {
  const mayHaveGoneIn = (path: string): boolean =>
    inputsOfFailures(facts).has(path) || !facts.repository?.snapshots.base.files.has(path);
  return editsOfFilesWithName(facts, commit, 'base', commit.paths.filter(mayHaveGoneIn));
});

const additionsBy = memoize((facts: Facts, commit: Commit): EditsByName =>
  editsOfFilesWithName(facts, commit, 'head', commit.paths),
);

/** The headers, TableGen files and templates of the failing compiles, which are worked out as if they were one. */
const inputsOfFailures = memoize((facts: Facts): Set<string> => {
  const steps = facts.failures.filter((failure) => missingName(facts, failure)).map((each) => compileStep(facts, each));
  const first = steps.find(isInGraph);
  const all = { sources: failingSources(facts), targets: unique(steps.flatMap(({ targets = [] }) => targets)) };
  const parts = first ? [...partsOf({ ...first, ...all })] : [];
  const reached = [includedByAllAtBase(facts), ...parts.map(({ compiled }) => compiled)];
  return new Set(reached.flatMap((files) => [...files.keys()]));
});

/** To search the files on one side of a commit is far quicker than to compare both sides. */
function editsOfFilesWithName(facts: Facts, commit: Commit, side: Revision, paths: string[]): EditsByName {
  const history = historyOf(facts);
  const search = new WordSearch(missingNames(facts));
  const found = new Set<string>();
  const tree = history?.around(commit, () => false)[side];
  for (const [path, content] of tree?.read(paths.filter(mayDeclareIn(facts))) ?? [])
    if (search.wordsIn(content).size > 0) found.add(path);
  return byMissingName(facts, history?.changesOf([commit], (path) => found.has(path)).get(commit));
}

function byMissingName(facts: Facts, change: Change | undefined): EditsByName {
  const missing = missingNames(facts);
  const byName: EditsByName = new Map();
  for (const edit of change?.files.flatMap((file) => codeEditOf(file) ?? []) ?? []) {
    const names = edit.lines.flatMap(({ text }) => identifiersIn(text)).filter((name) => missing.has(name));
    for (const name of new Set(names)) addTo(byName, name, edit);
  }
  return byName;
}
