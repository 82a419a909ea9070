// Which lines of ranked output are shown.
import { uniqueBy } from '../../model/collections.ts';
import { DEFINITE, ERROR, MENTION } from './signs.ts';
import { type Line, weigh } from './transcript.ts';

const SHOWN_LINES = 30;
const GAP = '…';
/** A mild complaint further than this from the best line and from the end belongs to other work. */
const NEAR = 100;

interface Candidate {
  index: number;
  weight: number;
}

const indented = ({ text, indent = 0 }: Line): string => ' '.repeat(Math.min(indent, 80)) + text;

/** Lines that differ only in a number or a path say the same thing. */
const shapeOf = (text: string): string => text.slice(0, 200).replace(/\S{0,200}[/\\]\S{0,200}|\d+/g, '');

/**
 * The best line with what follows it, the step's last words, its first failure, and then the next best lines while there
 * is room. `order` has the best line first.
 */
export function excerptAround(lines: readonly Line[], order: Candidate[]): string[] {
  const shown = new Set<number>();
  const isGapBefore = (index: number): boolean => !shown.has(index - 1);
  const size = (): number => shown.size + Math.max(0, [...shown].filter(isGapBefore).length - 1);
  const show = (from: number, to: number): void => {
    for (let index = Math.max(0, from); index <= to && index < lines.length && size() < SHOWN_LINES - 1; index++)
      shown.add(index);
  };
  const [top, ...others] = uniqueBy(order, ({ index }) => shapeOf(lines[index]?.text ?? ''));
  const best = top?.index ?? lines.length - 1;
  const last = lines.findLastIndex((line) => weigh(line) > 0);
  const firstFailure = lines.findIndex((line) => weigh(line) >= DEFINITE);
  show(best - 2, best + 6);
  show(last - 3, last + 1);
  if (firstFailure >= 0) show(firstFailure - 1, firstFailure + 4);
  for (const { index, weight } of others) {
    const isNear = Math.min(Math.abs(index - best), Math.abs(index - last)) <= NEAR;
    // The reason for a failed test or an exception is in the lines under it.
    if (!shown.has(index) && weight >= (isNear ? MENTION : ERROR)) show(index - 1, index + (weight > ERROR ? 3 : 1));
  }
  show(best, best + SHOWN_LINES);
  for (let index = best; index >= Math.max(0, best - SHOWN_LINES); index--) show(index, index);
  // The mark for a gap takes as much room as one line.
  for (const index of [...shown]) if (shown.has(index + 2)) shown.add(index + 1);
  return [...shown]
    .sort((a, b) => a - b)
    .flatMap((index, at) => [...(at > 0 && isGapBefore(index) ? [GAP] : []), indented(lines[index] as Line)]);
}
