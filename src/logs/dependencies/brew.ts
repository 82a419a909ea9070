import type { Manager } from './manager.ts';

export const brew: Manager = {
  name: 'Homebrew',
  complaints: [
    ['not-found', /^(?:Error: |Warning: )?No available formula(?: or cask)? with the name "(?<name>[^"]{1,200})"/],
    ['not-found', /^(?:Error: )?No formulae (?:or casks )?found for "?(?<name>[^\s"]{1,200}?)"?\.$/],
    ['not-found', /^(?:Error: )?(?<name>\S{1,200}) has been disabled because /],
    ['wrong-hash', /^(?:Error: )?(?:(?<name>\S{1,200}): )?SHA-?256 mismatch$/],
  ],
  mentions: [/^Expected: (?<version>[\da-f]{64})$/],
};
