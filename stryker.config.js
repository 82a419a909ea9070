// Mutation testing of the two parts that can excuse a change.
export default {
  mutate: ['src/triage/reach/*.ts', 'src/triage/{decide,advice,unread-commit}.ts', 'src/cpp/inputs/*.ts'],
  testRunner: 'vitest',
  vitest: { configFile: '__tests__/mutants.config.js', related: false },
  concurrency: 1,
  ignorePatterns: ['dist', '.tools', 'docs'],
  reporters: ['clear-text', 'progress-append-only'],
  clearTextReporter: { allowColor: false, logTests: false, reportTests: false },
  thresholds: { break: 90 },
};
