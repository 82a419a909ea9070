import { type Config, DEFAULT_CONFIG_PATH, EMPTY_CONFIG } from '../../model/config.ts';
import { InputError, reasonOf } from '../../model/errors.ts';
import { type Prose, say } from '../../model/text/prose.ts';
import { parseConfig } from '../../triage/config.ts';
import type { GitHub } from '../client.ts';
import { GitHubError } from '../errors.ts';

/** For a pull request, `branch` is its base: it must not be able to excuse itself. */
export async function readConfig(
  github: GitHub,
  branch: string,
  path: string,
): Promise<{ config: Config; notes: Prose[] }> {
  try {
    const file = await github.call('read the config file', 'contents: read', (rest, repo) =>
      rest.repos.getContent({ ...repo, path, ref: branch }),
    );
    if (!('content' in file)) throw new InputError(`The config file ${path} is not a file.`);
    return { config: parseConfig(Buffer.from(file.content, 'base64'), path), notes: [] };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (error.status === 404 && path !== DEFAULT_CONFIG_PATH)
      throw new InputError(`The input "config" names ${path}, but the branch ${branch} has no such file.`);
    // A config can only excuse more, so going on without it is safe.
    return {
      config: EMPTY_CONFIG,
      notes: error.status === 404 ? [] : [say`${reasonOf(error)}. The default settings were used.`],
    };
  }
}
