import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { compileEdge, ninjaLog } from '../../support/logs.js';
import { EDIT_DOCS } from '../../support/mill.js';

const inWheel = (...output) =>
  ninjaLog(compileEdge('wheel/CMakeFiles/wheel.dir/wheel.cpp.o', 'wheel/wheel.cpp', ...output));

describe('a missing input', () => {
  const log = ninjaLog(
    compileEdge(
      'sail/CMakeFiles/sail.dir/sail.cpp.o',
      'sail/sail.cpp',
      "sail/sail.cpp:4:10: fatal error: 'winds.inc' file not found",
    ),
  );
  const unordered = { 'sail/CMakeLists.txt': ['add_dependencies(sail winds)\n', ''] };

  it('names the generator target', async () => {
    expect(await judge(log, unordered)).toMatchObject({
      cause: 'missing-build-dependency',
      nextStep: 'Add `add_dependencies(sail winds)`.',
    });
    expect((await judge(log, unordered, { diffOnly: true })).cause).toBe('missing-build-dependency');
    expect((await judge(log, EDIT_DOCS, { base: unordered })).cause).toBe('broken-base');
  });

  it('blames a deleted header or input', async () => {
    expect(
      (
        await judge(inWheel('wheel.cpp:1:10: fatal error: grain.h: No such file or directory'), {
          'include/grain.h': null,
        })
      ).cause,
    ).toBe('compile-error');
    expect(
      (
        await judge(
          "ninja: error: '/w/sail/winds.txt', needed by 'generated/winds.inc', missing and no known rule to make it",
          { 'sail/winds.txt': null },
        )
      ).cause,
    ).toBe('missing-build-dependency');
  });
});
