import { withLinkPatches } from './build/link-patches.ts';
import { locateSymbols } from './build/whereabouts.ts';
import { decideOverall } from './decide/decide.ts';
import { mergeFailures } from './extract/merge.ts';
import { addSecrets } from './extract/redact.ts';
import { failuresOfJobs } from './extract/roll-up.ts';
import { readUnit } from './extract/units.ts';
import { Facts } from './facts/facts.ts';
import { Project } from './facts/project.ts';
import { fingerprintsOf } from './history/fingerprint.ts';
import { judge } from './judge.ts';
import { ExplainedError, reasonOf } from './model/errors.ts';
import type { Extraction, Failure } from './model/failure.ts';
import { type Finding, type Report, SHOWS_NOTHING } from './model/finding.ts';
import type { TriageInput } from './model/triage-input.ts';
import { RULES } from './rules/all.ts';
import { type Prose, say } from './text/prose.ts';

/** The whole core: both entry points gather an input, call this, and present its report. */
export async function triage(input: TriageInput): Promise<Report> {
  const { units, config, isStrict, unfinished = [], history } = input;
  addSecrets(input.secrets ?? []);
  const extractions: Extraction[] = [];
  for (const unit of units) extractions.push(await readUnit(unit, { extraFaults: config.runnerFaults, isStrict }));
  const failures = input.failures ?? mergeFailures(failuresOfJobs(extractions));

  const judged = await judgeFailures(
    failures,
    input,
    extractions.find((extraction) => extraction.builtCommit)?.builtCommit,
  );
  let { findings, notes } = judged;
  if (history && findings.length > 0) {
    const { withTrackingIssues } = await import('./history/tracking.ts');
    const tracked = await withTrackingIssues(findings, history, config);
    [findings, notes] = [tracked.findings, [...notes, ...tracked.notes]];
  }
  const showsSuccess =
    unfinished.length === 0 && extractions.length > 0 && extractions.every((extraction) => extraction.showsSuccess);
  if (findings.length === 0 && !showsSuccess && unfinished.length === 0) notes.push(SHOWS_NOTHING);
  return {
    ...decideOverall(findings, showsSuccess),
    findings,
    notes: [...unfinished, ...(input.notes ?? []), ...notes],
    examined: judged.examined,
    commits: judged.commits,
  };
}

/** Falls back on the diff only where git or GitHub cannot give the repository. Any other error is a bug, and is thrown. */
async function judgeFailures(
  failures: Failure[],
  input: TriageInput,
  builtCommit: string | undefined,
): Promise<Omit<Report, 'verdict'>> {
  const { change, config, settings, history, openRepository } = input;
  const notes: Prose[] = [];
  if (openRepository && failures.some(({ detail }) => detail.type !== 'unread')) {
    try {
      const snapshots = await openRepository(builtCommit, failures);
      const project = new Project(snapshots, settings, failures);
      await locateSymbols(project, failures);
      const facts = new Facts({ change: snapshots.change, config, failures, project, history });
      const findings = withLinkPatches(facts, await findingsOf(facts));
      return {
        findings,
        notes: [...facts.notes],
        examined: examinedIn(facts),
        commits: { base: snapshots.base.commit, head: snapshots.head.commit },
      };
    } catch (error) {
      if (!(error instanceof ExplainedError)) throw error;
      notes.push(say`The repository could not be read, so only the diff was used: ${reasonOf(error)}.`);
    }
  }
  const facts = new Facts({ change, config, failures, history });
  const findings = await findingsOf(facts);
  return { findings, notes: [...notes, ...facts.notes], examined: examinedIn(facts) };
}

const examinedIn = ({ change, history, project }: Facts): Report['examined'] => ({
  changedFiles: change.files.length,
  hasOtherRuns: history !== undefined,
  submodules: [...(project?.snapshots.head.submodules.keys() ?? [])],
});

async function findingsOf(facts: Facts): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const failure of facts.failures) {
    const judgement = await judge(failure, facts, RULES);
    findings.push({ failure, ...judgement, ...fingerprintsOf(failure, judgement.cause) });
  }
  return findings;
}
