// The rules write their sentences before anyone has said whom they are for. These parameters hold the names' places.
import { capitalised, type Phrase, type Prose, say, trusted } from './prose.ts';

/** How a report speaks of what it examined. */
export interface Subject {
  /** Such as "this PR". */
  name: Prose;
  /** What the change is compared with, such as "the base branch". */
  base: Prose;
  /** A whole sentence that tells the reader how to get a new run. */
  runAgain: Prose;
}

export const PULL_REQUEST: Subject = { name: say`this PR`, base: say`the base branch`, runAgain: say`Re-run the job.` };
export const WORK_TREE: Subject = { ...PULL_REQUEST, name: say`your work` };
export const PUSH: Subject = { ...PULL_REQUEST, name: say`this push`, base: say`the branch` };

/** Unicode reserves these characters for a program's own use. `code` removes them from other people's text. */
const FIRST_PARAMETER = 0xfdd0;
const parameter = (index: number): Phrase => trusted(String.fromCharCode(FIRST_PARAMETER + index));

export const theChange = parameter(0);
export const TheChange = parameter(1);
export const theBase = parameter(2);
export const TheBase = parameter(3);
export const RunAgain = parameter(4);

/** Fills in a sentence's parameters. Those that `subject` has no name for stay open. */
export function about({ name, base, runAgain }: Partial<Subject>, sentence: Prose): Prose {
  const names = [name, name && capitalised(name), base, base && capitalised(base), runAgain];
  return sentence.replace(/[\ufdd0-\ufdd4]/g, (open) => names[open.charCodeAt(0) - FIRST_PARAMETER] ?? open) as Prose;
}
