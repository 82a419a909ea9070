import type { Manager } from './manager.ts';

export const vcpkg: Manager = {
  name: 'vcpkg',
  complaints: [
    ['no-such-version', /error: no version database entry for (?<name>\S{1,200}) at (?<version>\S{1,100}?)\.?$/],
    [
      'not-found',
      /error: the baseline does not contain an entry for port (?<name>[\w-]{1,200})|^error: while looking for [\w-]{1,200}:/,
    ],
    ['not-found', /[/\\]ports[/\\](?<name>[\w-]{1,200}): error: \S{1,200} does not exist/],
    ['no-such-commit', /error: while checking out baseline from commit '(?<version>[\da-f]{1,64})'/],
    ['not-found', /^error: (?<name>https?:\S{1,1000}): failed: status code 404/],
    [
      'wrong-hash',
      /error: download from (?<name>\S{1,1000}) had an unexpected hash|^(?:error: )?File does not have (?:the )?expected hash/,
    ],
  ],
  mentions: [
    /^url ?: (?:\[ )?(?<name>https?:\S{1,1000})/,
    /^error: while looking for (?<name>[\w-]{1,200}):/,
    /^(?:note: )?Expected(?: hash)? ?: (?:\[ ?)?(?<version>[\da-f]{1,128})/,
  ],
};
