// A symbol that is defined and linked, and that the linker still did not find.
import picomatch from 'picomatch';
import { editedLines } from '../../../model/change.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Evidence } from '../../../model/finding.ts';
import { type Prose, say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import type { Revision } from '../../../model/tree.ts';
import { citeEdit, citeFile, editWithin } from '../../../triage/facts/evidence.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import { effectsOn, lostStep } from '../../changes/targets.ts';
import type { Target } from '../../cmake/graph/model.ts';
import type { Build } from '../../project/build.ts';
import type { Definition } from '../../source/locate.ts';
import { lostCode, relinked, unlessExposed, unlessTouched } from './excuses.ts';
import { newUseOf } from './new-use.ts';
import { lossIn } from './not-linked.ts';
import { because, type Outcome, type SymbolCase } from './symbol-case.ts';

export function judgeLinked(subject: SymbolCase): Outcome {
  const { definition, owner } = subject.head;
  if (!definition || !owner) throw new Error('a linked symbol has a definition and an owner');
  const explained = misordered(subject, owner) ?? notExported(subject, owner);
  if (explained) return explained;

  const { file, line, endLine } = definition;
  const weakness = whyItMayBeAbsent(subject, definition, owner);
  // The linker spells out the types that the source may name by an alias.
  const isSameFunction = definition.isExact || (definition.isQualified && subject.locations.head.hasEveryOverload);
  const use = weakness || !isSameFunction ? newUseOf(subject) : undefined;
  const text = weakness ?? say`There is a definition with this name, but its types seem to be different.`;
  if (use) return because('missing-definition', use, { text, file, line });

  const edit = editWithin(subject.facts, 'head', file, line, endLine);
  const touch = edit && citeEdit(edit, say`${TheChange} edits the definition of ${subject.name}.`);
  const outcome = unlessTouched(subject, 'link-flake', touch ?? suspectLinkChange(subject));
  return weakness ? { ...outcome, ...because('undetermined', { text, file, line }, ...outcome.evidence) } : outcome;
}

function whyItMayBeAbsent(subject: SymbolCase, definition: Definition, owner: Target): Prose | undefined {
  const { name, target, failure } = subject;
  if (definition.isConditional)
    return say`The definition of ${name} is inside an ${'#if'}, so it may not have been compiled.`;
  const exportsOnlyMarked = failure.platform === 'windows' ? !owner.exportsAllSymbols : owner.hidesSymbols;
  if (owner.type !== 'shared' || owner === target || !exportsOnlyMarked) return undefined;
  return say`${owner.name} is a shared library that exports only the symbols marked for export. ${name} may lack that mark.`;
}

/** A change to the links that could be the cause after all, though the graph has the symbol linked. */
function suspectLinkChange(subject: SymbolCase): Evidence | undefined {
  const { build, target, doubted, head, base, failure, linkLine } = subject;
  const conditional = !linkLine && doubted && lossIn(subject, doubted)?.evidence[0];
  if (conditional) return conditional;
  if (head.state !== 'linked' || (base.state !== 'linked' && base.definition)) return relinked(build, target);
  // The linker stopped listing symbols, so anything that left the link may be among the rest.
  return failure.detail.type === 'undefined-symbols' && failure.detail.cutShort ? lostCode(build, target) : undefined;
}

/** GNU linkers read each archive once, so a library must follow its users. Only a declared link ensures that. */
function misordered(subject: SymbolCase, owner: Target): Outcome | undefined {
  const { build, users, target, linkLine } = subject;
  const { detail, command = '' } = subject.failure;
  const readsInOrder = 'linker' in detail && detail.linker === 'gnu' && !/--start-group|-Wl,-\(/.test(command);
  // The target's own objects come before every archive, and are all linked.
  const isOwn = (other: Target): boolean => other === target || other.type === 'object';
  if (!readsInOrder || isOwn(owner)) return undefined;
  const isFollowed = (user: Target): boolean =>
    build.head.closureOf(user).has(owner.name) ||
    (linkLine !== undefined && linkLine.lastIndexOf(owner.name) > linkLine.lastIndexOf(user.name));
  const user = users.map((each) => each.target).find((each) => !isOwn(each) && each !== owner && !isFollowed(each));
  if (!user) return undefined;
  const route = build.base.routesOf(user.name).get(owner.name);
  const cause = (route && lostStep(build, route)) ?? newUseOf(subject) ?? (linkLine && relinked(build, target));
  const text = say`${user.name} does not declare that it needs ${owner.name}, so the linker may read the two in the wrong order.`;
  if (cause) return { ...because('missing-link-dependency', { text }, cause), isOrdering: true };
  const outcome = unlessExposed(subject, linkLine ? 'broken-base' : 'undetermined', relinked(build, target));
  return { ...outcome, evidence: [{ text }, ...outcome.evidence], isOrdering: true };
}

/** A symbol that its shared library has, and that the library's version script keeps inside. */
function notExported(subject: SymbolCase, owner: Target): Outcome | undefined {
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
