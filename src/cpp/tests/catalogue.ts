import { cached } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import { RepositoryFiles } from '../../triage/facts/repository.ts';
import type { Project } from '../project/project.ts';
import { LitSuites } from './lit-suites.ts';
import { type Substitutions, substitutionsIn } from './substitutions.ts';

/** What all the failing tests of one run share. */
export class Catalogue {
  readonly repository: RepositoryFiles;
  #suites: LitSuites | undefined;
  readonly #substitutions = new Map<string, Substitutions>();

  constructor(readonly project: Project) {
    this.repository = project.repository;
  }

  get suites(): LitSuites {
    return (this.#suites ??= new LitSuites(this.repository));
  }

  substitutionsOf(configs: string[]): Substitutions {
    const present = configs.filter((path) => this.repository.snapshots.head.files.has(path));
    return cached(this.#substitutions, present.join('\n'), () =>
      substitutionsIn(present.map((path) => this.repository.text('head', path) ?? '')),
    );
  }
}

export const catalogueOf = memoize((project: Project): Catalogue => new Catalogue(project));
