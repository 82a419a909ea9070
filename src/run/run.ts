// `premerge-triage run`, for the command line and the action. A command that passes loads nothing that judges.
import { networkNow } from '../experiment/network.ts';
import { catchInterrupts, runCommand } from '../experiment/process.ts';
import { openWorkTree } from '../experiment/work-tree/work-tree.ts';
import type { Report } from '../model/finding.ts';
import type { Request } from './request.ts';

/** The status is that of the first run. Each failure that was tried has its `observation`. An interrupted first run has no report. */
export async function runAndTriage(request: Request): Promise<{ status: number; report?: Report }> {
  const { command, build, cwd, env, live, say } = request;
  const interrupts = catchInterrupts();
  const { signal } = interrupts;
  const [network, workTree] = await Promise.all([networkNow(), openWorkTree(cwd, { say, signal })]);
  try {
    const since = Date.now();
    const built = build === undefined ? undefined : await runCommand(build, { cwd, env, live, signal });
    const hasBuildFailed = built !== undefined && built.status !== 0;
    const startedAt = hasBuildFailed ? since : Date.now();
    const run = built && hasBuildFailed ? built : await runCommand(command, { cwd, env, live, signal });
    if (signal.aborted) return { status: interrupts.status ?? run.status };
    if (run.status === 0) return { status: 0, report: { verdict: 'passed', findings: [], notes: [] } };
    const { explainFailure } = await import('./explain.ts');
    const first = { run, since, startedAt, hasBuildFailed, network };
    const report = await explainFailure(request, first, workTree, signal);
    return { status: interrupts.status ?? run.status, report };
  } finally {
    await workTree.close();
    interrupts.stop();
  }
}
