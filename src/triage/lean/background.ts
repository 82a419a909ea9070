import { addTo, cached } from '../../model/collections.ts';
import type { Commit } from '../../model/tree.ts';
import type { ChangeIndex } from './change-index.ts';
import { kindOfFile } from './file-kinds.ts';
import { NameIndex } from './name-index.ts';

/** A term that one change in this many has is worth half as much as a term that none has. */
const CHANGES_PER_CHANCE_MATCH = 80;
/** A term's length counts for as much as this many changes. It is all there is to go on without history. */
const TRUST_IN_LENGTH = 8;
/** Without a repository, every name is taken to be this rare. */
const USUAL_RARITY_OF_A_NAME = 0.5;
/** Files that change together in a larger commit need have nothing to do with each other. */
const MOST_FILES_OF_ONE_TOPIC = 40;

const NOT_PROGRAM_CODE = /(?:^|\/)(?:docs?|examples?)\/|\.(?:xml|json|html?|css|txt|csv|png|jpe?g|gif|svg|pdf)$/i;

export const namesOfCodeIn = (paths: Iterable<string>): NameIndex =>
  new NameIndex([...paths].filter((path) => kindOfFile(path) === 'code' && !NOT_PROGRAM_CODE.test(path)));

/** What is usual in this project, so that a match can be told from chance. */
export class Background {
  readonly #inCode = new Map<string, number>();
  readonly #inTests = new Map<string, number>();
  readonly #inRewrites = new Map<string, number>();
  readonly #commitsByPath = new Map<string, Commit[]>();

  /** `codeNames` has the project's code files, `commits` are its recent ones, and `changes` are those being compared. */
  constructor(
    readonly codeNames: NameIndex | undefined,
    commits: Commit[],
    private readonly changes: ChangeIndex[],
  ) {
    for (const commit of commits.filter(({ paths }) => paths.length <= MOST_FILES_OF_ONE_TOPIC)) {
      for (const path of commit.paths) addTo(this.#commitsByPath, path, commit);
    }
  }

  worthInNames(term: string): number {
    return this.codeNames?.rarityOf(term) ?? USUAL_RARITY_OF_A_NAME;
  }

  worthInCode(term: string): number {
    return this.#worth(term, this.#inCode, (change) => change.inCode.has(term));
  }

  worthInTests(term: string): number {
    return this.#worth(term, this.#inTests, ({ testEdits }) => testEdits['+'].has(term) || testEdits['-'].has(term));
  }

  /** Short fragments such as `[ 0` can be rare among rewrites, so their length does not count. */
  worthInRewrites(fragment: string): number {
    return cached(this.#inRewrites, fragment, () => {
      const having = this.changes.filter(
        ({ testRewrites }) => testRewrites['+'].has(fragment) || testRewrites['-'].has(fragment),
      );
      return 1 / Math.max(having.length, 1);
    });
  }

  commitsThatChanged(path: string): Commit[] {
    return this.#commitsByPath.get(path) ?? [];
  }

  /** From 0 to 1. A term is worth less the more of the other changes have it too. */
  #worth(term: string, known: Map<string, number>, hasIt: (change: ChangeIndex) => boolean): number {
    let worth = known.get(term);
    if (worth === undefined) {
      const others = Math.max(this.changes.filter(hasIt).length - 1, 0);
      const worthByLength = 0.4 * Math.min(term.length / 12, 1) ** 2;
      const assumed = (TRUST_IN_LENGTH * (1 / worthByLength - 1)) / CHANGES_PER_CHANCE_MATCH;
      const share = (others + assumed) / (this.changes.length - 1 + TRUST_IN_LENGTH);
      worth = 1 / (1 + CHANGES_PER_CHANCE_MATCH * share);
      known.set(term, worth);
    }
    return worth;
  }
}
