// Accounts for each file that the base's build and run took. One that an earlier step wrote may hold the change.
import { lstatSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import { type ChangedFile, editedLines } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import { memoize } from '../../model/memoize.ts';
import { foldersAbove, stemOf } from '../../model/text/paths.ts';
import { filesOfOwnOutput } from '../descendants.ts';
import { isInstalledPackage } from '../output-kinds.ts';
import { takenIn, type Trace } from '../trace.ts';
import type { Trials } from '../trials.ts';
import { isBinary } from '../work-tree/files.ts';
import { earliestTimeOf, timeOfClone } from './change-time.ts';
import { isInert, isScript, isTestFile, languageOf, LIBRARY, TEMPLATE } from './file-kinds.ts';
import { isHarmless, isInside } from './outside.ts';
import { Packages } from './setup/packages.ts';
import { isThirdParty } from './third-party.ts';
import { workflowsOf } from './variables.ts';

const METADATA = /\.(?:dist|egg)-info\/(?:entry_points\.txt|METADATA|PKG-INFO)$/;
const ARCHIVE = /\.(?:zip|whl|jar|tgz|gz|bz2|xz|zst)$/;
/** Plain words come through the rendering of a document. */
const PHRASE = /[a-z][a-z ]{8,}[a-z]/gi;
const CODE = /\S.{10,}\S/g;
const MOST_SOUGHT = 10;
const LARGEST_SEARCHED = 64 << 20;

const isExecutable = (file: string): boolean => ((orNothing(() => statSync(file).mode) ?? 0) & 0o100) !== 0;
const isProgram = (file: string): boolean => (LIBRARY.test(file) || isExecutable(file)) && isBinary(file);

/** A file that cannot be searched may hold anything. */
function hasAnyOf(texts: string[], file: string): boolean {
  const content = orNothing(() => (statSync(file).size <= LARGEST_SEARCHED ? readFileSync(file) : undefined));
  return content === undefined || texts.some((text) => content.includes(text));
}

/** The files that are no older than the change, and neither tracked, nor a third party's, nor kept up to date by the commands. */
export function earlierFilesIn(trace: Trace, trials: Trials): string[] {
  const { checkout, base, since, first, env } = trials.job;
  const tracked = checkout.repository.tree(base).files;
  const [changedAt, clonedAt] = [earliestTimeOf(trials.job), timeOfClone(trials.job)];
  const [packages, ownOutput] = [new Packages(trace, checkout.top), filesOfOwnOutput()];
  const ofThisCall = checkout.namesWritten(since);

  const isKeptUpToDate = (file: string, { mtimeMs, ctimeMs }: Stats): boolean => {
    const [name, isInTree] = [path.relative(checkout.top, file), isInside(file, checkout.top)];
    // Our own links change the second of these times in the work tree, and an installer may set the first.
    const time = isInTree ? mtimeMs : ctimeMs;
    // What a run of the command leaves behind has a check of its own.
    if (time >= first.startedAt && !trials.wasBuiltWithChange(time)) return true;
    // A build system keeps up only what the commands ask it for.
    if (trials.outputs.buildFolderOf(name) !== undefined) return trace.checked.has(file) || !isProgram(file);
    // The base has been run without these.
    if (isInTree && !isInstalledPackage(name)) return ofThisCall.has(name);
    return time >= since && trace.checked.has(file);
  };

  const isOfTheProject = (file: string): boolean => {
    const owners = packages.ownersOf(file);
    if (METADATA.test(file))
      return owners.some(({ origin }) => origin) || (isInside(file, checkout.top) && !isInstalledPackage(file));
    if (owners.some(({ origin }) => origin === 'copy')) return true;
    return !owners.some((owner) => owner.isIntact?.(file)) && !isThirdParty(file, env);
  };

  const templates = [...tracked.keys()].filter((name) => TEMPLATE.test(name));
  const isCopyOfTemplate = (file: string): boolean => {
    const template = templates.find((name) => path.join(checkout.top, name.replace(TEMPLATE, '')) === file);
    if (!template) return false;
    const [original, text] = [checkout.textOf(base, template), orNothing(() => readFileSync(file, 'utf8'))];
    // A workflow may append lines of its own.
    const added = text?.startsWith(original) ? text.slice(original.length).split(/\r?\n/) : undefined;
    return added?.every((line) => workflowsOf(trials.job).includes(line)) ?? false;
  };

  // A link from outside may choose one of several tracked files.
  const isChoiceOfAStep = (link: string): boolean => {
    const stat = isInside(link, checkout.top) || isHarmless(link, env) ? undefined : orNothing(() => lstatSync(link));
    if (!stat?.isSymbolicLink() || stat.mtimeMs < changedAt || isKeptUpToDate(link, stat)) return false;
    const target = orNothing(() => realpathSync(link)) ?? '';
    return target !== checkout.top && isInside(target, checkout.top);
  };

  const taken = takenIn(trace);
  const links = unique(taken.flatMap((file) => [file, ...foldersAbove(file)])).filter(isChoiceOfAStep);
  const files = unique(taken.flatMap((file) => orNothing(() => realpathSync(file)) ?? [])).filter((file) => {
    const stat = tracked.has(path.relative(checkout.top, file)) ? undefined : orNothing(() => statSync(file));
    if (!stat?.isFile() || stat.mtimeMs < changedAt || stat.ctimeMs < clonedAt || ownOutput.has(stat.ino)) return false;
    return isOfTheProject(file) && !isKeptUpToDate(file, stat) && !isCopyOfTemplate(file);
  });
  return [...files, ...links];
}

/** Python reads only the compiled form of a source, where it has one. */
export const isLoaded = memoize(({ files }: Trace, script: string): boolean => {
  const compiled = path.join(path.dirname(script), '__pycache__', `${stemOf(script)}.`);
  return [...files].some(([file, use]) => use === 'read' && (file === script || file.startsWith(compiled)));
});

/** Anything may be made from anything. These are the exceptions. */
export function mayHold(earlier: string, file: ChangedFile, trace: Trace, top: string): boolean {
  if (METADATA.test(earlier)) return mayBeInMetadata(earlier, file);
  if (isInert(file.path) && isInert(file.oldPath)) return mayHoldDocument(earlier, file);
  // A compiled program can hold a script that the tests run only as text. One that drives a build may be there in any form.
  const runsAsItIs = isScript(file.path) && (isTestFile(file.path) || isLoaded(trace, path.join(top, file.path)));
  return !runsAsItIs || !isProgram(earlier) || ARCHIVE.test(earlier) || hasAnyOf(longestIn(file, CODE), earlier);
}

/** An install may take a version or an entry point from a string in the source. */
function mayBeInMetadata(metadata: string, file: ChangedFile): boolean {
  if (languageOf(file.path) !== 'python' || isTestFile(file.path)) return false;
  const text = orNothing(() => readFileSync(metadata, 'utf8')) ?? '';
  const values = new Set(text.match(metadata.endsWith('.txt') ? /[\w.:-]+/g : /(?<=^Version: )\S+/m));
  const strings = editedLines(file).flatMap((line) => line.text.match(/(?<=["'])[\w.:-]+(?=["'])/g) ?? []);
  return strings.some((each) => values.has(each));
}

/** It has the document's name or some of its words, or it cannot be searched. */
export const mayHoldDocument = (earlier: string, document: ChangedFile): boolean =>
  stemOf(earlier) === stemOf(document.path) || ARCHIVE.test(earlier) || hasAnyOf(longestIn(document, PHRASE), earlier);

/** The longest matches in the lines at and around the edits. */
const longestIn = ({ hunks = [] }: ChangedFile, pattern: RegExp): string[] =>
  hunks
    .flatMap(({ lines }) => lines.flatMap(({ text }) => text.match(pattern) ?? []))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_SOUGHT);

/** A download is likelier than a product where a program is among them, and nothing points to the project. */
export function lookLikeATool(earlier: string[], files: ChangedFile[], top: string): boolean {
  const programs = earlier.filter(isExecutable).slice(0, MOST_SOUGHT);
  const names = [top, ...files.slice(0, MOST_SOUGHT).flatMap((file) => [file.path, ...longestIn(file, CODE)])];
  return (
    programs.length > 0 &&
    !earlier.some((file) => isInside(file, top)) &&
    !programs.some((file) => hasAnyOf(names, file))
  );
}
