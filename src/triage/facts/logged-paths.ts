import { posix } from 'node:path';
import { best, cached, groupBy } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { baseName, endsWithPath, isAbsolute, withoutLeadingDots, withSlashes } from '../../model/text/paths.ts';
import type { FileIndex } from './file-index.ts';

/** Where compilers and package managers keep headers that are not the project's. */
const OUTSIDE_THE_CHECKOUT =
  /^\/usr\/(?:include|lib|local\/(?:include|lib)|share)|^\/opt\/homebrew\/|^\/Applications\/|^\/Library\/|\/Program Files|\/_deps\/|\/vcpkg_installed\/|\/site-packages\/|\/node_modules\//;
const MOST_PATHS_SAMPLED = 200;

const tidied = (logged: string): string => withoutLeadingDots(posix.normalize(withSlashes(logged)));

/** Finds the repository's file behind a path in a log, which was written on another machine. */
export class LoggedPaths {
  readonly #answers = new Map<string, string | undefined>();
  #roots: Map<string, string[]> | undefined;

  constructor(
    private readonly index: FileIndex,
    private readonly failures: Failure[],
  ) {}

  fileNamed(logged: string): string | undefined {
    return cached(this.#answers, logged, () => this.#find(tidied(logged)));
  }

  #find(path: string): string | undefined {
    const file = this.#longestTailOf(path);
    if (file !== undefined) return this.#isCheckout(path.slice(0, -file.length)) ? file : undefined;
    const [only, another] = isAbsolute(path) ? [] : this.index.endingIn(path);
    return another === undefined ? only : undefined;
  }

  #longestTailOf(path: string): string | undefined {
    const tails = this.index.endingIn(baseName(path)).filter((candidate) => endsWithPath(path, candidate));
    return best(tails, (tail) => tail.length)[0];
  }

  /** `build/config.h` is not the repository's `config.h` if other paths show that the checkout is the folder above `build`. */
  #isCheckout(root: string): boolean {
    if (OUTSIDE_THE_CHECKOUT.test(root)) return false;
    this.#roots ??= groupBy(
      this.failures.flatMap(({ locations }) => locations.map(({ file }) => tidied(file))).slice(0, MOST_PATHS_SAMPLED),
      (path) => path.slice(0, -(this.#longestTailOf(path) ?? path).length),
    );
    return ![...this.#roots.keys()].some((other) => other !== '' && other !== root && root.startsWith(other));
  }
}
