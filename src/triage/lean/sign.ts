import type { Evidence } from '../../model/finding.ts';
import type { Phrase, Prose } from '../../model/text/prose.ts';
import type { Commit } from '../../model/tree.ts';
import type { ChangeIndex, Place } from './change-index.ts';
import type { Clues } from './clues.ts';

/** A change that may explain a failure: the pull request, or a commit of the base branch. */
export interface Suspect {
  change: ChangeIndex;
  commit?: Commit;
}

export interface Sighting {
  /** From 0 to 1. */
  strength: number;
  /** `who` names the change in the middle of a sentence: "this PR" or "that commit". A correction for chance has none. */
  reason?(who: Phrase): Evidence;
}

/** Looks for one kind of tie between a failing test and a change. */
export type Sign = (clues: Clues, suspect: Suspect) => Sighting | undefined;

/** Grows from 0 toward 1, and is a half at `half`. */
export const saturated = (amount: number, half: number): number => amount / (amount + half);

export const evidenceAt = ({ file, line }: Place, text: Prose): Evidence =>
  line.kind === '-'
    ? { text, file: file.oldPath, line: line.oldLine, side: 'base' }
    : { text, file: file.path, line: line.newLine, quote: line.text };
