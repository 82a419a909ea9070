import { groupBy } from '../../model/collections.ts';
import { isSource } from '../../model/file-roles.ts';
import type { Tree } from '../../model/tree.ts';
import type { Entity } from './entity.ts';
import { MacroTable } from './macros.ts';
import { scanSource } from './source-scanner.ts';
import { keyWordOf, type SymbolName } from './symbol-name.ts';
import { WordSearch } from './word-search.ts';

/** Words that a file must all spell to be worth parsing. */
type Clue = string[];

const ownerOf = ({ scope }: SymbolName): string[] => (scope.length > 1 ? [scope.at(-1)?.name ?? ''] : []);

function cluesTo(symbol: SymbolName): Clue[] {
  const word = keyWordOf(symbol);
  const owner = ownerOf(symbol);
  const templates = symbol.scope.filter((part) => part.templateArguments).map((part) => [part.name, 'template']);
  if (symbol.leaf.name.startsWith('operator'))
    return [[...owner, word], ...templates].map((clue, index) => (index === 0 ? [...clue, 'operator'] : clue));
  return [
    symbol.kind === 'vtable' ? [word] : [word, ...owner],
    ...templates,
    ...(symbol.kind === 'c' && word.startsWith('_') ? [[word.slice(1)]] : []),
  ];
}

class ClueSearch {
  readonly #search: WordSearch;
  readonly #byFirstWord: Map<string | undefined, Clue[]>;

  constructor(clues: Clue[]) {
    this.#search = new WordSearch(new Set(clues.flat()));
    this.#byFirstWord = groupBy(clues, (clue) => clue[0]);
  }

  /** The words of the clues that a file satisfies. */
  wordsIn(content: Buffer): Set<string> {
    const words = this.#search.wordsIn(content);
    const clues = [...words]
      .flatMap((word) => this.#byFirstWord.get(word) ?? [])
      .filter((clue) => clue.every((word) => words.has(word)));
    return new Set(clues.flat().filter((word) => word !== 'template'));
  }
}

/** Finds the entities that may declare or define some symbols. Every file is searched; few are parsed. */
export class EntitySearch {
  readonly macros = new MacroTable();
  readonly #clues: Clue[];
  /** The blobs of sources that have none of the symbols' own words, so that a wider search can pass over them. */
  readonly #barren = new Set<string | undefined>();

  constructor(private readonly symbols: SymbolName[]) {
    this.#clues = symbols.flatMap(cluesTo);
  }

  async run(tree: Tree, paths: string[]): Promise<Entity[]> {
    // Headers come first, as their macros say what else to look for.
    const plain = new ClueSearch(this.#clues);
    const promising: string[] = [];
    for await (const [path, content] of tree.stream(paths.filter((path) => !isSource(path)))) {
      this.macros.collect(content.toString('latin1'));
      if (plain.wordsIn(content).size > 0) promising.push(path);
    }
    const fromMacros = this.symbols.flatMap((symbol) => this.#cluesFromMacros(symbol));
    const search = new ClueSearch([...this.#clues, ...fromMacros]);
    const isWorthReading = (path: string): boolean => fromMacros.length > 0 || !this.#barren.has(tree.files.get(path));
    const always = this.symbols.map(keyWordOf);
    const entities: Entity[] = [];
    for await (const [path, content] of tree.stream([...promising, ...paths.filter(isSource).filter(isWorthReading)])) {
      const words = search.wordsIn(content);
      const ownPastes = content.includes('##') ? this.#ownPastesIn(content) : [];
      if (words.size === 0 && ownPastes.length === 0) {
        this.#barren.add(tree.files.get(path));
        continue;
      }
      // A macro may paste together a name that the file never spells.
      if (ownPastes.length > 0 || [...words].some((word) => this.macros.get(word)))
        for (const word of [...always, ...ownPastes]) words.add(word);
      for (const entity of scanSource(path, content.toString('latin1'), words, this.macros)) entities.push(entity);
    }
    return entities;
  }

  #ownPastesIn(content: Buffer): string[] {
    const own = new MacroTable();
    own.collect(content.toString('latin1'));
    return this.symbols.flatMap(({ leaf }) => own.callsThatPaste(leaf.name).flat());
  }

  #cluesFromMacros(symbol: SymbolName): Clue[] {
    const { leaf } = symbol;
    const definers = this.macros.definersOf(leaf.name).map((macro) => [macro, ...ownerOf(symbol)]);
    const spelling = this.macros.spellingOf(leaf.name);
    return [...(spelling ? [[spelling]] : []), ...definers, ...this.macros.callsThatPaste(leaf.name)];
  }
}
