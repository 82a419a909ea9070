import type { DiffLine } from '../../../model/change.ts';
import { cached, firstOf } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { isCode } from '../../../model/file-roles.ts';
import type { Evidence } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { say } from '../../../model/text/prose.ts';
import { theChange, TheChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../../triage/facts/evidence.ts';
import { type EditedLine, type Facts, mentions } from '../../../triage/facts/facts.ts';
import { isRewritten } from '../../../triage/facts/rewrites.ts';
import { rule } from '../../../triage/rule.ts';
import { blameCompile } from '../../../triage/rules/compile-error.ts';
import { isTableGenFile } from '../../llvm/tablegen.ts';
import { projectOf } from '../../project/project.ts';
import { codeEdit } from '../../source/changed-code.ts';
import type { CodeEdit } from '../../source/code-edits.ts';
import { declares } from '../../source/declarations.ts';
import { editsWith, goesInto, isEditOf, textEdits } from './edits.ts';
import { removalAtBase } from './gone-at-base.ts';
import { type Topic, topicOf } from './topic.ts';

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
    const tie = firstOf(
      topic.names.slice(0, MOST_NAMES),
      (name) => find(facts, failure, name, topic) ?? writtenIntoGeneratedCode(facts, failure, name, topic),
    );
    return tie && !removalAtBase(facts, failure) ? [blameCompile(failure, tie)] : [];
  },
});

/** Any line of a template, a TableGen file or a generator's data may become a declaration. */
export const mayDeclare = ({ file, line }: EditedLine, name: string): boolean =>
  !isCode(file.oldPath) || declares(line.text, name);

/** The declarations that one side has and the other lacks. One that is only reformatted, or moved within its file, is on both. */
function onlyOn(kind: '+' | '-', edits: EditedLine[]): EditedLine[] {
  const others = new Set(edits.filter(({ line }) => line.kind !== kind).map(({ file, line }) => file.path + line.text));
  return edits.filter(
    ({ file, line }) => line.kind === kind && !others.has(file.path + line.text) && !isRewritten(file, line),
  );
}

function removedDeclaration(facts: Facts, failure: Failure, name: string): Evidence | undefined {
  const declarations = editsWith(facts, failure, name).filter((edit) => mayDeclare(edit, name));
  const [removed] = onlyOn('-', declarations);
  if (removed) {
    const isKept = declarations.some(({ line }) => line.kind === '+');
    const text = isKept
      ? say`${TheChange} changes or moves the declaration of ${name} in ${removed.file.oldPath}.`
      : say`${TheChange} removes ${name} from ${removed.file.oldPath}.`;
    return citeEdit(removed, text);
  }
  const moved = declarations.find(({ line }) => line.kind === '-');
  if (moved) return citeEdit(moved, say`${TheChange} moves the declaration of ${name} in ${moved.file.oldPath}.`);
  return removedRecord(facts, failure, name) ?? alteredRecord(facts, failure, name);
}

/** TableGen makes `getInputType` from `$input_type`, and `AddOp` from `def Arith_AddOp`. */
function removedRecord(facts: Facts, failure: Failure, name: string): Evidence | undefined {
  const stem = name.replace(/^(?:get|set)(?=[A-Z])|(?<=[a-z])(?:Attr|Mutable|Adaptor)$/g, '').toLowerCase();
  const edits = textEdits(facts, failure).filter(({ file }) => isTableGenFile(file.oldPath));
  return firstOf(edits, (edit) => {
    const { file, lines } = edit;
    const word = lostNamesByStem(edit).get(stem);
    const isDefinition = (text: string): boolean => text.includes(`$${word}`) || declares(text, word ?? '');
    const line = word && lines.find(({ kind, text }) => kind === '-' && isDefinition(text));
    return line && goesInto(facts, failure, file)
      ? citeEdit(
          { file, line },
          say`${TheChange} removes ${word} from ${file.oldPath}, and ${name} was generated from it.`,
        )
      : undefined;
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
    const { file } = edit;
    const { line } =
      renamedRecords(facts, edit).find(({ opening }) => opening.includes(`"${name}"`) || declares(opening, name)) ?? {};
    return line && goesInto(facts, failure, file)
      ? citeEdit({ file, line }, say`${TheChange} changes where ${name} is declared, in ${file.path}.`)
      : undefined;
  });
}

/** The edited lines that set a namespace or a class's name, each with the line that opens its record. */
const renamedRecords = memoize((facts: Facts, { file, lines }: CodeEdit): { line: DiffLine; opening: string }[] => {
  const naming = lines.filter(({ text }) => /[Nn]amespace|[cC]lassName/.test(text));
  const before = (naming.length > 0 && facts.repository?.text('base', file.path)?.split('\n')) || [];
  return naming
    .map((line) => ({
      line,
      opening: before.slice(0, line.oldLine - 1).findLast((each) => /^[^\s/]/.test(each)) ?? '',
    }))
    .filter(({ opening }) => /^def\b/.test(opening));
});

/** A variable's uses end with its function, whose closing brace stands at the start of a line. */
function removedUse(facts: Facts, failure: Failure, name: string, { file, line = 0 }: Topic): Evidence | undefined {
  const below = (facts.repository?.text('head', file ?? '') ?? '').split('\n').slice(line - 1);
  const isLocal = /^\s/.test(below[0] ?? '') && !/field/.test(failure.message);
  const end =
    isLocal && below.some((text) => text.startsWith('}'))
      ? line + below.findIndex((text) => text.startsWith('}'))
      : Infinity;
  const removed = editsWith(facts, failure, name).find(
    (edit) =>
      edit.line.kind === '-' &&
      !isRewritten(edit.file, edit.line) &&
      (!facts.repository || isEditOf(file, edit)) &&
      edit.line.newLine >= line &&
      edit.line.newLine <= end,
  );
  return removed && citeEdit(removed, say`${TheChange} removes the last use of ${name}.`);
}

function alteredDeclaration(facts: Facts, failure: Failure, name: string): Evidence | undefined {
  const declarations = editsWith(facts, failure, name).filter(
    (edit) =>
      declares(edit.line.text.replace('cmakedefine', 'define'), name) && !isLocalElsewhere(facts, failure, edit),
  );
  const [[added], [removed]] = [onlyOn('+', declarations), onlyOn('-', declarations)];
  if (added && removed) return citeEdit(added, say`${TheChange} changes the declaration of ${name}.`);
  if (removed) return citeEdit(removed, say`${TheChange} removes ${name} from ${removed.file.oldPath}.`);
  return added && NEW_NAME_MATTERS.test(failure.message)
    ? citeEdit(added, say`${TheChange} adds ${name} to ${added.file.path}.`)
    : undefined;
}

/** In a source, an indented declaration is likely a variable of some other function. */
function isLocalElsewhere(facts: Facts, failure: Failure, { file, line }: EditedLine): boolean {
  const shown = file.hunks
    ?.flatMap(({ lines }) => lines)
    .find((each) => each.oldLine === line.oldLine && each.newLine === line.newLine);
  const errorLine = failure.locations[0]?.line ?? 0;
  const between = (facts.repository?.text('head', file.path) ?? '').split('\n').slice(line.newLine, errorLine);
  const isInSameFunction = line.newLine <= errorLine && !between.some((text) => text.startsWith('}'));
  return facts.roleOf(file) === 'source' && /^\s/.test(shown?.text ?? '') && !isInSameFunction;
}

function writtenIntoGeneratedCode(facts: Facts, failure: Failure, name: string, { file }: Topic): Evidence | undefined {
  const isGenerated = projectOf(facts) !== undefined && file === undefined && failure.locations.length > 0;
  const added = isGenerated
    ? editsWith(facts, failure, name).find(
        (edit) =>
          edit.line.kind === '+' &&
          !isCode(edit.file.path) &&
          codeEdit(facts, edit.file)?.newNames.has(name) &&
          mentions(edit.line.text, name),
      )
    : undefined;
  return (
    added &&
    citeEdit(
      added,
      say`The error is in generated code, and ${theChange} adds ${name} to ${added.file.path}, from which code is generated.`,
    )
  );
}
