import type { Manager } from './manager.ts';

export const git: Manager = {
  name: 'git',
  complaints: [
    ['no-such-commit', /^fatal: .{0,40}upload-pack: not our ref (?<version>[\da-f]{7,64})/],
    [
      'no-such-commit',
      /Fetched in submodule path '(?<name>[^']{1,500})', but it did not contain (?<version>[\da-f]{7,64})/,
    ],
    ['no-such-commit', /^error: Server does not allow request for unadvertised object (?<version>[\da-f]{7,64})/],
    [
      'no-such-commit',
      /^fatal: (?:reference is not a tree:|invalid reference:|unable to read tree|[Cc]ouldn't find remote ref|Remote branch) \(?(?:refs\/(?:heads|tags)\/)?(?<version>[^\s)]{1,300})/,
    ],
    [
      'not-found',
      /^fatal: (?:repository '|No url found for submodule path ')(?<name>[^']{1,500}?)\/?' (?:not found|does not exist|in \.gitmodules)/,
    ],
  ],
};
