// How the `run` action shows in a workflow and in a job's log.

/** Starts every line that the action itself prints, so that none is taken for the output of the job's command. */
export const OWN_LINE = '[premerge-triage] ';

export const RUN_STEP_INPUTS = ['run', 'build', 'shell', 'working-directory', 'budget', 'base', 'token'] as const;

/** `uses` is the action's name, with or without its version. */
export const isRunStep = (uses: string): boolean => /premerge-triage\/run(?:@|$)/.test(uses);
