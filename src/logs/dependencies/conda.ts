import type { Manager } from './manager.ts';

export const conda: Manager = {
  name: 'conda',
  complaints: [
    ['not-found', /^(?:PackagesNotFoundError|ResolvePackageNotFound):/],
    ['not-found', /─ (?<name>[\w.-]{1,200})(?: =?(?<version>\d[\w.]{0,100}))?.{0,60} does not exist \(perhaps a typo/],
  ],
  mentions: [/^- (?<name>[\w.-]{1,200})(?:[=<>]{1,2}(?<version>[\w.]{1,100})\S{0,40})?$/],
};
