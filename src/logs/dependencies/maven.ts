import type { Manager } from './manager.ts';

export const maven: Manager = {
  name: 'Maven or Gradle',
  complaints: [
    [
      'not-found',
      /Could not find (?:artifact )?[\w.-]{1,200}:(?<name>[\w.-]{1,200}):(?:(?:jar|pom):)?(?<version>\d[\w.-]{0,100}?)(?: in |\.$)/,
    ],
  ],
};
