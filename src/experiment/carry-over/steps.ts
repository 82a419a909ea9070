// A step that runs the project's own code may make anything of a file that it reads. On GitHub, the workflow lists the steps.
import { forEachChild, parse as parseShell, type SyntaxNode } from 'unbash';
import { parse } from 'yaml';
import * as z from 'zod/mini';
import type { ChangedFile } from '../../model/change.ts';
import { orNothing } from '../../model/errors.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, stemOf } from '../../model/text/paths.ts';
import { scriptsIn } from '../narrow/rewrite.ts';
import { escaped } from '../narrow/words.ts';
import { filesNamedIn } from '../scripts.ts';
import { type Job, textOfCommands } from '../trials.ts';
import { isTestFile } from './file-kinds.ts';
import { runningWorkflowOf } from './settings.ts';

const text = z.catch(z.optional(z.string()), undefined);
const STEP = z.object({
  name: text,
  uses: text,
  run: text,
  with: z.optional(z.looseObject({ build: text, run: text })),
});
const WORKFLOW = z.object({ jobs: z.record(z.string(), z.object({ steps: z.optional(z.array(STEP)) })) });
type Step = z.infer<typeof STEP>;

/** What these do with a source file is known, and is left in files that a trace accounts for. */
const PLAIN_COMMANDS = [
  /^(?:apt(?:-get)?|add-apt-repository|apk|brew|choco|dnf|dpkg|yum|conda|(?:micro)?mamba|corepack|pip[3x]?|rustup|venv|virtualenv|ensurepip)(?: |$)/,
  /^(?:(?:p?npm|yarn|bun)(?: (?:ci|i|install|add|audit|cache|config|ls|store)\b|$| -)|(?:uv|poetry|pdm|pipenv|bundle) (?!run|exec))/,
  /^(?:cmake(?!.* -P)|ninja|ccache|sccache|cargo (?:build|check|clippy|doc|fetch|fmt)|go (?:build|env|get|install|mod|vet|version))(?: |$)/,
  /^(?:biome|black|clang-format|codespell|compileall|node --check|eslint|flake8|gofmt|golangci-lint|isort|mypy|oxlint|prettier|pylint|pyright|ruff|standard|staticcheck|tsc|xo)(?: |$)/,
  /^(?:\[|:|cd|chmod|command -v|cp|curl|date|df|echo|exit|export|ln|mkdir|mv|nproc|printf|pwd|rm|set|touch|tar|test|true|uname|unzip|wget|which)(?: |$)/,
  /^(?:(?:\.|source) \S*\/activate|\S+ (?:--version|-V+|-v)|git (?:config|describe|fetch|rev-parse|submodule)\b.*)$/,
];
const LAUNCHER = /^(?:(?:sudo(?: -E)?|time|npx|python[\d.]* -\w?m|(?:uv|poetry|pdm|pipenv) run|pnpm exec) )+/;
const RUNS_A_SCRIPT = /^(?:p?npm|yarn|bun) (?:run(?:-script)? )?([\w:-]+)/;
const RUNS_OWN_CODE = /^\.\/|^docker:|\/github-script@/;
/** These show the change without reading its files. */
const ASKS_GIT = /\bgit (?:archive|cat-file|diff|grep|log|ls-files|show)\b/;
const COMPUTES = /\$\(|`|\bGITHUB_ENV\b|\bif |&&|\|/;
const DEEPEST = 3;

function commandsIn(node: SyntaxNode): string[] {
  const found: string[] = [];
  if (node.type === 'Command' && node.name)
    found.push([baseName(node.name.value), ...node.suffix.map((word) => ('text' in word ? word.text : ''))].join(' '));
  forEachChild(node, (child) => void found.push(...commandsIn(child)));
  return found;
}

/** `scripts` are those of package.json. */
function isPlainScript(script: string, scripts: Record<string, unknown>, depth = 0): boolean {
  const parsed = parseShell(script.replace(/\$\{\{.*?\}\}/g, 'expression'));
  const isPlain = (command: string): boolean => {
    const inner = scripts[RUNS_A_SCRIPT.exec(command)?.[1] ?? ''];
    return (
      PLAIN_COMMANDS.some((pattern) => pattern.test(command)) ||
      (typeof inner === 'string' && depth < DEEPEST && isPlainScript(inner, scripts, depth + 1))
    );
  };
  return !parsed.errors?.length && commandsIn(parsed).every((command) => isPlain(command.replace(LAUNCHER, '')));
}

const scriptOf = (step: Step): string => [step.run, step.with?.build, step.with?.run].filter(Boolean).join('\n');

const isOurs = (step: Step): boolean => Boolean(step.with?.run ?? step.run?.includes('premerge-triage'));

/** By workflow, and then by the job's id. */
const jobsOf = memoize(({ checkout }: Job): Map<string, Record<string, { steps?: Step[] }>> => {
  const workflows = checkout.textsOf(checkout.head, (file) => /^\.github\/workflows\/.*\.ya?ml$/.test(file));
  const jobsIn = (source: string): Record<string, { steps?: Step[] }> =>
    orNothing(() => WORKFLOW.parse(parse(source, { logLevel: 'error' })).jobs) ?? {};
  return new Map([...workflows].map(([file, source]) => [file, jobsIn(source)]));
});

/** The steps before the one that runs the command. */
function before(steps: Step[], job: Job): Step[] {
  const ours = steps.filter(isOurs);
  const own = ours.findLast((step) => textOfCommands(job).includes(step.with?.run?.trim() ?? '\0')) ?? ours.at(-1);
  return own ? steps.slice(0, steps.indexOf(own)) : steps;
}

/** Undefined outside a job on GitHub. The workflow that started the job may only call the one that has it. */
function earlierStepsOf(job: Job): Step[] | undefined {
  const [running, id = ''] = [runningWorkflowOf(job.env), job.env.GITHUB_JOB];
  if (!running) return undefined;
  const own = jobsOf(job).get(running)?.[id]?.steps;
  const jobs = own
    ? [own]
    : [...jobsOf(job).values()].map((each) => each[id]?.steps ?? []).filter((steps) => steps.some(isOurs));
  return jobs.length > 0 ? jobs.flatMap((steps) => before(steps, job)) : undefined;
}

/** By its path, or as a module that Python loads. */
function names(text: string, { path: file }: ChangedFile): boolean {
  const module = file.endsWith('.py') && `|(?:import|from|-m) (?:\\w+\\.)*${escaped(stemOf(file))}\\b`;
  return new RegExp(`(?<![\\w-])${escaped(file)}(?![\\w.-])${module || ''}`).test(text);
}

export const areStepsKnown = (job: Job): boolean => earlierStepsOf(job) !== undefined;

/** The name of an earlier step that may have used one of the files. `areUnread` says that nothing opened them before the command. */
export function stepThatMayUse(files: ChangedFile[], areUnread: boolean, job: Job): string | undefined {
  const { checkout } = job;
  const known = earlierStepsOf(job);
  const scripts = scriptsIn(checkout.textOf(checkout.head, 'package.json'));
  const mayUse = (step: Step): boolean => {
    const script = scriptOf(step);
    const isPlain = !RUNS_OWN_CODE.test(step.uses ?? '') && isPlainScript(script, scripts);
    if (isPlain)
      return known !== undefined && files.some((file) => names(script + JSON.stringify(step.with ?? ''), file));
    const texts = [script, ...filesNamedIn(script, checkout.top, checkout).map(([, source]) => source)].join('\n');
    // A person may have followed any job by hand. Only a step that computes something from the file is likely to matter.
    if (!known)
      return (
        COMPUTES.test(script) &&
        !textOfCommands(job).includes(script.trim()) &&
        files.some((file) => !isTestFile(file.path) && names(texts, file))
      );
    return !areUnread || ASKS_GIT.test(texts) || files.some((file) => names(script, file));
  };
  const all =
    known ??
    [...jobsOf(job).values()].flatMap((jobs) => Object.values(jobs).flatMap(({ steps = [] }) => before(steps, job)));
  const found = files.length > 0 ? all.find(mayUse) : undefined;
  return found && (found.name ?? (scriptOf(found).split('\n')[0] || found.uses));
}
