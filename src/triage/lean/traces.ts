import { posix } from 'node:path';
import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { isCMake } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import {
  artifactStem,
  baseName,
  folderOf,
  isWithin,
  stemOf,
  targetNameInObjectPath,
  withSlashes,
} from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';
import { namesInMessageOf } from './clues.ts';
import { namesIn, QUOTED } from './terms.ts';

/** What a commit that broke a build step is likely to have touched. */
export interface Traces {
  /** The repository's files that the error names. */
  files: string[];
  /** The names of files that it speaks of, without their extensions. */
  stems: Set<string>;
  /** The folders in which the step builds. */
  folders: string[];
  /** The symbols, identifiers, files and targets that it speaks of. */
  names: string[];
}

const MOST_SYMBOLS = 20;

const withoutExtensions = (path: string): string => baseName(path).replace(/(?<=.)\..*/, '');

export const tracesOf = memoize(({ repository, build }: Facts, failure: Failure): Traces => {
  const { detail, target, message, symbols, locations } = failure;
  const files = unique(locations.flatMap(({ file }) => repository?.fileNamed(file) ?? []));
  const sampled = symbols.slice(0, MOST_SYMBOLS);
  const objects = [target ?? '', ...sampled.flatMap(({ referencedBy }) => referencedBy.slice(0, 3))].map(withSlashes);
  const subjects = [
    ...(detail.type === 'missing-file' ? [withoutExtensions(detail.file)] : []),
    ...(detail.type === 'missing-tool' ? [stemOf(detail.program)] : []),
    ...(detail.type === 'library-not-found' ? [artifactStem(detail.library)] : []),
    ...(detail.type === 'cmake-error' ? detail.subjects : []),
    ...objects.map((path) => targetNameInObjectPath(path)?.replace(/^obj\./, '') ?? artifactStem(path)),
    ...sampled.map(({ name }) => name.replace(/\(.*/, '').split('::').slice(-2).join(' ')),
    ...[...message.matchAll(QUOTED)].map(([, quoted = '']) => quoted),
  ];
  const link = symbols.length > 0 ? build.stepOf(failure) : undefined;
  const built = objects
    .filter((path) => path.includes('CMakeFiles/'))
    .map((path) => posix.normalize(path.split('CMakeFiles/')[0] || '.').replace(/^\.$|\/$/, ''));
  return {
    files,
    stems: new Set([...objects.map(withoutExtensions), ...subjects].filter((stem) => stem.length > 2)),
    folders: unique([...files.map(folderOf), ...built, ...((link && build.inputsOf(link)?.folders()) ?? [])]),
    names: unique([...subjects.flatMap(namesIn), ...namesInMessageOf(failure)]),
  };
});

/** Whether some build error leads to a path. It goes by names and not by folders, so that both ends of a move count. */
export const isTracedIn = memoize((facts: Facts): ((path: string) => boolean) => {
  const all = facts.failures.filter(({ detail }) => detail.type !== 'test').map((failure) => tracesOf(facts, failure));
  const stems = new Set(all.flatMap(({ files, stems }) => [...files.map(withoutExtensions), ...stems]));
  const folders = unique(all.flatMap(({ folders }) => folders));
  return (path) => stems.has(withoutExtensions(path)) || (isCMake(path) && isAmong(folders, path));
});

/** The build folder of a project inside another has more folders in front. */
function isAmong(folders: string[], path: string): boolean {
  const folder = folderOf(path);
  return folders.some((each) => each === folder || (folder !== '' && each.endsWith(`/${folder}`)));
}

/** How near one changed path is to the failure, from 0 to 3. */
export function nearnessOf(path: string, { files, stems, folders }: Traces): number {
  if (files.includes(path)) return 3;
  if (stems.has(withoutExtensions(path))) return 2;
  if (isAmong(folders, path)) return isCMake(path) ? 2 : 0.5;
  return isCMake(path) && (path.endsWith('.cmake') || folders.some((each) => isWithin(each, folderOf(path)))) ? 1 : 0;
}
