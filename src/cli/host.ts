// Which GitHub the command line talks to, and as whom.
import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { type Addresses, DEFAULT_IDENTITY, type Host } from '../github/client.ts';
import { addSecrets } from '../logs/redact.ts';
import { InputError } from '../model/errors.ts';
import type { Call } from './arguments.ts';

const GH_TIME_LIMIT_MS = 10_000;

export function addressesFromEnvironment(): Addresses {
  const { GITHUB_API_URL, GITHUB_SERVER_URL } = process.env;
  // With one of the two left at its default, the token would go to both hosts.
  if (!GITHUB_API_URL !== !GITHUB_SERVER_URL)
    throw new InputError('Set both GITHUB_API_URL and GITHUB_SERVER_URL, or neither.');
  return { apiUrl: GITHUB_API_URL || 'https://api.github.com', serverUrl: GITHUB_SERVER_URL || 'https://github.com' };
}

export const hostFor = ({ flags }: Call, addresses = addressesFromEnvironment()): Host => ({
  ...addresses,
  ...DEFAULT_IDENTITY,
  botLogin: flags['bot-login'] ?? DEFAULT_IDENTITY.botLogin,
  issueLabel: flags['issue-label'] ?? DEFAULT_IDENTITY.issueLabel,
  token: process.env.GITHUB_TOKEN || process.env.GH_TOKEN || tokenFromGh(addresses),
});

const isPrivateChannel = ({ protocol, hostname }: URL): boolean =>
  protocol === 'https:' || ['127.0.0.1', 'localhost', '[::1]'].includes(hostname);

/** The login that `gh` has for this very host. It is not sent to another host's API, or over a network in the clear. */
function tokenFromGh({ apiUrl, serverUrl }: Addresses): string | undefined {
  if (!URL.canParse(apiUrl) || !URL.canParse(serverUrl)) return undefined;
  const [server, api] = [new URL(serverUrl), new URL(apiUrl)];
  const { host } = server;
  if (![host, `api.${host}`].includes(api.host) || ![server, api].every(isPrivateChannel)) return undefined;
  // gh gives these for any host that it is asked about, though they belong to the one in GH_HOST.
  const { GH_ENTERPRISE_TOKEN, GITHUB_ENTERPRISE_TOKEN, ...others } = process.env;
  const env = others.GH_HOST === host ? { ...others, GH_ENTERPRISE_TOKEN, GITHUB_ENTERPRISE_TOKEN } : others;
  // Windows looks for a program in the current folder first, and that may be a clone of anybody's branch.
  const options = { cwd: homedir(), env, encoding: 'utf8', timeout: GH_TIME_LIMIT_MS, windowsHide: true } as const;
  const { status, stdout } = spawnSync('gh', ['auth', 'token', '--hostname', host], options);
  const token = status === 0 ? stdout.trim() : '';
  if (token) addSecrets([token]);
  return token || undefined;
}
