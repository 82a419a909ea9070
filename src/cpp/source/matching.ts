import { isWord, looksLikeMacro, type NamePart } from '../../logs/diagnostics/linkers/declarator.ts';
import { isVersionNamespace, type SymbolName } from '../../logs/diagnostics/linkers/symbol-name.ts';
import { best, groupBy, unique } from '../../model/collections.ts';
import { isSource } from '../../model/file-roles.ts';
import type { Entity } from './entity.ts';
import { compareParameters } from './signatures.ts';

export interface Match {
  entity: Entity;
  /** False where the name fits and a type, a template argument or a namespace could not be confirmed. */
  isExact: boolean;
  score: number;
}

export interface Resolution {
  /** The definitions that fit best. */
  definitions: Match[];
  /** Definitions of that name that cannot serve: another signature, or `static`. */
  lookalikes: Entity[];
  /** Declarations, and inline definitions, which belong to no library. */
  declarations: Entity[];
  /** As many definitions were found as there are declarations that may be this function's. */
  hasEveryOverload?: boolean;
}

const names = (parts: NamePart[]): string[] => parts.map((part) => part.name);
const TYPE_NOISE = new Set(['const', 'class', 'struct', 'enum', 'typename']);

/** Entities by their own name and by the class that they belong to. */
export class EntityIndex {
  readonly #byName: Map<string, Entity[]>;
  readonly #byClass: Map<string | undefined, Entity[]>;

  constructor(readonly entities: Entity[]) {
    this.#byName = groupBy(entities, (entity) => entity.leaf.name);
    this.#byClass = groupBy(entities, (entity) => entity.qualifiers.at(-1)?.name ?? entity.enclosing.at(-1));
  }

  /** `otherName` is a spelling that a macro turns into the symbol's name. */
  resolve(symbol: SymbolName, otherName?: string): Resolution {
    const resolution = symbol.kind === 'vtable' ? this.#resolveVtable(symbol) : this.#resolveNamed(symbol, otherName);
    const candidates = [...resolution.definitions, ...this.#instantiationsOf(symbol)];
    return { ...resolution, definitions: best(candidates, (match) => match.score) };
  }

  #resolveNamed(symbol: SymbolName, otherName = ''): Resolution {
    const resolution: Resolution = { definitions: [], lookalikes: [], declarations: [] };
    // Apple's linkers, and 32-bit Windows, put an underscore before C names.
    const { name } = symbol.leaf;
    const spellings = [name, otherName, symbol.kind === 'c' && name.startsWith('_') ? name.slice(1) : ''];
    const overloads = new Set<string>();
    for (const entity of spellings.flatMap((each) => this.#byName.get(each) ?? [])) {
      const scopeScore = symbol.kind === 'c' && entity.isExternC ? 2 : fitOfScope(names(symbol.scope), entity);
      if (scopeScore === 0) continue;
      const fit = fitOfSignature(symbol, entity);
      const isEmittedElsewhere = entity.isInline && !(isSource(entity.file) && isTemplated(symbol));
      if (mayDeclare(symbol, entity)) overloads.add(JSON.stringify(entity.parameters));
      if (isDeclaration(symbol, entity) || isEmittedElsewhere) resolution.declarations.push(entity);
      else if (!fit || entity.isInternal) resolution.lookalikes.push(entity);
      else {
        const templates = fitOfTemplateArguments([...symbol.scope, symbol.leaf], [...entity.qualifiers, entity.leaf]);
        const isExact = fit.isExact && templates.isExact && scopeScore === 2;
        resolution.definitions.push({ entity, isExact, score: scopeScore * 100 + templates.score + fit.score });
      }
    }
    const defined = new Set(resolution.definitions.map(({ entity }) => JSON.stringify(entity.parameters)));
    const hasEveryOverload = overloads.size > 0 && defined.size >= overloads.size && !isTemplated(symbol);
    return { ...resolution, hasEveryOverload };
  }

  /** A vtable and its typeinfo are emitted with the class's first virtual function that is not inline. */
  #resolveVtable(symbol: SymbolName): Resolution {
    const path = [...symbol.scope, symbol.leaf];
    const members = (this.#byClass.get(symbol.leaf.name) ?? []).filter((entity) => fitOfScope(names(path), entity) > 0);
    const inline = new Set(members.filter((entity) => entity.isInline).map((entity) => entity.leaf.name));
    const declared = members.filter((entity) => entity.kind === 'declaration' && entity.isVirtual);
    const key = declared.find((entity) => !inline.has(entity.leaf.name));
    const defined = members.filter((entity) => entity.kind === 'function' && !entity.isInline);
    const isKey = ({ leaf, parameters = [] }: Entity): boolean =>
      leaf.name === key?.leaf.name && parameters.length === key.parameters?.length;
    const definitions = (key && !isTemplated(symbol) ? defined.filter(isKey) : defined).map((entity) => {
      const templates = fitOfTemplateArguments(path, entity.qualifiers);
      const score = 200 + templates.score + Number(/^(?:~|anchor$)/.test(entity.leaf.name));
      return { entity, isExact: isKey(entity) && templates.isExact, score };
    });
    return { definitions, lookalikes: [], declarations: key ? [key] : declared };
  }

  /** `template class Foo<Bar>;` defines every member of that class. */
  #instantiationsOf(symbol: SymbolName): Match[] {
    const path = symbol.kind === 'vtable' ? [...symbol.scope, symbol.leaf] : symbol.scope;
    return path.flatMap((part, index) => {
      const candidates = part.templateArguments ? (this.#byName.get(part.name) ?? []) : [];
      return candidates.flatMap((entity) => {
        if (entity.kind !== 'instantiation' || entity.parameters) return [];
        const { isExact, score } = fitOfTemplateArguments([part], [entity.leaf]);
        return fitOfScope(names(path.slice(0, index)), entity) > 0 ? { entity, isExact, score: 200 + score } : [];
      });
    });
  }
}

const isTemplated = (symbol: SymbolName): boolean =>
  [...symbol.scope, symbol.leaf].some((part) => part.templateArguments);

function isDeclaration(symbol: SymbolName, entity: Entity): boolean {
  if (entity.kind !== 'constructed') return entity.kind === 'declaration';
  const isValue = ([first = '', ...rest]: string[]): boolean =>
    /^["\d&-]|^(?:true|false|nullptr)$/.test(first) || (rest.at(-1) === ')' && !rest.includes('*'));
  return symbol.kind === 'function' || (symbol.kind === 'c' && !entity.parameters?.some(isValue));
}

/** The scanner cannot tell `Type name(Other);` from a variable, so the kind of entity does not matter here. */
function mayDeclare(symbol: SymbolName, entity: Entity): boolean {
  const asDeclaration: Entity = { ...entity, kind: 'declaration' };
  return isDeclaration(symbol, entity) && !entity.isInline && fitOfSignature(symbol, asDeclaration) !== undefined;
}

/** 2 where the entity surely has this scope, 1 where it may (through a `using` in some header), 0 where not. */
function fitOfScope(scope: string[], entity: Entity): number {
  const isSpelled = (name: string): boolean =>
    !isVersionNamespace(name) && (scope.includes(name) || !looksLikeMacro(name));
  const qualifiers = names(entity.qualifiers).filter((name) => !isVersionNamespace(name));
  const enclosing = (entity.isRooted ? [] : entity.enclosing)
    .flatMap((name) => (!name.startsWith('inline ') ? name : scope.includes(name.slice(7)) ? name.slice(7) : []))
    .filter(isSpelled);
  if ([...enclosing, ...qualifiers].join('::') === scope.join('::')) return 2;
  // Only a qualified name can define something outside the namespace that it stands in.
  const mayLookOutside = qualifiers.length > 0 || entity.kind === 'instantiation';
  const outer = scope.slice(0, Math.max(0, scope.length - qualifiers.length));
  if (!mayLookOutside || scope.slice(outer.length).join('::') !== qualifiers.join('::')) return 0;
  if (!enclosing.every((name, index) => name === scope[index])) return 0;
  if (outer.every((name) => entity.usings.has(name) || enclosing.includes(name))) return 2;
  return [...entity.usings].every((name) => ['using', 'namespace', 'std'].includes(name) || scope[0] === name) ? 1 : 0;
}

function fitOfSignature(symbol: SymbolName, entity: Entity): { isExact: boolean; score: number } | undefined {
  const isFunction = entity.parameters !== undefined && entity.kind !== 'constructed';
  const { isExternC, file } = entity;
  if (symbol.kind === 'c')
    return { isExact: !isFunction || isExternC || !/\.(?:cc|cpp|cxx)$/.test(file), score: Number(isExternC) };
  if (!symbol.parameters) return isFunction ? undefined : { isExact: true, score: 0 };
  const hasCLinkage = (isExternC && entity.qualifiers.length === 0) || file.endsWith('.c');
  if (!isFunction || symbol.isConst !== entity.isConst || hasCLinkage) return undefined;
  const { similarity, agreeing } = compareParameters(symbol.parameters, entity.parameters ?? []);
  return similarity === 'different' ? undefined : { isExact: similarity === 'same', score: agreeing + 1 };
}

/** Counts the names in the source's template arguments that the symbol's have too, and those that they lack. */
function fitOfTemplateArguments(ofSymbol: NamePart[], ofSource: NamePart[]): { isExact: boolean; score: number } {
  const typesIn = (parts: NamePart[]): string[] =>
    unique(lastNamesIn(parts.flatMap((part) => part.templateArguments ?? []))).filter((name) => !TYPE_NOISE.has(name));
  const wanted = new Set(typesIn(ofSymbol));
  const found = typesIn(ofSource);
  const missing = found.filter((name) => !wanted.has(name)).length;
  return { isExact: missing === 0, score: 10 * (found.length - missing) - 12 * missing };
}

/** The names in a type, without the namespaces and classes that qualify them. */
export const lastNamesIn = (tokens: string[]): string[] =>
  tokens.filter((token, index) => isWord(token) && tokens[index + 1] !== '::');
