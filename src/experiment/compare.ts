// Runs both sides in a mixed order until each series has its answer.
import type { Series, Side } from './series.ts';

/** What it takes to go from one side to the other: next to nothing, a short build, or a long one. */
export type SwitchCost = 'low' | 'medium' | 'high';

export interface Sides {
  /** Adds one outcome to each series. */
  run(side: Side, series: Series[]): Promise<void>;
  switchCost(): SwitchCost;
}

/** The Thue-Morse sequence: it favours neither side over time, and has no period that a flake could share. */
const startsWithHead = (pair: number): boolean => [...pair.toString(2)].filter((bit) => bit === '1').length % 2 === 0;

/** Neither side gets far ahead, so that an outage which begins or ends meanwhile strikes both. */
function nextSide(open: Series[], last: Side, cost: SwitchCost): Side {
  const series = open.find((each) => !each.needsOnlyBase);
  if (!series) return 'base';
  // A broken base needs two runs of the head, and those made first need no build.
  if (series.base.length === 0) return series.head.length < { low: 1, medium: 2, high: 3 }[cost] ? 'head' : 'base';
  const other = last === 'head' ? 'base' : 'head';
  const pairs = Math.min(series.head.length, series.base.length);
  const mostLead = Math.max({ low: 1, medium: pairs < 3 ? 0 : 2, high: 3 }[cost], Math.floor(pairs / 5));
  const lead = series[last].length - series[other].length;
  if (lead === 0 && mostLead === 1 && cost === 'low') return startsWithHead(pairs) ? 'head' : 'base';
  return lead < mostLead ? last : other;
}

export async function compare(all: Series[], sides: Sides): Promise<void> {
  let side: Side = 'head';
  for (let open = all; (open = open.filter(({ comparison }) => !comparison)).length > 0;) {
    side = nextSide(open, side, sides.switchCost());
    await sides.run(side, open);
  }
}
