import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

// Loads .wasm as esbuild's base64 loader does in the bundle.
const wasmAsBase64 = {
  name: 'wasm-as-base64',
  enforce: 'pre',
  load: (id) => (id.endsWith('.wasm') ? `export default "${readFileSync(id, 'base64')}"` : undefined),
};

const project = (name, include, exclude = []) => ({ extends: true, test: { name, include, exclude } });

export default defineConfig({
  plugins: [wasmAsBase64],
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxConcurrency: 8,
    server: { deps: { inline: ['gecko-profiler-demangle'] } },
    projects: [
      project(
        'main',
        ['__tests__/**/*.test.js'],
        ['__tests__/toolchain/**', '__tests__/runner/**', '__tests__/slow/**'],
      ),
      project('toolchain', ['__tests__/toolchain/*.test.js']),
      project('runner', ['__tests__/runner/*.test.js']),
      project('slow', ['__tests__/slow/*.test.js']),
    ],
  },
});
