// Which of several changes, each a base and a head, has to do with a failure.
import { GitError } from '../../git/run-git.ts';
import { identityOf } from '../../logs/fingerprint.ts';
import { isSameFailure } from '../../logs/same-failure.ts';
import { type Change, editedLines, pathsOf } from '../../model/change.ts';
import { cached, groupBy } from '../../model/collections.ts';
import { type Evidence, type Finding, verdictOf } from '../../model/finding.ts';
import { baseName, withSlashes } from '../../model/text/paths.ts';
import type { Snapshots } from '../../model/tree.ts';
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

export interface Suspect<T extends CommitRange> {
  step: T;
  /** What the core says of this change by itself: it is to blame, or it probably is. */
  finding: Finding;
  isProved: boolean;
}

export class Suspects {
  /** False once a change went unexamined, for lack of time or because git could not fetch it. */
  isComplete = true;
  readonly #opened = new Map<string, Snapshots | undefined>();

  constructor(
    private readonly examiner: Examiner,
    /** The commit that the failing jobs built. */
    private readonly built: string,
  ) {}

  /** For each finding, the changes that explain it, in the order given. */
  async among<T extends CommitRange>(steps: T[], findings: Finding[]): Promise<Map<Finding, Suspect<T>[]>> {
    const found = new Map(findings.map((finding): [Finding, Suspect<T>[]] => [finding, []]));
    if (findings.length === 0) return found;
    const failures = findings.map(({ failure }) => failure);
    for (const step of steps.slice(0, MOST_JUDGED)) {
      const snapshots = this.#open(step);
      // Without the commits before it, no time goes into a search for a culprit of its own.
      const alone = snapshots && { ...snapshots, commits: undefined };
      for (const judged of alone ? await this.examiner.judge(failures, alone) : []) {
        const isProved = verdictOf(judged) === 'related';
        const original = findings.find(({ failure }) => failure === judged.failure);
        if (original && (isProved ? !this.#restsOnMovedLines(step, judged) : judged.leans === 'related'))
          found.get(original)?.push({ step, finding: judged, isProved });
      }
    }
    if (steps.length > MOST_JUDGED) this.isComplete = false;
    return found;
  }

  /** For each finding, the commit that fits it best, of `newest` and those before it, where one stands out. */
  async likeliestUpTo(newest: CommitRange, findings: Finding[]): Promise<Map<Finding, string | undefined>> {
    const snapshots = this.#open(newest);
    const failures = findings.map(({ failure }) => failure);
    const judged = snapshots ? await this.examiner.judge(failures, snapshots) : [];
    return new Map(
      findings.map((finding) => {
        const { leans, culprit } = judged.find(({ failure }) => failure === finding.failure) ?? {};
        return [finding, leans === 'related' ? newest.head : culprit?.commit];
      }),
    );
  }

  /** The first of `steps` that added or removed one of the lines for which the change `whole` is blamed. */
  authorOfLines<T extends CommitRange>(steps: T[], whole: CommitRange, { evidence }: Finding): T | undefined {
    const editsIn = (change: Change | undefined, path: string | undefined): ReturnType<typeof editedLines> =>
      change?.files.filter((file) => pathsOf(file).includes(path ?? '')).flatMap(editedLines) ?? [];
    const blamed = evidence.flatMap(({ file, line, side, guiltyLine }) =>
      guiltyLine === undefined
        ? []
        : editsIn(this.#open(whole)?.change, file)
            .filter((edit) => (side ? edit.kind === '-' && edit.oldLine : edit.kind === '+' && edit.newLine) === line)
            // A line such as `}` is in many commits.
            .filter(({ text }) => /\w/.test(text))
            .map((edit) => ({ ...edit, file })),
    );
    for (const step of blamed.length > 0 ? steps : []) {
      const change = this.#open(step)?.change;
      if (!change) return undefined;
      // A commit that only moves a line, or indents it anew, both removes and adds it.
      const wrote = ({ file, kind, text }: (typeof blamed)[number]): boolean => {
        const same = editsIn(change, file).filter((edit) => edit.text.trim() === text.trim());
        return same.filter((edit) => edit.kind === kind).length * 2 > same.length;
      };
      if (blamed.some(wrote)) return step;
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
    // A fingerprint is too coarse: it is the same when one more case of a program fails.
    const twins = groupBy(seen, ({ failure }) => identityOf(failure));
    return new Map(
      wanted.flatMap((finding): [Finding, string][] => {
        const twin = twins
          .get(identityOf(finding.failure))
          ?.find(({ failure }) => isSameFailure(finding.failure, failure));
        return twin ? [[finding, twin.failure.jobs[0]?.url ?? run.html_url]] : [];
      }),
    );
  }

  /** The log counts lines in the commit that was built. In a file that has changed since, the same number is another line. */
  #restsOnMovedLines(step: CommitRange, { evidence, failure }: Finding): boolean {
    const isLogged = ({ file = '', line }: Evidence): boolean =>
      failure.locations.some((place) => place.line === line && baseName(withSlashes(place.file)) === baseName(file));
    const blamed = evidence.filter(({ guiltyLine }) => guiltyLine !== undefined);
    if (step.head === this.built || blamed.length === 0 || !blamed.every(isLogged)) return false;
    const later = this.#open({ base: step.head, head: this.built })?.change.files.flatMap(pathsOf);
    return blamed.every(({ file = '' }) => later?.includes(file) ?? true);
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
