// The table of docs/rules.md, for one undefined symbol.
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile, editWithin } from '../../../triage/facts/evidence.ts';
import { shortName } from '../../../logs/diagnostics/linkers/symbol-name.ts';
import { because, type Outcome } from './excuses.ts';
import { judgeLinked } from './linked.ts';
import { judgeAbsent } from './not-linked.ts';
import type { SymbolCase, SymbolOutcome } from './symbol-case.ts';

export function judgeSymbol(subject: SymbolCase): SymbolOutcome {
  const { head, linkLine } = subject;
  // The link line, where the log shows it, is the truth.
  const isLibrary =
    head.owner &&
    head.owner !== subject.target &&
    !head.route?.isMerged &&
    ['static', 'shared'].includes(head.owner.type);
  const isOnLine = isLibrary ? linkLine?.includes(head.owner?.name ?? '') : undefined;
  const isLinked = isOnLine === undefined ? head.state === 'linked' : isOnLine && !head.source?.possible;
  return { subject, ...(lostDefinition(subject) ?? (isLinked ? judgeLinked(subject) : judgeAbsent(subject))) };
}

/** The base's definition is gone, or is no longer this symbol's, and did not move elsewhere. */
function lostDefinition({ facts, base, locations, symbol }: SymbolCase): Outcome | undefined {
  const before = base.definition;
  if (!before) return undefined;
  const file = facts.change.files.find((changed) => changed.oldPath === before.file);
  const filesBefore = locations.base.definitions.map((definition) => definition.file);
  const survivors = locations.head.definitions.filter(
    (definition) => definition.file === file?.path || !filesBefore.includes(definition.file),
  );
  const removal = editWithin(facts, 'base', before.file, before.line);
  const survives = survivors.some(
    (after) => (after.isExact || !(before.isExact || removal)) && (!after.isConditional || before.isConditional),
  );
  if (!file || survives || (!removal && !before.isExact && survivors.length > 0)) return undefined;
  const name = shortName(symbol.name);
  const lookalike = locations.head.lookalikes.find((entity) => entity.file === file.path);
  const isAltered =
    survivors.length > 0 || (lookalike && editWithin(facts, 'head', file.path, lookalike.line, lookalike.endLine));
  const text = isAltered
    ? say`${TheChange} changes the definition of ${name}, so that it no longer provides this symbol.`
    : before.isPresumed
      ? say`${TheChange} removes ${before.file}, which probably defined ${name}.`
      : say`${TheChange} removes the definition of ${name}.`;
  const edit = editWithin(facts, 'base', before.file, before.line, before.endLine);
  return because('missing-definition', edit ? citeEdit(edit, text) : citeFile(file, text));
}
