// An earlier step may compute a variable from the change. No trace shows that, so each value must be accounted for.
import path from 'node:path';
import { memoize } from '../../model/memoize.ts';
import type { CarryOver } from '../../model/observation.ts';
import { escaped } from '../narrow/words.ts';
import { type Job, textOfCommands } from '../trials.ts';
import { isInside } from './outside.ts';
import { isWorkflow } from './settings.ts';

/** A login, a terminal, an image or a CI service sets these, whatever the project says. */
const OF_THE_MACHINE = [
  /^(?:GITHUB|RUNNER|ACTIONS|CI|BUILDKITE|CIRCLE|LC|XDG|SSH|TERM|CONDA|NVM|PYENV|WSL|npm)_|_proxy$|PATH$/i,
  /^(?:_|CI|HOME|HOSTNAME|LANG(?:UAGE)?|LOGNAME|(?:OLD)?PWD|PS1|SHELL|SHLVL|TMPDIR|USER(?:NAME)?|VIRTUAL_ENV\w*)$/,
  /^(?:BROWSER|COLUMNS|(?:WAYLAND_)?DISPLAY|EDITOR|LESS|LINES|PAGER|(?:COLOR)?TERM|TMUX|VISUAL|\w*COLORS?)$/,
  /^(?:DEBIAN_FRONTEND|PYTHON(?:DONTWRITEBYTECODE|UNBUFFERED)|RUST_BACKTRACE|(?:NODE|PYTHON|RUST|JAVA|GOLANG)_VERSION)$/,
];
/** An expression of GitHub's that no step or job has a part in. */
const FIXED_EXPRESSION = /^(?!.*(?:\b(?:steps|needs)\.|hashFiles)).*\$\{\{/;

export const isOfTheMachine = (name: string): boolean => OF_THE_MACHINE.some((pattern) => pattern.test(name));

export const workflowsOf = memoize(({ checkout, base }: Job): string =>
  [...checkout.textsOf(base, isWorkflow).values()].join('\n'),
);

/** What the base's workflows give it as a key's value, or as an option of CMake. A shell may set it only in some cases. */
export function valuesInWorkflows(name: string, job: Job): string[] {
  const word = escaped(name);
  const given = new RegExp(
    `^(?:[ \\t]*${word}: +|ENV +${word}[= ])(.*)|-D ?${word}(?::\\w+)?=(\\$\\{\\{.*|\\S+)`,
    'gm',
  );
  return [...workflowsOf(job).matchAll(given)].map(([, ofKey, ofOption = '']) =>
    (ofKey ?? ofOption)
      .replace(/ #.*/, '')
      .trim()
      .replace(/^["']|["']$/g, ''),
  );
}

/** The commands or the base's workflows give it this value. A trace covers a place outside the work tree, and a commit's id is a label. */
export function isAccountedFor(name: string, value: string, job: Job): boolean {
  return (
    (path.isAbsolute(value) && !isInside(path.dirname(value), job.checkout.top)) ||
    (value.length >= 7 && job.checkout.source.resolve('HEAD')?.startsWith(value) === true) ||
    new RegExp(`(?:-D|\\b)${escaped(name)}(?::\\w+)?=`).test(textOfCommands(job)) ||
    valuesInWorkflows(name, job).some((given) => given === value || FIXED_EXPRESSION.test(given))
  );
}

/** The project names it only to give it the value that it has, as in tox's `setenv`. */
function isOnlySet(name: string, { checkout, env }: Job): boolean {
  const setting = new RegExp(`^\\s*(?:export )?${escaped(name)} ?[=:] ?["']?${escaped(env[name] ?? '')}["']?\\s*$`);
  const lines = checkout.source.answer(['grep', '-hIFw', '-e', name, '--']);
  return (
    lines
      ?.trimEnd()
      .split('\n')
      .every((line) => setting.test(line)) ?? false
  );
}

/** A variable of the job that the project names, and whose value is not accounted for. */
export function unexplainedVariableIn(job: Job): CarryOver[] {
  const names = Object.entries(job.env).flatMap(([name, value = '']) =>
    isOfTheMachine(name) || isAccountedFor(name, value, job) ? [] : name,
  );
  // A library for settings is told only the prefix.
  const wordsFor = (name: string): string[] => [
    name,
    ...[...`"'`].map((quote) => quote + name.replace(/(?<=_).*/, '')),
  ];
  const named = job.checkout.wordsInSources(names.flatMap(wordsFor));
  const isSetByAStep = (name: string): boolean => new RegExp(`\\b${escaped(name)}(?:=|<<|: )`).test(workflowsOf(job));
  const isRead = (name: string): boolean =>
    wordsFor(name).some((word) => named.has(word) && (word !== name || !isOnlySet(name, job)));
  const found = names.find((name) => isRead(name) || isSetByAStep(name));
  return found ? [{ route: 'variable', file: found }] : [];
}
