import type { Failure } from '../model/failure.ts';
import { DEFINITE, weightOf } from './ranking/signs.ts';

const STOPPED_BY_SIGNAL =
  /\b(?:Terminated|Interrupt(?:ed)?|KeyboardInterrupt|SIGTERM|SIGINT)\b|\bsignal (?:2|15)\b|\bError 1(?:30|43)$|\[code=1(?:30|43)\]/;

/** A job that is cancelled stops its commands and tests in mid-run. That is no failure, and neither is a missing log. */
export function precedesCancelling({ detail, message, target, excerpt }: Failure): boolean {
  if (STOPPED_BY_SIGNAL.test(message)) return false;
  switch (detail.type) {
    case 'test':
      return detail.status !== 'did not finish';
    case 'runner-fault':
      return !/shutdown signal|^Killed/.test(message);
    case 'unread':
      return !/\b404\b|middle of a step/.test(message);
    case 'unrecognised':
      return (
        weightOf(message) >= DEFINITE || (target !== null && !excerpt.some((line) => STOPPED_BY_SIGNAL.test(line)))
      );
    default:
      return true;
  }
}
