// A step that goes on after a failed command may have failed for more reasons than its last lines give.
import { goesOnAfterFailure } from '../../logs/shell.ts';
import { firstOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, endsWithPath } from '../../model/text/paths.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../facts/facts.ts';
import { probablyCannot } from './answers.ts';
import { pathLikeWords } from './from-log.ts';
import { isPlainTool, reportsItsFailures } from './known-tools.ts';
import type { ReachOf } from './reach.ts';
import { commandsOf } from './shell-commands.ts';

const SHELL_SCRIPT = /^(?!\/(?:usr|bin|sbin|opt)\/).*(?:\.(?:ba)?sh|\/[\w-]+)$/;
const PRINTS_CAUGHT_EXCEPTIONS = /(?:print|format)_exc|\.exception\(|exc_info/;
const MOST_SCRIPTS = 50;
const RULE = /^([^\s#=:][^\n#=:]{0,500}):.*\n((?:[\t#].*\n?)+)/gm;
const OTHER_LANGUAGE = /^(?:#!.{0,100}\b)?(?:python|node|ruby|perl)/;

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
const mayGoOn = (program: string): Prose => say`${trusted(program)} may have gone on after a check failed in silence`;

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
  options?: string;
}

/** The last error that a script printed is the one that ended it only if every command that could print it ends it. */
function whyNotTheLastError(facts: Facts, failure: Failure): Prose | undefined {
  const scripts = lastScriptsOf(facts, failure);
  // Any program can mention a failed download or a lack of room, and then go on.
  const { detail } = failure;
  const isOfAnyProgram =
    detail.type !== 'runner-fault' || ['downloads', 'resources'].includes(detail.fault.sensitiveTo);
  const seen = new Set<string>();
  let hasCause = !isOfAnyProgram;
  for (const { name, text, options } of scripts) {
    if (goesOnAfterFailure(text.split('\n'))) return goesOn(name);
    const isShell = !OTHER_LANGUAGE.test(text.startsWith('#!') ? text : (options ?? ''));
    const commands = isShell && scripts.length <= MOST_SCRIPTS ? commandsOf(text, options) : undefined;
    if (!commands) return mayGoOn(name);
    for (const { words, isTolerated, passesOn } of commands.filter(({ words }) => !isPlainTool(words))) {
      const [program = ''] = words;
      if (isTolerated)
        return say`${trusted(name)} goes on if ${baseName(program)} fails, so a later check may have failed the step`;
      if (printedTheEnd(facts, failure, words)) hasCause = true;
      else if (reportsItsFailures(words)) hasCause ||= !failure.endedBy;
      else if (SHELL_SCRIPT.test(program)) {
        // A folder that the script works out, as in `$(dirname "$0")/build.sh`, is left out.
        const path = program.replace(/^.*(?:[)}]|\$\w+)\//s, '');
        const called = scriptNamed(facts, path);
        if (!called) return notRead(say`${path}`);
        const key = `${path} ${passesOn}`;
        if (!seen.has(key)) scripts.push({ name: say`${called.path}`, text: called.text, options: passesOn });
        seen.add(key);
      } else if (isOfAnyProgram) return mayGoOn(say`${words.slice(0, 3).join(' ')}`);
    }
  }
  return hasCause || !scripts[0]
    ? undefined
    : say`that error is from a program that ${trusted(scripts[0].name)} does not start itself, so a later check may have failed the step`;
}

/** The step's last lines are this command's own, and not those of a program that it started. */
function printedTheEnd(facts: Facts, { endedBy }: Failure, words: string[]): boolean {
  if (!endedBy) return false;
  if ('tool' in endedBy)
    return reportsItsFailures(words) && words.slice(0, 3).some((word) => baseName(word).startsWith(endedBy.tool));
  const file = words.slice(0, 3).find((word) => endsWithPath(endedBy.file, word.replace(/^\.\//, '')));
  if (!file || facts.isRepositoryLost) return false;
  return !PRINTS_CAUGHT_EXCEPTIONS.test(scriptNamed(facts, file)?.text ?? '');
}

function lastScriptsOf(facts: Facts, { lastCommands, step, target }: Failure): Script[] {
  if (!lastCommands || step?.runs === 'action') return [];
  const text = lastCommands.join('\n');
  if (target === null) return [{ name: "the step's script", text, options: step?.shell ?? '-e' }];
  return text ? [{ name: say`the command for ${target}`, text, options: '' }] : recipesOf(facts, target);
}

/** Make starts a shell for each line of a recipe. The rules with which CMake compiles hold no checks. */
function recipesOf({ repository }: Facts, target: string): Script[] {
  if (/CMakeFiles\/.*\.dir\//.test(target)) return [];
  const paths = ['Makefile', 'GNUmakefile', 'makefile'].flatMap((name) => repository?.index.endingIn(name) ?? []);
  const lines = [...(repository?.texts('head', paths.slice(0, MOST_SCRIPTS)).values() ?? [])]
    .flatMap((text) => [...text.replace(/\\\r?\n/g, ' ').matchAll(RULE)])
    .filter(([, targets = '']) => targets.split(/\s+/).includes(target))
    .flatMap(([, , recipe = '']) => recipe.split('\n'))
    .map((line) => line.replace(/(?<!\$)\$[({](\w*)[^(){}]*[)}]/g, '$$$1').replaceAll('$$', '$'))
    .map((line) => line.replace(/^\t[@+\s]*-[@+\s]*(.*)/, '($1) || true').replace(/^\t[@+\s]*/, ''));
  const name = say`the recipe for ${target}`;
  return (lines.length > 0 ? lines : [`make ${target}`]).map((text) => ({ name, text, options: '' }));
}
