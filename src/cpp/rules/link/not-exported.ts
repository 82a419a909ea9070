// A symbol that its shared library has, and that the library's version script keeps inside.
import picomatch from 'picomatch';
import { editedLines } from '../../../model/change.ts';
import { firstOf } from '../../../model/collections.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import type { Revision } from '../../../model/tree.ts';
import { citeEdit, citeFile } from '../../../triage/facts/evidence.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import { effectsOn } from '../../changes/settings.ts';
import type { Target } from '../../cmake/graph/model.ts';
import type { Build } from '../../project/build.ts';
import { unlessExposed } from './excuses.ts';
import { newUseOf } from './new-use.ts';
import { because, type Outcome, type SymbolCase } from './symbol-case.ts';

export function notExported(subject: SymbolCase, owner: Target): Outcome | undefined {
  const { facts, build, symbol, name, target } = subject;
  const path = owner.type === 'shared' && owner !== target ? versionScriptOf(build, owner.name) : undefined;
  if (path === undefined) return undefined;
  const isHidden = (side: Revision): boolean | undefined =>
    hidesSymbol(build.repository.text(side, path) ?? '', symbol.name);
  const unsure = say`${owner.name} may not export ${name}, because it has a version script.`;
  if (isHidden('head') === undefined) return because('undetermined', { text: unsure, file: path });
  if (!isHidden('head')) return undefined;

  const hidden = { text: say`${path} does not list ${name}, so ${owner.name} does not export it.`, file: path };
  const file = facts.changedAt(path);
  const line = file && editedLines(file).find(({ kind, text }) => kind === '-' && mentions(text, name));
  const text = say`${TheChange} stops ${owner.name} from exporting ${name}.`;
  const tie =
    file && !isHidden('base') ? (line ? citeEdit({ file, line }, text) : citeFile(file, text)) : newUseOf(subject);
  const outcome = tie ? because('missing-definition', tie) : unlessExposed(subject, 'broken-base');
  return { ...outcome, evidence: [hidden, ...outcome.evidence], unexportedBy: path };
}

/** The version script, or its template, that a shared library is linked with. */
function versionScriptOf({ head, repository }: Build, name: string): string | undefined {
  return firstOf(effectsOn(head, name), ({ text }) => {
    const path = /--version-script[=, ]["']?([^\s"';,>]{1,500})/.exec(text)?.[1];
    const template = head.facts.configured.find(({ output }) => output === path)?.source;
    return path && (template ?? repository.index.mostLike(path)[0]);
  });
}

/** Whether a linker's version script keeps a symbol out of a library. Undefined where that cannot be told. */
function hidesSymbol(script: string, symbol: string): boolean | undefined {
  const code = script.replace(/\/\*[^]{0,5000}?\*\/|#.*/g, ' ');
  const words = code.match(/"[^"\n]{0,2000}"|(?:global|local)\s{0,9}:|[{}]|[^\s;{}"]+/g) ?? [];
  const matched = new Set<string>();
  let [depth, scope] = [0, 'global'];
  for (const word of words) {
    if (word === '{' || word === '}') depth += word === '{' ? 1 : -1;
    if (depth === 0) scope = 'global';
    else if (/^(?:global|local)\s*:$/.test(word)) scope = word.replace(/\W/g, '');
    // A pattern for mangled names cannot be tried on a demangled one.
    else if (scope === 'global' && symbol.includes('(') && /^\*?_Z|^\*\w/.test(word)) return undefined;
    else if (matches(word, symbol)) matched.add(scope);
  }
  return matched.has('local') && !matched.has('global');
}

const MOST_WILDCARDS = 4;

function matches(pattern: string, symbol: string): boolean {
  if (pattern.startsWith('"') || !/[*?[]/.test(pattern)) return pattern.replaceAll('"', '') === symbol;
  if (pattern.split('*').length > MOST_WILDCARDS) return true;
  return picomatch.isMatch(symbol.replaceAll('/', '|'), pattern, { dot: true, noextglob: true });
}
