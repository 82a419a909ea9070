// A missing name that the base already lacks, and what the base's recent commits did to it.
import { type Change, isSubmoduleBump, textsOfKind } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { addTo, cached, cachedUpTo, unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { isCode, isSource } from '../../../model/file-roles.ts';
import { UPDATE_THE_BRANCH } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import { say } from '../../../model/text/prose.ts';
import { TheBase, theBase, theChange } from '../../../model/text/subject.ts';
import { type BaseCommits, type Commit, isHuge, type Revision } from '../../../model/tree.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { reachOf } from '../../../triage/reach/reach.ts';
import { rule } from '../../../triage/rule.ts';
import { hint } from '../../../triage/rules/claims.ts';
import { partsOf } from '../../inputs/parts.ts';
import { isTableGenFile } from '../../llvm/tablegen.ts';
import { type CMakeStep, compileStep, failingSources, isInGraph } from '../../project/build.ts';
import { type CodeEdit, codeEditOf } from '../../source/code-edits.ts';
import { codeLinesOf, declares } from '../../source/code-lines.ts';
import { WordSearch } from '../../source/entity-search.ts';
import { includesIn } from '../../source/includes.ts';
import { editsWith, goesInto, includedAtBase, includedByAllAtBase, mayDeclare, textEdits } from './edits.ts';
import { missingName, topicOf } from './topic.ts';

/** Edits that can hide a declaration which they do not touch. */
const HIDES_DECLARATIONS = /^#|\\$|\b(?:namespace|using|class|struct|template)\b/;
const MISSING_MEMBER = /no member named '\w+' in '|has no member named/;
const NAMES_KEPT = 20;

export const goneAtBase = rule({
  id: 'compile/gone-at-base',
  stage: 'change',
  appliesTo: ['compile-error'],
  claims(failure, facts): Claim[] {
    const name = missingName(facts, failure);
    if (name === undefined || !isOldUse(facts, failure, name)) return [];
    const excuse = { type: 'excuse', cause: 'broken-base', nextStep: UPDATE_THE_BRANCH } as const;
    const removal = removalAtBase(facts, failure);
    if (removal) {
      const { commit, file } = removal;
      const text = say`Before ${theChange}, ${theBase} removed ${name} from ${file}, but the failing code still uses it.`;
      const culprit = { commit: commit.id, subject: commit.subject };
      return [{ ...excuse, strength: 'observed', evidence: [{ text }], culprit, group: commit.id }];
    }
    if (mayBeDeclared(facts, failure, name)) return [];
    const matters = ({ lines }: CodeEdit): boolean =>
      lines.some(({ text }) => HIDES_DECLARATIONS.test(text) || mentions(text, name) || /^[{};]+$/.test(text));
    const step: CMakeStep = { ...compileStep(facts, failure), matters };
    const text = say`${TheBase} uses ${name} here too, and nothing that it includes declares that name.`;
    return [{ ...excuse, basis: reachOf(facts, step), evidence: [{ text }] }, hint('sameAtBase', { text })];
  },
});

/** The base has this use of the name too. The change may have rewritten the line around it. */
function isOldUse(facts: Facts, failure: Failure, name: string): boolean {
  const { file, line } = topicOf(facts, failure);
  if (file === undefined) return false;
  const changed = facts.changedAt(file);
  if (changed && !changed.hunks) return false;
  const hunk = changed?.hunks?.find(({ lines }) => lines.some(({ kind, newLine }) => kind === '+' && newLine === line));
  return !hunk || hunk.lines.some(({ kind, text }) => kind === '-' && mentions(text, name));
}

/** The base commit that took the missing name out of a file that this compile includes, and put it nowhere else. */
export const removalAtBase = memoize((facts: Facts, failure: Failure): { commit: Commit; file: string } | undefined => {
  const { repository } = facts;
  const name = missingName(facts, failure);
  if (!repository || name === undefined || !isOldUse(facts, failure, name) || mayHideName(facts, failure, name))
    return undefined;
  const edits = recentEditsWith(facts, name);
  const isDeclaration = ({ file, lines }: CodeEdit, kind: '+' | '-'): boolean =>
    textsOfKind(lines, kind).some((text) => (isCode(file.oldPath) ? declares : mentions)(text, name));
  const isIncluded = ({ file }: CodeEdit): boolean =>
    includedAtBase(facts, failure).has(file.oldPath) || !isCode(file.oldPath) || file.status === 'removed';
  const latest = edits.find(({ edit }) => isDeclaration(edit, '+') || (isDeclaration(edit, '-') && isIncluded(edit)));
  if (!latest || edits.some(({ commit, edit }) => commit === latest.commit && isDeclaration(edit, '+')))
    return undefined;
  if (hugeEditsSince(facts, latest.commit, name).some((edit) => isDeclaration(edit, '+'))) return undefined;
  const { oldPath } = latest.edit.file;
  const isStillThere = !isCode(oldPath) && mentions(repository.text('base', oldPath) ?? '', name);
  return isStillThere ? undefined : { commit: latest.commit, file: oldPath };
});

/** The base may have had the name from somewhere else, which the change then took away. */
function mayHideName(facts: Facts, failure: Failure, name: string): boolean {
  const removed = editsWith(facts, failure, name).filter(({ line }) => line.kind === '-');
  const removesDeclaration = removed.some((edit) => mayDeclare(edit, name));
  const bumpsSubmodule = bumpsAnySubmodule(facts);
  // A class has the same members whatever else is included.
  if (MISSING_MEMBER.test(failure.message) && !bumpsSubmodule) return removesDeclaration;
  const hides =
    bumpsSubmodule ||
    textEdits(facts, failure).some((edit) => removesAccess(edit) && goesInto(facts, failure, edit.file));
  return removesDeclaration || (hides && (isDeclaredAtBase(facts, failure, name) || isCommonName(name)));
}

const bumpsAnySubmodule = memoize((facts: Facts): boolean => facts.filesThatAre('other').some(isSubmoduleBump));

const removesAccess = memoize(({ lines }: CodeEdit): boolean => {
  const added = new Set(textsOfKind(lines, '+'));
  const removed = textsOfKind(lines, '-').filter((text) => !added.has(text));
  return removed.some((text) => includesIn(text).length > 0 || /^using namespace\b/.test(text));
});

/** A short or lower-case name may also belong to a library outside the repository. */
const isCommonName = (name: string): boolean => !/[a-z][A-Z].*[a-z][A-Z]|_.*_/.test(name);

const isDeclaredAtBase = (facts: Facts, failure: Failure, name: string): boolean =>
  declarerAtBase(facts, name, [...includedAtBase(facts, failure).keys()]) !== undefined;

/** The first of these files that declares the name at the base. */
export function declarerAtBase(facts: Facts, name: string, paths: string[]): string | undefined {
  // Many errors miss the same name, and their compiles share most headers. Only the latest names are kept.
  const known = cachedUpTo(NAMES_KEPT, searches(facts), name, () => new Map<string, boolean>());
  const unread = paths.filter((path) => !known.has(path));
  const texts = facts.repository?.texts('base', unread);
  const declaresIt = (text = ''): boolean =>
    mentions(text, name) && codeLinesOf(text).lines.some((line) => declares(line, name));
  return paths.find((path) => cached(known, path, () => declaresIt(texts?.get(path))));
}

const searches = memoize<Facts, [], Map<string, Map<string, boolean>>>(() => new Map());

/** Generated code is not read, so it may declare anything. */
function mayBeDeclared(facts: Facts, failure: Failure, name: string): boolean {
  const step = compileStep(facts, failure);
  if (!isInGraph(step)) return true;
  for (const part of partsOf(step)) if (part.generators.size > 0) return true;
  return isDeclaredAtBase(facts, failure, name);
}

const COMMITS_SEARCHED = 100;

type EditsByName = Map<string, CodeEdit[]>;

const historyOf = (facts: Facts): BaseCommits | undefined => facts.repository?.snapshots.commits;
const recentCommits = (facts: Facts): Commit[] => historyOf(facts)?.recent(COMMITS_SEARCHED).commits ?? [];

/**
 * The edits that spell the name, newest first. Of a huge commit, it has only those that may have taken the name out of
 * a failing compile.
 */
const recentEditsWith = memoize((facts: Facts, name: string): { commit: Commit; edit: CodeEdit }[] =>
  recentCommits(facts).flatMap((commit) => {
    const byName = isHuge(commit) ? removalsBy(facts, commit) : ordinaryEdits(facts).get(commit);
    return (byName?.get(name) ?? []).map((edit) => ({ commit, edit }));
  }),
);

/** The edits by which huge commits, from this one to the base, may have declared the name in any file. */
function hugeEditsSince(facts: Facts, oldest: Commit, name: string): CodeEdit[] {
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
