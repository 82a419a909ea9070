import type { Manager } from './manager.ts';

export const cargo: Manager = {
  name: 'Cargo',
  complaints: [
    ['not-found', /^(?:error: )?no matching package (?:named `(?<name>[^`]{1,200})` )?found/],
    [
      'no-such-version',
      /^error: failed to select a version for the requirement `(?<name>\S{1,200}) = "[\^~=]?(?<version>[^"]{1,100})"/,
    ],
    ['conflict', /^error: failed to select a version for `(?<name>[^`]{1,200})`/],
    ['wrong-hash', /^error: checksum for `(?<name>\S{1,200}) v(?<version>[^`]{1,100})` changed/],
    [
      'stale-lock-file',
      /^error: (?:the lock file .{1,1000} needs to be updated|cannot update the lock file .{1,1000} because --locked)/,
    ],
    ['no-such-commit', /^revspec '(?<version>[^']{1,200})' not found/],
  ],
  mentions: [/^searched package name: `(?<name>[^`]{1,200})`/],
};
