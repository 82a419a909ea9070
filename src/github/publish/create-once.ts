import { setTimeout } from 'node:timers/promises';
import { GitHubError } from '../errors.ts';

const TRIES = 3;
const PAUSE_MILLISECONDS = 250;

/**
 * For a request that must not take effect twice. Unless it was refused outright, one that fails may have got through,
 * so it is sent again only if `hasArrived` says that it did not. Gives undefined where only the answer was lost.
 */
export async function createOnce<T>(
  send: () => Promise<T>,
  hasArrived: () => Promise<boolean>,
): Promise<T | undefined> {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof GitHubError) || (error.status ?? 500) < 500) throw error;
      await setTimeout(PAUSE_MILLISECONDS * tries);
      if (await hasArrived()) return undefined;
      if (tries === TRIES) throw error;
    }
  }
}
