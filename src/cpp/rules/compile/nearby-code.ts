import type { Hint } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import { say } from '../../../model/text/prose.ts';
import { theChange, TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../../triage/facts/evidence.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import { rule } from '../../../triage/rule.ts';
import { codeLinesOf } from '../../source/code-lines.ts';
import { declares } from '../../source/declarations.ts';
import { editsWith, goesInto, textEdits } from './edits.ts';
import { type Topic, topicOf } from './topic.ts';

const WEIGHTS = {
  structure: 1.5,
  declarationUsed: 1.5,
  justAbove: 1.2,
  sameInputs: 1,
  nameUntouched: -1.2,
  onlyAdds: -1,
};
/** A missing bracket or semicolon shows up within so many lines. */
const NEAR = 10;

/** For code that goes into the compile, where no edit is tied to the error. */
export const nearbyCode = rule({
  id: 'compile/nearby-code',
  stage: 'lean',
  appliesTo: ['compile-error'],
  claims(failure, facts): Hint[] {
    const hint = (weight: number, evidence: Evidence): Hint[] => [{ type: 'hint', weight, evidence: [evidence] }];
    const topic = topicOf(facts, failure);
    const edits = textEdits(facts).filter(({ file }) => goesInto(facts, failure, file));
    const [first] = edits;
    if (facts.change.gap) return [];
    if (!first)
      return topic.file && facts.changedAt(topic.file)
        ? hint(WEIGHTS.onlyAdds, { text: say`${TheChange} changes only comments or spacing in that file.` })
        : [];

    const unbalanced = edits.find(({ lines, opaque }) => opaque || bracketsOpened(lines) !== 0);
    if (unbalanced)
      return hint(
        WEIGHTS.structure,
        citeFile(
          unbalanced.file,
          say`${TheChange} opens or closes a block in ${unbalanced.file.path}, which changes the meaning of the code after it.`,
        ),
      );
    const [name = ''] = topic.names;
    if (topic.type !== 'other') {
      const [edit] = editsWith(facts, failure, name);
      const changesScope = edits.some(({ lines }) =>
        lines.some(({ kind, text }) => kind === '-' && /^#|\b(?:namespace|using|class|struct)\b/.test(text)),
      );
      if (edit)
        return hint(
          WEIGHTS.sameInputs,
          citeEdit(edit, say`The error is about ${name}, and ${theChange} changes a line that contains that name.`),
        );
      return changesScope
        ? []
        : hint(WEIGHTS.nameUntouched, {
            text: say`${TheChange} changes neither the line with the error nor any line with ${name}.`,
          });
    }
    const used = changedDeclarationOnLine(facts, failure, topic);
    if (used) return hint(WEIGHTS.declarationUsed, used);
    const line = topic.line ?? 0;
    const own = edits.find(({ file }) => facts.changedFile(failure.locations[0]?.file ?? '') === file);
    const near = own?.lines.find(({ newLine }) => newLine <= line + 1 && newLine >= line - NEAR);
    if (own && near)
      return hint(
        WEIGHTS.justAbove,
        citeEdit({ file: own.file, line: near }, say`${TheChange} changes the code just above the error.`),
      );
    const altered = edits.find(({ lines }) => lines.some(({ kind }) => kind === '-'));
    if (topic.file === undefined || !topic.line)
      return hint(
        WEIGHTS.sameInputs,
        citeFile(first.file, say`${TheChange} changes ${first.file.path}, which this step compiles.`),
      );
    if (topic.names.length > 0 && topic.names.every((each) => editsWith(facts, failure, each).length === 0))
      return hint(WEIGHTS.nameUntouched, {
        text: say`${TheChange} changes neither the line with the error nor any name in its message.`,
      });
    return altered
      ? hint(
          WEIGHTS.sameInputs,
          citeFile(altered.file, say`${TheChange} changes ${altered.file.path}, which this step compiles.`),
        )
      : [];
  },
});

function bracketsOpened(lines: { kind: string; text: string }[]): number {
  const balance = (text: string): number =>
    text.replace(/"[^"]*"|'[^']*'|[^{]/g, '').length - text.replace(/"[^"]*"|'[^']*'|[^}]/g, '').length;
  return lines.reduce((sum, { kind, text }) => sum + (kind === '+' ? 1 : -1) * balance(text), 0);
}

function changedDeclarationOnLine(facts: Facts, failure: Failure, { file, line = 0 }: Topic): Evidence | undefined {
  const text = facts.repository?.text('head', file ?? '');
  const code = text === undefined ? '' : (codeLinesOf(text).lines[line - 1] ?? '');
  return firstOf(identifiersIn(code), (name) => {
    const edit = editsWith(facts, failure, name).find(
      (each) => each.line.kind === '-' && facts.roleOf(each.file) !== 'source' && declares(each.line.text, name),
    );
    return (
      edit && citeEdit(edit, say`${TheChange} changes the declaration of ${name}, which the line with the error uses.`)
    );
  });
}
