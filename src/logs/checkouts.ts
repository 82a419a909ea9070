// Which commits a job checked out, and where it kept its checkout and its build, as far as its log shows.
import type { Checkout, JobFolders } from '../model/failure.ts';
import { withSlashes } from '../model/text/paths.ts';
import { detached, firstGroup } from '../model/text/plain.ts';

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
    const commit = isAnswer ? firstGroup(ANSWER, text) : (firstGroup(TEST_MERGE, text) ?? firstGroup(ANY_COMMIT, text));
    if (commit && !open.commit?.startsWith(commit)) open.commit = detached(commit);
  }

  /** A build prints the same words when it clones a dependency, and a pull request can print anything. */
  #readElsewhere(text: string): void {
    if (this.#found.length === 0) {
      const commit = firstGroup(TEST_MERGE, text);
      if (commit) this.#found.push({ commit: detached(commit) });
    }
    const left = LEAVES.exec(text);
    if (left) for (const each of this.checkouts) if (agree(each.commit, left[1] ?? '')) each.isLeft = true;
  }
}

/** Every line that is worth finding in a long log has one of these. */
export const FOLDER_WORDS = ['Working directory is', 'Build files have been written'];

const CHECKOUT = /^Working directory is '(.{1,500})'$/;
const TESTS = /^Test project (.{1,500})$/;
const BUILD =
  /^-- Build files have been written to: (.{1,500})$|^Build dir: (.{1,500})$|^ninja: Entering directory [`'](.{1,500})'$/;
const GIVEN =
  /\b(?:cmake(?: .{0,300})? (?:-B ?|--build )|ctest .{0,200}?--test-dir |(?:meson test|ninja) -C ?)"?([\w./][\w./+-]{0,200})"?(?: |$)/;

export class FolderReader {
  folders: JobFolders = {};
  #isBuildReported = false;

  read(text: string): void {
    if (!/directory|project|uild|-B|-C|-dir/.test(text)) return;
    const [checkout, tests, reported, given] = [CHECKOUT, TESTS, BUILD, GIVEN].map((pattern) => {
      const path = firstGroup(pattern, text);
      return path && detached(withSlashes(path));
    });
    const { folders } = this;
    if (checkout) this.folders = { checkout, ...folders };
    else if (tests) this.folders = { ...folders, tests };
    // A build that configures a dependency inside its own folder is still the job's build.
    else if (reported && !reported.startsWith(`${folders.build}/`)) this.folders = { ...folders, build: reported };
    else if (given && !this.#isBuildReported) this.folders = { ...folders, build: given };
    this.#isBuildReported ||= Boolean(reported);
  }
}
