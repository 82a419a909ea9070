// Triage of files and a clone on this machine.
import { parseDiff } from '../change/parse-diff.ts';
import { fileSource, nameOfFile, readWholeFile } from '../gather/files.ts';
import { Repository } from '../git/repository.ts';
import { type Change, unknownChange } from '../model/change.ts';
import { type Config, DEFAULT_CONFIG_PATH, EMPTY_CONFIG } from '../model/config.ts';
import { InputError, LimitError, messageOf, reasonOf } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { LIMITS } from '../model/limits.ts';
import type { Snapshots } from '../model/tree.ts';
import { decodeText } from '../text/encoding.ts';
import { say } from '../text/prose.ts';
import { triage } from '../triage.ts';
import { allowOnly, type Call, type Flags } from './arguments.ts';

export async function triageLocal(call: Call): Promise<Report> {
  allowOnly(call, 'local files', [
    'log',
    'comment',
    'diff',
    'repo',
    'base',
    'head',
    'source-dir',
    'cmake-options',
    'config',
    'fail-on',
  ]);
  const { flags, settings } = call;
  const sources = [
    ...(flags.comment ?? []).map((path) => fileSource(path, 'comment')),
    ...(flags.log ?? []).map((path) => fileSource(path, 'log')),
  ];
  if (sources.length === 0)
    throw new InputError('There is nothing to triage: give --log, --comment or a pull request. See --help.');
  const snapshots = flags.repo === undefined ? undefined : openSnapshots(flags.repo, flags);
  const diff = flags.diff === undefined ? undefined : await readDiff(flags.diff);
  // A diff given beside a clone is the change, unless --base names another.
  const usesClone = snapshots && (!diff || flags.base !== undefined || describeSame(diff, snapshots.change));
  const report = await triage({
    units: sources.map((log) => ({ log, attachments: [] })),
    change: (usesClone ? snapshots.change : diff) ?? unknownChange(say`neither a diff nor a repository was given`),
    config: await readConfig(flags.config, snapshots),
    settings,
    isStrict: true,
    openRepository: usesClone ? async () => snapshots : undefined,
  });
  return snapshots && !usesClone
    ? {
        ...report,
        notes: [
          ...report.notes,
          say`The diff is not the change between the clone's commits, so only the diff was used.`,
        ],
      }
    : report;
}

const describeSame = (one: Change, other: Change): boolean =>
  one.files
    .map(({ path }) => path)
    .sort()
    .join() ===
  other.files
    .map(({ path }) => path)
    .sort()
    .join();

export function openClone(directory: string): Repository {
  try {
    return new Repository(directory);
  } catch (error) {
    throw new InputError(`--repo ${directory} is not a git repository that can be read (${messageOf(error)}).`);
  }
}

export function resolveRevision(repository: Repository, revision: string, flag: string): string {
  const commit = repository.resolve(revision);
  if (!commit) throw new InputError(`${flag} "${revision}" is not a commit of ${repository.directory}.`);
  return commit;
}

function openSnapshots(directory: string, flags: Flags): Snapshots {
  const repository = openClone(directory);
  const head = resolveRevision(repository, flags.head ?? 'HEAD', '--head');
  const named = flags.base === undefined ? undefined : resolveRevision(repository, flags.base, '--base');
  // What the base branch gained after the fork is not part of the change.
  const base = named ? (repository.mergeBase(named, head) ?? named) : repository.forkPoint(head);
  if (!base) throw new InputError(`No merge base with a default branch was found in ${directory}: give --base.`);
  return repository.snapshots(base, head, named);
}

async function readDiff(path: string): Promise<Change> {
  try {
    return parseDiff(decodeText(await readWholeFile(path, LIMITS.diffBytes)));
  } catch (error) {
    if (error instanceof LimitError) return unknownChange(reasonOf(error).prose);
    throw new InputError(`Could not read the diff ${nameOfFile(path)}: ${messageOf(error)}.`);
  }
}

/** The named file, or else the base's own. Never the head's, which the change could have written. */
export async function readConfig(path: string | undefined, snapshots?: Snapshots): Promise<Config> {
  const content =
    path === undefined
      ? [...(snapshots?.base.read([DEFAULT_CONFIG_PATH]) ?? [])][0]?.[1]
      : await readWholeFile(path, LIMITS.configBytes).catch((error: unknown) => {
          throw new InputError(`Could not read the config file ${path}: ${messageOf(error)}.`);
        });
  if (!content) return EMPTY_CONFIG;
  const { parseConfig } = await import('../config/config.ts');
  return parseConfig(content, path ?? DEFAULT_CONFIG_PATH);
}
