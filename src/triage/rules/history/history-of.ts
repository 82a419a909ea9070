import type { Failure } from '../../../model/failure.ts';
import type { HistorySource } from '../../../model/history.ts';
import { memoize } from '../../../model/memoize.ts';
import type { Facts } from '../../facts/facts.ts';
import type { History } from '../../history/history.ts';

const openHistory = memoize(async ({ config, notes }: Facts, source: HistorySource) => {
  const { History } = await import('../../history/history.ts');
  return new History(source, config, notes);
});

/** Undefined where there is no history to ask, or nothing to ask about. The code is loaded only when it is needed. */
export async function historyOf(facts: Facts, { detail }: Failure): Promise<History | undefined> {
  const { history: source, change } = facts;
  if (!source || change.gap || detail.type === 'unread') return undefined;
  return openHistory(facts, source);
}

/** A date rather than an age, so that a second triage writes the same words. */
export const dayOf = (time: string): string => new Date(time).toISOString().slice(0, 10);
