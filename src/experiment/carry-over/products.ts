// What an earlier step may have made of the change, outside the work tree.
import { statSync } from 'node:fs';
import path from 'node:path';
import type { ChangedFile } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import { isManifest } from '../../model/file-roles.ts';
import type { CarryOver } from '../../model/observation.ts';
import { artifactStem, baseName, folderOf, stemOf } from '../../model/text/paths.ts';
import { type Job, textOfCommands } from '../trials.ts';
import { isTestFile, languageOf } from './file-kinds.ts';
import { isHarmless } from './outside.ts';

const TOOL_CACHE = /[\\/](?:hostedtoolcache|_tool|__t)[\\/]/;
const LIBRARY = /\.(?:a|so[\d.]*|dylib|dll|exe|lib|jar|wasm)$/;
const DECLARES_A_PROGRAM = String.raw`^(name *= *"|module +)[^"]+|add_(executable|library) *\( *[^ )]+|^ {0,4}"name": *"[^"]+`;
const MOST_NAMES = 500;

/** The earliest time at which anything on this machine can have been made from the change. */
export function timeOfChange({ checkout }: Job, files: ChangedFile[]): number {
  const paths = [
    path.join(checkout.source.gitDirectory, 'HEAD'),
    ...files.map((file) => path.join(checkout.top, file.path)),
  ];
  const stats = paths.flatMap((file) => orNothing(() => statSync(file)) ?? []);
  return stats.reduce((time, { birthtimeMs, mtimeMs }) => Math.min(time, birthtimeMs || mtimeMs), Date.now());
}

/** What an earlier step made, and no later run has made again: a program of the project, or a file that it names. */
export function productAmong(outside: string[], files: ChangedFile[], changedAt: number, job: Job): CarryOver[] {
  const { checkout } = job;
  const programFolders = new Set(job.env.PATH?.split(path.delimiter));
  const old = outside.flatMap((file) => {
    const stat = file.endsWith('.log') || isHarmless(file, job.env) ? undefined : orNothing(() => statSync(file));
    if (!stat?.isFile() || stat.size === 0 || stat.ctimeMs < changedAt || stat.ctimeMs >= job.first.startedAt)
      return [];
    const isOnPath = programFolders.has(path.dirname(file)) && (stat.mode & 0o100) !== 0;
    return [{ file, isProgram: isOnPath || LIBRARY.test(file) || baseName(path.dirname(file)) === 'bin' }];
  });
  if (old.length === 0) return [];
  const source = files.find((file) => !isTestFile(file.path) && languageOf(file.path));
  const tracked = [...checkout.repository.tree(checkout.head).files.keys()];
  const programs = new Set(source && [...programNames(job, tracked), ...files.map((file) => stemOf(file.path))]);
  const program = old.find(({ file, isProgram }) => isProgram && programs.has(artifactStem(file)));
  if (program) return [{ route: 'copy', file: source?.path, found: program.file }];

  // A name that a tracked file has too probably stands for that file.
  const trackedNames = new Set(tracked.map(baseName));
  const variables = Object.entries(job.env).filter(([name]) => !/^(?:GITHUB_|RUNNER_|_$)/.test(name));
  const named = old
    .filter(({ file, isProgram }) => !isProgram && !TOOL_CACHE.test(file))
    .flatMap(({ file }) => [
      ...variables.flatMap(([name, value]) => (value === file ? [{ name, file }] : [])),
      ...(/\w\.\w+$/.test(baseName(file)) && !trackedNames.has(baseName(file)) ? [{ name: baseName(file), file }] : []),
    ])
    .slice(0, MOST_NAMES);
  const mentioned = checkout.wordsInSources(named.map(({ name }) => name));
  const product = named.find(({ name }) => mentioned.has(name) || textOfCommands(job).includes(name));
  return product ? [{ route: 'earlier', file: product.file }] : [];
}

/** As manifests declare them, or as Go, Cargo and Make name a program after its folder or its source. */
function programNames({ checkout: { source, top } }: Job, tracked: string[]): string[] {
  const manifests = tracked.filter((file) => isManifest(file) || baseName(file) === 'CMakeLists.txt');
  const pathspecs = unique(manifests.map((file) => `*${baseName(file)}`));
  const declared =
    pathspecs.length > 0 && source.answer(['grep', '-hoiE', '-e', DECLARES_A_PROGRAM, '--', ...pathspecs]);
  return [
    path.basename(top),
    ...(declared || '').split('\n').flatMap((line) => /([\w.-]+)$/.exec(line.replace(/\/v\d+$/, ''))?.[1] ?? []),
    ...tracked.filter((file) => /\/main\.\w+$|(?:^|\/)cmd\/.*\.go$/.test(file)).map((file) => baseName(folderOf(file))),
    ...tracked.filter((file) => /(?:^|\/)bin\/[^/]+$/.test(file)).map(stemOf),
  ];
}
