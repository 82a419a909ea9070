// CMake's cache keeps what it was given, or what it computed, when it first ran. That was with the change.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { type ChangedFile, editedLines, pathsOf } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import { isCMake } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import type { CarryOver } from '../../model/observation.ts';
import { baseName, stemOf } from '../../model/text/paths.ts';
import { takenIn, type Trace } from '../trace.ts';
import type { Job } from '../trials.ts';
import { earliestTimeOf } from './change-time.ts';
import { isBuildScript, isScript } from './file-kinds.ts';
import type { Circumstances } from './settings.ts';
import { isAccountedFor } from './variables.ts';

const commandsLike = (start: RegExp): RegExp =>
  new RegExp(String.raw`^[ \t]*(?:${start.source})\s*\((?:"(?:[^"\\]|\\[^])*"|[^()"]|\([^()]*\))*\)`, 'gim');

const CACHED = commandsLike(
  /option|\w+_option|find_\w+|check_\w+|try_\w+|pkg_\w+|project|set(?=\s*\([^()]*\b(?:CACHE|CMAKE_\w+_(?:INIT|COMPILER)|CMAKE_TOOLCHAIN_FILE)\b)/,
);
const READS_A_FILE = commandsLike(/file(?=\s*\(\s*(?:READ|STRINGS|SIZE|MD5|SHA))|execute_process|check_\w+|try_\w+/);
const KEEPS_A_VALUE = /\bCACHE\b|(?:option|\bcheck_\w+|\btry_\w+|\bfind_\w+)\s*\(/i;
const SETS = /\bset\s*\(\s*(\w+)\s+([^()]*)\)/gi;
const DEFAULT = /\bset\s*\(\s*(\w+)\s+(?:"([^"]*)"|(\S+))\s+CACHE\b/gi;
/** With the last line of its description. */
const ENTRY = /^(?:\/\/(.*)\r?\n)?(\w+):\w+=(.*)/gm;
const COMPUTES_AN_OPTION = '-D ?[A-Za-z0-9_]+(:[A-Z]+)?="?([$][(]|`|[$][{][{] *(steps|needs))';
const ON_OR_OFF = /^(?:ON|OFF|TRUE|FALSE|YES|NO)$/i;
/** CMake sets it anew each time. */
const PROJECT_VERSION = /(?<=^project ?\(.*) VERSION [^\s)]+/i;

/** The name of a value that CMake or Meson keeps from one build to the next, if the change edits one. */
export function cachedValueIn(file: ChangedFile, { textOf }: Pick<Circumstances, 'textOf'>): string | undefined {
  if (/(?:^|\/)CMake(?:User)?Presets\.json$/.test(file.path)) return baseName(file.path);
  if (!/(?:^|\/)(?:CMakeLists\.txt|meson(?:\.build|\.options|_options\.txt))$|\.cmake$/.test(file.path))
    return undefined;
  const [before = [], after = []] = [textOf('base', file.oldPath), textOf('head', file.path)].map((text) =>
    (text.match(CACHED) ?? []).map((command) => command.replace(/\s+/g, ' ').trim().replace(PROJECT_VERSION, '')),
  );
  const edited = editedLines(file).map(({ text }) => text);
  // A default may come from a variable that is set elsewhere in the file.
  const usesAnEdit = (command: string): boolean =>
    [...command.matchAll(/\$\{(\w+)\}/g)].some(([, name]) =>
      edited.some((line) => new RegExp(`\\(\\s*(?:APPEND )?${name}\\b`).test(line)),
    );
  const command =
    after.find((each) => !before.includes(each) || usesAnEdit(each)) ?? before.find((each) => !after.includes(each));
  return command && (/\(\s*'?(\w+)/.exec(command)?.[1] ?? command);
}

const textsAt = ({ checkout, base }: Job, isWanted: (file: string) => boolean): string[] => [
  ...checkout.textsOf(base, isWanted).values(),
];

const cmakeFilesOf = memoize((job: Job): string[] => textsAt(job, isCMake));

const wordsOf = (text: string): Set<string> =>
  new Set([text.match(/[\w.-]+/g), text.match(/\w+/g)].flatMap((all) => all ?? []));

/** A changed file that CMake reads while it configures, by itself or through a script, if it keeps any value. */
export function readWhileConfiguring(files: ChangedFile[], job: Job): string | undefined {
  if (!cmakeFilesOf(job).some((text) => KEEPS_A_VALUE.test(text))) return undefined;
  const commands = cmakeFilesOf(job).flatMap((text) => {
    const sets = groupBy(text.matchAll(SETS), ([, name]) => name);
    const valuesOf = (name: string): string =>
      sets
        .get(name)
        ?.map(([, , value]) => value)
        .join(' ') ?? '';
    return (text.match(READS_A_FILE) ?? []).map((each) =>
      each.replace(/\$\{(\w+)\}/g, (_, name: string) => valuesOf(name)),
    );
  });
  const named = wordsOf(commands.join('\n'));
  const isRun = (file: string): boolean =>
    (isScript(file) || isBuildScript(file)) && !isCMake(file) && named.has(baseName(file));
  const inScripts = wordsOf(textsAt(job, isRun).join('\n'));
  return files
    .flatMap(pathsOf)
    .find(
      (file) =>
        !isCMake(file) && (named.has(baseName(file)) || inScripts.has(isScript(file) ? stemOf(file) : baseName(file))),
    );
}

/** An entry of the project's own that was given on CMake's command line, and that is not accounted for. */
function unexplainedEntryIn(cache: string, job: Job): string | undefined {
  const folder = orNothing(() => statSync(path.join(path.dirname(cache), 'CMakeFiles')));
  if (!folder || folder.birthtimeMs < earliestTimeOf(job)) return undefined;
  const defaults = groupBy(cmakeFilesOf(job).join('\n').matchAll(DEFAULT), ([, name]) => name);
  const differsFromDefault = (name: string, value: string): boolean =>
    defaults
      .get(name)
      ?.every(([, , quoted, plain = '']) => (quoted ?? plain) !== value && !(quoted ?? plain).includes('$')) ?? false;
  // People turn options on by hand, so these count only where one of the project's scripts computes them.
  const computed = new Set(
    job.checkout.source.answer(['grep', '-hoIE', '-e', COMPUTES_AN_OPTION])?.match(/(?<=^-D ?)\w+/gm),
  );
  const isUsedAsANumber = (name: string): boolean =>
    Boolean(job.checkout.source.answer(['grep', '-lIF', '-e', `\${${name}}`, '-e', `@${name}@`]));
  const entries = [...(orNothing(() => readFileSync(cache, 'utf8')) ?? '').matchAll(ENTRY)];
  return entries.find(([, help = '', name = '', value = '']) => {
    if (name.startsWith('CMAKE_'))
      return /_FLAGS$/.test(name) && /-D\w+=/.test(value) && !isAccountedFor(name, value, job);
    const isGiven =
      ON_OR_OFF.test(value) || (/^[01]$/.test(value) && !isUsedAsANumber(name))
        ? computed.has(name)
        : help.includes('on the command line') || differsFromDefault(name, value);
    return isGiven && !isAccountedFor(name, value, job);
  })?.[2];
}

/** For caches that the commands do not make anew. */
export function unexplainedCacheIn(traces: Trace[], files: ChangedFile[], job: Job): CarryOver[] {
  const caches = new Set(traces.flatMap(takenIn).filter((file) => baseName(file) === 'CMakeCache.txt'));
  const file = caches.size > 0 ? readWhileConfiguring(files, job) : undefined;
  if (file) return [{ route: 'configured', file }];
  return [...caches]
    .flatMap((cache) => unexplainedEntryIn(cache, job) ?? [])
    .map((name) => ({ route: 'option', file: name }));
}
