// Two commits held in memory, for tests that must be quick enough to run once for each mutant.
import { createHash } from 'node:crypto';
import { createTwoFilesPatch } from 'diff';
import { parseDiff } from '../../src/git/parse-diff.ts';
import { Facts } from '../../src/triage/facts/facts.ts';
import { cppModel } from '../../src/cpp/build-model.ts';
import { EMPTY_CONFIG } from '../../src/model/config.ts';
import { newFailure } from '../../src/model/failure.ts';

const textOf = (content) => content?.symlink ?? content?.unreadable ?? content;

function treeOf(files) {
  const entries = (test) =>
    new Map(
      Object.entries(files)
        .filter(([, content]) => test(content))
        .map(([path, content]) => [path, createHash('sha1').update(textOf(content)).digest('hex')]),
    );
  const unreadable = new Set();
  const read = (paths) =>
    [...paths].flatMap((path) => {
      if (files[path]?.unreadable) unreadable.add(path);
      return path in files && !unreadable.has(path) ? [[path, Buffer.from(textOf(files[path]))]] : [];
    });
  return {
    commit: 'memory',
    files: entries((content) => !content.symlink),
    symlinks: entries((content) => content.symlink),
    submodules: new Map(),
    unreadable,
    read,
    stream: read,
  };
}

function changedFile(path, before, edit, after) {
  const oldPath = edit?.renamedFrom ?? path;
  const status = edit?.renamedFrom
    ? 'renamed'
    : before === undefined
      ? 'added'
      : edit === null
        ? 'removed'
        : 'modified';
  if (edit?.binary) return { path, oldPath, status, hunks: undefined };
  const patch = createTwoFilesPatch('a/x', 'b/x', textOf(before) ?? '', textOf(after) ?? '', '', '', { context: 3 });
  return { path, oldPath, status, hunks: before === after ? [] : parseDiff(patch).files[0].hunks };
}

/**
 * An edit is a file's text, `null` to delete it, `[before, after]`, `{ symlink }`, `{ renamedFrom }`,
 * or `{ binary }` for a text that the diff does not show.
 */
export function snapshotsOf(base, edits) {
  const head = { ...base };
  const files = Object.entries(edits).map(([path, edit]) => {
    const before = base[edit?.renamedFrom ?? path];
    if (Array.isArray(edit) && !before.includes(edit[0])) throw new Error(`${path} has no "${edit[0]}"`);
    delete head[edit?.renamedFrom ?? path];
    if (edit !== null)
      head[path] = Array.isArray(edit)
        ? before.replace(edit[0], () => edit[1])
        : (edit.binary ?? (edit.renamedFrom ? before : edit));
    return changedFile(path, before, edit, head[path]);
  });
  return { base: treeOf(base), head: treeOf(head), change: { files } };
}

export function factsOf(base, edits, failure, { diffOnly, config = EMPTY_CONFIG, options = {} } = {}) {
  const snapshots = snapshotsOf(base, edits);
  return new Facts({
    change: snapshots.change,
    config,
    settings: { options },
    failures: [failure],
    snapshots: diffOnly ? undefined : snapshots,
    readBuild: cppModel.read,
  });
}

export const failureOf = (detail, rest) => newFailure(detail, 'it failed', { platform: 'linux', ...rest });
