// After a failed run: read its output, make an experiment of what reading leaves open, and judge again.
import { configAtBase } from '../triage/config-at-base.ts';
import { cppModel } from '../cpp/build-model.ts';
import { experiment } from '../experiment/experiment.ts';
import { type Network, networkNow } from '../experiment/network.ts';
import { plainText } from '../experiment/trials.ts';
import type { Checkout } from '../experiment/work-tree/checkout.ts';
import { isFileError } from '../experiment/work-tree/files.ts';
import type { WorkTree } from '../experiment/work-tree/work-tree.ts';
import { bytesOf } from '../model/bytes.ts';
import { type Change, unknownChange } from '../model/change.ts';
import { EMPTY_CONFIG } from '../model/config.ts';
import { ExplainedError, InputError, reasonOf } from '../model/errors.ts';
import type { Failure } from '../model/failure.ts';
import type { Report } from '../model/finding.ts';
import type { Observation } from '../model/observation.ts';
import type { JobInput } from '../model/sources.ts';
import { listOf, type Prose, say, trusted } from '../model/text/prose.ts';
import { WORK_TREE } from '../model/text/subject.ts';
import type { BaseCommits } from '../model/tree.ts';
import { problemsOf } from '../report/problems.ts';
import { headlineOf } from '../report/sentences.ts';
import { triage } from '../triage/triage.ts';
import type { TriageInput } from '../triage/triage-input.ts';
import { openAmong } from './needs-experiment.ts';
import type { ChosenBase, FirstRun, Request } from './request.ts';

export async function explainFailure(
  request: Request,
  first: FirstRun,
  workTree: WorkTree,
  signal: AbortSignal,
): Promise<Report> {
  const { command, build, cwd, env, budgetMs, leftOut, isUnattended } = request;
  // The step in CI names the change itself, by the event that started the job.
  const common = { settings: { options: {} }, model: cppModel, subject: isUnattended ? {} : WORK_TREE };
  const deadline = Date.now() + budgetMs;
  const network: [Network, Network] = [first.network, await networkNow()];
  const output = plainText(first.run.output);
  const log = { name: say`the output`, format: 'log' as const, open: async () => bytesOf(output) };
  const jobs: JobInput[] = [{ log, attachments: [], outcome: 'failed', status: first.run.status }];
  let checkout: Checkout;
  let base: ChosenBase;
  let input: TriageInput;
  let whole: Change;
  let commits: BaseCommits;
  try {
    checkout = await workTree.begin({ leftOut, isUnattended });
    base = await request.base(checkout.source);
    checkout.followHistory();
    const compared = checkout.repository.snapshots(base.commit, checkout.head);
    whole = compared.change;
    commits = checkout.source.history(base.commit, base.tip);
    const snapshots = {
      ...compared,
      change: withoutFiles(whole, checkout.rewrittenAtFirst),
      commits,
    };
    const config = await configAtBase(snapshots);
    const notes = base.note ? [base.note] : [];
    input = {
      jobs,
      change: snapshots.change,
      config,
      ...common,
      notes,
      topFolder: checkout.top,
      openRepository: async () => snapshots,
    };
  } catch (error) {
    if (!(error instanceof ExplainedError || error instanceof InputError || isFileError(error))) throw error;
    const notes = [say`No experiment was made: ${reasonOf(error)}.`];
    return triage({ jobs, change: unknownChange(say`it could not be read`), config: EMPTY_CONFIG, ...common, notes });
  }

  const read = await triage(input);
  const open = budgetMs === 0 ? [] : openAmong(read.findings, whole, commits);
  // Without the list of changed files, nothing could show that the base's runs are free of them.
  if (open.length === 0 || (whole.gap && whole.files.length === 0)) return read;
  const judge = (observations: Map<Failure, Observation>, notes: Prose[] = []): Promise<Report> => {
    const failures = read.findings.map(({ failure }) => ({ ...failure, observation: observations.get(failure) }));
    return triage({ ...input, failures, notes: [...(input.notes ?? []), ...notes] });
  };
  const { observations, notes } = await experiment(open, {
    ...(first.hasBuildFailed ? { command: build ?? command, afterwards: command } : { command, build }),
    cwd,
    env,
    first: { output, startedAt: first.startedAt, milliseconds: first.run.milliseconds, network },
    since: first.since,
    checkout,
    base: base.commit,
    files: whole.files,
    config: input.config,
    deadline,
    signal,
    progress: request.say,
    async onAnswers(soFar) {
      const report = await judge(soFar);
      // A lean may still turn.
      if (report.verdict !== 'unknown')
        request.say(say`The verdict: ${trusted(headlineOf(report, problemsOf(report)))}`);
    },
  });
  return judge(observations, notes);
}

/** Nothing tells the person's edits in such a file from the command's, so reading must not blame them. */
function withoutFiles(change: Change, rewritten: string[]): Change {
  const files = change.files.filter((file) => !rewritten.includes(file.path));
  if (files.length === change.files.length) return change;
  return { ...change, files, gap: change.gap ?? trusted(say`${listOf(rewritten)} changed while the command ran`) };
}
