// A call's hold on the work tree. The code that changes files is loaded only after a command has failed.
import fs from 'node:fs';
import path from 'node:path';
import { orUndefined, runGit } from '../../git/run-git.ts';
import { ExplainedError, reasonOf } from '../../model/errors.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { Checkout, CheckoutOptions } from './checkout.ts';
import type { Place } from './files.ts';
import { Turn } from './turns.ts';

export interface WorkTree {
  /** Takes the work tree for this call alone, and records it. */
  begin(options?: CheckoutOptions): Promise<Checkout>;
  /** Restores everything. What cannot be restored now is left for the next call, with a message. */
  close(): Promise<void>;
}

/** No experiment can be made here. The user's command still runs. */
const unusable = (reason: Prose): WorkTree => ({
  begin: () => Promise.reject(new ExplainedError(reason)),
  close: async () => undefined,
});

/** Waits for another call's experiment to end, and puts back what a killed call has left. */
export async function openWorkTree(
  cwd: string,
  options: { say: Place['say']; signal?: AbortSignal },
): Promise<WorkTree> {
  const answer = orUndefined(() => runGit(cwd, ['rev-parse', '--show-toplevel', '--absolute-git-dir']));
  const [top, gitDirectory] = answer?.toString().split('\n') ?? [];
  if (!top || !gitDirectory) return unusable(say`this folder is not in a git work tree`);
  const place = { top: path.resolve(top), store: path.resolve(gitDirectory, 'premerge-triage'), say: options.say };
  const onWait = (pid: number): void =>
    place.say(say`Waiting for another call (process ${pid}) that is using this work tree.`);
  const turn = new Turn(gitDirectory, onWait, options.signal);
  try {
    // The store of an experiment that started this call is in use.
    while ((await turn.waitTo('running')) && !turn.isInExperiment && fs.existsSync(place.store))
      if (await turn.waitTo('experimenting')) await (await import('./checkout.ts')).recover(place);
  } catch (error) {
    if (fs.existsSync(place.store)) place.say(cannotRestore(place, error));
    return { ...unusable(say`${reasonOf(error)}`), close: async () => turn.leave() };
  }
  const { since } = turn;
  let checkout: Checkout | undefined;
  return {
    async begin(settings = {}) {
      const { Checkout, recover } = await import('./checkout.ts');
      if (!(await turn.waitTo('experimenting')))
        throw new ExplainedError(say`another call of ${'premerge-triage run'} is using this work tree`);
      await recover(place);
      return (checkout = new Checkout(place, since, settings));
    },
    async close() {
      await checkout?.restore().catch((error) => place.say(cannotRestore(place, error)));
      checkout = undefined;
      turn.leave();
    },
  };
}

const cannotRestore = ({ store }: Place, error: unknown): Prose =>
  say`Some of your files could not be put back: ${reasonOf(error)}. They are safe in ${store}. Mend that, and then run ${'premerge-triage run -- git status'} to put them back.`;
