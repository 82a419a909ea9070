import { isSubmoduleBump, textsOfKind } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { cached, cachedUpTo } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { isCode } from '../../../model/file-roles.ts';
import { UPDATE_THE_BRANCH } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { say } from '../../../model/text/prose.ts';
import { TheBase, theBase, theChange } from '../../../model/text/subject.ts';
import type { Commit } from '../../../model/tree.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { reachOf } from '../../../triage/reach/reach.ts';
import { rule } from '../../../triage/rule.ts';
import { hint } from '../../../triage/rules/claims.ts';
import { partsOf } from '../../inputs/parts.ts';
import { type CMakeStep, compileStep, isInGraph } from '../../project/steps.ts';
import type { CodeEdit } from '../../source/code-edits.ts';
import { codeLinesOf, declares } from '../../source/code-lines.ts';
import { includesIn } from '../../source/includes.ts';
import { hugeEditsSince, recentEditsWith } from './base-edits.ts';
import { editsWith, goesInto, includedAtBase, mayDeclare, textEdits } from './edits.ts';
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
