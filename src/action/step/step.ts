// The `run` action. Until the command fails, it loads neither the toolkit nor anything that judges.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { InputError, messageOf } from '../../model/errors.ts';
import { parseBudget } from '../../model/options.ts';
import { OWN_LINE, RUN_STEP_INPUTS } from '../../model/run-step.ts';
import { withoutWorkflowCommands } from '../../model/text/plain.ts';
import { runAndTriage } from '../../run/run.ts';
import { commandFor } from './shells.ts';

type Inputs = Record<(typeof RUN_STEP_INPUTS)[number], string>;

/** The runner gives these to an action, and not to a `run` step. */
const ONLY_FOR_ACTIONS = /^ACTIONS_(?:RUNTIME_(?:TOKEN|URL)|CACHE_(?:URL|SERVICE_V2|MODE)|RESULTS_URL)$/;
/** A step writes to these files to tell the runner of its results. */
const RESULT_FILES = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];

/** Returns the exit status, which is the command's own. */
export async function runStep(): Promise<number> {
  process.stdout.on('error', () => undefined);
  const inputs = takeInputs();
  const env = { ...process.env, GITHUB_ACTION_REPOSITORY: '', GITHUB_ACTION_REF: '' };
  trustTheCheckout();
  const scratch = fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'premerge-triage-step-'));
  const undo: (() => void)[] = [];
  let status = 1;
  try {
    if (inputs.run.trim() === '') throw new InputError('The input "run" is empty.');
    const cwd = path.resolve(process.env.GITHUB_WORKSPACE ?? '', inputs['working-directory'].trim());
    if (!fs.statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
      throw new InputError(`The input "working-directory" names no folder: "${cwd}".`);
    const command = (name: 'run' | 'build'): string[] =>
      commandFor(inputs[name], inputs.shell.trim(), path.join(scratch, name), env);
    const result = await runAndTriage({
      command: command('run'),
      build: inputs.build.trim() ? command('build') : undefined,
      cwd,
      env,
      budgetMs: 1000 * parseBudget(inputs.budget.trim() || '10m', 'The input "budget"'),
      async base(repository) {
        undo.push(...RESULT_FILES.flatMap((name) => process.env[name] || []).map(keep));
        undo.push(keep(path.join(repository.commonDirectory, 'shallow')));
        return (await import('./base.ts')).baseOfEvent(repository, inputs.base.trim(), inputs.token.trim());
      },
      isUnattended: true,
      live: 'merged',
      say: tell,
    }).finally(() => undo.forEach((step) => step()));
    status = result.status;
    if (status === 0 && process.env.GITHUB_OUTPUT) fs.appendFileSync(process.env.GITHUB_OUTPUT, '\nverdict=passed\n');
    if (status !== 0 && result.report) (await import('./results.ts')).writeResults(result.report, tell);
    if (status !== 0) fail(`Process completed with exit code ${status}.`);
  } catch (error) {
    fail(messageOf(error));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return status;
}

let hasSpoken = false;

function tell(text: string): void {
  const lines = withoutWorkflowCommands(text).trimEnd().split('\n');
  // The command's last line may lack its line break.
  process.stdout.write(`${hasSpoken ? '' : '\n'}${lines.map((line) => `${OWN_LINE}${line}\n`).join('')}`);
  hasSpoken = true;
}

function fail(message: string): void {
  process.stdout.write(
    `\n::error::${withoutWorkflowCommands(message).replaceAll('%', '%25').replaceAll('\n', '%0A')}\n`,
  );
}

/** Removes them from our own environment, so that git's filters do not get the tokens either. */
function takeInputs(): Inputs {
  const variableOf = (name: string): string => `INPUT_${name.toUpperCase()}`;
  const inputs = Object.fromEntries(RUN_STEP_INPUTS.map((name) => [name, process.env[variableOf(name)] ?? '']));
  const tokens = Object.keys(process.env).filter((name) => ONLY_FOR_ACTIONS.test(name));
  for (const name of [...RUN_STEP_INPUTS.map(variableOf), ...tokens]) delete process.env[name];
  return inputs as Inputs;
}

/** In a container, the checkout belongs to another user, and git would refuse it. The job runs its code anyway. */
function trustTheCheckout(): void {
  const count = Number(process.env.GIT_CONFIG_COUNT) || 0;
  process.env[`GIT_CONFIG_KEY_${count}`] = 'safe.directory';
  process.env[`GIT_CONFIG_VALUE_${count}`] = '*';
  process.env.GIT_CONFIG_COUNT = String(count + 1);
}

/** Returns a function that makes the file as it is now. */
function keep(file: string): () => void {
  const content = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  return () => content && fs.writeFileSync(file, content);
}
