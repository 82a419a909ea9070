import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

// Loads .wasm as scripts/bundle.js does: the import is a function that gives the bytes.
const wasmOnDemand = {
  name: 'wasm-on-demand',
  enforce: 'pre',
  load: (id) =>
    id.endsWith('.wasm') ? `export default () => Buffer.from("${readFileSync(id, 'base64')}", 'base64')` : undefined,
};

// The two tests of git start it hundreds of times.
const SLOW = ['__tests__/slow/*.test.js', '__tests__/git/{download,trees}.test.js'];

// These send POSIX signals, which Windows lacks.
const POSIX_ONLY = ['__tests__/experiment/{interruptions,process,work-tree}.test.js'];

const project = (name, include, more) => ({ extends: true, test: { name, include, ...more } });

export default defineConfig({
  plugins: [wasmOnDemand],
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Loading the source and GitHub's API description again for each file would take longer than most tests do.
    isolate: false,
    setupFiles: ['__tests__/support/each-file.js'],
    server: { deps: { inline: ['gecko-profiler-demangle'] } },
    projects: [
      project('main', ['__tests__/**/*.test.js'], {
        exclude: [
          '__tests__/toolchain/**',
          '__tests__/runner/**',
          ...SLOW,
          ...(process.platform === 'win32' ? POSIX_ONLY : []),
        ],
        maxConcurrency: 2,
      }),
      project('toolchain', ['__tests__/toolchain/*.test.js'], { maxConcurrency: 8 }),
      project('runner', ['__tests__/runner/*.test.js']),
      project('slow', SLOW, { maxConcurrency: 8 }),
    ],
  },
});
