import { keyWordOf } from '../../../logs/diagnostics/linkers/symbol-name.ts';
import { pathsOf } from '../../../model/change.ts';
import { firstOf, sumOf, unique } from '../../../model/collections.ts';
import type { Evidence } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, editWithin } from '../../../triage/facts/evidence.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import type { Ownership } from '../../cmake/graph/build-graph.ts';
import type { Build } from '../../project/build.ts';
import { changeInCMake } from '../../project/places.ts';
import { type CodeEdit, codeEditsIn } from '../../source/code-edits.ts';
import { codeLinesOf, declares } from '../../source/code-lines.ts';
import { lastNamesIn } from '../../source/matching.ts';
import type { SymbolCase } from './symbol-case.ts';

/** Directives, the lines of a macro, a macro that stands alone, namespaces and linkage. */
const ACTS_AT_A_DISTANCE = /^#|\\$|^[A-Z_]{6,}$|\b(?:namespace|extern)\b/;
const LONGEST_INLINE_FUNCTION = 40;
const PLAIN_TYPES = /^(?:std|const|class|struct|enum|void|bool|char|short|int|long|unsigned|signed|float|double)$/;

/** The symbol's own name and its class's: what a use of it spells. */
export function wordsOfUse({ locations, symbol }: SymbolCase): string[] {
  const parsed = locations.head.symbol;
  if (!parsed) return [symbol.name];
  const isMember =
    Object.values(locations).some(({ declarations, definitions }) => declarations.length + definitions.length > 0) &&
    /^[A-Z]/.test(parsed.scope.at(-1)?.name ?? '');
  // A member of a template is used by spelling the template's argument.
  const [, argument] = /<(?:\w{1,99}::){0,9}([A-Z]\w{2,99})/.exec(symbol.name.split('(')[0] ?? '') ?? [];
  return [keyWordOf(parsed), ...(isMember ? [parsed.scope.at(-1)?.name ?? ''] : []), ...(argument ? [argument] : [])];
}

/** Whether an edit of a file that declares, defines or uses the symbol could change what the linker sees of it. */
export function bearsOnSymbol(subject: SymbolCase): (edit: CodeEdit) => boolean {
  const parsed = subject.locations.head.symbol;
  const types = (parsed?.parameters ?? []).flatMap(lastNamesIn).filter((name) => !PLAIN_TYPES.test(name));
  const innermostScope = parsed?.scope.slice(1).at(-1);
  const names = [...wordsOfUse(subject), ...(innermostScope ? [innermostScope.name] : [])];
  const redeclaresType = (text: string): boolean =>
    /\b(?:class|struct|enum|typedef|using)\b/.test(text) && types.some((type) => mentions(text, type));
  const bearsOnIt = (text: string): boolean =>
    ACTS_AT_A_DISTANCE.test(text) || redeclaresType(text) || names.some((name) => mentions(text, name));
  return ({ lines }) => {
    const opens = (text: string): number => text.split('{').length - text.split('}').length;
    const opened = sumOf(lines, ({ kind, text }) => (kind === '+' ? opens(text) : -opens(text)));
    // A brace that is added, removed or only moved changes the scope of what lies near it.
    const movesBrace = lines.every(({ text }) => /^[{};\s]*$/.test(text));
    return opened !== 0 || movesBrace || lines.some(({ text }) => bearsOnIt(text));
  };
}

/** The line or the declaration by which the change makes the failing target need this symbol. */
export function newUseOf(subject: SymbolCase): Evidence | undefined {
  const { facts, build, target, users, symbol, name, locations } = subject;
  if (!build.base.targets.has(target.name))
    return changeInCMake(facts, 'head', target.site, say`${TheChange} adds ${target.name}.`);

  const sources = unique(users.flatMap((user) => user.sources));
  const edits = codeEditsIn(facts, 'source', 'header');
  const direct = edits.filter((edit) => pathsOf(edit.file).some((path) => sources.includes(path)));
  const headers = edits.filter((edit) => facts.roleOf(edit.file) === 'header');
  const reach = headers.length > 0 ? build.project.includes.reach(sources) : undefined;
  const reached = [...direct, ...headers.filter((edit) => reach?.has(edit.file.path))];
  const spelled = firstOf(wordsOfUse(subject), (word) => firstOf(reached, (edit) => edit.firstUseOf(word)));
  if (spelled) return citeEdit(spelled, say`${TheChange} adds a use of ${name}.`);

  const { declarations } = locations.head;
  const declared = firstOf(declarations, ({ file, line, endLine }) => editWithin(facts, 'head', file, line, endLine));
  if (declared && reached.some((edit) => edit.file === declared.file))
    return citeEdit(declared, say`${TheChange} changes the declaration of ${name}.`);

  if (symbol.referencedBy.length === 0) return undefined;
  return firstOf(direct, (edit) => useThroughHeader(subject, edit)) ?? newUser(build, subject);
}

/** Through an inline function or a template, a file can use a name that it never spells. */
function useThroughHeader(subject: SymbolCase, edit: CodeEdit): Evidence | undefined {
  const { project, repository } = subject.build;
  const [word = ''] = wordsOfUse(subject);
  const before = repository.text('base', edit.file.oldPath) ?? '';
  if (edit.newNames.size === 0 || mentions(before, word)) return undefined;
  const headers = repository.texts('head', [...project.includes.reach([edit.file.path]).keys()].slice(1));
  const callers = [...headers.values()].flatMap((text) => (mentions(text, word) ? functionsUsing(text, word) : []));
  const caller = callers.find((each) => edit.newNames.has(each));
  if (!caller || callers.some((each) => mentions(before, each))) return undefined;
  const use = edit.firstUseOf(caller);
  return use && citeEdit(use, say`${TheChange} adds a use of ${caller}, which needs ${subject.name}.`);
}

/** The functions of a header whose bodies spell a word. */
function functionsUsing(header: string, word: string): string[] {
  const { lines } = codeLinesOf(header);
  const otherNameDefinedBy = (line: string): string | undefined => {
    const name = /(\w{1,200})\s?\([^;{]{0,300}(?:\{|$)/.exec(line)?.[1];
    return name === word || /^(?:if|for|while|switch|\}|else)\b/.test(line) ? undefined : name;
  };
  return lines.flatMap((line, index) => {
    if (!mentions(line, word) || declares(line, word)) return [];
    const above = lines.slice(Math.max(0, index - LONGEST_INLINE_FUNCTION), index + 1);
    return firstOf(above.reverse(), otherNameDefinedBy) ?? [];
  });
}

/** Every object that needs the symbol is new to this link. */
const newUser = memoize(
  ({ facts, base, head }: Build, { target, users }: SymbolCase): Evidence | undefined => {
    const linkedBefore = base.routesOf(target.name);
    const isLinked = ({ target: { name } }: Ownership): boolean => name === target.name || linkedBefore.has(name);
    const wasLinked = (path: string): boolean => base.ownersOf(facts.changedFile(path)?.oldPath ?? path).some(isLinked);
    const [user] = users;
    const [source] = user?.sources ?? [];
    if (!user || !source || users.some(({ sources }) => sources.some(wasLinked))) return undefined;
    const route = head.closureOf(target).get(user.target.name);
    // The graph does not show how that library gets into the link, so it cannot show that it is new there.
    if (!route && user.target !== target && base.targets.has(user.target.name)) return undefined;
    const origin = route && !linkedBefore.has(route.name) ? route.link.origin : head.ownersOf(source)[0]?.source.origin;
    const text = say`${TheChange} adds ${source} to the link, and that file needs the symbol.`;
    return changeInCMake(facts, 'head', origin, text);
  },
  ({ target, users }) => [target, unique(users.flatMap((user) => user.sources)).join()],
);
