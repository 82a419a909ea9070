import type { Manager } from './manager.ts';

export const conan: Manager = {
  name: 'Conan',
  complaints: [
    // Where a remote is named in brackets, it gave an error and not an answer.
    [
      'not-found',
      /^ERROR: (?:Package|Unable to find) '(?<name>[^/']{1,200})\/(?<version>[^@#']{1,100})[^']{0,200}' (?:not resolved(?!.{0,2000}\[Remote: )|in remotes)/,
    ],
    ['no-such-version', /^ERROR: Missing prebuilt package for '(?<name>[^/']{1,200})\/(?<version>[^@#']{1,100})/],
    ['conflict', /^ERROR: Version conflict: Conflict between (?<name>[^/\s]{1,200})\/(?<version>\S{1,100}) and /],
  ],
};
