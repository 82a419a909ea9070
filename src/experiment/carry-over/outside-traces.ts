// What the change may have left outside the work tree: a product of an earlier step, a file of its own runs, or a server.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { type ChangedFile, editedLines, textsOfKind } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import type { CarryOver } from '../../model/observation.ts';
import { artifactStem, baseName, folderOf, stemOf } from '../../model/text/paths.ts';
import { filesOfOwnOutput } from '../descendants.ts';
import { isInstalledPackage } from '../outputs.ts';
import type { Trials } from '../trials.ts';
import { isTestFile, languageOf } from './file-kinds.ts';
import { orNothing } from './outside.ts';
import { Processes } from './processes.ts';
import type { Circumstances } from './settings.ts';

/** Logs, installed tools, and the caches of tools that know each entry by its content. */
const HARMLESS =
  /\.(?:log|pyc)$|[\\/](?:_logs|_diag|_runner_file_commands|go-build|pkg[\\/]mod|s?ccache|pip|uv|[\w-]*compile-cache|\.(?:ccache|npm|rustup|gradle|m2)|\.cargo[\\/](?:registry|git)|premerge-triage-[^\\/]+)[\\/]|\.cargo[\\/]\.[\w.-]+$/;
const TOOL_CACHE = /[\\/](?:hostedtoolcache|_tool|__t)[\\/]/;
const LIBRARY = /\.(?:a|so[\d.]*|dylib|dll|exe|lib|jar|wasm)$/;
const DECLARES_A_PROGRAM = String.raw`^(name *= *"|module +)[^"]+|add_(executable|library) *\( *[^ )]+|^ {0,4}"name": *"[^"]+`;
const MANIFESTS = ['*Cargo.toml', '*go.mod', '*CMakeLists.txt', '*package.json', '*pyproject.toml'];
const MOST_NAMES = 500;
const MOST_BYTES_READ = 16 << 20;

/** The earliest time at which anything on this machine can have been made from the change. */
export function timeOfChange({ checkout }: Trials, files: ChangedFile[]): number {
  const paths = [
    path.join(checkout.source.gitDirectory, 'HEAD'),
    ...files.map((file) => path.join(checkout.top, file.path)),
  ];
  const stats = paths.flatMap((file) => orNothing(() => statSync(file)) ?? []);
  return stats.reduce((time, { birthtimeMs, mtimeMs }) => Math.min(time, birthtimeMs || mtimeMs), Date.now());
}

interface Found {
  file: string;
  size: number;
  writtenAt: number;
  isProgram: boolean;
}

export class OutsideTraces {
  /** The files outside that are newer than the change. */
  readonly #recent: Found[];

  constructor(
    private readonly trials: Trials,
    private readonly known: Circumstances,
    private readonly changedAt: number,
    private readonly files: ChangedFile[],
    outside: string[],
  ) {
    const ownOutput = filesOfOwnOutput();
    const programFolders = new Set(known.env.PATH?.split(path.delimiter));
    this.#recent = outside.flatMap((file) => {
      const stat = HARMLESS.test(file) || isInstalledPackage(file) ? undefined : orNothing(() => statSync(file));
      if (!stat || stat.ctimeMs < changedAt || ownOutput.has(stat.ino)) return [];
      const isProgram = LIBRARY.test(file) || (programFolders.has(path.dirname(file)) && (stat.mode & 0o100) !== 0);
      return [
        {
          file,
          size: stat.size,
          writtenAt: stat.ctimeMs,
          isProgram: isProgram || baseName(path.dirname(file)) === 'bin',
        },
      ];
    });
  }

  /** What an earlier step made, and no later run has made again: a program of the project, or a file that it names. */
  products(): CarryOver[] {
    const { checkout, job } = this.trials;
    const old = this.#recent.filter(({ size, writtenAt }) => size > 0 && writtenAt < job.first.startedAt);
    const source = this.files.find((file) => !isTestFile(file.path) && languageOf(file.path));
    const tracked = old.length > 0 ? [...checkout.repository.tree(checkout.head).files.keys()] : [];
    const programs = source && old.some(({ isProgram }) => isProgram) ? this.#programNames(tracked) : undefined;
    const program = old.find(({ file, isProgram }) => isProgram && programs?.has(artifactStem(file)));
    if (program) return [{ route: 'copy', file: source?.path, found: program.file }];

    // A name that a tracked file has too probably stands for that file.
    const trackedNames = new Set(tracked.map(baseName));
    const variables = Object.entries(this.known.env).filter(([name]) => !/^(?:GITHUB_|RUNNER_|_$)/.test(name));
    const named = old
      .filter(({ file, isProgram }) => !isProgram && !TOOL_CACHE.test(file))
      .flatMap(({ file }) => [
        ...variables.flatMap(([name, value]) => (value === file ? [{ name, file }] : [])),
        ...(/\w\.\w+$/.test(baseName(file)) && !trackedNames.has(baseName(file))
          ? [{ name: baseName(file), file }]
          : []),
      ])
      .slice(0, MOST_NAMES);
    const mentioned = checkout.wordsIn(
      ['.', ':!*.md', ':!*.rst', ':!.github'],
      named.map(({ name }) => name),
    );
    const product = named.find(({ name }) => mentioned.has(name) || this.known.commands.includes(name));
    return product ? [{ route: 'earlier', file: product.file }] : [];
  }

  /** A file that a run with the change was the last to write, or that keeps a text which only the change has. */
  state(sources: string): CarryOver[] {
    const { TMPDIR } = this.known.env;
    // Each run has a temporary folder of its own.
    const shared = this.#recent.filter(
      ({ file, writtenAt, isProgram }) =>
        !isProgram &&
        writtenAt >= this.trials.job.first.startedAt &&
        !(TMPDIR && TMPDIR !== '/tmp' && file.startsWith(TMPDIR)),
    );
    const texts = shared.length > 0 ? this.#newTexts() : [];
    const holding = shared.find(({ file, size }) => {
      const content = texts.length > 0 && size <= MOST_BYTES_READ ? orNothing(() => readFileSync(file)) : undefined;
      return texts.some((text) => content?.includes(text));
    });
    const left = shared.filter(({ writtenAt }) => this.trials.wasRunningTheChange(writtenAt));
    const found = holding ?? left.find(({ file }) => sources.includes(baseName(file)));
    const file = (found ?? left[0])?.file;
    return file ? [{ route: 'outside', file, found: found?.file }] : [];
  }

  servers(): CarryOver[] {
    const { top, repository, head } = this.trials.checkout;
    const processes = new Processes(this.changedAt);
    const hasImage = (): boolean =>
      [...repository.tree(head).files.keys()].some((file) => /(?:Docker|Container)file|compose\.ya?ml$/.test(file));
    const contained = processes.programInAContainer();
    const file = processes.programOf(top) ?? (contained && hasImage() ? contained : undefined);
    return file ? [{ route: 'process', file }] : [];
  }

  /** As manifests declare them, or as Go, Cargo and Make name a program after its folder or its source. */
  #programNames(tracked: string[]): Set<string> {
    const { source, top } = this.trials.checkout;
    const declared = source.answer(['grep', '-hoiE', '-e', DECLARES_A_PROGRAM, '--', ...MANIFESTS]) ?? '';
    return new Set([
      path.basename(top),
      ...declared.split('\n').flatMap((line) => /([\w.-]+)$/.exec(line.replace(/\/v\d+$/, ''))?.[1] ?? []),
      ...tracked
        .filter((file) => /\/main\.\w+$|(?:^|\/)cmd\/.*\.go$/.test(file))
        .map((file) => baseName(folderOf(file))),
      ...tracked.filter((file) => /(?:^|\/)bin\/[^/]+$/.test(file)).map(stemOf),
      ...this.files.map((file) => stemOf(file.path)),
    ]);
  }

  /** The quoted texts that the change adds. */
  #newTexts(): string[] {
    return this.files.flatMap((file) => {
      const added = textsOfKind(editedLines(file), '+').join('\n');
      const texts = unique([...added.matchAll(/(["'])([^"'\n]{0,200})\1/g)].map(([, , text = '']) => text));
      const before = texts.length > 0 ? this.known.textOf('base', file.oldPath) : '';
      return texts.filter((text) => text.length >= 5 && !before.includes(text)).slice(0, MOST_NAMES);
    });
  }
}
