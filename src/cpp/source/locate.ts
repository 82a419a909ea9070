import { best, unique } from '../../model/collections.ts';
import { isCode, isInTestFolder, isSource } from '../../model/file-roles.ts';
import { pathsWhere } from '../../model/path-lists.ts';
import { baseName, folderOf, isWithin, stemOf, withoutLeadingDots } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import type { BuildGraph, Ownership } from '../cmake/graph/build-graph.ts';
import { repositoryPath } from '../cmake/project-files.ts';
import type { Entity } from './entity.ts';
import { EntitySearch, WordSearch } from './entity-search.ts';
import { includesIn } from './includes.ts';
import { EntityIndex, type Match } from './matching.ts';
import { parseSymbol, type SymbolName } from '../../logs/diagnostics/linkers/symbol-name.ts';

/** A generated file that would hold a definition, and a pattern for the macro that its includer sets to get it. */
export interface GeneratedHint {
  file: string;
  macro?: string;
}

/** What is known of a project's code generators. */
export interface Generators {
  hintsFor(symbol: SymbolName): GeneratedHint[];
  classesDefinedIn(input: string): Set<string>;
}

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

export interface SymbolLocations {
  symbol?: SymbolName;
  definitions: Definition[];
  lookalikes: Entity[];
  declarations: Entity[];
  hasEveryOverload?: boolean;
}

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
    private readonly generators: Generators,
  ) {
    this.#symbols = new Map(names.map((name) => [name, parseSymbol(name)]));
    const symbols = [...this.#symbols.values()].filter((symbol) => symbol !== undefined);
    this.names = new Set(symbols.flatMap(({ scope, leaf }) => [...scope, leaf].map(({ name }) => name.toLowerCase())));
    this.#search = new EntitySearch(symbols);
  }

  /** Searches only these files, and those of earlier calls. It knows only the macros of the headers among them. */
  async searchAlso(tree: Tree, paths: string[]): Promise<Map<string, SymbolLocations>> {
    const fresh = unique(paths).filter((path) => isCode(path) && !this.#searched.has(path));
    for (const path of fresh) this.#searched.add(path);
    this.#entities = this.#entities.concat(await this.#search.run(tree, fresh));
    return this.#locate(tree, this.#entities);
  }

  /** `changed` names files to read first and always, even among tests that no target compiles. */
  async search(tree: Tree, changed: string[] = []): Promise<Map<string, SymbolLocations>> {
    const built = new Set(
      [...this.graph.targets.values()].flatMap((target) => target.sources.map((source) => folderOf(source.path))),
    );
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
    this.#entities = this.#entities.concat(
      await this.#search.run(
        tree,
        paths.filter((path) => !first.has(path)),
      ),
    );
    return this.#locate(tree, this.#entities);
  }

  /** After `search`, the same at a commit that differs in the given files alone. */
  async searchAgain(tree: Tree, differing: string[]): Promise<Map<string, SymbolLocations>> {
    const changed = new Set(differing);
    return this.#locate(tree, [
      ...this.#entities.filter((entity) => !changed.has(entity.file)),
      ...(await this.#search.run(tree, differing.filter(isCode))),
    ]);
  }

  #locate(tree: Tree, entities: Entity[]): Map<string, SymbolLocations> {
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

    const written = ({ entity: { file, line, endLine, isConditional, qualifiers }, isExact }: Match): Definition => {
      const including = includers.filter((includer) =>
        includer.names.some((name) => file.endsWith(withoutLeadingDots(name))),
      );
      return {
        file,
        line,
        endLine,
        isExact,
        isConditional,
        isQualified: qualifiers.length > 0,
        sources: [...(isSource(file) ? [file] : []), ...including.map((includer) => includer.path)],
      };
    };
    const generated = ({ file, macro }: GeneratedHint): Definition[] =>
      includers
        .filter(({ names }) => names.some((name) => baseName(name) === file))
        .flatMap(({ path, text }) => {
          const offset = macro ? text.search(new RegExp(`define ${macro}\\b`)) : text.indexOf(file);
          const line = text.slice(0, offset).split('\n').length;
          return offset < 0
            ? []
            : [
                {
                  file: path,
                  line,
                  endLine: line + 1,
                  sources: [path],
                  isExact: macro !== undefined,
                  isConditional: false,
                  generatedIn: file,
                },
              ];
        });
    return new Map(
      results.map(({ name, symbol, resolution }) => {
        const definitions = [
          ...resolution.definitions.map(written),
          ...(symbol ? (hints.get(symbol) ?? []) : []).flatMap(generated),
        ];
        return [name, { ...resolution, symbol, definitions }];
      }),
    );
  }

  /** By the generators' own naming, or else by the input that defines the symbol's class. */
  #hintsFor(tree: Tree, symbols: SymbolName[]): Map<SymbolName, GeneratedHint[]> {
    const hints = new Map(symbols.map((symbol) => [symbol, this.generators.hintsFor(symbol)]));
    const members = symbols.filter((symbol) => symbol.scope.length > 0 && hints.get(symbol)?.length === 0);
    const rules =
      members.length === 0
        ? []
        : this.graph.facts.rules.filter((rule) => rule.outputs.some((output) => output.endsWith('.cpp.inc')));
    for (const [path, content] of tree.read(unique(rules.map((rule) => repositoryPath(rule.inputs[0] ?? '') ?? '')))) {
      const classes = this.generators.classesDefinedIn(content.toString());
      const outputs = rules
        .filter((rule) => repositoryPath(rule.inputs[0] ?? '') === path)
        .flatMap((rule) => rule.outputs);
      for (const symbol of members) {
        const owner = symbol.kind === 'vtable' ? symbol.leaf : symbol.scope.at(-1);
        // A class's own members, and those of a template that is specialised for it, are generated together.
        const names = [owner?.name ?? '', /(\w+)(?:,|$)/.exec(owner?.templateArguments?.join('') ?? '')?.[1] ?? ''];
        const files = outputs
          .map(baseName)
          .filter((file) => names.some((name) => classes.has(name) || file === `${name}.cpp.inc`));
        hints.get(symbol)?.push(...files.map((file) => ({ file })));
      }
    }
    return hints;
  }

  /** The compiled sources that include any of these files. A written file is looked for only near itself. */
  #includersOf(tree: Tree, written: string[], generated: string[]): { path: string; names: string[]; text: string }[] {
    const wanted = new Set([...written, ...generated].map(baseName));
    const homes = [
      ...written.map((file) => folderOf(folderOf(file)).replace(/(?:^|\/)include(?:\/.*)?$/, '')),
      // Generated into the include tree, it may be compiled anywhere in that project.
      ...generated.flatMap((file) =>
        this.graph.rulesFor(file).map((rule) => rule.folder.replace(/(?:^|\/)include(?:\/.*)?$/, '')),
      ),
    ];
    const folders = unique(homes);
    if (folders.length === 0) return [];
    const nearby = pathsWhere(tree.files, isCode).filter(
      (path) =>
        isSource(path) && folders.some((folder) => isWithin(path, folder)) && this.graph.ownersOf(path).length > 0,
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

/** The one library that defines a symbol, or undefined where several might. Of a static and a shared twin, the static. */
export function soleOwner(
  graph: BuildGraph,
  { definitions }: SymbolLocations,
): { definition: Definition; owner: Ownership } | undefined {
  const candidates = definitions.flatMap((definition) =>
    ownersOf(graph, definition).map((owner) => ({
      definition,
      owner: { ...owner, target: graph.libraryHolding(owner.target) },
    })),
  );
  const isOneFile = unique(candidates.map(({ definition }) => definition.file)).length === 1;
  const likeliest = best(
    candidates,
    ({
      definition,
      owner: {
        target: { type },
      },
    }) =>
      8 * Number(type !== 'executable') +
      4 * Number(type !== 'module') +
      2 * Number(!definition.isConditional) +
      Number(isOneFile && type === 'static'),
  );
  return unique(likeliest.map(({ owner }) => owner.target)).length === 1 ? likeliest[0] : undefined;
}
