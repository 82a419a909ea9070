// Which lines of ranked output are shown.
import { uniqueBy } from '../../model/collections.ts';
import { DEFINITE, ERROR, isProgress, MENTION } from './signs.ts';
import { type Line, weigh } from './transcript.ts';

const SHOWN_LINES = 30;
const GAP = '…';
/** A mild complaint further than this from the best line and from the end belongs to other work. */
const NEAR = 100;
const NAMES_A_FILE = /[\w-]\/[\w-]{1,100}\.[a-z]{1,9}:$/;

interface Candidate {
  index: number;
  weight: number;
}

const indented = ({ text, indent = 0 }: Line): string => ' '.repeat(Math.min(indent, 80)) + text;

/** Lines that differ only in a number or a path say the same thing. */
const shapeOf = (text: string): string => text.slice(0, 200).replace(/\S{0,200}[/\\]\S{0,200}|\d+/g, '');

/** Leaves out progress, tests that passed, and lines that were printed before. The best line always stays. */
function withoutNoise(all: readonly Line[], ranked: Candidate[]): { lines: Line[]; order: Candidate[] } {
  const best = ranked[0]?.index ?? all.length - 1;
  const lines: Line[] = [];
  const newIndex = new Map<number, number>();
  const seen = new Set<string>();
  for (const [index, line] of all.entries()) {
    const isNextToBest = index >= best - 2 && index <= best + 6;
    const isNoise = isProgress(line.text) || (!isNextToBest && seen.has(line.text));
    if (Math.abs(index - best) <= NEAR) seen.add(line.text);
    if (index === best || !isNoise) newIndex.set(index, lines.push(line) - 1);
  }
  const order = ranked.map(({ index, weight }) => ({ index: newIndex.get(index) ?? -1, weight }));
  return { lines, order: order.filter(({ index }) => index >= 0) };
}

/**
 * The best line with what follows it, the step's last words, its first failure, and then the next best lines while there
 * is room. `order` has the best line first.
 */
export function excerptAround(all: readonly Line[], ranked: Candidate[]): string[] {
  const { lines, order } = withoutNoise(all, ranked);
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
  // A line that only says that something failed comes after the reason.
  if ((top?.weight ?? 0) <= MENTION) show(best - 10, best);
  show(last - 3, last + 1);
  if (firstFailure >= 0) show(firstFailure - 1, firstFailure + 4);
  for (const { index, weight } of others) {
    const isNear = Math.min(Math.abs(index - best), Math.abs(index - last)) <= NEAR;
    // The reason for a failed test or an exception is in the lines under it.
    if (!shown.has(index) && weight >= (isNear ? MENTION : ERROR)) show(index - 1, index + (weight > ERROR ? 3 : 1));
  }
  // A list of findings starts under a line that names their file.
  const heading = lines.findLastIndex(
    ({ text }, index) => index < best && index >= best - NEAR && NAMES_A_FILE.test(text),
  );
  if (heading >= 0) show(heading, heading + 2);
  for (let distance = 1; distance <= SHOWN_LINES; distance++)
    for (const index of [best - distance, best + distance]) show(index, index);
  // The mark for a gap takes as much room as one line.
  for (const index of [...shown]) if (shown.has(index + 2)) shown.add(index + 1);
  return [...shown]
    .sort((a, b) => a - b)
    .flatMap((index, at) => [...(at > 0 && isGapBefore(index) ? [GAP] : []), indented(lines[index] as Line)]);
}
