// Why what a log of the base shows may not hold for the commit that the change was built on.
import { placesIn } from '../../../logs/places.ts';
import { editedLines } from '../../../model/change.ts';
import { type Failure, kindOf, type LogLocation } from '../../../model/failure.ts';
import type { BaseRun } from '../../../model/history.ts';
import { baseName } from '../../../model/text/paths.ts';
import { type Prose, say, trusted } from '../../../model/text/prose.ts';
import { theBase, theChange, TheChange } from '../../../model/text/subject.ts';
import { type Facts, mentions } from '../../facts/facts.ts';
import type { Outcome } from '../../history/history.ts';
import { outputOf } from '../../history/other-jobs.ts';

/** As far back as the action looks for a run of the base. */
const NEAR_COMMITS = 20;
const WEEK = 7 * 24 * 60 * 60 * 1000;
const NEAR_LINES = 2;

/** A log that the user gave may be of any commit. GitHub's runs are chosen by theirs. */
export function whyNotTheBase({ repository }: Facts, { run, other, place }: Outcome<BaseRun>): Prose | undefined {
  const [ours, theirs] = [outputOf(place).printout, other?.printout];
  if (run.commit !== undefined || !theirs) return undefined;
  const { commit, pullRequest } = theirs;
  if (pullRequest) return say`That log is of pull request ${Number(pullRequest)}, and not of ${theBase} itself.`;
  const { base, commits } = repository?.snapshots ?? {};
  const near = [
    base?.commit ?? ours?.mergedInto ?? [],
    commits?.recent(NEAR_COMMITS).commits.map(({ id }) => id) ?? [],
  ].flat();
  if (commit && near.length > 0)
    return near.some((id) => id.startsWith(commit))
      ? undefined
      : say`That log is of commit ${commit.slice(0, 7)}, which is not the one that ${theChange} was built on.`;
  const age = Date.parse(ours?.startedAt ?? '') - Date.parse(theirs.startedAt ?? '');
  return age > WEEK ? say`That log is ${Math.floor((7 * age) / WEEK)} days older than this one.` : undefined;
}

/** The line of the base that a line of the head was. Undefined for one that the change wrote. */
function lineAtBase(facts: Facts, { file, line = 0 }: LogLocation): number | undefined {
  const changed = facts.changedFile(file);
  const edits = changed ? editedLines(changed) : [];
  if (edits.some(({ kind, newLine }) => kind === '+' && newLine === line)) return undefined;
  return edits.reduce((at, { kind, newLine }) => (newLine > line ? at : at + (kind === '+' ? -1 : 1)), line);
}

const placesOf = ({ message, locations, detail }: Failure): LogLocation[] =>
  [...placesIn(message), ...(detail.type === 'lint' ? detail.findings : locations.slice(0, 1))].filter(
    ({ line }) => line,
  );

/** Line numbers are masked, because a change moves lines. Two checks of one file may still read the same. */
export function whyAnotherPlace(facts: Facts, failure: Failure, outcome: Outcome<BaseRun>): Prose | undefined {
  const { run, likeness } = outcome;
  // At another commit, any line may have moved.
  const theirs = likeness?.twin && !whyNotTheBase(facts, outcome) ? placesOf(likeness.twin) : [];
  const isExact = run.commit !== undefined && run.standsForTheBase;
  const places = placesOf(failure);
  const said =
    failure.detail.type === 'lint' ? failure.detail.findings.map(({ file }) => file).join(' ') : failure.message;
  // A checker that names only the file says the same of one fault in it as of two.
  const whole =
    places.length === 0 && ['lint', 'other'].includes(kindOf(failure))
      ? facts.files.find(({ path }) => mentions(said, baseName(path)))
      : undefined;
  if (whole) return say`${TheChange} changes ${whole.path}, and the log does not say where in that file the fault is.`;
  for (const place of places) {
    const [line, name] = [lineAtBase(facts, place), `${baseName(place.file)}:${place.line}`];
    const file = facts.changedFile(place.file);
    const isNear = file && editedLines(file).some(({ newLine }) => Math.abs(newLine - (place.line ?? 0)) <= NEAR_LINES);
    if (line === undefined || (isNear && !isExact))
      return say`${TheChange} edits ${trusted(line === undefined ? 'the line' : 'the lines next to')} ${name}, where the failure is.`;
    const inFile = theirs.filter((other) => baseName(other.file) === baseName(place.file));
    if (
      ['test', 'other'].includes(kindOf(failure)) &&
      inFile.length > 0 &&
      inFile.every((other) => other.line !== line)
    )
      return say`There the failure is at another line than ${name}, so it may be another check.`;
  }
  return undefined;
}
