// Programs outside the work tree that have the name of one of the project's. Their names tell this without a trace.
import { statSync } from 'node:fs';
import path from 'node:path';
import type { ChangedFile } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import { isManifest } from '../../model/file-roles.ts';
import type { CarryOver } from '../../model/observation.ts';
import { artifactStem, baseName, folderOf, stemOf } from '../../model/text/paths.ts';
import type { Job } from '../trials.ts';
import { isTestFile, languageOf, LIBRARY } from './file-kinds.ts';
import { isHarmless, programFoldersIn } from './outside.ts';

const DECLARES_A_PROGRAM = String.raw`^(name *= *"|module +)[^"]+|add_(executable|library) *\( *[^ )]+|^ {0,4}"name": *"[^"]+`;

/** One that an earlier step installed, and no later run has made again. */
export function programAmong(outside: string[], files: ChangedFile[], changedAt: number, job: Job): CarryOver[] {
  const { checkout, env, first } = job;
  const source = files.find((file) => !isTestFile(file.path) && languageOf(file.path));
  const programFolders = programFoldersIn(env);
  const installed = outside.filter((file) => {
    const stat = isHarmless(file, env) ? undefined : orNothing(() => statSync(file));
    if (!stat?.isFile() || stat.size === 0 || stat.ctimeMs < changedAt || stat.ctimeMs >= first.startedAt) return false;
    const isOnPath = programFolders.has(path.dirname(file)) && (stat.mode & 0o100) !== 0;
    return isOnPath || LIBRARY.test(file) || baseName(path.dirname(file)) === 'bin';
  });
  if (!source || installed.length === 0) return [];
  const tracked = [...checkout.repository.tree(checkout.head).files.keys()];
  const names = new Set([...programNames(job, tracked), ...files.map((file) => stemOf(file.path))]);
  const found = installed.find((file) => names.has(artifactStem(file)));
  return found ? [{ route: 'copy', file: source.path, found }] : [];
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
