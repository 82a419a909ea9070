import { pathsOf } from '../../../model/change.ts';
import { cached, firstOf, unique } from '../../../model/collections.ts';
import type { Evidence } from '../../../model/finding.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, editWithin } from '../../../triage/facts/evidence.ts';
import { mentions } from '../../../triage/facts/facts.ts';
import { changeInCMake } from '../../project/places.ts';
import { codeEditsIn } from '../../source/changed-code.ts';
import type { CodeEdit } from '../../source/code-edits.ts';
import { codeLinesOf } from '../../source/code-lines.ts';
import { declares } from '../../source/declarations.ts';
import { isWord } from '../../../logs/diagnostics/linkers/declarator.ts';
import { keyWordOf, shortName } from '../../../logs/diagnostics/linkers/symbol-name.ts';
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
  const types = (parsed?.parameters ?? []).flatMap((tokens) =>
    tokens.filter((token, index) => isWord(token) && tokens[index + 1] !== '::' && !PLAIN_TYPES.test(token)),
  );
  const names = [
    ...wordsOfUse(subject),
    ...(parsed?.scope
      .slice(1)
      .map((part) => part.name)
      .slice(-1) ?? []),
  ];
  const redeclaresType = (text: string): boolean =>
    /\b(?:class|struct|enum|typedef|using)\b/.test(text) && types.some((type) => mentions(text, type));
  const bearsOnIt = (text: string): boolean =>
    ACTS_AT_A_DISTANCE.test(text) || redeclaresType(text) || names.some((name) => mentions(text, name));
  return ({ lines }) => {
    const opened = lines.reduce(
      (sum, { kind, text }) => sum + (kind === '+' ? 1 : -1) * (text.split('{').length - text.split('}').length),
      0,
    );
    // A brace that is added, removed or only moved changes the scope of what lies near it.
    const movesBrace = lines.every(({ text }) => /^[{};\s]*$/.test(text));
    return opened !== 0 || movesBrace || lines.some(({ text }) => bearsOnIt(text));
  };
}

/** The line or the declaration by which the change makes the failing target need this symbol. */
export function newUseOf(subject: SymbolCase): Evidence | undefined {
  const { facts, build, target, users, symbol, locations } = subject;
  const name = shortName(symbol.name);
  const before = build.base.targets.get(target.name);
  if (!before) return changeInCMake(facts, 'head', target.site, say`${TheChange} adds ${target.name}.`);

  const sources = unique(users.flatMap((user) => user.sources));
  const edits = codeEditsIn(facts, 'source', 'header');
  const direct = edits.filter((edit) => pathsOf(edit.file).some((path) => sources.includes(path)));
  const headers = edits.filter((edit) => facts.roleOf(edit.file) === 'header');
  const reach = headers.length > 0 ? build.project.includes.reach(sources) : undefined;
  const reached = [...direct, ...headers.filter((edit) => reach?.has(edit.file.path))];
  const spelled = firstOf(wordsOfUse(subject), (word) =>
    firstOf(reached, ({ file, lines, newNames }) => {
      const line = newNames.has(word)
        ? lines.find(({ kind, text }) => kind === '+' && mentions(text, word))
        : undefined;
      return line && citeEdit({ file, line }, say`${TheChange} adds a use of ${name}.`);
    }),
  );
  if (spelled) return spelled;

  const declared = firstOf(locations.head.declarations, ({ file, line, endLine }) =>
    editWithin(facts, 'head', file, line, endLine),
  );
  if (declared && reached.some((edit) => edit.file === declared.file))
    return citeEdit(declared, say`${TheChange} changes the declaration of ${name}.`);

  const indirect = symbol.referencedBy.length === 0 ? undefined : useThroughHeader(subject, direct);
  if (indirect) return indirect;

  return symbol.referencedBy.length === 0
    ? undefined
    : cached(subject.memo, `users ${sources.join()}`, () => newUser(subject));
}

/** Through an inline function or a template, a file can use a name that it never spells. */
function useThroughHeader(subject: SymbolCase, edits: CodeEdit[]): Evidence | undefined {
  const { project } = subject.build;
  const [word = ''] = wordsOfUse(subject);
  return firstOf(edits, ({ file, lines, newNames }) => {
    const before = project.repository.text('base', file.oldPath) ?? '';
    if (newNames.size === 0 || mentions(before, word)) return undefined;
    const headers = project.repository.texts('head', [...project.includes.reach([file.path]).keys()].slice(1));
    const callers = [...headers.values()]
      .filter((text) => mentions(text, word))
      .flatMap((text) => functionsUsing(text, word));
    const caller = callers.some((each) => mentions(before, each))
      ? undefined
      : callers.find((each) => newNames.has(each));
    const line = caller && lines.find(({ kind, text }) => kind === '+' && mentions(text, caller));
    return line
      ? citeEdit(
          { file, line },
          say`${TheChange} adds a use of ${caller}, which needs ${shortName(subject.symbol.name)}.`,
        )
      : undefined;
  });
}

/** The functions of a header whose bodies spell a word. */
function functionsUsing(header: string, word: string): string[] {
  const { lines } = codeLinesOf(header);
  const nameDefinedBy = (line: string): string | undefined =>
    /^(?:if|for|while|switch|\}|else)\b/.test(line)
      ? undefined
      : /(\w{1,200})\s?\([^;{]{0,300}(?:\{|$)/.exec(line)?.[1];
  return lines.flatMap((line, index) => {
    const above =
      mentions(line, word) && !declares(line, word)
        ? lines.slice(Math.max(0, index - LONGEST_INLINE_FUNCTION), index + 1)
        : [];
    return firstOf(above.reverse(), (each) => (nameDefinedBy(each) === word ? undefined : nameDefinedBy(each))) ?? [];
  });
}

/** Every object that needs the symbol is new to this link. */
function newUser({ facts, build, target, users }: SymbolCase): Evidence | undefined {
  const before = build.base.targets.get(target.name);
  const linkedBefore = before ? build.base.closureOf(before) : undefined;
  const wasLinked = (path: string): boolean =>
    build.base
      .ownersOf(facts.changedFile(path)?.oldPath ?? path)
      .some((owner) => owner.target === before || linkedBefore?.has(owner.target.name));
  const [user] = users;
  const [source] = user?.sources ?? [];
  if (!user || !source || users.some(({ sources }) => sources.some(wasLinked))) return undefined;
  const route = build.head.closureOf(target).get(user.target.name);
  // The graph does not show how that library gets into the link, so it cannot show that it is new there.
  if (!route && user.target !== target && build.base.targets.has(user.target.name)) return undefined;
  const origin =
    route && !linkedBefore?.has(route.name) ? route.link.origin : build.head.ownersOf(source)[0]?.source.origin;
  return changeInCMake(
    facts,
    'head',
    origin,
    say`${TheChange} adds ${source} to the link, and that file needs the symbol.`,
  );
}
