// A step that goes on after a failed command may have failed for more reasons than its last lines give.
import { goesOnAfterFailure } from '../../logs/shell.ts';
import { firstOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../facts/facts.ts';
import { probablyCannot } from './answers.ts';
import { pathLikeWords } from './from-log.ts';
import type { ReachOf } from './reach.ts';
import { commandsOf } from './shell-commands.ts';

const SHELL_SCRIPT = /^(?!\/(?:usr|bin|sbin|opt)\/).*(?:\.(?:ba)?sh|\/[\w-]+)$/;
const MOST_SCRIPTS = 50;
/** These neither download nor build, so the error cannot be theirs. */
const PLAIN_TOOLS = new Set(
  `[ : awk basename cat cd chmod command cut date df dirname du echo exit export false find free getconf grep head id kill
  local ls mkdir nproc popd printf pushd pwd read readlink realpath return rm sed shift sleep sort sysctl tail test tr true
  type ulimit uname unset wc which whoami`.split(/\s+/),
);
/** The ways to start a program of the project that is no shell script, so that we cannot see what it does after a failure. */
const PROGRAMS = [
  /^(?:python[\d.]*|py|node|tsx|ts-node|deno|ruby|perl|php|lua|Rscript|pwsh|powershell)(?:\.exe)? (?!-m (?:pip|venv|ensurepip|pytest|unittest)\b|--version|-[Vv]$)/,
  /^(?:call |cmd(?:\.exe)? \/[cC] )?\S+\.(?:py|[cm]?[jt]s|rb|pl|php|ps1|bat|cmd)(?: |$)/,
  /^(?:npm|yarn|pnpm|bun) (?!(?:ci|i|install|add|config|cache)\b|-)/,
  /^(?:(?:uv|poetry|pdm|hatch|pipenv|pixi|cargo|go|dotnet|composer) (?:run|xtask)|bundle exec|tox|nox|invoke|rake|just|task|gulp|grunt|turbo|nx)(?: |$)/,
];
const OTHER_LANGUAGE = /^#!.{0,100}\b(?:python|node|ruby|perl)|^(?:python|node)/;

/** No file is harmless then, because a check can fail in any words, or in none. */
export const unlessStepWentOn =
  (facts: Facts, failure: Failure, reach: ReachOf): ReachOf =>
  (file) => {
    const alone = reach(file);
    const doubt = alone.answer === 'cannot' && !facts.isIgnored(file) ? doubtAbout(facts, failure) : undefined;
    return doubt
      ? probablyCannot('script-goes-on', say`${TheChange} probably cannot cause that, but ${trusted(doubt)}.`)
      : alone;
  };

const goesOn = (script: string): Prose =>
  say`${trusted(script)} goes on after a command fails, so an earlier command may have failed too`;
const notRead = (script: string): Prose =>
  say`we could not read ${trusted(script)} to check that no earlier command failed`;
const mayGoOn = (program: string): Prose => say`${program} may have gone on after an earlier check failed`;

const doubtAbout = memoize((facts: Facts, failure: Failure): Prose | undefined => {
  const script = failure.step?.script ?? [];
  if (goesOnAfterFailure(script)) return goesOn("the step's script");
  const named = pathLikeWords(script.join('\n')).filter((word) => SHELL_SCRIPT.test(word));
  return (
    firstOf(named.slice(0, MOST_SCRIPTS), (word) => {
      const { path, text } = scriptNamed(facts, word) ?? {};
      if (text === undefined) return facts.isRepositoryLost && /^\.|sh$/.test(word) ? notRead(say`${word}`) : undefined;
      return goesOnAfterFailure(text.split('\n')) ? goesOn(say`${path ?? word}`) : undefined;
    }) ?? whyNotTheLastError(facts, failure)
  );
});

function scriptNamed({ repository }: Facts, word: string): { path: string; text: string } | undefined {
  const path = repository?.fileNamed(word);
  const text = path === undefined ? undefined : repository?.text('head', path);
  return path === undefined || text === undefined ? undefined : { path, text };
}

interface Script {
  name: string;
  text: string;
  options: string;
}

/** The last error that a script printed is the one that ended it only if every command that could print it ends it. */
function whyNotTheLastError(facts: Facts, failure: Failure): Prose | undefined {
  const scripts = lastScriptsOf(facts, failure);
  const seen = new Set<string>();
  for (const { name, text, options } of scripts) {
    if (OTHER_LANGUAGE.test(options) || OTHER_LANGUAGE.test(text.startsWith('#!') ? text : ''))
      return say`${trusted(name)} is no shell script, and may have gone on after an earlier check failed`;
    if (goesOnAfterFailure(text.split('\n'))) return goesOn(name);
    const commands = scripts.length > MOST_SCRIPTS ? undefined : commandsOf(text, options);
    if (!commands) return notRead(name);
    for (const { words, isTolerated, passesOn } of commands) {
      const [program = '', ...args] = words;
      if (PLAIN_TOOLS.has(baseName(program))) continue;
      const command = [baseName(program), ...args].join(' ');
      if (isTolerated)
        return say`${trusted(name)} goes on if ${baseName(program)} fails, so a later check may have failed the step`;
      if (PROGRAMS.some((form) => form.test(command))) return mayGoOn(command);
      // A folder that the script works out, as in `$(dirname "$0")/build.sh`, is left out.
      const path = program.replace(/^.*(?:[)}]|\$\w+)\//s, '');
      if (!SHELL_SCRIPT.test(program) || seen.has(path + passesOn)) continue;
      seen.add(path + passesOn);
      const called = scriptNamed(facts, path);
      if (called) scripts.push({ name: say`${called.path}`, text: called.text, options: passesOn });
      // A build starts its compilers and generators by their paths.
      else if (failure.target === null) return notRead(say`${path}`);
    }
  }
  return undefined;
}

function lastScriptsOf(facts: Facts, { lastCommands, step, target }: Failure): Script[] {
  if (!lastCommands || step?.runs === 'action') return [];
  const text = lastCommands.join('\n');
  if (target === null) return [{ name: "the step's script", text, options: step?.shell ?? '-e' }];
  return text ? [{ name: say`the command for ${target}`, text, options: '' }] : recipesOf(facts, target);
}

/** Make starts a shell for each line of a recipe. A generated Makefile, which the repository lacks, holds no checks. */
function recipesOf({ repository }: Facts, target: string): Script[] {
  const paths = ['Makefile', 'GNUmakefile', 'makefile'].flatMap((name) => repository?.index.endingIn(name) ?? []);
  return [...(repository?.texts('head', paths.slice(0, MOST_SCRIPTS)) ?? [])].flatMap(([path, text]) =>
    [...text.replace(/\\\r?\n/g, ' ').matchAll(/^([^\s#=:][^\n#=:]{0,500}):.*\n((?:[\t#].*\n?)+)/gm)]
      .filter(([, targets = '']) => targets.split(/\s+/).includes(target))
      .flatMap(([, , recipe = '']) => recipe.split('\n'))
      .map((line) => line.replace(/(?<!\$)\$[({][^(){}]*[)}]/g, '$variable').replaceAll('$$', '$'))
      .map((line) => line.replace(/^\t[@+\s]*-[@+\s]*(.*)/, '($1) || true').replace(/^\t[@+\s]*/, ''))
      .map((line) => ({ name: say`${path}`, text: line, options: '' })),
  );
}
