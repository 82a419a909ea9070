// The paths in a job's log, and what they are called from the top of the reader's own clone.
import { posix } from 'node:path';
import { firstOf, unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { isAbsolute, isWithin, withoutLeadingDots, withSlashes } from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';

/** The words of a text that look like paths. */
export const pathsInText = (text: string): string[] =>
  withSlashes(text)
    .split(/[\s"'`<>|;,()=]+/)
    .filter((word) => word.includes('/'))
    .map((word) => posix.normalize(word.replace(/(?<=...):.*$|^-[IL]|^@/, '')));

/** The paths in a failure's places, commands and output. */
export const loggedPaths = memoize(({ detail, locations, excerpt, target }: Failure): string[] => {
  const commands = detail.type === 'test' ? (detail.commands ?? []) : [];
  // A test's name may look like a path, but it does not say in which suite's folder that lies.
  const output = target?.includes(' :: ') ? excerpt.map((line) => line.replaceAll(target, '')) : excerpt;
  const inTexts = [...commands, ...output].flatMap(pathsInText);
  return unique([...locations.map(({ file }) => withSlashes(file)), ...inTexts]);
});

const USUAL_BUILD = 'build';
const MOST_PATHS = 20;
/** GitHub's runner names the checkout and the folder above it after the repository. */
const WORKSPACE = /^.*?\/(?:_{0,2}w(?:ork)?|a)\/([^/]+)\/\1(?=\/|$)/;
const LOOKS_BUILT = /(?:^|\/)((?:_?build|out|cmake-build)(?:dir|[-_.][^/]*)?)(\/.*)?$/i;

const tidied = (path: string): string => posix.normalize(withSlashes(path)).replace(/(?<=.)\/$/, '');

export class LocalPaths {
  /** The build folder. Where the log does not show one inside the checkout, it has the usual name. */
  readonly build: string;
  readonly #checkout: string | undefined;
  readonly #loggedBuild: string | undefined;

  constructor(facts: Facts, failure: Failure) {
    const { checkout, build, tests } = failure.folders ?? {};
    const paths = loggedPaths(failure).filter(isAbsolute).slice(0, MOST_PATHS);
    const above = (path: string): string | undefined => {
      const file = facts.repository?.fileNamed(path);
      return file && path.endsWith(`/${file}`) ? path.slice(0, -file.length - 1) : undefined;
    };
    // A job may check out several repositories, so the place of a known file is the surest sign.
    const candidates = [
      firstOf(paths, above),
      checkout,
      firstOf([build ?? '', tests ?? '', ...paths], (path) => WORKSPACE.exec(path)?.[0]),
    ];
    const own = facts.given.topFolder && tidied(facts.given.topFolder);
    const isOwn = own && [build ?? '', tests ?? '', ...paths].some((path) => isWithin(tidied(path), own));
    this.#checkout = isOwn ? own : candidates.find(Boolean);
    const logged = build ?? tests ?? firstOf(paths, (path) => this.#builtPart(path));
    this.#loggedBuild = logged && tidied(logged);
    this.build = (logged && (this.#inCheckout(logged) ?? LOOKS_BUILT.exec(tidied(logged))?.[1])) || USUAL_BUILD;
  }

  /** Undefined for a path that is neither in the checkout nor in a build folder. */
  of(logged: string): string | undefined {
    const [path, build] = [tidied(logged), this.#loggedBuild];
    if (build && isAbsolute(build) && isWithin(path, build)) return posix.join(this.build, path.slice(build.length));
    const [, name, rest = ''] = LOOKS_BUILT.exec(path) ?? [];
    return this.#inCheckout(path) ?? (name && name + rest);
  }

  #inCheckout(logged: string): string | undefined {
    const path = tidied(logged);
    if (!isAbsolute(path)) return withoutLeadingDots(path) === path && path !== '..' ? path : undefined;
    return this.#checkout && isWithin(path, this.#checkout) ? path.slice(this.#checkout.length + 1) || '.' : undefined;
  }

  #builtPart(path: string): string | undefined {
    const [, name, rest = ''] = LOOKS_BUILT.exec(this.#inCheckout(path) ?? path) ?? [];
    return name && path.slice(0, path.length - rest.length);
  }
}
