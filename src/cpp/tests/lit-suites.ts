// Lit's suites, as their config files describe them. The files are Python, which we read and never run.
import { posix } from 'node:path';
import { cached, firstOf, groupBy } from '../../model/collections.ts';
import { flattened, parseLitName } from '../../model/lit-names.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, folderOf, foldersAbove, isWithin } from '../../model/text/paths.ts';
import type { RepositoryFiles } from '../../triage/facts/repository.ts';
import { type Substitutions, substitutionsIn } from './lit-script.ts';

interface Suite {
  /** Undefined where the config computes it. */
  name: string | undefined;
  folder: string;
  configs: string[];
}

const SUITE_CONFIG = /^lit\.(?:site\.)?cfg(?:\.py)?(?:\.in)?$/;
const LOCAL_CONFIGS = ['lit.local.cfg', 'lit.local.cfg.py'];
export const LIT_CONFIGS = ['lit.cfg', 'lit.cfg.py', ...LOCAL_CONFIGS];
const NAME = /^[ \t]{0,40}config\.name[ \t]{0,4}=[ \t]{0,4}(["'])([^"'\n]{1,200})\1[ \t]{0,40}(?:#|$)/m;

export const isLocalConfig = (path: string): boolean => LOCAL_CONFIGS.includes(baseName(path));

export const litSuitesOf = memoize((repository: RepositoryFiles) => new LitSuites(repository));

class LitSuites {
  readonly #byFolder = new Map<string, Suite>();
  readonly #substitutions = new Map<string, Substitutions>();
  /** JUnit's reports spell a test's path without its dots and slashes. */
  readonly #flatPathsOf = memoize(({ folder }: Suite): Map<string, string[]> => {
    const paths = [...this.repository.snapshots.head.files.keys()].filter((path) => isWithin(path, folder));
    return groupBy(paths, flattened);
  });

  constructor(private readonly repository: RepositoryFiles) {
    const configs = [...repository.snapshots.head.files.keys()].filter(
      (path) => path.includes('lit.') && SUITE_CONFIG.test(baseName(path)),
    );
    repository.texts('head', configs);
    for (const [folder, paths] of groupBy(configs, folderOf)) {
      const name = paths.map((path) => NAME.exec(repository.text('head', path) ?? '')?.[2]).find(Boolean);
      this.#byFolder.set(folder, { name, folder, configs: paths });
    }
  }

  /** The innermost suite that holds a file. */
  suiteOf(path: string): Suite | undefined {
    return firstOf(foldersAbove(path), (folder) => this.#byFolder.get(folder));
  }

  /** The files that may be the test of this name. Two suites can have the same name. */
  filesNamed(name: string): string[] {
    const parsed = parseLitName(name);
    if (!parsed) return [];
    const suites = [...this.#byFolder.values()];
    const named = suites.filter((suite) => flattened(suite.name ?? '') === flattened(parsed.suite));
    const { files } = this.repository.snapshots.head;
    return (named.length > 0 ? named : suites.filter((suite) => suite.name === undefined)).flatMap((suite) => {
      const path = suite.folder === '' ? parsed.path : `${suite.folder}/${parsed.path}`;
      if (files.has(path)) return [path];
      return name.includes(' :: ') ? [] : (this.#flatPathsOf(suite).get(flattened(path)) ?? []);
    });
  }

  /** The suite's own configs, and each `lit.local.cfg` from its folder down to the test's, whether it exists or not. */
  configsFor(path: string): string[] {
    const suite = this.suiteOf(path);
    const folders = foldersAbove(path).filter((folder) => isWithin(folder, suite?.folder ?? ''));
    const local = folders.reverse().flatMap((folder) => LOCAL_CONFIGS.map((name) => posix.join(folder, name)));
    return [...(suite?.configs ?? []), ...local];
  }

  substitutionsOf(configs: string[]): Substitutions {
    const texts = this.repository.texts('head', configs);
    return cached(this.#substitutions, [...texts.keys()].join('\n'), () => substitutionsIn([...texts.values()]));
  }
}
