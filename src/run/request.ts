import type { Network } from '../experiment/network.ts';
import type { Command, Run } from '../experiment/process.ts';
import type { Repository } from '../git/repository.ts';
import type { Prose } from '../model/text/prose.ts';

export interface Request {
  command: Command;
  build?: Command;
  cwd: string;
  /** The whole environment of both. */
  env: NodeJS.ProcessEnv;
  /** 0 turns the experiment off. */
  budgetMs: number;
  /** Asked only after a failure, with the user's clone. */
  base(repository: Repository): ChosenBase | Promise<ChosenBase>;
  /** Nobody works in this tree, as in CI. */
  isUnattended?: boolean;
  live: true | 'merged';
  /** Files that are no part of the change, such as the report. */
  leftOut?: string[];
  /** Shows progress. */
  say(sentence: Prose): void;
}

export interface ChosenBase {
  commit: string;
  tip?: string;
  note?: Prose;
}

export interface FirstRun {
  run: Run;
  /** When the call began, and when the command that failed did. */
  since: number;
  startedAt: number;
  hasBuildFailed: boolean;
  /** As it was when the call began. */
  network: Network;
}
