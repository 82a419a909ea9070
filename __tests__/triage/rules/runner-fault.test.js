import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { compileEdge, jobLog, ninjaLog } from '../../support/logs.js';
import { append, EDIT_DOCS, EDIT_SAIL } from '../../support/mill.js';

const inWheel = (...output) =>
  ninjaLog(compileEdge('wheel/CMakeFiles/wheel.dir/wheel.cpp.o', 'wheel/wheel.cpp', ...output));
const EDIT_WHEEL = { 'wheel/wheel.cpp': ['+ grease', '- grease'] };
const EDIT_HEADER = append('include/grain.h', 'int extra;');

describe('a runner fault', () => {
  const KILLED = inWheel('c++: fatal error: Killed signal terminated program cc1plus');
  const DNS = jobLog('curl: (6) Could not resolve host: example.com').replace('exit code 1', 'exit code 6');
  const TIMEOUT = "##[error]The action 'Build' has timed out after 9 minutes.";

  it('in the compile of another source is excused, and only leans that way without the repository', async () => {
    expect((await judge(KILLED, EDIT_SAIL)).verdict).toBe('infrastructure');
    expect(await judge(KILLED, EDIT_SAIL, { diffOnly: true })).toMatchObject({
      verdict: 'unknown',
      leans: 'infrastructure',
    });
  });

  it.each([
    [KILLED, EDIT_WHEEL, 'unknown'],
    [KILLED, EDIT_HEADER, 'unknown'],
    [DNS, EDIT_WHEEL, 'infrastructure'],
    [DNS, append('CMakeLists.txt', 'file(DOWNLOAD https://example.com/x x)'), 'unknown'],
    [DNS, { '.ci/build.sh': 'x\n' }, 'unknown'],
    [TIMEOUT, EDIT_DOCS, 'infrastructure'],
    [TIMEOUT, EDIT_WHEEL, 'unknown'],
  ])('is excused only where the change cannot be behind it (%#)', async (log, edits, verdict) => {
    for (const diffOnly of [false, true]) expect((await judge(log, edits, { diffOnly })).verdict).toBe(verdict);
  });
});
