// For mutation testing: these tests alone, in one worker that keeps its modules between files.
import { defineConfig } from 'vitest/config';
import everything from '../vitest.config.js';

export default defineConfig({
  plugins: everything.plugins,
  test: {
    include: ['__tests__/triage/decide.test.js', '__tests__/{triage/reach,cpp/inputs}/**/*.test.js'],
    isolate: false,
    server: everything.test.server,
  },
});
