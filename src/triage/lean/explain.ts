import { uniqueBy } from '../../model/collections.ts';
import type { Evidence } from '../../model/finding.ts';
import type { Phrase } from '../../model/text/prose.ts';
import type { Clues } from './clues.ts';
import type { Sign, Suspect } from './sign.ts';
import { WEIGHTS } from './weights.ts';

export interface Part {
  sign: Sign;
  strength: number;
  score: number;
  reason?(who: Phrase): Evidence;
}

export interface Explanation {
  /** The log of how much likelier this failure is if the change caused it than if it did not. */
  score: number;
  /** The strongest first. */
  parts: Part[];
}

/** How well does this change explain this failure? The pull request and the base's commits are asked alike. */
export function explain(clues: Clues, suspect: Suspect): Explanation {
  const parts = Object.values(WEIGHTS).flatMap(({ sign, weight }) => {
    const sighting = sign(clues, suspect);
    return sighting ? [{ sign, score: weight * sighting.strength, ...sighting }] : [];
  });
  return {
    score: parts.reduce((sum, { score }) => sum + score, 0),
    parts: parts.sort((a, b) => Math.abs(b.score) - Math.abs(a.score)),
  };
}

const MOST_REASONS = 3;
const LEAST_SCORE_SHOWN = 0.3;

/** The strongest reasons that point at the change (1) or away from it (-1). */
export function reasonsFor({ parts }: Explanation, direction: 1 | -1, who: Phrase): Evidence[] {
  const reasons = parts.flatMap(({ score, reason }) =>
    score * direction >= LEAST_SCORE_SHOWN && reason ? [reason(who)] : [],
  );
  return uniqueBy(reasons, ({ text, file, line }) => (line === undefined ? text : `${file}:${line}`)).slice(
    0,
    MOST_REASONS,
  );
}
