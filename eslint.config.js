import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const outsideWorld = ['@actions/*', '@octokit/*', 'node:fs', 'node:fs/*', 'node:child_process', 'node:os'];
const folders = (...names) => names.map((name) => `**/${name}/*`);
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
  { ignores: ['dist', '.tools'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-control-regex': 'off' } },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  inner(
    ['model', 'text', 'change', 'cmake', 'symbols', 'config', 'llvm'],
    ['extract', 'classify', 'history', 'report', 'git'],
  ),
  inner(['extract'], ['classify', 'history', 'report', 'git']),
  inner(['classify'], ['extract', 'history', 'report', 'git']),
  inner(['history'], ['report', 'git']),
  inner(['report'], ['git']),
  {
    files: ['src/gather/**', 'src/git/**', 'src/github/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: folders('extract', 'classify', 'report', 'publish', 'action', 'cli') },
      ],
    },
  },
);
