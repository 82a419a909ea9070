import type { Manager } from './manager.ts';

export const pip: Manager = {
  name: 'pip',
  complaints: [
    [
      'no-such-version',
      /No matching distribution found for (?<name>[\w.-]{1,200})(?:\[\S{1,100}\])?[=<>~!]{1,3}(?<version>[\w.*+]{1,100})/,
    ],
    ['not-found', /No matching distribution found for (?<name>[\w.-]{1,200})/],
    ['not-found', /^ERROR: HTTP error (?:404|410) while getting (?<name>\S{1,1000})/],
    ['conflict', /^ERROR: (?:Cannot install .{1,1000} conflicting dependencies|ResolutionImpossible)/],
    ['wrong-hash', /^ERROR: THESE PACKAGES DO NOT MATCH THE HASHES/],
    // uv and Poetry, which install the same packages.
    ['not-found', /Because (?<name>[\w.-]{1,200}) was not found in the (?:package registry|provided package)/],
    ['no-such-version', /Because there is no version of (?<name>[\w.-]{1,200})==(?<version>[\w.+]{1,100})/],
    [
      'stale-lock-file',
      /The lockfile at `uv\.lock` needs to be updated|pyproject\.toml changed significantly since poetry\.lock/,
    ],
  ],
  mentions: [
    /^The user requested (?:\(constraint\) )?(?<name>[\w.-]{1,200})(?:[=<>~!]{1,3}(?<version>[\w.]{1,100}))?/,
    /^(?<name>[\w.-]{1,200})==\S{1,100} from \S{1,1000}/,
    /^Expected sha256 (?<version>[\da-f]{1,64})/,
  ],
};
