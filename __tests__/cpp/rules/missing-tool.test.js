import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { failedEdge, ninjaLog } from '../../support/logs.js';
import { EDIT_SAIL } from '../../support/mill.js';

describe('a missing tool', () => {
  const logOf = (program) =>
    ninjaLog(failedEdge('generated/winds.inc', `cd /b && ${program} copy`, `/bin/sh: 1: ${program}: not found`));
  const base = {
    'CMakeLists.txt': ['option(', 'set(TOOLS /opt/tools)\noption('],
    'sail/CMakeLists.txt': ['${CMAKE_COMMAND}', '${TOOLS}/copier'],
  };

  it('is traced to its COMMAND, the variable, and the line that sets it', async () => {
    const { cause, evidence } = await judge(
      logOf('/usr/copier'),
      { 'CMakeLists.txt': ['/opt/tools', '/usr'] },
      { base },
    );
    expect([cause, evidence.map(({ file, line }) => `${file}:${line}`)]).toEqual([
      'missing-tool',
      ['sail/CMakeLists.txt:3', 'CMakeLists.txt:3'],
    ]);
  });

  it('is the same fault when an empty variable leaves a flag', async () => {
    const { cause, says } = await judge(logOf('-E'), { 'sail/CMakeLists.txt': ['CMAKE_COMMAND', 'COPIER'] });
    expect([cause, says]).toEqual(['missing-tool', expect.stringContaining('Nothing in the project sets `COPIER`')]);
  });

  it("is the base's fault only if the change leaves CMake and CI alone", async () => {
    expect((await judge(logOf('/opt/tools/copier'), EDIT_SAIL, { base })).cause).toBe('broken-base');
    expect((await judge(logOf('/opt/tools/copier'), { Dockerfile: 'FROM x\n' }, { base })).verdict).toBe('unknown');
  });
});
