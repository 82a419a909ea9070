// Ties failures to the commits of a push or the entries of a merge queue, which it fetches from GitHub.
import { orUndefined } from '../../git/run-git.ts';
import { type Change, editedLines, pathsOf } from '../../model/change.ts';
import { cached } from '../../model/collections.ts';
import type { Finding } from '../../model/finding.ts';
import type { Commits } from '../../model/observation.ts';
import type { Snapshots } from '../../model/tree.ts';
import { rulesWith } from '../../triage/all-rules.ts';
import { CulpritSearch, type Suspect } from '../../triage/culprit/search.ts';
import { Facts, type RepositoryFacts } from '../../triage/facts/facts.ts';
import type { Examiner } from './examiner.ts';

const MOST_JUDGED = 50;

export class Suspects {
  /** False once a change went unexamined, for lack of time or because git could not fetch it. */
  isComplete = true;
  readonly #opened = new Map<string, Snapshots | undefined>();

  constructor(
    private readonly examiner: Examiner,
    /** The change that the failing jobs built. */
    private readonly built: Commits,
  ) {}

  /** For each finding, those of its candidates that explain it, in the order given. */
  async among<T extends Commits>(candidates: Map<Finding, T[]>): Promise<Map<Finding, Suspect<T>[]>> {
    const search = this.#search(candidates, false);
    const found = new Map<Finding, Suspect<T>[]>();
    for (const finding of candidates.keys()) {
      const suspects: Suspect<T>[] = [];
      for await (const suspect of search?.suspectsFor(finding.failure) ?? []) suspects.push(suspect);
      found.set(finding, suspects);
    }
    if (search?.isComplete === false) this.isComplete = false;
    return found;
  }

  /** For each finding, the commit that fits it best, of its newest candidate and those before it, if one stands out. */
  async likeliest(candidates: Map<Finding, Commits[]>): Promise<Map<Finding, string | undefined>> {
    const newest = new Map([...candidates].map(([finding, all]) => [finding, all.slice(0, 1)]));
    const search = this.#search(newest, true);
    const found = new Map<Finding, string | undefined>();
    for (const [finding, [commit]] of newest) {
      const judgement = commit && (await search?.judgementOf(commit, finding.failure));
      found.set(finding, judgement?.leans === 'related' ? commit?.head : judgement?.culprit?.commit);
    }
    return found;
  }

  /** The first of `commits` that added or removed one of the lines for which the whole change is blamed. */
  authorOfLines<T extends Commits>(commits: T[], { evidence }: Finding): T | undefined {
    const editsIn = (change: Change | undefined, path: string | undefined): ReturnType<typeof editedLines> =>
      change?.files.filter((file) => pathsOf(file).includes(path ?? '')).flatMap(editedLines) ?? [];
    const guilty = evidence.filter(({ guiltyLine }) => guiltyLine !== undefined);
    const blamed = guilty.flatMap(({ file, line, side }) =>
      editsIn(this.#open(this.built)?.change, file)
        .filter((edit) => (side ? edit.kind === '-' && edit.oldLine : edit.kind === '+' && edit.newLine) === line)
        // A line such as `}` is in many commits.
        .filter(({ text }) => /\w/.test(text))
        .map((edit) => ({ ...edit, file })),
    );
    for (const commit of blamed.length > 0 ? commits : []) {
      const change = this.#open(commit)?.change;
      if (!change) return undefined;
      // A commit that only moves a line, or indents it anew, both removes and adds it.
      const wrote = ({ file, kind, text }: (typeof blamed)[number]): boolean => {
        const same = editsIn(change, file).filter((edit) => edit.text.trim() === text.trim());
        return same.filter((edit) => edit.kind === kind).length * 2 > same.length;
      };
      if (blamed.some(wrote)) return commit;
    }
    return undefined;
  }

  /** Without `withHistory`, no time goes into comparing each candidate with the commits before it. */
  #search<T extends Commits>(candidates: Map<Finding, T[]>, withHistory: boolean): CulpritSearch<T> | undefined {
    const byFailure = new Map([...candidates].map(([{ failure }, all]) => [failure, all]));
    const built = [...candidates.values()].some((all) => all.length > 0) ? this.#open(this.built) : undefined;
    if (!built) return undefined;
    const { options, github, config } = this.examiner;
    const { model, settings } = options;
    const input = { config, settings, readBuild: model.read, failures: [...byFailure.keys()] };
    const facts = new Facts({ ...input, change: built.change, snapshots: built });
    return new CulpritSearch(facts as RepositoryFacts, rulesWith(model), {
      of: (failure) => byFailure.get(failure) ?? [],
      open: (candidate) => {
        const snapshots = this.#open(candidate);
        return snapshots && (withHistory ? snapshots : { ...snapshots, commits: undefined });
      },
      most: MOST_JUDGED,
      deadline: github.deadline.at,
      // A change may remove what a later one starts to use.
      mayPrecedeTheLine: true,
    });
  }

  #open({ base, head }: Commits): Snapshots | undefined {
    const { github, snapshots } = this.examiner;
    if (github.deadline.hasPassed) this.isComplete = false;
    // What made one fetch fail would probably hold up every other one.
    if (!this.isComplete) return undefined;
    const opened = cached(this.#opened, `${base} ${head}`, () => orUndefined(() => snapshots.between(base, head)));
    if (!opened) this.isComplete = false;
    return opened;
  }
}
