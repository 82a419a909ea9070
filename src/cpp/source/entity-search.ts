import { keyWordOf, type SymbolName } from '../../logs/diagnostics/linkers/symbol-name.ts';
import { addTo, groupBy } from '../../model/collections.ts';
import { isSource } from '../../model/file-roles.ts';
import type { Tree } from '../../model/tree.ts';
import type { Entity } from './entity.ts';
import { MacroTable } from './macros.ts';
import { scanSource } from './source-scanner.ts';

/** Words that a file must all spell to be worth parsing. */
type RequiredWords = string[];

const ownerOf = ({ scope }: SymbolName): string[] => (scope.length > 1 ? [scope.at(-1)?.name ?? ''] : []);

function requiredWordsOf(symbol: SymbolName): RequiredWords[] {
  const word = keyWordOf(symbol);
  const owner = ownerOf(symbol);
  const templates = symbol.scope.filter((part) => part.templateArguments).map((part) => [part.name, 'template']);
  if (symbol.leaf.name.startsWith('operator')) return [[...owner, word, 'operator'], ...templates];
  return [
    symbol.kind === 'vtable' ? [word] : [word, ...owner],
    ...templates,
    ...(symbol.kind === 'c' && word.startsWith('_') ? [[word.slice(1)]] : []),
  ];
}

/** Gives the words of each set that a file spells in full. */
function searchFor(wordSets: RequiredWords[]): (content: Buffer) => Set<string> {
  const search = new WordSearch(new Set(wordSets.flat()));
  const byFirstWord = groupBy(wordSets, (wordSet) => wordSet[0]);
  return (content) => {
    const words = search.wordsIn(content);
    const begun = [...words].flatMap((word) => byFirstWord.get(word) ?? []);
    const whole = begun.filter((wordSet) => wordSet.every((word) => words.has(word)));
    return new Set(whole.flat().filter((word) => word !== 'template'));
  };
}

/** Finds the entities that may declare or define some symbols. Every file is searched; few are parsed. */
export class EntitySearch {
  readonly macros = new MacroTable();
  readonly #wordSets: RequiredWords[];
  /** The blobs of sources that have none of the symbols' own words, so that a wider search can pass over them. */
  readonly #withoutWords = new Set<string | undefined>();

  constructor(private readonly symbols: SymbolName[]) {
    this.#wordSets = symbols.flatMap(requiredWordsOf);
  }

  async run(tree: Tree, paths: string[]): Promise<Entity[]> {
    // Headers come first, as their macros say what else to look for.
    const ownWordsIn = searchFor(this.#wordSets);
    const headersWithWords: string[] = [];
    for await (const [path, content] of tree.stream(paths.filter((path) => !isSource(path)))) {
      this.macros.collect(content.toString('latin1'));
      if (ownWordsIn(content).size > 0) headersWithWords.push(path);
    }
    const fromMacros = this.symbols.flatMap((symbol) => this.#wordsFromMacros(symbol));
    const wordsIn = searchFor([...this.#wordSets, ...fromMacros]);
    const isWorthReading = (path: string): boolean =>
      fromMacros.length > 0 || !this.#withoutWords.has(tree.files.get(path));
    const always = this.symbols.map(keyWordOf);
    const entities: Entity[] = [];
    const sources = paths.filter(isSource).filter(isWorthReading);
    for await (const [path, content] of tree.stream([...headersWithWords, ...sources])) {
      const words = wordsIn(content);
      const ownPastes = content.includes('##') ? this.#ownPastesIn(content) : [];
      if (words.size === 0 && ownPastes.length === 0) {
        this.#withoutWords.add(tree.files.get(path));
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

  #wordsFromMacros(symbol: SymbolName): RequiredWords[] {
    const { leaf } = symbol;
    const definers = this.macros.definersOf(leaf.name).map((macro) => [macro, ...ownerOf(symbol)]);
    const spelling = this.macros.spellingOf(leaf.name);
    return [...(spelling ? [[spelling]] : []), ...definers, ...this.macros.callsThatPaste(leaf.name)];
  }
}

const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));
const FILTER_MASK = (1 << 18) - 1;

/** Finds which of many identifiers a file spells, in one pass whose cost does not grow with their number. */
export class WordSearch {
  readonly #filter = new Uint8Array(FILTER_MASK + 1);

  readonly #byHash = new Map<number, string[]>();

  constructor(words: Iterable<string>) {
    for (const word of words) {
      const hash = Buffer.from(word).reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);
      this.#filter[hash & FILTER_MASK] = 1;
      addTo(this.#byHash, hash, word);
    }
  }

  /** A hash collision adds a word that is not there, which only costs a closer look. */
  wordsIn(content: Uint8Array): Set<string> {
    const found = new Set<string>();
    const filter = this.#filter;
    const length = content.length;
    for (let at = 0; at < length; at++) {
      let byte = content[at] as number;
      if (IS_WORD_BYTE[byte] === 0) continue;
      let hash = 0;
      do hash = (Math.imul(hash, 31) + byte) | 0;
      while (++at < length && IS_WORD_BYTE[(byte = content[at] as number)] === 1);
      if (filter[hash & FILTER_MASK] === 1) for (const word of this.#byHash.get(hash) ?? []) found.add(word);
    }
    return found;
  }
}
