import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { compileEdge, ninjaLog } from '../../support/logs.js';
import { append } from '../../support/mill.js';

const inWheel = (...output) =>
  ninjaLog(compileEdge('wheel/CMakeFiles/wheel.dir/wheel.cpp.o', 'wheel/wheel.cpp', ...output));

describe('a compile error', () => {
  it('is not excused when the change edits a precompiled header', async () => {
    const base = append('wheel/CMakeLists.txt', 'target_precompile_headers(wheel PRIVATE ../include/sail.h)');
    expect(
      (await judge(inWheel('wheel/wheel.cpp:2:1: error: no'), append('include/sail.h', 'int extra;'), { base }))
        .verdict,
    ).toBe('unknown');
  });

  it("is not excused when the change edits its generator's input or command", async () => {
    const log = ninjaLog(
      compileEdge('sail/CMakeFiles/sail.dir/sail.cpp.o', 'sail/sail.cpp', '/b/generated/winds.inc:1:1: error: no'),
    );
    for (const edits of [{ 'sail/winds.txt': '?\n' }, { 'sail/CMakeLists.txt': ['-E copy', '-E cat'] }])
      expect((await judge(log, edits)).verdict).toBe('unknown');
  });
});
