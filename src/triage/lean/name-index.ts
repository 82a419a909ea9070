import { addTo, cached } from '../../model/collections.ts';
import { partsOfPath, termsOfNames } from './terms.ts';

/** A term that is wanted, with how much a match on it is worth. */
export interface Wanted {
  term: string;
  spelling: string;
  worth: number;
}

export interface NameMatch {
  path: string;
  worth: number;
}

/** Finds, among some paths, the one whose folders and name share the most with some terms. */
export class NameIndex {
  readonly #pathsByTerm = new Map<string, string[]>();

  constructor(readonly paths: string[]) {
    const termsByPart = new Map<string, string[]>();
    const termsIn = (part: string): string[] => cached(termsByPart, part, () => [...termsOfNames([part]).keys()]);
    for (const path of paths) {
      for (const term of new Set(partsOfPath(path).flatMap(termsIn))) addTo(this.#pathsByTerm, term, path);
    }
  }

  /** From 0 for a term that all the paths have, to 1 for a term that only one has. */
  rarityOf(term: string): number {
    const having = this.#pathsByTerm.get(term)?.length ?? 1;
    return 1 - Math.log(having) / Math.log(this.paths.length + 1);
  }

  closestTo(wanted: Wanted[]): NameMatch | undefined {
    const sums = new Map<string, number>();
    let closest: NameMatch | undefined;
    for (const { term, worth } of wanted) {
      for (const path of this.#pathsByTerm.get(term) ?? []) {
        const sum = (sums.get(path) ?? 0) + worth;
        sums.set(path, sum);
        if (sum > (closest?.worth ?? 0)) closest = { path, worth: sum };
      }
    }
    return closest;
  }
}
