// Changes that cause a failure by a way that no include, link or command shows.
import { describe, expect, it } from 'vitest';
import { reportOn } from '../../support/core.js';
import { renderJson } from '../../../src/report/json.ts';
import { isOnlyComment } from '../../../src/triage/lean/file-kinds.ts';
import { compileEdge, ninjaLog } from '../../support/logs.js';
import { snapshotsOf } from '../../support/memory.js';

async function judge(log, project, edits) {
  const [failure] = JSON.parse(renderJson(await reportOn({ log, snapshots: snapshotsOf(project, edits) }))).failures;
  return { ...failure, says: failure.evidence.map(({ text }) => text).join('\n') };
}
const failedTest = (name) =>
  `1/1 Test #1: ${name} ....***Failed  0.1 sec\n\n0% tests passed, 1 tests failed out of 1\n`;

it('suspects a change to the test that writes what the failing test reads', async () => {
  const project = {
    'CMakeLists.txt': `project(stock C)
foreach(name save load)
  add_executable(\${name} tests/\${name}.c)
  add_test(NAME \${name} COMMAND \${name})
endforeach()\n`,
    'tests/save.c': 'int main(void) { return fputs("7", fopen("stock.dat", "w")) < 0; }\n',
    'tests/load.c': 'int main(void) { return fgetc(fopen("stock.dat", "r")) != 55; }\n',
  };
  const result = await judge(failedTest('load'), project, { 'tests/save.c': ['"7"', '"8"'] });
  expect(result).toMatchObject({ verdict: 'unknown', leans: 'related' });
  expect(result.says).toContain('stock.dat');
});

describe('a new header in an include folder', () => {
  const project = {
    'CMakeLists.txt': 'project(stock C)\ninclude_directories(include)\nadd_executable(stock src/main.c)\n',
    'src/main.c': '#include <stdio.h>\nint main(void) { return count; }\n',
  };
  const logOf = (error) => ninjaLog(compileEdge('CMakeFiles/stock.dir/src/main.c.o', '/w/src/main.c', error));

  it("is suspected where it hides the C library's", async () => {
    const log = logOf('/usr/include/stdio.h:29:1: error: unknown type name ‘__BEGIN_DECLS’');
    const result = await judge(log, project, { 'include/features.h': '#define HAS_COLOUR 1\n' });
    expect(result).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(result.says).toContain('<features.h>');
  });

  it("is probably innocent of an error in the project's own code", async () => {
    const log = logOf('/w/src/main.c:2:25: error: ‘count’ undeclared (first use in this function)');
    const result = await judge(log, project, { 'include/colours.h': '#define HAS_COLOUR 1\n' });
    expect(result).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  });
});

it('suspects an edit to the name in the error, where a macro may include the edited source', async () => {
  const project = {
    'CMakeLists.txt': 'project(stock C)\nadd_executable(stock main.c)\nadd_library(fast fast.c)\n',
    'main.c': '#include PART\nint main(void) { return fast(); }\n',
    'fast.c': 'int fast(void) { return 0; }\n',
  };
  const error = '/w/main.c:2:25: error: too few arguments to function ‘fast’';
  const log = ninjaLog(compileEdge('CMakeFiles/stock.dir/main.c.o', '/w/main.c', error));
  const result = await judge(log, project, { 'fast.c': ['void', 'int by'] });
  expect(result).toMatchObject({ verdict: 'unknown', leans: 'related' });
});

it('takes an indented directive for code in a header, and for a comment in a script', () => {
  for (const path of ['include/vector', 'include/list.h', 'config.h.in'])
    for (const line of ['#  if STD_VER <= 20', '#    include <cstdlib>'])
      expect(isOnlyComment(line, path, 'code')).toBe(false);
  expect(isOnlyComment('# if it rains, stop', 'tools/plan.py', 'code')).toBe(true);
});

it('blames a new case of Catch2 only if it is not allowed to fail', async () => {
  const log = [
    '-'.repeat(79),
    'rounds up',
    '-'.repeat(79),
    '/w/tests/round.cpp:2',
    '.'.repeat(79),
    '',
    '/w/tests/round.cpp:3: FAILED:',
    '  CHECK( round(1) == 2 )',
    'with expansion:',
    '  1 == 2',
    '',
    '='.repeat(79),
    'test cases: 3 | 1 passed | 1 failed | 1 failed as expected',
    '',
  ].join('\n');
  const START = '#include <catch2/catch.hpp>\n';
  const adding = (tag) => ({
    'tests/round.cpp': `${START}TEST_CASE("rounds up", "${tag}") {\n  CHECK(round(1) == 2);\n}\n`,
  });
  expect((await judge(log, { 'tests/round.cpp': START }, adding('[maths]'))).verdict).toBe('related');
  expect((await judge(log, { 'tests/round.cpp': START }, adding('[!mayfail]'))).verdict).toBe('unknown');
});
