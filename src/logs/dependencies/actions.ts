import type { Manager } from './manager.ts';

export const actions: Manager = {
  name: 'GitHub Actions',
  complaints: [
    [
      'no-such-version',
      /^Unable to resolve action `?(?<name>[^\s@`]{1,200})@(?<version>[^\s`,]{1,200})`?, unable to find version/,
    ],
    ['not-found', /^Unable to resolve action `?(?<name>[^\s@`,]{1,200}).{0,200}(?:repository|action) not found/],
    [
      'no-such-version',
      /^(?:The version|Version|Unable to find (?:Node|Go) version) '?(?<version>\d[\w.-]{0,40})'? (?:with arch|for platform)/,
    ],
    ['not-found', /^Unable to download artifact\(s\): Artifact not found for name: (?<name>.{1,200})/],
  ],
};
