// Writes the files in which a commit differs from the head to a folder of ours, as a checkout would write them.
import fs from 'node:fs';
import path from 'node:path';
import { RAW_DIFF } from '../../git/listing.ts';
import type { Repository } from '../../git/repository.ts';
import { orUndefined, runGit } from '../../git/run-git.ts';
import { cloneAt } from '../../git/status.ts';
import { ExplainedError } from '../../model/errors.ts';
import { baseName } from '../../model/text/paths.ts';
import { say } from '../../model/text/prose.ts';

/** Each path that differs, with the file that is to take its place, or null where the commit has none. */
export type Staged = Map<string, string | null>;

interface Version {
  mode: string;
  id: string;
}

const SUBMODULE = '160000';
const isFile = ({ mode }: Version): boolean => mode !== '000000' && mode !== SUBMODULE;
const OWN_INDEX = { 'core.splitIndex': 'false', 'core.sparseCheckout': 'false', 'index.sparse': 'false' };

/** Where the files are staged, and whether the user's own state has a file. Another commit may be in its place now. */
interface Staging {
  folder: string;
  userHas(file: string): boolean;
}

/** `objects` has both commits. The user's clone gives the line ends and filters, and its index is not opened. */
export function stage(clone: Repository, objects: Repository, commits: [string, string], staging: Staging): Staged {
  const staged: Staged = new Map();
  const entries = new Map<string, string>();
  const files = fs.mkdtempSync(path.join(staging.folder, 'files-'));
  for (const { name, before, after } of differences(objects, commits)) {
    if (name.split(/[\\/]/).some((part) => /^\.(?:\.|git)$/i.test(part)) || name.includes('\uFFFD'))
      throw new ExplainedError(say`a file named ${name} cannot be written`);
    if (before.mode === SUBMODULE || after.mode === SUBMODULE)
      for (const [inner, file] of stageSubmodule(clone, objects, name, [before, after], staging))
        staged.set(`${name}/${inner}`, file);
    // A sparse checkout lacks the file on purpose.
    if (isFile(before) && isFile(after) && !staging.userHas(path.join(clone.directory, name))) continue;
    if (isFile(after)) {
      entries.set(name, `${after.mode} ${after.id}\t${name}\0`);
      staged.set(name, path.join(files, name));
    } else if (isFile(before)) {
      staged.set(name, null);
    }
  }
  if (entries.size === 0) return staged;
  const env: Record<string, string> = {
    GIT_INDEX_FILE: `${files}.index`,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(path.join(objects.gitDirectory, 'objects')),
  };
  const git = (args: string[], input?: string): Buffer =>
    runGit(clone.directory, args, { env, config: OWN_INDEX, input });
  // Git goes by the attributes in the work tree, and by those in the index only where the work tree has none.
  if ([...staged.keys()].some((name) => baseName(name) === '.gitattributes')) {
    env.GIT_WORK_TREE = files;
    git(['read-tree', commits[1]]);
  } else git(['update-index', '-z', '--index-info'], [...entries.values()].join(''));
  git(['checkout-index', `--prefix=${files}/`, '-z', '--stdin'], [...entries.keys()].join('\0'));
  return staged;
}

function stageSubmodule(
  clone: Repository,
  objects: Repository,
  name: string,
  versions: [Version, Version],
  staging: Staging,
): Staged {
  const submodule = cloneAt(clone, name);
  // One that is not checked out has no files on either side.
  if (!submodule && versions[0].mode === SUBMODULE) return new Map();
  const [from = '', to = ''] = versions.map(({ mode, id }) => (mode === SUBMODULE ? id : objects.emptyTree));
  const holder = orUndefined(() => runGit(objects.directory, ['cat-file', '-e', to])) && submodule;
  if (!holder) throw new ExplainedError(say`this clone lacks commit ${to.slice(0, 12)} of the submodule ${name}`);
  return stage(holder, objects, [from, to], staging);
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
