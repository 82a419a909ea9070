import { cached, once } from '../../model/collections.ts';
import { isInTestFolder } from '../../model/file-roles.ts';
import type { ChangeIndex } from './change-index.ts';
import { kindOfFile } from './file-kinds.ts';

/** A term that one change in this many has is worth half as much as a term that none has. */
const CHANGES_PER_CHANCE_MATCH = 80;
/** A term's length counts for as much as this many changes. It is all there is to go on without history. */
const TRUST_IN_LENGTH = 8;
const NOT_PROGRAM_CODE = /(?:^|\/)examples?\/|\.(?:xml|json|html?|css|txt|csv)$/i;

export type Part = 'names' | 'inCode' | 'inTests' | 'rewrites';

/** What is usual in this project, so that a match can be told from chance. Every worth is from 0 to 1. */
export class Rarity {
  readonly #known = new Map<string, number>();
  readonly #codePaths: () => string[];

  /** `changes` are those being compared. `paths` are the project's files, where there is a repository. */
  constructor(
    private readonly changes: ChangeIndex[],
    paths: Iterable<string> = [],
  ) {
    this.#codePaths = once(() =>
      [...paths]
        // Most files of a large project are tests, and this is the quickest way to rule them out.
        .filter((path) => !isInTestFolder(path) && kindOfFile(path) === 'code' && !NOT_PROGRAM_CODE.test(path))
        .map((path) => path.toLowerCase().replace(/[_-]/g, '')),
    );
  }

  get codeFiles(): number {
    return this.#codePaths().length;
  }

  /** A term is worth less the more of the other changes have it too. */
  worthIn(part: Part, term: string): number {
    return cached(this.#known, `${part} ${term}`, () => {
      const others = Math.max(this.changes.filter((change) => change[part].has(term)).length - 1, 0);
      // Short fragments such as `[ 0` can be rare among rewrites, so their length does not count.
      if (part === 'rewrites') return 1 / (others + 1);
      const worthByLength = 0.4 * Math.min(term.length / 12, 1) ** 2;
      const sightings = CHANGES_PER_CHANCE_MATCH * others + TRUST_IN_LENGTH * (1 / worthByLength - 1);
      return 1 / (1 + sightings / (this.changes.length - 1 + TRUST_IN_LENGTH));
    });
  }

  /** From 0 for a term that all the paths of code have, to 1 for a term that only one has. */
  worthInPaths(term: string): number {
    return cached(this.#known, term, () => {
      const paths = this.#codePaths();
      const having = paths.filter((path) => path.includes(term)).length;
      return paths.length === 0 ? 0.5 : 1 - Math.log(Math.max(having, 1)) / Math.log(paths.length + 1);
    });
  }
}
