import type { Project } from '../../cpp/project/project.ts';
import type { Facts } from '../facts/facts.ts';

/** The facts of a run that has the repository, and not only a diff. */
export type RepositoryFacts = Facts & { project: Project };

export const hasRepository = (facts: Facts): facts is RepositoryFacts => facts.project !== undefined;
