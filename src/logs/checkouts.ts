// Which commits a job checked out, from what actions/checkout and git print.
import type { Checkout } from '../model/failure.ts';
import { detached } from '../model/text/plain.ts';

/** Every line that is read here has one of these, or follows a line that has. */
export const CHECKOUT_WORDS = [
  'Syncing repository: ',
  'remotes/pull',
  'HEAD is now at ',
  ' log -1',
  'Resolved version ',
  'Previous HEAD position was ',
  'Merge made by the ',
  'Successfully rebased ',
];

const MOST_CHECKOUTS = 20;
const STARTS = /^Syncing repository: (\S{1,200})$/;
/** These name the test merge of a pull request, whichever program checked it out. */
const TEST_MERGE =
  /\+([\da-f]{40,64}):refs\/remotes\/pull\/\d{1,9}\/merge|^HEAD is now at ([\da-f]{7,64}) Merge [\da-f]{40,64} into /;
/** Without git, actions/checkout downloads an archive that is named after the commit. */
const ANY_COMMIT = /^HEAD is now at ([\da-f]{7,64}) |^Resolved version \S{1,300}-([\da-f]{7,64})$/;
const ASKS_FOR_COMMIT = /^(?:##)?\[command\].{1,300} log -1(?: --format=['"]?%H['"]?)?$/;
const ANSWER = /^(?:commit |['"])?([\da-f]{40,64})\b/;
const LEAVES = /^Previous HEAD position was ([\da-f]{7,64}) |^(?:Merge made by the |Successfully rebased and )/;

const commitIn = (pattern: RegExp, text: string): string | undefined => pattern.exec(text)?.slice(1).find(Boolean);
const agree = (one: string, other: string): boolean => one.startsWith(other) || other.startsWith(one);

export class CheckoutReader {
  /** The next line is the answer to `git log -1`. */
  awaitsCommit = false;
  readonly #found: Partial<Checkout>[] = [];
  /** The checkout that the current step is making. */
  #open: Partial<Checkout> | undefined;

  get checkouts(): Checkout[] {
    return this.#found.filter((each): each is Checkout => each.commit !== undefined);
  }

  read(text: string): void {
    const isAnswer = this.awaitsCommit;
    this.awaitsCommit = this.#open !== undefined && ASKS_FOR_COMMIT.test(text);
    const repository = STARTS.exec(text)?.[1];
    if (repository && this.#found.length < MOST_CHECKOUTS)
      this.#found.push((this.#open = { repository: detached(repository) }));
    else if (text.startsWith('##[group]Run ')) this.#open = undefined;
    else if (this.#open) this.#readInCheckout(this.#open, text, isAnswer);
    else this.#readElsewhere(text);
  }

  /** A runner that reuses its folder first prints the commit of the job before, so the last sign counts. */
  #readInCheckout(open: Partial<Checkout>, text: string, isAnswer: boolean): void {
    const commit = isAnswer ? commitIn(ANSWER, text) : (commitIn(TEST_MERGE, text) ?? commitIn(ANY_COMMIT, text));
    if (commit && !open.commit?.startsWith(commit)) open.commit = detached(commit);
  }

  /** A build prints the same words when it clones a dependency, and a pull request can print anything. */
  #readElsewhere(text: string): void {
    if (this.#found.length === 0) {
      const commit = commitIn(TEST_MERGE, text);
      if (commit) this.#found.push({ commit: detached(commit) });
    }
    const left = LEAVES.exec(text);
    for (const each of left ? this.checkouts : []) if (agree(each.commit, left?.[1] ?? '')) each.isLeft = true;
  }
}
