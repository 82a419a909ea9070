// A step that runs the project's own code may make anything of a file that it reads. On GitHub, the workflow lists the steps.
import { forEachChild, parse as parseShell, type SyntaxNode } from 'unbash';
import { parse } from 'yaml';
import * as z from 'zod/mini';
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import { orNothing } from '../../model/errors.ts';
import type { CarryOver } from '../../model/observation.ts';
import { baseName } from '../../model/text/paths.ts';
import { scriptsIn } from '../narrow/rewrite.ts';
import { type Job, textOfCommands } from '../trials.ts';
import { runningWorkflowOf } from './settings.ts';

const text = z.catch(z.optional(z.string()), undefined);
const STEP = z.object({
  name: text,
  uses: text,
  run: text,
  with: z.optional(z.object({ build: text, run: text })),
});
const WORKFLOW = z.object({ jobs: z.record(z.string(), z.object({ steps: z.optional(z.array(STEP)) })) });
type Step = z.infer<typeof STEP>;

/** What these do with a source file is known, and is left in files that a trace accounts for. */
const PLAIN_COMMANDS = [
  /^(?:apt(?:-get)?|add-apt-repository|apk|brew|choco|dnf|dpkg|yum|conda|(?:micro)?mamba|corepack|pip[3x]?|rustup|venv|virtualenv|ensurepip)(?: |$)/,
  /^(?:(?:p?npm|yarn|bun)(?: (?:ci|i|install|add|audit|cache|config|ls|store)\b|$| -)|(?:uv|poetry|pdm|pipenv|bundle) (?!run|exec))/,
  /^(?:cmake(?!.* -P)|ninja|ccache|sccache|cargo (?:build|check|clippy|doc|fetch|fmt)|go (?:build|env|get|install|mod|vet|version))(?: |$)/,
  /^(?:biome|black|clang-format|codespell|eslint|flake8|gofmt|golangci-lint|isort|mypy|oxlint|prettier|pylint|pyright|ruff|standard|staticcheck|tsc|xo)(?: |$)/,
  /^(?:\[|:|cd|command -v|curl|date|df|echo|exit|export|mkdir|nproc|printf|pwd|set|tar|test|true|uname|unzip|wget|which)(?: |$)/,
  /^(?:(?:\.|source) \S*\/activate|\S+ (?:--version|-V+|-v)|git (?:config|fetch|submodule) .*)$/,
];
const LAUNCHER = /^(?:(?:sudo(?: -E)?|time|npx|python[\d.]* -\w?m|(?:uv|poetry|pdm|pipenv) run|pnpm exec) )+/;
const RUNS_A_SCRIPT = /^(?:p?npm|yarn|bun) (?:run(?:-script)? )?([\w:-]+)/;
const RUNS_OWN_CODE = /^\.\/|^docker:|\/github-script@/;
/** These show the change without reading its files. */
const ASKS_GIT = /\bgit (?:archive|cat-file|diff|grep|log|ls-files|show)\b/;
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

/** The workflow that started the job may only call the one that has it. */
function earlierStepsOf(job: Job): Step[] {
  const { checkout, env } = job;
  const [running, tree] = [runningWorkflowOf(env), checkout.repository.tree(checkout.head)];
  const workflows = [...tree.files.keys()].filter((file) => file.startsWith('.github/workflows/'));
  const stepsIn = (file: string): Step[] | undefined =>
    orNothing(() => WORKFLOW.parse(parse(String(checkout.contentOf(checkout.head, file)), { logLevel: 'error' })))
      ?.jobs[env.GITHUB_JOB ?? '']?.steps;
  const jobs = running ? [stepsIn(running) ?? []].filter(({ length }) => length > 0) : [];
  const called = running && jobs.length === 0 ? workflows.map((file) => stepsIn(file) ?? []) : [];
  return [...jobs, ...called].flatMap((steps) => {
    const ours = steps.filter((step) => step.with?.run ?? step.run?.includes('premerge-triage'));
    const own = ours.findLast((step) => textOfCommands(job).includes(step.with?.run?.trim() ?? '\0')) ?? ours.at(-1);
    return own ? steps.slice(0, steps.indexOf(own)) : jobs.length > 0 ? steps : [];
  });
}

/** An earlier step of this job that may have used one of the files. `isUnread` tells those that nothing opened before. */
export function stepThatMayUse(files: ChangedFile[], isUnread: (file: ChangedFile) => boolean, job: Job): CarryOver[] {
  const { checkout } = job;
  const steps = files.length > 0 ? earlierStepsOf(job) : [];
  if (steps.length === 0) return [];
  const textOf = (file: string): string => checkout.contentOf(checkout.head, file)?.toString() ?? '';
  const [scripts, tracked] = [scriptsIn(textOf('package.json') || '{}'), checkout.repository.tree(checkout.head).files];
  const found = steps.find((step) => {
    const script = scriptOf(step);
    const named = (script.match(/[\w./-]+/g) ?? []).map((word) => word.replace(/^\.\//, ''));
    if (files.flatMap(pathsOf).some((file) => named.includes(file))) return true;
    const isPlain = !RUNS_OWN_CODE.test(step.uses ?? '') && isPlainScript(script, scripts);
    const texts = isPlain ? [] : [script, ...named.filter((file) => tracked.has(file)).map(textOf)];
    return !isPlain && (!files.every(isUnread) || texts.some((each) => ASKS_GIT.test(each)));
  });
  return found ? [{ route: 'step', file: found.name ?? (scriptOf(found).split('\n')[0] || found.uses) }] : [];
}
