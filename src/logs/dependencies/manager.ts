import type { DependencyDetail } from '../../model/failure.ts';

/** How one package manager says that what was asked for cannot be had. */
export interface Manager {
  name: string;
  /** The groups of a pattern are named `name` and `version`. Where it has neither, the lines around it are searched. */
  complaints: [DependencyDetail['problem'], RegExp][];
  /** Lines near a complaint that name more of its subjects, with the same groups. */
  mentions?: RegExp[];
}
