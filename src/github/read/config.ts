import { type Config, DEFAULT_CONFIG_PATH, EMPTY_CONFIG } from '../../model/config.ts';
import { InputError, reasonOf } from '../../model/errors.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { parseConfig } from '../../triage/config.ts';
import { GitHub } from '../client.ts';
import { asGitHubError, GitHubError } from '../errors.ts';

/** For a pull request, `branch` is its base: it must not be able to excuse itself. */
export async function readConfig(github: GitHub, branch: string, path: string): Promise<[Config, notes: Prose[]]> {
  const file = await github
    .call('read the config file', 'repos.getContent', { path, ref: branch })
    .catch(asGitHubError);
  if ('content' in file) return [parseConfig(Buffer.from(file.content, 'base64'), path), []];
  if (!(file instanceof GitHubError)) throw new InputError(`The config file ${path} is not a file.`);
  // A config can only excuse more, so going on without it is safe.
  if (file.status !== 404) return [EMPTY_CONFIG, [say`${reasonOf(file)}. The default settings were used.`]];
  if (path === DEFAULT_CONFIG_PATH) return [EMPTY_CONFIG, []];
  throw new InputError(`The input "config" names ${path}, but the branch ${branch} has no such file.`);
}
