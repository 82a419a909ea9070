// What the change may have left in files outside the work tree: a product of an earlier step, or the state of its own runs.
import { existsSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import type { ChangedFile } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import { isManifest } from '../../model/file-roles.ts';
import type { CarryOver } from '../../model/observation.ts';
import { artifactStem, baseName, folderOf, stemOf } from '../../model/text/paths.ts';
import { filesOfOwnOutput } from '../descendants.ts';
import { isInstalledPackage } from '../outputs.ts';
import type { Trace } from '../trace.ts';
import { textOfCommands, type Trials } from '../trials.ts';
import { isTestFile, languageOf } from './file-kinds.ts';
import { entriesOf, isInside } from './outside.ts';

/** The kernel's files, installed tools, and the caches of tools that know each entry by its content. */
const HARMLESS =
  /^\/(?:proc|sys|dev(?!\/shm))\/|[\\/](?:__pycache__|_logs|_diag|_runner_file_commands|go-build|go[\\/]telemetry|pkg[\\/]mod|s?ccache|pip|uv|[\w-]*compile-cache|hsperfdata_\w+|\.(?:ccache|git|npm|rustup|gradle|m2)|\.cargo[\\/](?:registry|git)|premerge-triage-[^\\/]+)[\\/]|\.cargo[\\/]\.[\w.-]+$/;
const TOOL_CACHE = /[\\/](?:hostedtoolcache|_tool|__t)[\\/]/;
const LIBRARY = /\.(?:a|so[\d.]*|dylib|dll|exe|lib|jar|wasm)$/;
const DECLARES_A_PROGRAM = String.raw`^(name *= *"|module +)[^"]+|add_(executable|library) *\( *[^ )]+|^ {0,4}"name": *"[^"]+`;
const MOST_NAMES = 500;

const statOf = (file: string): Stats | undefined =>
  HARMLESS.test(file) || isInstalledPackage(file) ? undefined : orNothing(() => statSync(file));

/** The earliest time at which anything on this machine can have been made from the change. */
export function timeOfChange({ checkout }: Trials, files: ChangedFile[]): number {
  const paths = [
    path.join(checkout.source.gitDirectory, 'HEAD'),
    ...files.map((file) => path.join(checkout.top, file.path)),
  ];
  const stats = paths.flatMap((file) => orNothing(() => statSync(file)) ?? []);
  return stats.reduce((time, { birthtimeMs, mtimeMs }) => Math.min(time, birthtimeMs || mtimeMs), Date.now());
}

/** What an earlier step made, and no later run has made again: a program of the project, or a file that it names. */
export function productAmong(outside: string[], files: ChangedFile[], changedAt: number, trials: Trials): CarryOver[] {
  const { checkout, job } = trials;
  const programFolders = new Set(job.env.PATH?.split(path.delimiter));
  const old = outside.flatMap((file) => {
    const stat = file.endsWith('.log') ? undefined : statOf(file);
    if (!stat?.isFile() || stat.size === 0 || stat.ctimeMs < changedAt || stat.ctimeMs >= job.first.startedAt)
      return [];
    const isOnPath = programFolders.has(path.dirname(file)) && (stat.mode & 0o100) !== 0;
    return [{ file, isProgram: isOnPath || LIBRARY.test(file) || baseName(path.dirname(file)) === 'bin' }];
  });
  if (old.length === 0) return [];
  const source = files.find((file) => !isTestFile(file.path) && languageOf(file.path));
  const tracked = [...checkout.repository.tree(checkout.head).files.keys()];
  const programs = new Set(source && [...programNames(trials, tracked), ...files.map((file) => stemOf(file.path))]);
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
function programNames({ checkout: { source, top } }: Trials, tracked: string[]): string[] {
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

/**
 * A file that a run of the base depended on, and that a run with the change may have written or removed. `text` is what
 * the failure and the changed files say. If the base `alwaysFails`, a file that both sides keep writing counts too.
 */
export function stateIn({ files }: Trace, text: string, alwaysFails: boolean, trials: Trials): CarryOver[] {
  const { checkout, outputs } = trials;
  const ownOutput = filesOfOwnOutput();
  const uses = [...files].flatMap(([file, use]): [string, typeof use][] =>
    use === 'listed'
      ? entriesOf(file).flatMap(({ name }) =>
          files.has(path.join(file, name)) ? [] : [[path.join(file, name), 'seen']],
        )
      : [[file, use]],
  );
  const found = uses.flatMap(([file, use]): CarryOver[] => {
    if (use === 'made' || isInside(file, checkout.top)) return [];
    const isNamed = (): boolean => text.includes(baseName(file));
    if (use === 'missed') {
      let folder = path.dirname(file);
      while (!existsSync(folder)) folder = path.dirname(folder);
      const isRemoved = trials.writerAt(statOf(path.join(folder, path.sep))?.mtimeMs) === 'change';
      // Tools look for their settings in each folder above the work tree, and anybody writes there.
      return isRemoved && (!isInside(checkout.top, folder) || isNamed()) ? [{ route: 'outside', file }] : [];
    }
    const stat = statOf(file);
    const writer = stat?.isFile() && !ownOutput.has(stat.ino) ? trials.writerAt(stat.ctimeMs) : undefined;
    if (!stat || !writer || writer === 'build') return [];
    // A build system keeps its folder up to date, wherever that is.
    if (outputs.buildFolderOf(path.relative(checkout.top, file))?.startsWith('..')) return [];
    if (writer === 'change') return [{ route: 'outside', file, found: isNamed() ? file : undefined }];
    const isKept = use === 'read' && stat.size > 0 && trials.writerAt(stat.birthtimeMs) !== 'build';
    return alwaysFails && isKept ? [{ route: 'outside', file }] : [];
  });
  return found.sort((a, b) => Number(!a.found) - Number(!b.found)).slice(0, 1);
}
