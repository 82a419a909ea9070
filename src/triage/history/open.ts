import type { Change } from '../../model/change.ts';
import type { Config } from '../../model/config.ts';
import type { HistorySource } from '../../model/history.ts';
import { memoize } from '../../model/memoize.ts';
import type { History } from './history.ts';

const open = memoize(async (source: HistorySource, config: Config) => {
  const { History } = await import('./history.ts');
  return new History(source, config);
});

/** A change that is not wholly known cannot be excused, so it is worth no request. The code is loaded only when needed. */
export const openHistory = async (
  source: HistorySource | undefined,
  config: Config,
  { gap }: Change,
): Promise<History | undefined> => (source && (!gap || source.isGiven) ? open(source, config) : undefined);
