// Triage of files and a clone on this machine.
import { resolve } from 'node:path';
import { cppModel } from '../cpp/build-model.ts';
import { parseDiff } from '../git/parse-diff.ts';
import { fileSource, nameOfFile, readWholeFile } from '../logs/input/files.ts';
import { type Change, unknownChange } from '../model/change.ts';
import type { Config } from '../model/config.ts';
import { InputError, LimitError, messageOf, reasonOf } from '../model/errors.ts';
import type { Report } from '../model/finding.ts';
import { LIMITS } from '../model/limits.ts';
import { decodeText } from '../model/text/encoding.ts';
import { say } from '../model/text/prose.ts';
import { PULL_REQUEST, WORK_TREE } from '../model/text/subject.ts';
import type { Snapshots } from '../model/tree.ts';
import { configAtBase } from '../triage/config-at-base.ts';
import { givenBase } from '../triage/history/given-base.ts';
import { triage } from '../triage/triage.ts';
import { allowOnly, type Call, LOCAL_FLAGS, PROJECT_FLAGS, WHAT_TO_GIVE } from './arguments.ts';
import { openChange } from './clone.ts';

const SAME_FILE = '--log and --base-log name the same file. Give --base-log the log of a run without your change.';
const NO_CHANGE = say`no diff or repository was given. Add ${'--worktree'}, ${'--repo'} or ${'--diff'}`;
const ONLY_THE_DIFF = say`The diff does not match the commits of the clone, so only the diff was used.`;

export async function triageLocal(call: Call): Promise<Report> {
  allowOnly(call, 'local files', [...LOCAL_FLAGS, ...PROJECT_FLAGS, 'config', 'timeout', 'fail-on']);
  const { flags, settings } = call;
  const sources = [
    ...(flags.comment ?? []).map((path) => fileSource(path, 'comment')),
    ...(flags.log ?? []).map((path) => fileSource(path, 'log')),
  ];
  if (sources.length === 0) throw new InputError(`There is nothing to triage. ${WHAT_TO_GIVE}`);
  const baseLogs = flags['base-log'];
  if (baseLogs?.some((path) => flags.log?.some((other) => resolve(other) === resolve(path))))
    throw new InputError(SAME_FILE);
  const diff = flags.diff === undefined ? undefined : await readDiff(flags.diff);
  const clone = flags.repo === undefined && !flags.worktree ? undefined : openChange(flags);
  try {
    // A diff given beside a clone is the change, unless --base names another.
    const isSame = clone && (!diff || flags.base !== undefined || pathsIn(diff) === pathsIn(clone.snapshots.change));
    const used = isSame ? clone : undefined;
    return await triage({
      jobs: sources.map((log) => ({ log, attachments: [] })),
      change: used?.snapshots.change ?? diff ?? unknownChange(NO_CHANGE),
      config: await readConfig(flags.config, clone?.snapshots),
      settings,
      model: cppModel,
      subject: flags.worktree ? WORK_TREE : PULL_REQUEST,
      isStrict: true,
      history: baseLogs && givenBase(baseLogs.map((path) => fileSource(path, 'log'))),
      topFolder: clone?.folder,
      notes: used?.notes ?? (clone && [ONLY_THE_DIFF]),
      openRepository: used && (async (failures) => used.withSubmodules(failures)),
    });
  } finally {
    clone?.close();
  }
}

const pathsIn = ({ files }: Change): string => String(files.map(({ path }) => path).sort());

async function readDiff(paths: string[]): Promise<Change> {
  const texts: string[] = [];
  try {
    for (const path of paths) texts.push(decodeText(await readWholeFile(path, LIMITS.diffBytes)));
    return parseDiff(...texts);
  } catch (error) {
    if (error instanceof LimitError) return unknownChange(reasonOf(error).prose);
    const suspects = texts.length < paths.length ? paths.slice(texts.length, texts.length + 1) : paths;
    throw new InputError(`Could not read the diff ${suspects.map(nameOfFile).join(' or ')}: ${messageOf(error)}.`);
  }
}

/** The named file, or else the base's own. */
export async function readConfig(path: string | undefined, snapshots?: Snapshots): Promise<Config> {
  if (path === undefined) return configAtBase(snapshots);
  const content = await readWholeFile(path, LIMITS.configBytes).catch((error: unknown) => {
    throw new InputError(`Could not read the config file ${path}: ${messageOf(error)}.`);
  });
  return (await import('../triage/config.ts')).parseConfig(content, path);
}
