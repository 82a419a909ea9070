// Where a submodule's commits may be found, according to .gitmodules.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { firstOf, unique } from '../model/collections.ts';
import type { Tree } from '../model/tree.ts';
import { Repository } from './repository.ts';
import { orUndefined, runGit } from './run-git.ts';

interface Declaration {
  name: string;
  url?: string;
}

/** The submodules that a commit declares, by folder. */
export function declarationsIn(repository: Repository, tree: Tree): Map<string, Declaration> {
  const [[, input] = []] = tree.read(['.gitmodules']);
  const listed =
    input && orUndefined(() => runGit(repository.directory, ['config', '-z', '--file=-', '--list'], { input }));
  const entries = listed?.toString().split('\0') ?? [];
  const values = new Map(entries.map((entry) => entry.split('\n', 2) as [string, string | undefined]));
  const declarations = new Map<string, Declaration>();
  for (const [key, folder] of values) {
    const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
    if (name && folder) declarations.set(folder, { name, url: values.get(`submodule.${name}.url`) });
  }
  return declarations;
}

/** The clone on this machine that has all the commits: the project's own, or the one that git keeps for the submodule. */
export function localCloneOf(
  project: Repository,
  folder: string,
  name: string,
  commits: string[],
): Repository | undefined {
  if (project.hasAll(commits)) return project;
  // A linked work tree has its own folder of submodules, and the main one may have more.
  const leadsOutside = name.split(/[\\/]/).includes('..');
  const gitDirectories = leadsOutside ? [] : unique([project.gitDirectory, project.commonDirectory]);
  const places = gitDirectories.map((directory) => path.join(directory, 'modules', name));
  if (project.hasWorkTree) places.push(path.join(project.directory, folder));
  return firstOf(places, (place) => {
    const clone = existsSync(place) ? orUndefined(() => new Repository(place)) : undefined;
    return clone?.hasAll(commits) ? clone : undefined;
  });
}

/** The submodule's address on the project's own host. Undefined where it is kept anywhere else. */
export function urlOnSameHost(declared: string, projectUrl: string): string | undefined {
  const project = new URL(projectUrl);
  // Git reads "git@host:owner/name" as an address for SSH.
  const spelled = declared.replace(/^(\w+@[\w.-]+):(?!\/)/, 'ssh://$1/');
  if (!URL.canParse(spelled, `${projectUrl}/`)) return undefined;
  const url = new URL(spelled, `${projectUrl}/`);
  const isSameHost = url.protocol === 'ssh:' ? url.hostname === project.hostname : url.host === project.host;
  const repository = /^\/([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url.pathname)?.[1];
  return isSameHost && repository ? `${project.origin}/${repository}.git` : undefined;
}
