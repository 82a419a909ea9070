import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The folders of src/ that each folder may import. The entry points are not listed, and may import any. */
const MAY_IMPORT = {
  github: ['report', 'triage', 'logs', 'git', 'model'],
  experiment: ['logs', 'git', 'model'],
  report: ['model'],
  cpp: ['triage', 'logs', 'git', 'model'],
  triage: ['logs', 'git', 'model'],
  logs: ['model'],
  git: ['model'],
  model: [],
};
const FOLDERS = ['action', 'cli', 'run', ...Object.keys(MAY_IMPORT)];
/** Reading logs, judging and reporting know nothing of GitHub or the machine. */
const SELF_CONTAINED = ['report', 'cpp', 'triage', 'logs', 'model'];
const OUTSIDE_WORLD = ['@actions/*', '@octokit/*', 'node:fs', 'node:fs/*', 'node:child_process', 'node:os'];

/** An import leaves its folder with as many `../` as the file is deep, so each depth has a pattern of its own. */
const importRules = Object.entries(MAY_IMPORT).flatMap(([folder, allowed]) => {
  const forbidden = FOLDERS.filter((name) => name !== folder && !allowed.includes(name));
  const isSelfContained = SELF_CONTAINED.includes(folder);
  return [0, 1, 2, 3].map((depth) => ({
    files: [`src/${folder}/${'*/'.repeat(depth)}*.ts`],
    // This one opens the log files that a user names.
    ignores: ['src/logs/input/files.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^(\\.\\./){${depth + 1}}(${forbidden.join('|')})/`,
              message: `${folder}/ may not import that folder.`,
            },
            ...(isSelfContained ? [{ group: OUTSIDE_WORLD }] : []),
          ],
        },
      ],
      'no-restricted-globals': isSelfContained ? ['error', 'process', 'fetch'] : 'off',
    },
  }));
});

export default tseslint.config(
  { ignores: ['dist', '.tools', '.stryker-tmp'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-control-regex': 'off' } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'TaggedTemplateExpression[tag.name="say"] > TemplateLiteral > :matches(LogicalExpression, ConditionalExpression) > Literal[value=/ /]',
          message: '`say` would put these words in a code span. Wrap them in `trusted`.',
        },
      ],
    },
  },
  importRules,
);
