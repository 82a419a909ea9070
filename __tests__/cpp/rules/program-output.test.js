import { expect, it } from 'vitest';
import { judge } from '../../support/core.js';

const project = {
  'CMakeLists.txt':
    'project(oven C)\nadd_library(heat heat.c)\nadd_executable(check check.c)\ntarget_link_libraries(check heat)\n',
  'heat.c': 'int heat(void) { return 200; }\n',
  'check.c': 'int heat(void);\nint main(void) { return expect(heat(), 200); }\n',
};
const edit = { 'heat.c': 'int heat(void) { return 180; }\n' };

it.each([
  'check.c:2: error: heat() gave 180',
  'check.c:2:25: error: heat() gave 180',
  'check.c:2: error: heat() gave 180\nmake: *** [Makefile:4: test] Error 1',
])("does not take a program's %j for a compile that the change cannot affect", async (log) => {
  expect(await judge(`${log}\n`, edit, { project })).toMatchObject({ verdict: 'unknown', leans: 'related' });
});

it("excuses a compiler's error that no build tool frames", async () => {
  const log = "check.c: In function 'main':\ncheck.c:2:25: error: implicit declaration of function 'expect'\n";
  expect((await judge(log, edit, { project })).verdict).toBe('infrastructure');
});
