import type { Manager } from './manager.ts';

export const go: Manager = {
  name: 'Go',
  complaints: [
    [
      'no-such-version',
      /(?:^| )(?<name>[^\s@]{1,300})@(?<version>[^\s:]{1,100}): (?:invalid version: )?unknown revision/,
    ],
    ['not-found', /no required module provides package (?<name>[^\s;:]{1,300})/],
    ['wrong-hash', /^verifying (?<name>[^\s@]{1,300})@(?<version>[^\s:/]{1,100})(?:\/go\.mod)?: checksum mismatch/],
    ['stale-lock-file', /missing go\.sum entry|^go: updates to go\.mod needed/],
  ],
};
