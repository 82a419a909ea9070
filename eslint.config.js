import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const outsideWorld = ['@actions/*', '@octokit/*', 'node:fs', 'node:fs/*', 'node:child_process', 'node:os'];
const folders = (...names) => names.map((name) => `**/${name}/**`);
const judging = ['facts', 'build', 'reach', 'rules', 'decide'];
const ends = folders('action', 'cli', 'gather', 'publish', 'github');

/** Data flows one way: a folder may not import from the stages after it, nor touch the outside. */
const inner = (names, later) => ({
  files: names.map((name) => `src/${name}/**`),
  rules: {
    'no-restricted-imports': ['error', { patterns: [...outsideWorld, ...ends, ...folders(...later)] }],
    'no-restricted-globals': ['error', 'process', 'fetch'],
  },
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
  inner(
    ['model', 'text', 'change', 'cmake', 'symbols', 'config', 'llvm', 'job'],
    [...judging, 'extract', 'history', 'report', 'git'],
  ),
  inner(['extract'], [...judging, 'history', 'report', 'git']),
  inner(['facts'], ['build', 'reach', 'rules', 'decide', 'extract', 'history', 'report', 'git']),
  inner(['build'], ['reach', 'rules', 'decide', 'extract', 'history', 'report', 'git']),
  // Reach and the rules know the build model, and not CMake's internals or LLVM's names.
  inner(['reach'], ['rules', 'decide', 'cmake', 'llvm', 'extract', 'history', 'report', 'git']),
  inner(['rules'], ['decide', 'cmake', 'llvm', 'extract', 'report', 'git']),
  inner(['decide'], ['facts', 'build', 'reach', 'rules', 'cmake', 'llvm', 'extract', 'history', 'report', 'git']),
  inner(['history'], ['decide', 'report', 'git']),
  inner(['report'], [...judging, 'git']),
  {
    files: ['src/gather/**', 'src/git/**', 'src/github/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: folders(...judging, 'extract', 'report', 'publish', 'action', 'cli') },
      ],
    },
  },
);
