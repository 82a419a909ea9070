// Writes the files in which a commit differs from the head to a folder of ours, as a checkout would write them.
import fs from 'node:fs';
import path from 'node:path';
import { RAW_DIFF } from '../../git/listing.ts';
import type { Repository } from '../../git/repository.ts';
import { orUndefined, runGit } from '../../git/run-git.ts';
import { cloneAt } from '../../git/status.ts';
import { say } from '../../text/prose.ts';
import { baseName } from '../../text/paths.ts';
import { statOf } from './files.ts';
import { WorkTreeError } from './work-tree.ts';

/** Each path that differs, with the file that is to take its place, or null where the commit has none. */
export type Staged = Map<string, string | null>;

interface Version {
  mode: string;
  id: string;
}

const SUBMODULE = '160000';
const isFile = ({ mode }: Version): boolean => mode !== '000000' && mode !== SUBMODULE;
const OWN_INDEX = { 'core.splitIndex': 'false', 'core.sparseCheckout': 'false', 'index.sparse': 'false' };

/** `objects` has both commits. The user's clone gives the line ends and filters, and its index is not opened. */
export function stage(clone: Repository, objects: Repository, commits: [string, string], folder: string): Staged {
  const staged: Staged = new Map();
  const entries: string[] = [];
  const files = fs.mkdtempSync(path.join(folder, 'files-'));
  for (const { name, before, after } of differences(objects, commits)) {
    if (name.split(/[\\/]/).some((part) => /^\.(?:\.|git)$/i.test(part)) || name.includes('\uFFFD'))
      throw new WorkTreeError(say`a file named ${name} cannot be written`);
    if (before.mode === SUBMODULE || after.mode === SUBMODULE)
      for (const [inner, file] of stageSubmodule(clone, objects, name, [before, after], folder))
        staged.set(`${name}/${inner}`, file);
    // A sparse checkout lacks the file on purpose.
    if (isFile(before) && isFile(after) && !statOf(path.join(clone.directory, name))) continue;
    if (isFile(after)) {
      entries.push(`${after.mode} ${after.id}\t${name}\0`);
      staged.set(name, path.join(files, name));
    } else if (isFile(before)) {
      staged.set(name, null);
      // Otherwise git would go by the attributes that only the change has.
      if (baseName(name) === '.gitattributes') entries.push(`100644 ${emptyBlob(objects)}\t${name}\0`);
    }
  }
  if (entries.length === 0) return staged;
  const env = {
    GIT_INDEX_FILE: `${files}.index`,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(path.join(objects.gitDirectory, 'objects')),
  };
  const call = { env, config: OWN_INDEX };
  runGit(clone.directory, ['update-index', '-z', '--index-info'], { ...call, input: entries.join('') });
  runGit(clone.directory, ['checkout-index', '--all', `--prefix=${files}/`], call);
  return staged;
}

function stageSubmodule(
  clone: Repository,
  objects: Repository,
  name: string,
  versions: [Version, Version],
  folder: string,
): Staged {
  const submodule = cloneAt(clone, name);
  // One that is not checked out has no files on either side.
  if (!submodule && versions[0].mode === SUBMODULE) return new Map();
  const [from = '', to = ''] = versions.map(({ mode, id }) => (mode === SUBMODULE ? id : objects.emptyTree));
  const holder = orUndefined(() => runGit(objects.directory, ['cat-file', '-e', to])) && submodule;
  if (!holder) throw new WorkTreeError(say`this clone lacks commit ${to.slice(0, 12)} of the submodule ${name}`);
  return stage(holder, objects, [from, to], folder);
}

function differences(objects: Repository, commits: string[]): { name: string; before: Version; after: Version }[] {
  const output = runGit(objects.directory, [...RAW_DIFF, ...commits]).toString();
  return [...output.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].map(
    ([, oldMode = '', newMode = '', oldId = '', newId = '', name = '']) => ({
      name,
      before: { mode: oldMode, id: oldId },
      after: { mode: newMode, id: newId },
    }),
  );
}

const emptyBlob = (objects: Repository): string =>
  runGit(objects.directory, ['hash-object', '-w', '--stdin'], { input: '' }).toString().trim();
