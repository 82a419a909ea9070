import { classify, needsRepository } from './classify/classify.ts';
import { Context } from './classify/context.ts';
import { withLinkPatches } from './classify/link/link-patches.ts';
import { Project } from './classify/project.ts';
import { mergeFailures } from './extract/merge.ts';
import { redacted } from './extract/redact.ts';
import { readUnit } from './extract/units.ts';
import { fingerprintsOf } from './history/fingerprint.ts';
import { reasonOf } from './model/errors.ts';
import type { Extraction, Failure } from './model/failure.ts';
import { type Finding, overallVerdict, type Report } from './model/finding.ts';
import type { TriageInput } from './model/triage-input.ts';
import { say } from './text/prose.ts';

/** The whole core: both entry points gather an input, call this, and present its report. */
export async function triage(input: TriageInput): Promise<Report> {
  const { units, config, isStrict, unfinished = [], history } = input;
  const extractions: Extraction[] = [];
  for (const unit of units) extractions.push(await readUnit(unit, { extraFaults: config.runnerFaults, isStrict }));
  const failures =
    input.failures ??
    mergeFailures(extractions.flatMap((extraction) => extraction.failures)).map((failure) =>
      redacted(failure, input.secrets ?? []),
    );

  const classified = await classifyAll(
    failures,
    input,
    extractions.find((extraction) => extraction.builtCommit)?.builtCommit,
  );
  let { findings, notes } = classified;
  // History can excuse only a change that is known.
  if (history && findings.length > 0 && !input.change.gap) {
    const { consultHistory } = await import('./history/consult.ts');
    const consulted = await consultHistory(findings, history, config);
    [findings, notes] = [consulted.findings, [...notes, ...consulted.notes]];
  }
  const showsSuccess =
    unfinished.length === 0 && extractions.length > 0 && extractions.every((extraction) => extraction.showsSuccess);
  if (findings.length === 0 && !showsSuccess && unfinished.length === 0)
    notes.push(say`The input shows neither a failure nor a success.`);
  return {
    verdict: overallVerdict(findings, showsSuccess),
    findings,
    notes: [...unfinished, ...(input.notes ?? []), ...notes],
    commits: classified.commits,
  };
}

async function classifyAll(
  failures: Failure[],
  input: TriageInput,
  builtCommit: string | undefined,
): Promise<Omit<Report, 'verdict'>> {
  const { change, config, settings, openRepository } = input;
  const findAll = (context: Context): Finding[] =>
    failures.map((failure) => {
      const judgement = classify(context, failure);
      return { failure, ...judgement, ...fingerprintsOf(failure, judgement.cause) };
    });
  const fromDiff = findAll(new Context(change, config));
  if (!openRepository || !fromDiff.some((finding) => needsRepository(finding.failure, finding)))
    return { findings: fromDiff, notes: [] };
  try {
    const snapshots = await openRepository(builtCommit, failures);
    const project = new Project(snapshots, settings);
    await project.locateSymbols(failures);
    const context = new Context(snapshots.change, config, project);
    const findings = withLinkPatches(context, findAll(context));
    return { findings, notes: [], commits: { base: snapshots.base.commit, head: snapshots.head.commit } };
  } catch (error) {
    return {
      findings: fromDiff,
      notes: [say`The repository could not be read, so only the diff was used: ${reasonOf(error)}.`],
    };
  }
}
