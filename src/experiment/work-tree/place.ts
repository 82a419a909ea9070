import { ExplainedError } from '../../model/errors.ts';
import type { Prose } from '../../model/text/prose.ts';

export class WorkTreeError extends ExplainedError {}

export interface Place {
  top: string;
  /** Holds the user's files during an experiment. It lies in git's own folder, which no command cleans. */
  store: string;
  say(sentence: Prose): void;
}
