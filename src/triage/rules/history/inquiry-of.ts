import type { Failure } from '../../../model/failure.ts';
import type { HistorySource } from '../../../model/history.ts';
import { memoize } from '../../../model/memoize.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Inquiry } from '../../history/inquiry.ts';

const openInquiry = memoize(async ({ config, notes }: Facts, history: HistorySource) => {
  const { Inquiry } = await import('../../history/inquiry.ts');
  return new Inquiry(history, config, notes);
});

/** Undefined where there is no history to ask, or nothing to ask about. The code is loaded only when it is needed. */
export async function inquiryOf(facts: Facts, { detail }: Failure): Promise<Inquiry | undefined> {
  const { history, change } = facts;
  if (!history || change.gap || detail.type === 'unread') return undefined;
  return openInquiry(facts, history);
}

/** A date rather than an age, so that a second triage writes the same words. */
export const dayOf = (time: string): string => new Date(time).toISOString().slice(0, 10);
