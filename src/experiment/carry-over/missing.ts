// An earlier step may leave something out because of the change. That has no age, and no file shows it.
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { editedLines } from '../../model/change.ts';
import { addTo, unique } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import { isInstalledPackage } from '../output-kinds.ts';
import { takenIn, type Trace } from '../trace.ts';
import type { Job, Trials } from '../trials.ts';
import { earliestTimeOf } from './change-time.ts';
import { isScript, TOOL_CACHE } from './file-kinds.ts';
import { entriesOf, isInside, nearestFolderOf, programFoldersIn } from './outside.ts';
import { isInAnEnvironment, isPlaceOfThirdParty } from './third-party.ts';
import { isOfTheMachine, valuesInWorkflows } from './variables.ts';

/** By its path or name, with the words by which code would speak of it. */
export type Missing = Map<string, string[]>;

const COMPILED_SOURCES = ['*.c', '*.cc', '*.cpp', '*.cxx', '*.h', '*.hpp', '*.go', '*.rs', '*.java', '*.kt'];
const NOT_FOR_SETUP = ['*.md', '*.rst', '*test*/*', '*docs/*', ...COMPILED_SOURCES].map((each) => `:!${each}`);
const MOST_SCRIPTS = 500;
/** In the syntax of git and of JavaScript alike. */
const VARIABLE = '[A-Z][A-Z0-9_]+';
const READS_A_VARIABLE = String.raw`(environ(\.get)?|[gG]etenv|LookupEnv|env::var(_os)?|env!|process\.env)[[(."']+${VARIABLE}|${VARIABLE}["'] (not )?in (os\.)?environ`;
const READS_IN_A_SHELL = String.raw`\$\{?${VARIABLE}`;
const PYTHON_IMPORT =
  /(try:.*\r?\n(?:.*\n){0,2}?)?^[ \t]*(?:import +(\w+)|from +(\w+)[\w.]* +import\b)|\b(?:import_module|find_spec|importorskip|__import__)\(["'](\w+)/gm;
/** These may be part of the interpreter, and then no folder holds them. */
const BUILT_IN =
  /^(?:_\w+|array|atexit|binascii|builtins|c?math|errno|faulthandler|fcntl|gc|grp|itertools|marshal|posix|pwd|pyexpat|select|sys|syslog|time|unicodedata|zlib)$/;
const SEARCHED_BY_COMPILERS = /^\/usr\/local\/(?:include|lib\w*)\/|\/go\/(?:go\.mod|src)$/;
const NODE_PACKAGE = /\/node_modules\/((?:@[^/]+\/)?[\w-]+)$/;

/** Without any of its extensions. */
const shortName = (file: string): string => baseName(file).replace(/(?<=.)\..*/, '');
export const withoutExtensions = (file: string): string => path.join(path.dirname(file), shortName(file));
const pathsWith = ({ files }: Trace, wanted: string): string[] =>
  [...files].flatMap(([file, use]) => (use === wanted ? file : []));

/** What a traced run looks for in vain, and a step could have supplied. The work tree must still be at its commit. */
export function missingIn(trace: Trace, commit: string, trials: Trials): Missing {
  const { checkout } = trials.job;
  const tracked = checkout.repository.tree(commit).files;
  const scripts = takenIn(trace)
    .map((file) => path.relative(checkout.top, file))
    .filter((file) => tracked.has(file) && (isScript(file) || file.endsWith('.sh')))
    .slice(0, MOST_SCRIPTS);
  const { optional, needed } = absentModules(trace, scripts, commit, trials.job);
  const names = [...needed, ...absentProgramsAndPackages(trace, trials.job), ...unsetVariables(scripts, trials.job)];
  // Nothing would have supplied a name that only the running code knows.
  const known = checkout.wordsIn(['.', ...NOT_FOR_SETUP, ...scripts.map((file) => `:(exclude,literal)${file}`)], names);
  const byName = (some: string[]): Missing => new Map(some.map((name) => [name, [name]]));
  const edited = namedIn(
    trials.job.files.flatMap(editedLines).map(({ text }) => text),
    byName(names),
  );
  return new Map([...absentFiles(trace, trials), ...byName([...optional, ...known, ...edited])]);
}

function unsetVariables(scripts: string[], job: Job): string[] {
  const found = (pattern: string, pathspecs: string[]): string =>
    (pathspecs.length > 0 && job.checkout.source.answer(['grep', '-hoIE', '-e', pattern, '--', ...pathspecs])) || '';
  const literal = (files: string[]): string[] => files.map((file) => `:(literal)${file}`);
  const reads = [
    found(READS_A_VARIABLE, [...COMPILED_SOURCES, ...literal(scripts)]),
    found(READS_IN_A_SHELL, literal(scripts.filter((file) => file.endsWith('.sh')))),
  ];
  return unique(reads.join('\n').match(new RegExp(`\\b${VARIABLE}`, 'g')) ?? []).filter(
    (name) => !(name in job.env) && !isOfTheMachine(name) && valuesInWorkflows(name, job).length === 0,
  );
}

/** Python looks for a module in its listing of each folder, so a trace does not show an import that fails. */
function absentModules(
  trace: Trace,
  scripts: string[],
  commit: string,
  { checkout }: Job,
): Record<'optional' | 'needed', string[]> {
  const tree = checkout.repository.tree(commit);
  const sources = [...tree.read(scripts.filter((file) => file.endsWith('.py')))];
  const result = { optional: [] as string[], needed: [] as string[] };
  if (sources.length === 0) return result;
  const listed = pathsWith(trace, 'listed').flatMap((folder) => [folder, ...entriesOf(folder).map(({ name }) => name)]);
  const present = new Set([...listed, ...takenIn(trace)].map(shortName));
  for (const [, content] of sources)
    for (const [, isTried, plain, from, called] of content.toString().matchAll(PYTHON_IMPORT)) {
      const name = plain ?? from ?? called ?? '';
      if (!present.has(name) && !BUILT_IN.test(name)) result[isTried || called ? 'optional' : 'needed'].push(name);
    }
  return result;
}

function absentProgramsAndPackages(trace: Trace, { env }: Job): string[] {
  const programFolders = programFoldersIn(env);
  const found = new Set(
    takenIn(trace).flatMap((file) => [baseName(file), /.*\/node_modules\/((?:@[^/]+\/)?[^/.]+)/.exec(file)?.[1]]),
  );
  return pathsWith(trace, 'missed')
    .flatMap((file) => NODE_PACKAGE.exec(file)?.[1] ?? (programFolders.has(path.dirname(file)) ? baseName(file) : []))
    .filter((name) => !found.has(name));
}

/** Those that git would ignore, or that are outside the work tree. The base's commits answer for the others. */
function absentFiles(trace: Trace, { job, outputs }: Trials): Missing {
  const { checkout, env } = job;
  const nameOf = (file: string): string => path.relative(checkout.top, file);
  const programFolders = programFoldersIn(env);
  // A loader tries each extension in turn, and each folder of its search path.
  const found = new Set(takenIn(trace).flatMap((file) => [withoutExtensions(file), baseName(file)]));
  const isFound = (file: string): boolean =>
    found.has(withoutExtensions(file)) || (found.has(baseName(file)) && !isInNewFolder(file, job));
  // Tools look for their settings in the work tree and in each folder above it.
  const isSoughtUpwards = (file: string, folder = nearestFolderOf(file)): boolean =>
    folder !== checkout.top &&
    isInside(checkout.top, folder) &&
    trace.files.has(path.join(checkout.top, path.relative(folder, file)));
  const missed = pathsWith(trace, 'missed').filter(
    (file) =>
      !isFound(file) &&
      !isSoughtUpwards(file) &&
      !(
        isPlaceOfThirdParty(file, env) ||
        SEARCHED_BY_COMPILERS.test(file) ||
        isInstalledPackage(`${file}/`) ||
        programFolders.has(path.dirname(file))
      ) &&
      !(TOOL_CACHE.test(nameOf(file)) && isInside(file, checkout.top)) &&
      outputs.buildFolderOf(nameOf(file)) === undefined &&
      !existsSync(file) &&
      !isInAnEnvironment(file),
  );
  const ignored = checkout.ignoredAmong(missed.filter((file) => isInside(file, checkout.top)).map(nameOf));
  const all: Missing = new Map();
  for (const file of missed.filter((each) => !isInside(each, checkout.top) || ignored.has(nameOf(each))))
    for (const part of path.relative(nearestFolderOf(file), file).split(path.sep)) addTo(all, file, shortName(part));
  // Tools look for many settings that the project has never heard of.
  const named = checkout.wordsInSources([...all.values()].flat());
  return new Map([...all].filter(([file, words]) => words.some((word) => named.has(word)) || isInNewFolder(file, job)));
}

/** An earlier step made the folder for the project, outside the work tree. */
const isNewFolder = memoize((job: Job, folder: string): boolean => {
  const { checkout, env } = job;
  const bornAt = orNothing(() => statSync(folder).birthtimeMs) ?? 0;
  if (isInside(folder, checkout.top) || isInside(checkout.top, folder)) return false;
  if (bornAt < earliestTimeOf(job) || bornAt >= job.since) return false;
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value && isInside(folder, value) && !isOfTheMachine(name) ? name : [],
  );
  const name = baseName(folder);
  return checkout.wordsInSources([...variables, `"${name}"`, `'${name}'`]).size > 0;
});

export const isInNewFolder = (file: string, job: Job): boolean =>
  path.isAbsolute(file) && isNewFolder(job, nearestFolderOf(file));

/** Those of the missing things that these lines name. Code names a file only in a string. */
export function namedIn(lines: string[], missing: Missing): string[] {
  const text = lines.join('\n').toLowerCase();
  const [all, quoted] = [text, text.match(/"[^"\n]*"|'[^'\n]*'/g)?.join(' ')].map(
    (each) => new Set(each?.match(/[\w-]+/g)),
  );
  return [...missing].flatMap(([name, words]) =>
    words.some((word) => (path.isAbsolute(name) ? quoted : all)?.has(word.toLowerCase())) ? name : [],
  );
}
