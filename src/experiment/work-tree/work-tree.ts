// A call's hold on the work tree. The code that changes files is loaded only after a command has failed.
import fs from 'node:fs';
import path from 'node:path';
import { orUndefined, runGit } from '../../git/run-git.ts';
import { reasonOf } from '../../model/errors.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import type { Checkout, CheckoutOptions } from './checkout.ts';
import { type Place, WorkTreeError } from './place.ts';
import { type Call, Turn } from './turns.ts';

export class WorkTree {
  #since = Date.now();
  #checkout: Checkout | undefined;
  /** Why no experiment can be made here. The user's command still runs. */
  #obstacle: Prose | undefined;

  private constructor(private readonly held?: { place: Place; turn: Turn }) {}

  /** Waits for another call's experiment to end, and puts back what a killed call has left. */
  static async open(cwd: string, options: { say: Place['say']; signal?: AbortSignal }): Promise<WorkTree> {
    const answer = orUndefined(() => runGit(cwd, ['rev-parse', '--show-toplevel', '--absolute-git-dir']));
    const [top, gitDirectory] = answer?.toString().split('\n') ?? [];
    if (!top || !gitDirectory) return new WorkTree();
    const place = { top: path.resolve(top), store: path.resolve(gitDirectory, 'premerge-triage'), say: options.say };
    const workTree = new WorkTree({ place, turn: new Turn(gitDirectory) });
    try {
      await workTree.#enter(options.signal);
    } catch (error) {
      workTree.#obstacle = say`${reasonOf(error)}`;
      if (fs.existsSync(place.store)) place.say(cannotRestore(place, error));
    }
    return workTree;
  }

  /** Takes the work tree for this call alone, and records it. */
  async begin(options: CheckoutOptions & { signal?: AbortSignal } = {}): Promise<Checkout> {
    if (!this.held) throw new WorkTreeError(say`this folder is not in a git work tree`);
    if (this.#obstacle) throw new WorkTreeError(this.#obstacle);
    const { place } = this.held;
    const { Checkout, explained, recover } = await import('./checkout.ts');
    return explained(async () => {
      if (!(await this.#waitTo('experimenting', options.signal)))
        throw new WorkTreeError(say`another call of ${'premerge-triage run'} is using this work tree`);
      await recover(place);
      return (this.#checkout = new Checkout(place, this.#since, options));
    });
  }

  /** Restores everything. What cannot be restored now is left for the next call, with a message. */
  async close(): Promise<void> {
    if (!this.held) return;
    try {
      await this.#checkout?.restore();
    } catch (error) {
      this.held.place.say(cannotRestore(this.held.place, error));
    } finally {
      this.#checkout = undefined;
      this.held.turn.leave();
    }
  }

  async #enter(signal?: AbortSignal): Promise<void> {
    if (!this.held) return;
    const { place, turn } = this.held;
    while (await this.#waitTo('running', signal)) {
      // The store of an experiment that started this call is in use.
      const isInUse = turn.others().some(({ activity, isOuter }) => isOuter && activity === 'experimenting');
      if (isInUse || !fs.existsSync(place.store)) return void (this.#since = turn.since);
      if (await this.#waitTo('experimenting', signal)) await (await import('./checkout.ts')).recover(place);
    }
  }

  async #waitTo(activity: Call['activity'], signal?: AbortSignal): Promise<boolean> {
    const onWait = ({ pid }: Call): void =>
      this.held?.place.say(say`Waiting for another call (process ${pid}) that is using this work tree.`);
    return this.held?.turn.waitTo(activity, onWait, signal) ?? false;
  }
}

const cannotRestore = ({ store }: Place, error: unknown): Prose =>
  say`Some of your files could not be put back: ${reasonOf(error)}. They are safe in ${store}. Mend that, and then run ${'premerge-triage run -- git status'} to put them back.`;
