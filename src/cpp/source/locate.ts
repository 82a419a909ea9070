import { parseSymbol, type SymbolName } from '../../logs/diagnostics/linkers/symbol-name.ts';
import { best, groupBy, unique } from '../../model/collections.ts';
import { isCode, isInTestFolder, isSource } from '../../model/file-roles.ts';
import { pathsWhere } from '../../model/path-lists.ts';
import { baseName, folderOf, isWithin, stemOf, withoutLeadingDots } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import { type BuildGraph, type Ownership, sourcePathsOf } from '../cmake/graph/build-graph.ts';
import type { BuildRule, Source, Target } from '../cmake/graph/model.ts';
import { repositoryPath } from '../cmake/project-files.ts';
import { classesDefinedIn, type GeneratedHint, tablegenHints } from '../llvm/tablegen.ts';
import { EntitySearch, WordSearch } from './entity-search.ts';
import type { Entity } from './entity.ts';
import { includesIn } from './includes.ts';
import { EntityIndex, type Match, type Resolution } from './matching.ts';

export interface Definition {
  file: string;
  line: number;
  endLine: number;
  /** The sources that compile it: the file itself, or those that include it. */
  sources: string[];
  isExact: boolean;
  isConditional: boolean;
  /** It is written as `Scope::name`, so the compiler has checked that it matches a declaration. */
  isQualified?: boolean;
  /** Not seen, only inferred from the words in the file. */
  isPresumed?: boolean;
  /** The generated file that holds it; `file` is then the source that includes that. */
  generatedIn?: string;
}

export interface SymbolLocations extends Omit<Resolution, 'definitions'> {
  symbol?: SymbolName;
  definitions: Definition[];
}

export type Found = Map<string, SymbolLocations>;

export const ownersOf = (graph: BuildGraph, definition: Definition): Ownership[] =>
  definition.sources.flatMap((source) => graph.ownersOf(source));

/** Finds where symbols are defined at one commit. Its cost is one pass over the sources, however many they are. */
export class SymbolLocator {
  /** The names of the symbols and of their classes, in lower case. A file is often named after one. */
  readonly names: Set<string>;
  readonly #symbols: Map<string, SymbolName | undefined>;
  readonly #searched = new Set<string>();
  readonly #search: EntitySearch;
  #entities: Entity[] = [];

  constructor(
    private readonly graph: BuildGraph,
    names: string[],
  ) {
    this.#symbols = new Map(names.map((name) => [name, parseSymbol(name)]));
    const symbols = [...this.#symbols.values()].filter((symbol) => symbol !== undefined);
    this.names = new Set(symbols.flatMap(({ scope, leaf }) => [...scope, leaf].map(({ name }) => name.toLowerCase())));
    this.#search = new EntitySearch(symbols);
  }

  /** Searches only these files, and those of earlier calls. It knows only the macros of the headers among them. */
  async searchAlso(tree: Tree, paths: string[]): Promise<Found> {
    const fresh = unique(paths).filter((path) => isCode(path) && !this.#searched.has(path));
    for (const path of fresh) this.#searched.add(path);
    return this.#add(tree, fresh);
  }

  /** `changed` names files to read first and always, even among tests that no target compiles. */
  async search(tree: Tree, changed: string[] = []): Promise<Found> {
    const built = new Set(sourcePathsOf([...this.graph.targets.values()]).map(folderOf));
    const paths = pathsWhere(tree.files, isCode).filter((path) => !isInTestFolder(path) || built.has(folderOf(path)));
    // A monorepo has whole projects that this build leaves out. They matter only for a symbol found nowhere else.
    const topOf = (path: string): string | undefined => path.split('/', 1)[0];
    const builtTops = new Set([...built].map(topOf));
    const otherProjects = new Set(
      paths.filter((path) => isSource(path) && path.includes('/') && !builtTops.has(topOf(path))).map(topOf),
    );
    const first = new Set([...paths.filter((path) => !otherProjects.has(topOf(path))), ...changed.filter(isCode)]);
    this.#entities = await this.#search.run(tree, [...first]);
    const found = this.#locate(tree, this.#entities);
    if (otherProjects.size === 0 || [...found.values()].every(({ definitions }) => definitions.length > 0))
      return found;
    const rest = paths.filter((path) => !first.has(path));
    return this.#add(tree, rest);
  }

  /** After `search`, the same at a commit that differs in the given files alone. */
  async searchAgain(tree: Tree, differing: string[]): Promise<Found> {
    const changed = new Set(differing);
    const kept = this.#entities.filter((entity) => !changed.has(entity.file));
    return this.#locate(tree, kept.concat(await this.#search.run(tree, differing.filter(isCode))));
  }

  async #add(tree: Tree, paths: string[]): Promise<Found> {
    this.#entities = this.#entities.concat(await this.#search.run(tree, paths));
    return this.#locate(tree, this.#entities);
  }

  #locate(tree: Tree, entities: Entity[]): Found {
    const index = new EntityIndex(entities);
    const results = [...this.#symbols].map(([name, symbol]) => {
      const resolution = symbol
        ? index.resolve(symbol, this.#search.macros.spellingOf(symbol.leaf.name))
        : { definitions: [], lookalikes: [], declarations: [] };
      return { name, symbol, resolution };
    });
    const unresolved = results.flatMap(({ symbol, resolution }) =>
      symbol && resolution.definitions.length === 0 ? [symbol] : [],
    );
    const hints = this.#hintsFor(tree, unresolved);
    const includedFiles = results
      .flatMap(({ resolution }) => resolution.definitions.map(({ entity }) => entity.file))
      .filter((file) => this.graph.ownersOf(file).length === 0 || !isSource(file));
    const generatedFiles = [...hints.values()].flat().map((hint) => hint.file);
    const includers = this.#includersOf(tree, unique(includedFiles), unique(generatedFiles));

    const found: Found = new Map();
    for (const { name, symbol, resolution } of results) {
      const written = resolution.definitions.map((match) => writtenDefinition(match, includers));
      const generated = (symbol && hints.get(symbol))?.flatMap((hint) => generatedDefinitions(hint, includers)) ?? [];
      found.set(name, { ...resolution, symbol, definitions: [...written, ...generated] });
    }
    return found;
  }

  /** The generated files that may define each symbol: by TableGen's naming, or else by the input that defines its class. */
  #hintsFor(tree: Tree, symbols: SymbolName[]): Map<SymbolName, GeneratedHint[]> {
    const hints = new Map(symbols.map((symbol) => [symbol, tablegenHints(symbol)]));
    const members = symbols.filter((symbol) => symbol.scope.length > 0 && hints.get(symbol)?.length === 0);
    const writesCode = (rule: BuildRule): boolean => rule.outputs.some((output) => output.endsWith('.cpp.inc'));
    const rules = members.length === 0 ? [] : this.graph.facts.rules.filter(writesCode);
    const byInput = groupBy(rules, (rule) => repositoryPath(rule.inputs[0] ?? '') ?? '');
    for (const [path, content] of tree.read(byInput.keys())) {
      const classes = classesDefinedIn(content.toString());
      const outputs = (byInput.get(path) ?? []).flatMap((rule) => rule.outputs.map(baseName));
      for (const symbol of members) {
        const owner = symbol.kind === 'vtable' ? symbol.leaf : symbol.scope.at(-1);
        // A class's own members, and those of a template that is specialised for it, are generated together.
        const names = [owner?.name ?? '', /(\w+)(?:,|$)/.exec(owner?.templateArguments?.join('') ?? '')?.[1] ?? ''];
        const files = outputs.filter((file) => names.some((name) => classes.has(name) || file === `${name}.cpp.inc`));
        hints.get(symbol)?.push(...files.map((file) => ({ file })));
      }
    }
    return hints;
  }

  /** The compiled sources that include any of these files. A written file is looked for only near itself. */
  #includersOf(tree: Tree, written: string[], generated: string[]): Includer[] {
    const wanted = new Set([...written, ...generated].map(baseName));
    const near = [
      ...written.map((file) => folderOf(folderOf(file))),
      ...generated.flatMap((file) => this.graph.rulesFor(file).map((rule) => rule.folder)),
    ];
    // A file in the include tree may be compiled anywhere in that project.
    const folders = unique(near.map((folder) => folder.replace(/(?:^|\/)include(?:\/.*)?$/, '')));
    if (folders.length === 0) return [];
    const isNearby = (path: string): boolean => isSource(path) && folders.some((folder) => isWithin(path, folder));
    const nearby = pathsWhere(tree.files, isCode).filter(
      (path) => isNearby(path) && this.graph.ownersOf(path).length > 0,
    );
    const search = new WordSearch([...wanted].map((name) => /\w+/.exec(stemOf(name))?.[0] ?? ''));
    const includers = [];
    for (const [path, content] of tree.read(nearby)) {
      const text = search.wordsIn(content).size > 0 ? content.toString('latin1') : '';
      const names = includesIn(text).filter((name) => wanted.has(baseName(name)));
      if (names.length > 0) includers.push({ path, names, text: generated.length > 0 ? text : '' });
    }
    return includers;
  }
}

/** A source that includes a file with a definition. */
interface Includer {
  path: string;
  names: string[];
  text: string;
}

function writtenDefinition({ entity, isExact }: Match, includers: Includer[]): Definition {
  const { file, line, endLine, isConditional, qualifiers } = entity;
  const including = includers.filter(({ names }) => names.some((name) => file.endsWith(withoutLeadingDots(name))));
  const sources = [...(isSource(file) ? [file] : []), ...including.map(({ path }) => path)];
  return { file, line, endLine, sources, isExact, isConditional, isQualified: qualifiers.length > 0 };
}

function generatedDefinitions({ file: generatedIn, macro }: GeneratedHint, includers: Includer[]): Definition[] {
  return includers.flatMap(({ path, names, text }) => {
    if (!names.some((name) => baseName(name) === generatedIn)) return [];
    const offset = macro ? text.search(new RegExp(`define ${macro}\\b`)) : text.indexOf(generatedIn);
    if (offset < 0) return [];
    const line = text.slice(0, offset).split('\n').length;
    const isExact = macro !== undefined;
    return { file: path, line, endLine: line + 1, sources: [path], isExact, isConditional: false, generatedIn };
  });
}

type OwnedDefinition = { definition: Definition; source: Source; owner: Target };

/** The one library that defines a symbol, or undefined where several might. Of a static and a shared twin, the static. */
export function soleOwner(graph: BuildGraph, { definitions }: SymbolLocations): OwnedDefinition | undefined {
  const candidates = definitions.flatMap((definition) =>
    ownersOf(graph, definition).map(({ target, source }) => ({
      definition,
      source,
      owner: graph.libraryHolding(target),
    })),
  );
  const isOneFile = unique(candidates.map(({ definition }) => definition.file)).length === 1;
  const score = ({ definition, owner }: OwnedDefinition): number =>
    8 * Number(owner.type !== 'executable') +
    4 * Number(owner.type !== 'module') +
    2 * Number(!definition.isConditional) +
    Number(isOneFile && owner.type === 'static');
  const likeliest = best(candidates, score);
  return unique(likeliest.map(({ owner }) => owner)).length === 1 ? likeliest[0] : undefined;
}
