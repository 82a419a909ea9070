// Mutation testing of the parts that can excuse a change: decide, reach, and the code that lists a step's inputs.
export default {
  mutate: ['src/triage/{decide,advice,unread-commit}.ts', 'src/triage/reach/**/*.ts', 'src/cpp/inputs/**/*.ts'],
  testRunner: 'vitest',
  vitest: { configFile: '__tests__/mutants.config.js', related: false },
  concurrency: 1,
  ignorePatterns: ['dist', '.tools', 'docs'],
  reporters: ['clear-text', 'progress-append-only'],
  clearTextReporter: { allowColor: false, logTests: false, reportTests: false },
  thresholds: { break: 90 },
};
