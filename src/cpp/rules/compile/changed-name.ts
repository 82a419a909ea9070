import { type DiffLine, pathsOf } from '../../../model/change.ts';
import { cached, firstOf } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { isCode } from '../../../model/file-roles.ts';
import type { Evidence } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange, theChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../../triage/facts/evidence.ts';
import { type EditedLine, type Facts, mentions } from '../../../triage/facts/facts.ts';
import { isRewritten } from '../../../triage/facts/rewrites.ts';
import { rule } from '../../../triage/rule.ts';
import { blameCompile } from '../../../triage/rules/compile-error.ts';
import { isTableGenFile } from '../../llvm/tablegen.ts';
import { type CodeEdit, codeEdit } from '../../source/code-edits.ts';
import { declares } from '../../source/code-lines.ts';
import { editsWith, goesInto, mayDeclare, textEdits } from './edits.ts';
import { removalAtBase } from './gone-at-base.ts';
import { topicOf } from './topic.ts';

const MOST_NAMES = 20;
const NEW_NAME_MATTERS =
  /not handled|redefin|redeclar|ambiguous|conflicting|shadow|hides|abstract|pure virtual|already defined/;

export const changedName = rule({
  id: 'compile/changed-name',
  stage: 'change',
  appliesTo: ['compile-error'],
  claims(failure, facts) {
    const topic = topicOf(facts, failure);
    const find = { missing: removedDeclaration, unused: removedUse, other: alteredDeclaration }[topic.type];
    const names = topic.names.slice(0, MOST_NAMES);
    const tie = firstOf(names, (name) => find(facts, failure, name) ?? writtenIntoGeneratedCode(facts, failure, name));
    return tie && !removalAtBase(facts, failure) ? [blameCompile(failure, tie)] : [];
  },
});

/** The declarations that one side has and the other lacks. One that is only reformatted, or moved within its file, is on both. */
function onlyOn(kind: '+' | '-', edits: EditedLine[]): EditedLine[] {
  const others = new Set(edits.filter(({ line }) => line.kind !== kind).map(({ file, line }) => file.path + line.text));
  const own = edits.filter(({ line }) => line.kind === kind);
  return own.filter(({ file, line }) => !others.has(file.path + line.text) && !isRewritten(file, line));
}

function removedDeclaration(facts: Facts, failure: Failure, name: string): Evidence | undefined {
  const declarations = editsWith(facts, failure, name).filter((edit) => mayDeclare(edit, name));
  const [removed] = onlyOn('-', declarations);
  const path = removed?.file.oldPath ?? '';
  if (removed && declarations.some(({ line }) => line.kind === '+'))
    return citeEdit(removed, say`${TheChange} changes or moves the declaration of ${name} in ${path}.`);
  if (removed) return citeEdit(removed, say`${TheChange} removes ${name} from ${path}.`);
  const moved = declarations.find(({ line }) => line.kind === '-');
  if (moved) return citeEdit(moved, say`${TheChange} moves the declaration of ${name} in ${moved.file.oldPath}.`);
  return removedRecord(facts, failure, name) ?? alteredRecord(facts, failure, name);
}

/** TableGen makes `getInputType` from `$input_type`, and `AddOp` from `def Arith_AddOp`. */
function removedRecord(facts: Facts, failure: Failure, name: string): Evidence | undefined {
  const stem = name.replace(/^(?:get|set)(?=[A-Z])|(?<=[a-z])(?:Attr|Mutable|Adaptor)$/g, '').toLowerCase();
  return firstOf(textEdits(facts, failure), (edit) => {
    const { file, lines } = edit;
    const word = isTableGenFile(file.oldPath) && lostNamesByStem(edit).get(stem);
    if (!word) return undefined;
    const line = lines.find(({ kind, text }) => kind === '-' && (text.includes(`$${word}`) || declares(text, word)));
    const text = say`${TheChange} removes ${word} from ${file.oldPath}, and ${name} was generated from it.`;
    return line && goesInto(facts, failure, file) ? citeEdit({ file, line }, text) : undefined;
  });
}

const lostNamesByStem = memoize(({ lostNames }: CodeEdit): Map<string, string> => {
  const byStem = new Map<string, string>();
  for (const word of lostNames)
    for (const stem of [word.replaceAll('_', ''), word.slice(word.indexOf('_') + 1)])
      cached(byStem, stem.toLowerCase(), () => word);
  return byStem;
});

/** An edit inside the TableGen record that gives the name, such as a change of its namespace. */
function alteredRecord(facts: Facts, failure: Failure, name: string): Evidence | undefined {
  const edits = textEdits(facts, failure).filter(({ file }) => file.status === 'modified' && isTableGenFile(file.path));
  return firstOf(edits, (edit) => {
    const givesName = (opening: string): boolean => opening.includes(`"${name}"`) || declares(opening, name);
    const record = renamedRecords(facts, edit).find(({ opening }) => givesName(opening));
    const text = say`${TheChange} changes where ${name} is declared, in ${edit.file.path}.`;
    return record && goesInto(facts, failure, edit.file) ? citeEdit(record, text) : undefined;
  });
}

/** The edited lines that set a namespace or a class's name, each with the line that opens its record. */
const renamedRecords = memoize((facts: Facts, { file, lines }: CodeEdit): (EditedLine & { opening: string })[] => {
  const naming = lines.filter(({ text }) => /[Nn]amespace|[cC]lassName/.test(text));
  const before = (naming.length > 0 && facts.repository?.text('base', file.path)?.split('\n')) || [];
  return naming.flatMap((line) => {
    const opening = before.slice(0, line.oldLine - 1).findLast((each) => /^[^\s/]/.test(each)) ?? '';
    return /^def\b/.test(opening) ? { file, line, opening } : [];
  });
});

/** A variable's uses end with its function, whose closing brace stands at the start of a line. */
function removedUse(facts: Facts, failure: Failure, name: string): Evidence | undefined {
  const { file, line = 0 } = topicOf(facts, failure);
  const below = (facts.repository?.text('head', file ?? '') ?? '').split('\n').slice(line - 1);
  const isLocal = /^\s/.test(below[0] ?? '') && !/field/.test(failure.message);
  const length = isLocal ? below.findIndex((text) => text.startsWith('}')) : -1;
  const isInScope = ({ newLine }: DiffLine): boolean => newLine >= line && (length < 0 || newLine <= line + length);
  const removed = editsWith(facts, failure, name)
    .filter((edit) => !facts.repository || (file !== undefined && pathsOf(edit.file).includes(file)))
    .find((edit) => edit.line.kind === '-' && isInScope(edit.line) && !isRewritten(edit.file, edit.line));
  return removed && citeEdit(removed, say`${TheChange} removes the last use of ${name}.`);
}

function alteredDeclaration(facts: Facts, failure: Failure, name: string): Evidence | undefined {
  const declaresIt = ({ line }: EditedLine): boolean => declares(line.text.replace('cmakedefine', 'define'), name);
  const edits = editsWith(facts, failure, name);
  const declarations = edits.filter((edit) => declaresIt(edit) && !isLocalElsewhere(facts, failure, edit));
  const [[added], [removed]] = [onlyOn('+', declarations), onlyOn('-', declarations)];
  if (added && removed) return citeEdit(added, say`${TheChange} changes the declaration of ${name}.`);
  if (removed) return citeEdit(removed, say`${TheChange} removes ${name} from ${removed.file.oldPath}.`);
  return added && NEW_NAME_MATTERS.test(failure.message)
    ? citeEdit(added, say`${TheChange} adds ${name} to ${added.file.path}.`)
    : undefined;
}

/** In a source, an indented declaration is likely a variable of some other function. */
function isLocalElsewhere(facts: Facts, failure: Failure, { file, line }: EditedLine): boolean {
  if (facts.roleOf(file) !== 'source') return false;
  const isIt = ({ oldLine, newLine }: DiffLine): boolean => oldLine === line.oldLine && newLine === line.newLine;
  const shown = file.hunks?.flatMap(({ lines }) => lines).find(isIt);
  const errorLine = failure.locations[0]?.line ?? 0;
  const between = (facts.repository?.text('head', file.path) ?? '').split('\n').slice(line.newLine, errorLine);
  return /^\s/.test(shown?.text ?? '') && (line.newLine > errorLine || between.some((text) => text.startsWith('}')));
}

function writtenIntoGeneratedCode(facts: Facts, failure: Failure, name: string): Evidence | undefined {
  const isGenerated = facts.repository && topicOf(facts, failure).file === undefined && failure.locations.length > 0;
  const addsName = ({ file, line }: EditedLine): boolean | undefined =>
    line.kind === '+' && !isCode(file.path) && codeEdit(facts, file)?.newNames.has(name) && mentions(line.text, name);
  const added = isGenerated && editsWith(facts, failure, name).find(addsName);
  if (!added) return undefined;
  const text = say`The error is in generated code, and ${theChange} adds ${name} to ${added.file.path}, from which code is generated.`;
  return citeEdit(added, text);
}
