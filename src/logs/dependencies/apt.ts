import type { Manager } from './manager.ts';

export const apt: Manager = {
  name: 'apt',
  complaints: [
    ['not-found', /^E: (?:Unable to locate package |Package ')(?<name>[^\s']{1,200})/],
    ['no-such-version', /^E: (?:Version|Release) '(?<version>[^']{1,200})' for '(?<name>[^']{1,200})' was not found/],
    ['not-found', /^E: The repository '(?<name>\S{1,500}) (?<version>\S{1,100}) .{0,40}does not have a Release file/],
    ['conflict', /^E: (?:Unable to correct problems|Unmet dependencies)/],
  ],
  mentions: [/^(?<name>[\w.+:-]{1,200}) : (?:Depends|Conflicts|Breaks): /],
};
