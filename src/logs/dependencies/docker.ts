import type { Manager } from './manager.ts';

export const docker: Manager = {
  name: 'Docker',
  complaints: [
    ['no-such-version', /manifest for (?<name>\S{1,300})[:@](?<version>[\w.:-]{1,200}) not found/],
    [
      'no-such-version',
      /(?:^|[ /])(?:library\/)?(?<name>[\w.-]{1,200}):(?<version>[\w.-]{1,200}): not found$(?<=(?:failed to solve|ERROR|failed to resolve).{1,2000})/,
    ],
    ['not-found', /pull access denied for (?<name>[^\s,]{1,300}), repository does not exist/],
    [
      'not-found',
      /source metadata for \S{0,300}\/(?<name>[\w.-]{1,200}):\S{1,200}: pull access denied, repository does not exist/,
    ],
    ['no-such-version', /^(?:docker: )?Error response from daemon: manifest unknown/],
  ],
  mentions: [/docker(?:\.exe)? pull (?<name>\S{1,300}):(?<version>[\w.-]{1,200})$/],
};
