import type { Failure } from '../../../model/failure.ts';
import type { Facts } from '../../facts/facts.ts';
import type { History } from '../../history/history.ts';
import { openHistory } from '../../history/open.ts';

/** Undefined where there is no history to ask, or nothing to ask about. */
export const historyOf = async (
  { history, config, change }: Facts,
  { detail }: Failure,
): Promise<History | undefined> => (detail.type === 'unread' ? undefined : openHistory(history, config, change));

/** A date rather than an age, so that a second triage writes the same words. */
export const dayOf = (time: string): string => new Date(time).toISOString().slice(0, 10);
