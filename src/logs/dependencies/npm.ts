import type { Manager } from './manager.ts';

export const npm: Manager = {
  name: 'npm',
  complaints: [
    [
      'not-found',
      /^npm (?:ERR!|error) 404 {1,3}(?:The requested resource )?'(?<name>@?[^@']{1,200})(?:@[^']{0,100})?' (?:is not in|could not be found)/,
    ],
    [
      'no-such-version',
      /No (?:matching|compatible) version found(?: for|:) (?<name>@?[^@\s]{1,200})@[\^~]?(?<version>\S{1,100}?)\.?(?: |$)/,
    ],
    ['conflict', /^npm (?:ERR!|error) ERESOLVE (?:unable to|could not) resolve/],
    ['wrong-hash', /^npm (?:ERR!|error) (?<version>sha\d{1,3}-\S{1,200}) integrity checksum failed/],
    ['stale-lock-file', /`npm ci` can only install packages when .{1,100} are in sync/],
    // Yarn and pnpm, which install the same packages.
    [
      'no-such-version',
      /^error Couldn't find any versions for "(?<name>[^"]{1,200})" that matches "[\^~]?(?<version>[^"]{1,100})"/,
    ],
    ['not-found', /ERR_PNPM_FETCH_404.{1,3}GET \S{1,300}\/(?<name>[^\s/]{1,200}): /],
    [
      'stale-lock-file',
      /ERR_PNPM_OUTDATED_LOCKFILE|^error Your lockfile needs to be updated|YN0028: .{0,3}The lockfile would have been/,
    ],
  ],
  mentions: [
    /^npm (?:ERR!|error) (?:Found: |Missing: |Invalid: lock file's |peer )(?<name>@?[^@\s]{1,200})@"?[\^~]?(?<version>[\w.-]{1,100})/,
  ],
};
