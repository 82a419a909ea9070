// A symbol that its shared library has, and that the library's version script keeps inside.
import { editedLines } from '../../../model/change.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../../triage/facts/evidence.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import { versionScriptOf } from '../../changes/settings.ts';
import type { Target } from '../../cmake/graph/model.ts';
import { shortName } from '../../source/symbol-name.ts';
import { hidesSymbol } from '../../source/version-script.ts';
import { because, type Outcome, unlessExposed } from './excuses.ts';
import { newUseOf } from './new-use.ts';
import type { SymbolCase } from './symbol-case.ts';

export function notExported(subject: SymbolCase, owner: Target): Outcome | undefined {
  const { facts, build, symbol, target } = subject;
  const path = owner.type === 'shared' && owner !== target ? versionScriptOf(build, owner.name) : undefined;
  if (path === undefined) return undefined;
  const isHidden = (side: 'base' | 'head'): boolean | undefined =>
    hidesSymbol(build.project.repository.text(side, path) ?? '', symbol.name);
  const name = shortName(symbol.name);
  if (isHidden('head') === undefined)
    return because('undetermined', {
      text: say`${owner.name} may not export ${name}, because it has a version script.`,
      file: path,
    });
  if (!isHidden('head')) return undefined;

  const hidden = { text: say`${path} does not list ${name}, so ${owner.name} does not export it.`, file: path };
  const unexported = { unexportedBy: path };
  const file = facts.changedAt(path);
  const line = file && editedLines(file).find(({ kind, text }) => kind === '-' && mentions(text, name));
  const text = say`${TheChange} stops ${owner.name} from exporting ${name}.`;
  const tie =
    file && !isHidden('base') ? (line ? citeEdit({ file, line }, text) : citeFile(file, text)) : newUseOf(subject);
  if (tie) return { cause: 'missing-definition', evidence: [hidden, tie], ...unexported };
  const outcome = unlessExposed(subject, 'broken-base');
  return { ...outcome, evidence: [hidden, ...outcome.evidence], ...unexported };
}
