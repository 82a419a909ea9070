import { addTo, cached } from '../../model/collections.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { hasCases, isTestLike } from '../../triage/tests/cases.ts';
import { Sources } from '../../triage/tests/sources.ts';
import type { Project } from '../project/project.ts';
import { LitSuites } from './lit-suites.ts';
import { type Substitutions, substitutionsIn } from './substitutions.ts';

/** A repository with more test sources than this is not searched for a case by its name alone. */
const MOST_FILES_SEARCHED = 3000;

/** What all the failing tests of one run share. */
export class Catalogue {
  readonly sources: Sources;
  #suites: LitSuites | undefined;
  #filesByCase: Map<string, string[]> | undefined;
  readonly #substitutions = new Map<string, Substitutions>();

  constructor(readonly project: Project) {
    this.sources = new Sources(project);
  }

  get suites(): LitSuites {
    return (this.#suites ??= new LitSuites(this.sources));
  }

  substitutionsOf(configs: string[]): Substitutions {
    const present = configs.filter((path) => this.sources.tree.files.has(path));
    return cached(this.#substitutions, present.join('\n'), () =>
      substitutionsIn(present.map((path) => this.sources.text(path) ?? '')),
    );
  }

  /** The test sources that define a case of this name. */
  filesWithCase(name: string): string[] {
    if (!this.#filesByCase) {
      this.#filesByCase = new Map();
      const all = [...this.sources.tree.files.keys()].filter((path) => hasCases(path) && isTestLike(path));
      const files = all.length > MOST_FILES_SEARCHED ? [] : all;
      this.sources.load(files);
      for (const file of files)
        for (const each of this.sources.cases(file)) if (each.name) addTo(this.#filesByCase, each.name, file);
    }
    return this.#filesByCase.get(name) ?? [];
  }
}

export const catalogueOf = (facts: Facts, project: Project): Catalogue =>
  facts.memo(Catalogue, project, () => new Catalogue(project));
