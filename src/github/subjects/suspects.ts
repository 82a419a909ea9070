// Ties failures to the commits of a push or the entries of a merge queue, which it fetches from GitHub.
import { GitError } from '../../git/run-git.ts';
import { fingerprintOf } from '../../logs/fingerprint.ts';
import { isSameFailure } from '../../logs/same-failure.ts';
import { type Change, editedLines, pathsOf } from '../../model/change.ts';
import { cached, groupBy } from '../../model/collections.ts';
import { type Finding } from '../../model/finding.ts';
import type { Snapshots } from '../../model/tree.ts';
import { rulesWith } from '../../triage/all-rules.ts';
import { CulpritSearch, type Suspect } from '../../triage/culprit/search.ts';
import { Facts, type RepositoryFacts } from '../../triage/facts/facts.ts';
import { orElse } from '../errors.ts';
import { failedJobsIn, listJobs } from '../read/jobs.ts';
import type { Run } from '../types.ts';
import type { Examiner } from './examiner.ts';

const MOST_JUDGED = 50;
const MOST_LOGS_OF_A_RUN = 3;

export interface CommitRange {
  base: string;
  head: string;
}

export class Suspects {
  /** False once a change went unexamined, for lack of time or because git could not fetch it. */
  isComplete = true;
  readonly #opened = new Map<string, Snapshots | undefined>();

  constructor(
    private readonly examiner: Examiner,
    /** The change that the failing jobs built. */
    private readonly built: CommitRange,
  ) {}

  /** For each finding, those of its candidates that explain it, in the order given. */
  async among<T extends CommitRange>(candidates: Map<Finding, T[]>): Promise<Map<Finding, Suspect<T>[]>> {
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
  async likeliest(candidates: Map<Finding, CommitRange[]>): Promise<Map<Finding, string | undefined>> {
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
  authorOfLines<T extends CommitRange>(commits: T[], { evidence }: Finding): T | undefined {
    const editsIn = (change: Change | undefined, path: string | undefined): ReturnType<typeof editedLines> =>
      change?.files.filter((file) => pathsOf(file).includes(path ?? '')).flatMap(editedLines) ?? [];
    const blamed = evidence.flatMap(({ file, line, side, guiltyLine }) =>
      guiltyLine === undefined
        ? []
        : editsIn(this.#open(this.built)?.change, file)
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

  /** The findings that the same jobs of another run also had, each with the address of that job. */
  async alsoIn(run: Run, findings: Finding[]): Promise<Map<Finding, string>> {
    const { github } = this.examiner;
    const wanted = findings.filter(({ distinctive }) => distinctive);
    const names = wanted.flatMap(({ failure }) => failure.jobs.map(({ name }) => name));
    const jobs = names.length > 0 ? await listJobs(github, run).catch(orElse([])) : [];
    const failed = failedJobsIn(github, run, jobs).filter(({ job }) => names.includes(job.name));
    const seen = await this.examiner.read(failed.slice(0, MOST_LOGS_OF_A_RUN).map(({ unit }) => unit));
    const twins = groupBy(seen, ({ failure }) => fingerprintOf(failure));
    return new Map(
      wanted.flatMap((finding): [Finding, string][] => {
        const twin = twins
          .get(fingerprintOf(finding.failure))
          ?.find(({ failure }) => isSameFailure(finding.failure, failure));
        return twin ? [[finding, twin.failure.jobs[0]?.url ?? run.html_url]] : [];
      }),
    );
  }

  /** Without `withHistory`, no time goes into comparing each candidate with the commits before it. */
  #search<T extends CommitRange>(candidates: Map<Finding, T[]>, withHistory: boolean): CulpritSearch<T> | undefined {
    const byFailure = new Map([...candidates].map(([{ failure }, all]) => [failure, all]));
    const built = [...candidates.values()].some((all) => all.length > 0) ? this.#open(this.built) : undefined;
    if (!built) return undefined;
    const { options, github, config } = this.examiner;
    const [{ model, settings }, failures] = [options, [...byFailure.keys()]];
    const facts = new Facts({
      config,
      settings,
      readBuild: model.read,
      failures,
      change: built.change,
      snapshots: built,
    });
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

  #open({ base, head }: CommitRange): Snapshots | undefined {
    const { github, snapshots } = this.examiner;
    if (github.deadline.hasPassed) this.isComplete = false;
    // What made one fetch fail would probably hold up every other one.
    if (!this.isComplete) return undefined;
    const opened = cached(this.#opened, `${base} ${head}`, () => {
      try {
        return snapshots.between(base, head);
      } catch (error) {
        if (error instanceof GitError) return undefined;
        throw error;
      }
    });
    if (!opened) this.isComplete = false;
    return opened;
  }
}
